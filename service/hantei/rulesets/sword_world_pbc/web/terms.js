// @ts-check
// The terms of a check and of a rating read, which the stage and the form both show.

import { card, figuresOf, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { faces } from "./cards.js";

/** @import { PbcCheckView, PbcReadingView, PbcSideView } from "hantei-client/types" */
/** @import { Table } from "./types.js" */

/** @type {(table: Table, id: string) => boolean} */
const isKnown = (table, id) => Boolean(table.character(id)?.figures);

/** @type {(table: Table, targets: string[]) => unknown} */
const aimedAt = (table, targets) =>
  targets.length > 0 && h("span", `→ ${table.say("checks.targets", targets)}`);

/** @type {(table: Table, check: PbcCheckView) => unknown} */
export function checkTerms(table, { kind, purpose, sides, targetValue, secret, price, targets }) {
  const target = targetValue ?? (secret ? "?" : null);
  const others = targets.filter((id) => !sides.some(({ character }) => character === id));
  return [
    h(
      ".row",
      h("h3", table.say("checks.kind", kind)),
      aimedAt(table, others),
      target !== null && tag(`${table.label("checks.targetValue")} ${target}`, "warn"),
      price !== null && tag(`${table.label("checks.price")} ${price}`, "cool"),
    ),
    purpose && h("p.caption", purpose),
    sides.map((each) => side(table, each)),
  ];
}

/** @type {(table: Table, side: PbcSideView) => unknown} */
function side(table, { character, baseValue, skilled, fixed, stage, cards, total, deadStock, swaps }) {
  const label = (/** @type {string} */ field) => table.label(`checks.sides.${field}`);
  const base = `${label("baseValue")} ${isKnown(table, character) ? baseValue : "?"}`;
  return h(
    ".row.party",
    h("b", table.name(character)),
    h("span.hint", fixed ? label("fixed") : base),
    !fixed && !skilled && tag(t("Unskilled", "ひら目")),
    deadStock && tag(label("deadStock"), "bad"),
    h(".pieces", cards?.length ? faces(cards) : stage === "SEALED" && card()),
    swaps.map((swap) => h(".pieces", card(swap.card), `→ ${table.name(swap.helper)}`)),
    stage === "SHOWN" ? h("b.total", total ?? "?") : tag(table.say("checks.sides.stage", stage)),
  );
}

/** @type {(table: Table, reading: PbcReadingView) => unknown} */
export function readingTerms(table, reading) {
  const { kind, character, target, results } = reading;
  return [
    h(
      ".row",
      h("h3", table.say("readings.kind", kind)),
      h("b", table.name(character)),
      aimedAt(table, target && target !== character ? [target] : []),
    ),
    isKnown(table, character) &&
      figuresOf(table, "readings", reading, ["damage", "key", "bonus", "criticalValue"]),
    results.length > 0 && h("b.total.warn", `${results.join(" + ")} + …`),
  ];
}
