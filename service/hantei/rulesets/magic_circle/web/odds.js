// @ts-check
// The choice between dice and flat 2s, with the chances that the server gives for each split.

import { bar, oddsBar, percent, pickable, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { TONES } from "./circle.js";

/** @import { MagicCircleSplit as Split, Odds } from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

/** Of a large pool, only those that roll the most dice are listed, besides the best. */
const MOST_SPLITS = 7;
const BEST = /** @type {const} */ (["mostSuccesses", "fewestFailures"]);

/** @type {(split: Split) => [string, Odds][]} */
const chancesOf = ({ success, intermediate, failure }) =>
  Object.entries({ SUCCESS: success, INTERMEDIATE: intermediate, FAILURE: failure });

/** @param {Table} table */
function oddsNow(table) {
  const { check } = table.view;
  return check?.difficulty && !check.roll ? table.ask("check-odds", { step: check.step }) : null;
}

/**
 * Every split at a glance. The actor presses one to fill in the roll.
 * @type {(table: Table, desk: Desk) => unknown}
 */
export function splits(table, desk) {
  const odds = table.view.check?.pool.size ? oddsNow(table) : null;
  if (!odds) return null;
  const merits = (/** @type {Split} */ { fixed }) => BEST.filter((name) => odds[name].fixed === fixed);
  const row = (/** @type {Split} */ split) =>
    pickable(
      ".split",
      desk.preset(desk.offered("roll-check"), { fixed: split.fixed }, split.notation),
      { key: split.fixed },
      h("b", split.notation),
      chancesOf(split).map(([outcome, chance]) => h(`span.chance.${TONES[outcome]}`, percent(chance))),
      bar(1, ...chancesOf(split).map(stretch)),
      h(
        "span.pieces",
        merits(split).map((name) => tag(table.label(`check-odds:${name}`), "cool")),
      ),
    );
  const titles = Object.entries(TONES).map(([outcome, tone]) =>
    h(`span.chance.${tone}`, table.say("check.roll.outcome", outcome)),
  );
  const listed = odds.splits.filter((split) => split.fixed < MOST_SPLITS || merits(split).length > 0);
  return h(
    ".scene.splits",
    h(".split", h("h3", table.label("check-odds:splits")), titles),
    listed.reverse().map(row),
  );
}

/** @type {(chance: [string, Odds]) => [string, number]} */
const stretch = ([outcome, { probability }]) => [TONES[outcome], probability];

/** @type {(table: Table, desk: Desk) => unknown} */
export function forecast(table, desk) {
  const input = desk.input("roll-check");
  const split = input && oddsNow(table)?.splits.find(({ fixed }) => fixed === (input.fixed ?? 0));
  if (!split) return null;
  return [
    h("b", split.notation),
    chancesOf(split).map(([outcome, chance]) =>
      oddsBar(table.say("check.roll.outcome", outcome), chance, TONES[outcome]),
    ),
  ];
}
