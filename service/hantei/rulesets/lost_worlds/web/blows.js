// @ts-check
// A blow, and what its damage was made of.

import { h } from "../../lib/dom.js";
import { signed } from "../../drawings/pieces.js";

/** @import * as T from "hantei-client/types" */
/** @import { Table } from "./index.js" */

/** @type {(table: Table, blow: T.LostWorldsBlow) => unknown} */
export function blowParts(table, { score, mod, height, pointBlank, bonus, dealt, armour }) {
  const added = Object.entries({ mod, height, pointBlank, bonus, dealt }).filter(([, amount]) => amount);
  const parts = [
    ["score", score],
    ...added.map(([name, amount]) => [name, signed(amount)]),
    ...(armour ? [["armour", armour]] : []),
  ];
  const said = parts.map(([name, amount]) => `${table.label(`look-up-exchange:first.blow.${name}`)} ${amount}`);
  return h("small.hint.blow-parts", said.join(" · "));
}

/** @type {(table: Table, struck: T.LostWorldsBlowStruck[]) => unknown} */
export const blows = (table, struck) =>
  h(
    "ul.blows",
    struck.map(({ text, blow, critical }) =>
      h("li", { is: { critical } }, h("b", text), " ", blowParts(table, blow)),
    ),
  );
