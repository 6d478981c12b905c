// A few of each game's pieces, for the lobby.

import { h } from "../lib/dom.js";
import { card, die } from "./pieces.js";

const EMBLEMS = {
  "sword-world-pbc": () =>
    h(
      ".fan",
      ["S9", "HQ", "ACE", "D7"].map((code) => card(code)),
    ),
  "magic-circle": () =>
    h(
      ".ring",
      [3, 1, 5].map((face) => die(face)),
    ),
  "ninja-three-way": () =>
    h(
      ".standoff",
      [..."壱弐参"].map((letter, team) => h(`span.pawn.team-${team}`, letter)),
    ),
  "lost-worlds": () =>
    h(
      ".swatches",
      ["orange", "red", "blue", "yellow", "green"].map((colour) => h(`i.colour-${colour}`)),
    ),
  "twenty-d": () =>
    h(
      ".handful",
      [..."52614365124653162345"].map((face) => die(Number(face))),
    ),
};

export const emblem = (ruleset) => EMBLEMS[ruleset]?.() ?? [die(2), die(5)];
