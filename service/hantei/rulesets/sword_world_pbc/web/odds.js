// @ts-check
// Draw, or play from the hand? What the selected cards come to, and the odds of the other ways.

import { figuresOf, oddsBar, spread, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button } from "../../table/screen.js";
import { faces } from "./cards.js";
import { checkTerms, readingTerms } from "./terms.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

/** @type {(table: Table, desk: Desk) => unknown} */
export function forecast(table, desk) {
  const { action } = desk;
  if (!action) return null;
  const input = desk.input(action.command);
  const check = table.view.checks.find(({ step }) => step === action.step);
  const reading = table.view.readings.find(({ step }) => step === action.step);
  const terms = [check && checkTerms(table, check), reading && readingTerms(table, reading)];
  if (!input) return terms;
  const { character, step, cards = [] } = input;
  switch (action.command) {
    case "play-cards":
      if (reading) return [terms, ratingOdds(table, { character, step, card: cards[0] })];
      return [terms, checkOdds(table, desk, { character, step, cards })];
    case "make-check":
      return checkOdds(table, desk, without(input, "purpose", "realDice"));
    case "read-rating":
      return ratingOdds(table, without(input, "realDice"));
    case "attack":
      return defences(table, input.target, ["evasion", "reduction"]);
    default:
      return terms;
  }
}

/**
 * Where the top card is the only way, there is no form to show its odds.
 * @type {(table: Table, desk: Desk, step: string) => unknown}
 */
export function oddsWithoutAForm(table, desk, step) {
  const character = desk.awaited.find(
    (each) => each.step === step && each.command === "play-top-card",
  )?.character;
  if (!character || desk.action?.step === step) return null;
  const isCheck = table.view.checks.some((check) => check.step === step);
  return isCheck ? checkOdds(table, desk, { character, step }) : ratingOdds(table, { character, step });
}

/** @type {(input: object, ...fields: string[]) => T.Untyped} */
const without = (input, ...fields) =>
  Object.fromEntries(Object.entries(input).filter(([field]) => !fields.includes(field)));

/** @type {(table: Table, id: string, names: string[]) => unknown} */
function defences(table, id, names) {
  const known = table.character(id)?.figures ?? Object.fromEntries(names.map((name) => [name, "?"]));
  return h(".row", h("b", table.name(id)), figuresOf(table, "characters.figures", known, names));
}

/** @type {(table: Table, desk: Desk, input: T.PbcMyCheckOddsInput) => unknown} */
function checkOdds(table, desk, input) {
  const odds = table.ask("my-check-odds", input, `check ${input.step}`);
  if (!odds) return null;
  const { selected, play } = odds;
  const label = (/** @type {string} */ field) => table.label(`my-check-odds:${field}`);
  /** @type {(field: "drawAndPlay" | "topCard") => unknown} */
  const chance = (field) => odds[field] && oddsBar(label(field), odds[field]);
  const risk = oddsBar(t(`${label("fumble")} if drawn`, `引いて${label("fumble")}`), odds.fumble, "bad");
  const sides = table.view.checks.find(({ step }) => step === input.step)?.sides;
  const hasDrawn = sides?.find(({ character }) => character === input.character)?.drew;
  const { action } = desk;
  return [
    selected && outcome(label("selected"), selected.total, verdict(selected.success)),
    action &&
      play &&
      !selected?.success &&
      button(
        [label("play"), h("span.pieces", faces(play))],
        () => desk.open(action, { cards: play }),
        ".advice",
      ),
    !hasDrawn && [chance("drawAndPlay"), chance("topCard"), risk],
  ];
}

/** @param {boolean | null} success */
function verdict(success) {
  if (success === null) return null;
  return success ? tag(t("Succeeds", "成功"), "good") : tag(t("Fails", "失敗"), "bad");
}

/** @type {(title: unknown, total: unknown, note?: unknown) => unknown} */
const outcome = (title, total, note) => h("p.comes-to", h("span.hint", title), h("b", total), note);

/** The selected card beside the top card. @type {(table: Table, input: T.PbcMyRatingOddsInput) => unknown} */
function ratingOdds(table, { card, ...terms }) {
  const top = table.ask("my-rating-odds", terms, `top card ${terms.step}`);
  const selected = card && table.ask("my-rating-odds", { ...terms, card }, `card ${terms.step}`);
  const mean = (/** @type {T.PbcRatingChances} */ odds) =>
    h("small.hint", `${table.label("my-rating-odds:mean")} ${odds.mean.value.toFixed(1)}`);
  const [least, ...higher] = selected?.outcomes ?? [];
  return [
    selected &&
      least &&
      outcome(
        table.label("my-check-odds:selected"),
        higher.length ? t(`${least.total}+`, `${least.total}以上`) : least.total,
        higher.length > 0 && mean(selected),
      ),
    top && [
      h("p.comes-to", h("span.hint", table.label("my-check-odds:topCard")), mean(top)),
      spread(
        t("Chance (%) of this total or more", "この値以上になる確率（%）"),
        top.outcomes.map(({ total, atLeast }) => [total, atLeast]),
      ),
      top.fumble.probability > 0 && oddsBar(table.label("my-rating-odds:fumble"), top.fumble, "bad"),
    ],
  ];
}
