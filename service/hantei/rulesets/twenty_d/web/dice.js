// @ts-check
// The dice that were rolled, and those that are a PC's life.

import { die } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

/** @import { Untyped } from "hantei-client/types" */
/** @import { Pc, Table } from "./types.js" */

export const DICE_STATES = /** @type {const} */ (["active", "fatigued", "wounded"]);

/** Highest first, so that a handful can be counted at a glance. @param {Untyped} event */
export function illustrate({ dice, roll }) {
  /** @type {unknown[]} */
  const faces = dice ?? [roll];
  return faces
    .filter((face) => typeof face === "number")
    .sort((a, b) => b - a)
    .map((face) => die(face));
}

/** @type {(table: Table, pc: Pc) => HTMLElement} */
export function lifeDice(table, pc) {
  const label = DICE_STATES.map((state) => `${table.label(`characters.${state}`)} ${pc[state]}`).join(" · ");
  return h(
    "span.life-dice",
    { role: "img", "aria-label": label },
    DICE_STATES.map((state) => Array.from({ length: pc[state] }, () => h(`i.life-die.${state}`))),
  );
}
