// @ts-check
// The 20D System: each PC's dice, active, fatigued and wounded, and the enemies that they face.

import { enemySheet } from "./enemies.js";
import { pcSheet } from "./pcs.js";

/** @import { Desk, Enemy, Pc, Table } from "./types.js" */

export { badges } from "./badges.js";
export { illustrate } from "./dice.js";
export { forecast, picture } from "./forms.js";
export { stage } from "./stage.js";

/** @type {(table: Table, character: Pc | Enemy, desk: Desk) => unknown} */
export const sheet = (table, character, desk) =>
  "stars" in character ? pcSheet(table, character, desk) : enemySheet(table, character, desk);
