// @ts-check
// The tags beside a character's name.

import { tag } from "../../drawings/pieces.js";

/** @import { Enemy, Pc, Table } from "./types.js" */

const TROUBLES = /** @type {const} */ (["seriouslyWounded", "runDown", "expelled"]);

/** @type {(table: Table, character: Pc | Enemy) => unknown} */
export function badges(table, character) {
  const { id, condition } = character;
  return [
    condition !== "ABLE" && tag(table.say("characters.condition", condition), "bad"),
    "stars" in character &&
      TROUBLES.map((name) => character[name] && tag(table.label(`characters.${name}`), "bad")),
    table.view.turn === id && tag(table.label("turn"), "warn"),
    table.view.acted.includes(id) && tag(table.label("acted")),
  ];
}
