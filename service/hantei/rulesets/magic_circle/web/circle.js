// @ts-check
// The magic circle: the pool's dice stand round it, and the difficulty or the total in it.

import { die, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

/** @import { MagicCircleThrow } from "hantei-client/types" */
/** @import { Table } from "./types.js" */

/** By outcome. @type {Record<string, string>} */
export const TONES = { SUCCESS: "good", INTERMEDIATE: "warn", FAILURE: "bad" };

/** @param {number} count */
export const flats = (count) => Array.from({ length: count }, () => h("span.flat", "+2"));

/** @type {(centre: unknown, dice?: unknown[]) => unknown} */
export const circle = (centre, dice = []) =>
  h(
    ".circle",
    { vars: { count: Math.max(dice.length, 1) } },
    h(".centre", centre),
    dice.map((piece, place) => h("span.orbit", { vars: { place } }, piece)),
  );

/** @type {(table: Table, roll: MagicCircleThrow) => unknown} */
export const rolledCircle = (table, { dice, fixed, total, outcome }) =>
  circle(
    [h(`b.total.${TONES[outcome]}`, total), tag(table.say("check.roll.outcome", outcome), TONES[outcome])],
    [...dice.map((face) => die(face)), ...flats(fixed)],
  );

/** @type {(table: Table, difficulty: number | null, size: number) => unknown} */
export const waitingCircle = (table, difficulty, size) =>
  circle(
    [h("b.total", difficulty ?? "?"), h("small.hint", table.label("check.difficulty"))],
    Array.from({ length: size }, () => die()),
  );
