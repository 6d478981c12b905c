// @ts-check
// The game's picture in the lobby.

import { die } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

export const emblem = () =>
  h(
    ".handful",
    [..."52614365124653162345"].map((face) => die(Number(face))),
  );
