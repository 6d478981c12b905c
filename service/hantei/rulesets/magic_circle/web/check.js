// @ts-check
// The open check, or else the last: who does what, what they argue with, and where each die comes from.

import { figuresOf, pickable, signed, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { circle, rolledCircle, waitingCircle } from "./circle.js";

/** @import * as T from "hantei-client/types" */
/** @import { Check, Desk, Table } from "./types.js" */

/** @param {string} words */
export const quoted = (words) => t(`“${words}”`, `「${words}」`);

/** @type {(table: Table, desk: Desk) => unknown} */
export function currentCheck(table, desk) {
  const { check, lastResult } = table.view;
  if (check) return h(".circle-check", openCheck(table, desk, check));
  if (lastResult) return h(".circle-check", result(table, lastResult));
  return h(".circle-check", circle(h("b.total", "A")));
}

/** @type {(table: Table, desk: Desk, check: Check) => unknown} */
function openCheck(table, desk, check) {
  const { character, difficulty, pool, roll, plea } = check;
  return [
    roll ? rolledCircle(table, roll) : waitingCircle(table, difficulty, pool.size),
    h(
      ".account",
      declared(table, table.name(character), check),
      difficulty && [
        figuresOf(table, "check", check, [roll ? "difficulty" : "temporaryLeft", "successAt"]),
        offers(table, desk, check),
        check.stage === "RULING" && argument(table),
        dice(table, pool),
      ],
      remark(table.label("check.plea"), plea),
      overruled(table, roll),
    ),
  ];
}

/** @type {(table: Table, result: T.MagicCircleResult) => unknown} */
function result(table, last) {
  return [
    rolledCircle(table, last.roll),
    h(
      ".account",
      h("small.hint", table.label("lastResult")),
      declared(table, last.name, last),
      h("p.hint", `${table.label("lastResult.difficulty")} ${last.difficulty}`),
      dice(table, last.roll.pool),
      overruled(table, last.roll),
      last.narration && h("p.caption.narration", last.narration),
    ),
  ];
}

/** @type {(table: Table, name: string, check: {declaration: string, reaction: boolean}) => unknown} */
const declared = (table, name, { declaration, reaction }) => [
  h("p.row", h("b", name), reaction && tag(table.label("check.reaction"), "warn")),
  h("p.caption", quoted(declaration)),
];

/** @type {(label: string, words: string | null) => unknown} */
const remark = (label, words) => words && h("p", h("small.hint", label), " ", quoted(words));

/** @type {(table: Table, roll: T.MagicCircleThrow | null) => unknown} */
const overruled = (table, roll) =>
  roll?.overruled && h("p", tag(table.label("check.roll.overruled"), "warn"));

/**
 * The actor's, and then each helper's. The SD can press one that awaits the ruling.
 * @type {(table: Table, desk: Desk, check: Check) => unknown}
 */
function offers(table, desk, check) {
  const ruling = desk.offered("rule-on-offers");
  const offer = (/** @type {T.MagicCircleOfferView} */ { id, name, kind, accepted }) =>
    pickable(
      ".element",
      desk.option(ruling, "accept", id),
      { key: id, is: { accepted, undecided: !accepted } },
      name,
      kind !== "HELD" && h("small", table.say("check.offers.kind", kind)),
    );
  const offersOf = (/** @type {string} */ id) =>
    h(".pieces", check.offers.filter(({ character }) => character === id).map(offer));
  return [
    offersOf(check.character),
    check.help.map(({ character, how }) =>
      h(
        ".helper",
        remark(`${table.label("check.help")} · ${table.name(character)}`, how),
        offersOf(character),
      ),
    ),
  ];
}

/** The actor's case for the latest offers, which only its event has. @param {Table} table */
const argument = (table) =>
  table
    .latest("ElementsOffered", { since: "OffersRuled" })
    .filter((event) => event.type === "ElementsOffered")
    .map(({ reason }) => remark(table.label("offer-elements:reason"), reason));

/**
 * The pool as a sum.
 * @type {(table: Table, pool: T.MagicCirclePool) => unknown}
 */
function dice(table, pool) {
  const term = (/** @type {string} */ source, /** @type {number} */ count) =>
    count !== 0 && tag(`${source} ${signed(count)}`, count > 0 ? "good" : "bad");
  const part = (/** @type {keyof typeof pool} */ name) =>
    term(table.label(`check.pool.${name}`), Number(pool[name]));
  return h(
    "p.pieces.pool-sum",
    h("b", `${table.label("check.pool.size")} ${pool.size}`),
    /** @type {const} */ (["elements", "temporary", "help", "expert", "adjustment"]).map(part),
    pool.adverse.map((name) => term(name, -1)),
  );
}
