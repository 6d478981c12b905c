// @ts-check
// Any view at all, drawn from its form alone.

import { h } from "../lib/dom.js";
import { details } from "../table/room/details.js";

/** @import { Character, Table } from "../table/table.js" */

/** @type {(record: object, names: string[]) => object} */
const without = (record, names) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

/** @param {Table} table */
export function stage(table) {
  const facts = without(table.view, ["table", "options", ...table.castFields]);
  return [
    table.latest(table.events.at(-1)?.type).map((event) => h("p.caption", event.text)),
    Object.keys(facts).length > 0 && details(table, table.forms.view, facts),
  ];
}

/** @type {(table: Table, character: Character) => unknown} */
export const sheet = (table, character) =>
  details(
    table,
    table.field(table.pathOf(character)),
    without(character, ["id", "name", "displayName", "seat", "statuses"]),
  );
