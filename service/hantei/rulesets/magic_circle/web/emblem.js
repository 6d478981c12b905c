// @ts-check
// The game's picture in the lobby.

import { die } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

export const emblem = () =>
  h(
    ".ring",
    [3, 1, 5].map((face) => die(face)),
  );
