// @ts-check
// The game's picture in the lobby.

import { h } from "../../lib/dom.js";

export const emblem = () =>
  h(
    ".standoff",
    [..."壱弐参"].map((letter, team) => h(`span.pawn.team-${team}`, letter)),
  );
