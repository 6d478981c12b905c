// @ts-check
// What is being decided; and when nothing is, what was decided last.

import { figures, figuresOf } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { faces, illustrate } from "./cards.js";
import { oddsWithoutAForm } from "./odds.js";
import { checkTerms, readingTerms } from "./terms.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

const PLAYED = ["CheckPlayed", "RatingRead", "CardsShown", "Feinted", "ConveniencePaid"];
/** What comes with a play, but the hands and the line-up show as it is now. */
const UPKEEP = ["CardsDealt", "CardsReceived", "JudgementCardsDealt", "RoundBegan", "TurnBegan"];

/** @type {(table: Table, desk: Desk) => unknown} */
export function scenes(table, desk) {
  const { checks, readings, hits, conveniences, creations } = table.view;
  /** @type {(pending: {step: string}, ...content: unknown[]) => unknown} */
  const scene = ({ step }, ...content) => h(".scene", { key: step }, content);
  const open = [
    ...checks.map((each) => scene(each, checkTerms(table, each), oddsWithoutAForm(table, desk, each.step))),
    ...readings.map((each) =>
      scene(each, readingTerms(table, each), oddsWithoutAForm(table, desk, each.step)),
    ),
    ...hits.map((each) => scene(each, hit(table, each))),
    ...conveniences.map((each) => scene(each, convenience(table, each))),
    ...creations.map((each) => scene(each, creation(table, each))),
  ];
  return open.length ? h(".scenes", open) : lastPlay(table);
}

/** @param {Table} table */
function lastPlay(table) {
  /** @type {T.Untyped[]} */
  const told = table.latest(PLAYED, { since: "ScenarioEnded" }).filter(({ type }) => !UPKEEP.includes(type));
  return (
    told.length > 0 &&
    h(
      ".scene.last-play",
      told.map((event) => h(".row", h(".pieces", illustrate(event)), h("p", event.text))),
    )
  );
}

/** @type {(table: Table, hit: T.PbcHitView) => unknown} */
const hit = (table, { character, target }) => [
  h("h3", table.label("hits")),
  h("p.caption", `${table.name(character)} → ${table.name(target)}`),
];

/** @type {(table: Table, asked: T.PbcConvenienceView) => unknown} */
const convenience = (table, asked) => [
  h("h3", `${table.label("conveniences")} · ${table.name(asked.character)}`),
  h("p.caption", asked.narration),
  asked.price !== null && figuresOf(table, "conveniences", asked, ["price"]),
];

/** @type {(table: Table, creation: T.PbcCreationView) => unknown} */
const creation = (table, { character, subAbilities, cards }) => [
  h("h3", `${table.label("creations")} · ${table.name(character)}`),
  figures(subAbilities.map((value, index) => ["ABCDEFGH"[index], value])),
  h(".held", h(".pieces", faces(cards))),
];
