// @ts-check
// A character's pawn: its team's colour, and a mark that nobody else at the table has.

import { h } from "../../lib/dom.js";

/** @import { NinjaFighterView as Fighter, NinjaTypes } from "hantei-client/types" */
/** @typedef {import("../../table/table.js").Table<NinjaTypes>} Table */

const TEAM_COLOURS = 5;
const graphemes = new Intl.Segmenter();

/** By view, and then by character. @type {WeakMap<object, Map<string, string>>} */
const marksByView = new WeakMap();

/** @type {(table: Table, team: string | null) => string} */
export function teamClass({ view }, team) {
  const index = view.teams.findIndex(({ name }) => name === team);
  return index < 0 ? "team-none" : `team-${index % TEAM_COLOURS}`;
}

/** @type {(table: Table, fighter: Fighter) => HTMLElement} */
export function pawn(table, { id, kind, team, down }) {
  return h(
    `span.pawn.${teamClass(table, team)}`,
    { "aria-hidden": true, translate: "no", is: { down, npc: kind !== "PC" } },
    markOf(table, id),
  );
}

/** @type {(table: Table, id: string) => string | undefined} */
export function markOf(table, id) {
  if (!marksByView.has(table.view)) marksByView.set(table.view, marksOf(table));
  return marksByView.get(table.view)?.get(id);
}

/** The hidden have none, so that every seat sees the same marks. @param {Table} table */
function marksOf(table) {
  const names = table.cast.map(({ id }) => [...graphemes.segment(table.name(id))].map((it) => it.segment));
  /** @type {string[]} */
  const marks = [];
  for (const name of names) {
    const tails = [...tellingParts(name, names), ...names.map((_, index) => index + 1)];
    marks.push(tails.map((tail) => name[0] + tail).find((mark) => !marks.includes(mark)) ?? name[0]);
  }
  return new Map(table.cast.map(({ id }, index) => [id, marks[index]]));
}

/**
 * What could follow a name's first letter, best first: its number, its next word's initial, the letter
 * at which it parts from the most similar name, and then any other.
 * @param {string[]} name
 * @param {string[][]} names
 */
function tellingParts(name, names) {
  const number = name.join("").match(/\D(\d{1,2})$/)?.[1];
  const initials = name.filter((_, index) => /[\s・]/.test(name[index - 1] ?? ""));
  const partings = names.map((other) => name.findIndex((letter, index) => letter !== other[index]));
  return [number, ...initials, name[Math.max(...partings, 1)] ?? "", ...name.slice(1)].filter(
    (part) => part !== undefined && !/\s/.test(part),
  );
}
