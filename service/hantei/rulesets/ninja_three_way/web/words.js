// @ts-check
// Pools, techniques and effects in a few words, all of them the forms'.

import { nameOf, t } from "../../lib/language.js";

/** @import { Untyped } from "hantei-client/types" */
/** @import { Table } from "./pawns.js" */

/** As in "4D6 Normal". @type {(table: Table, dice: number, difficulty: string) => string} */
export const pool = (table, dice, difficulty) =>
  `${dice}D6 ${table.say("characters.techniques.difficulty", difficulty)}`;

/**
 * A phrase for each of a record's fields that is set, and for each of those of the records in it.
 * @param {Table} table
 * @param {string} path The record's.
 * @param {Untyped} record
 * @param {string[]} [names] By default, all.
 * @returns {string[]}
 */
export function particulars(table, path, record, names = Object.keys(record)) {
  return names.flatMap((name) => {
    const [value, field] = [record[name], `${path}.${name}`];
    if (!value) return [];
    const titled = (/** @type {string} */ text) => `${table.label(field)} ${text}`;
    if (value === true) return table.label(field);
    if (typeof value !== "object") return titled(table.say(field, value));
    if ("sides" in value) return titled(`${value.count}D${value.sides}`);
    if ("name" in value) return titled(nameOf(value));
    const inner = particulars(table, field, value);
    return inner.length ? titled(t(`(${inner.join(", ")})`, `（${inner.join("、")}）`)) : [];
  });
}
