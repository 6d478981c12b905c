// @ts-check
// The game's picture in the lobby.

import { h } from "../../lib/dom.js";

export const emblem = () =>
  h(
    ".swatches",
    ["orange", "red", "blue", "yellow", "green"].map((colour) => h(`i.colour-${colour}`)),
  );
