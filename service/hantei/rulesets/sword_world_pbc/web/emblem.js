// @ts-check
// The game's picture in the lobby.

import { card } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

export const emblem = () =>
  h(
    ".fan",
    ["S9", "HQ", "ACE", "D7"].map((code) => card(code)),
  );
