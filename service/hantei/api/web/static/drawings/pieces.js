// @ts-check
// What people would rather see than read: dice, cards, gauges, statuses and odds.

import { h } from "../lib/dom.js";
import { nameOf, t } from "../lib/language.js";

/** @import { Action, Odds, Untyped } from "hantei-client/types" */
/** @import { Desk, Pick } from "../table/desk.js" */
/** @import { Character, Table } from "../table/table.js" */

/** @typedef {"good" | "warn" | "bad" | "cool" | "plain" | (string & {})} Tone A class that sets `--tone`. */

/** For each face, which of a die's nine places have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {Record<string, string>} */
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string[]>} */
const SPECIAL_CARDS = { ACE: ["A", "★", t("Ace", "エース")], FUMBLE: ["F", "✕", t("Fumble", "ファンブル")] };
const MOST_TOKENS = 12;

/** @param {unknown} label */
const image = (label) => ({ role: "img", "aria-label": String(label) });

/** As in +2 and −1. @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/**
 * A six-sided die. One with no face is yet to be rolled.
 * @param {number} [face]
 * @param {Record<string, unknown>} [is] Classes of your own, or `dimmed` for one that does not count.
 */
export function die(face, is = {}) {
  const pip = (/** @type {number} */ place) =>
    h("i", { vars: { row: Math.floor(place / 3) + 1, column: (place % 3) + 1 } });
  return h(
    "span.die",
    { ...image(face ?? "?"), is: { one: face === 1, unrolled: !face, ...is } },
    PIPS[face ?? 0].map(pip),
  );
}

/**
 * A playing card by its code, such as `H10`; with no code, a card's back.
 * @param {string | null} [code]
 * @param {Record<string, unknown>} [is] Classes, such as `favoured` and `dead`.
 */
export function card(code, is = {}) {
  if (!code) return h("span.card.back", image(t("A face-down card", "伏せたカード")));
  const [rank, suit, label = suit + rank] = SPECIAL_CARDS[code] ?? [code.slice(1), SUITS[code[0]]];
  const classes = { red: "♥♦".includes(suit), ace: code === "ACE", fumble: code === "FUMBLE", ...is };
  return h("span.card", { ...image(label), is: classes }, h("b", rank), h("i", `${suit}\ufe0e`));
}

/**
 * A bar of `[tone, amount]` stretches, out of `whole`.
 * @param {number} whole
 * @param {[Tone, number][]} stretches
 */
export function bar(whole, ...stretches) {
  const share = (/** @type {number} */ amount) => (whole > 0 ? Math.min(Math.max(amount / whole, 0), 1) : 0);
  return h(
    "span.bar",
    stretches.map(([tone, amount]) => h(`i.${tone}`, { vars: { share: share(amount) } })),
  );
}

/** @type {(label: unknown, value: number, most: number, tone?: Tone) => HTMLElement} */
export const gauge = (label, value, most, tone = "good") =>
  h(".gauge", h("span", label), bar(most, [tone, value]), h("b", value, h("small", ` / ${most}`)));

/**
 * A count of things that one could pick up, such as hero points.
 * @type {(label: unknown, count: number, mark?: string) => HTMLElement}
 */
export function tokens(label, count, mark = "●") {
  const marks = count > 0 && count <= MOST_TOKENS ? mark.repeat(count) : "";
  return h(".gauge", h("span", label), h("span.tokens", { "aria-hidden": true }, marks), h("b", count));
}

/** Rounding never makes a chance look certain or impossible. @param {Odds} odds */
export function percent({ probability, fraction }) {
  const rounded = (probability * 100).toFixed(1);
  if (rounded === "0.0") return fraction === "0" ? "0%" : "<0.1%";
  if (rounded === "100.0") return fraction === "1" ? "100%" : ">99.9%";
  return `${rounded}%`;
}

/** @type {(label: unknown, odds: Odds, tone?: Tone) => HTMLElement} */
export const oddsBar = (label, odds, tone = "good") =>
  h(
    ".gauge.odds",
    { title: odds.fraction },
    h("span", label),
    bar(1, [tone, odds.probability]),
    h("b", percent(odds)),
  );

/**
 * The chance of each total or more. No total is skipped, but the certain and the hopeless are cut off the ends.
 * @param {string} title
 * @param {[number, Odds][]} totals
 * @param {number | null} [goal] Totals from here up stand out.
 */
export function spread(title, totals, goal) {
  const chances = totals.map(([, odds]) => odds.probability);
  const telling = totals.filter(
    (_, index) =>
      Math.max(...chances.slice(index)) >= 0.01 && Math.min(...chances.slice(0, index + 2)) <= 0.995,
  );
  const column = (/** @type {[number, Odds]} */ [total, odds]) =>
    h(
      "li",
      {
        title: `${total}+: ${percent(odds)}`,
        is: { short: total < (goal ?? -Infinity) },
        vars: { share: odds.probability },
      },
      h("small", odds.fraction === "1" ? 100 : Math.min(Math.round(odds.probability * 100), 99)),
      h("i"),
      h("b", total),
    );
  return h(
    "figure.spread",
    h("figcaption", title),
    h("ol", (telling.length ? telling : totals.slice(-1)).map(column)),
  );
}

/** @type {(text: unknown, tone?: Tone) => HTMLElement} */
export const tag = (text, tone = "plain") => h(`span.tag.${tone}`, text);

/** Small labelled numbers. @param {unknown[][]} pairs Each is `[label, value]`. */
export const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );

/**
 * The same for a record's fields, under the forms' titles. Null ones are left out.
 * @param {Table<Untyped>} table
 * @param {string} path The record's.
 * @param {Untyped} record
 * @param {string[]} [names] By default, all.
 */
export const figuresOf = (table, path, record, names = Object.keys(record)) =>
  figures(
    names
      .filter((name) => record[name] != null)
      .map((name) => [table.label(`${path}.${name}`), table.say(`${path}.${name}`, record[name])]),
  );

/**
 * A character's statuses, each with how long it lasts and what it does. Every sheet has them already.
 * @type {(table: Table<Untyped>, character: Character) => unknown}
 */
export function statuses(table, character) {
  const say = (/** @type {string} */ field, /** @type {unknown} */ value) =>
    table.say(`${table.pathOf(character)}.statuses.${field}`, value);
  const status = (/** @type {Untyped} */ each) => {
    const facts = [
      each.duration &&
        t(`${say("unit", each.unit)} × ${each.duration}`, `残り${each.duration}${say("unit", each.unit)}`),
      each.effects.length > 0 && say("effects", each.effects),
      ...each.modifiers.map(
        (/** @type {Untyped} */ { figure, amount }) => `${say("modifiers.figure", figure)} ${signed(amount)}`,
      ),
      each.audience !== "EVERYONE" && t("secret", "秘密"),
    ];
    return h("li.status", h("b", nameOf(each)), " ", h("small", facts.filter(Boolean).join(" · ")));
  };
  return Boolean(character.statuses?.length) && h("ul.statuses", character.statuses?.map(status));
}

/** The line at the top of a stage. @type {(title: unknown, ...notes: unknown[]) => HTMLElement} */
export const heading = (title, ...notes) => h("header.stage-head", h("h2", title), notes);

/**
 * A thing on the stage. With a pick it is a button that fills in a form, and has the class `suggested` while it is only
 * the example's, `aria-pressed` once it is chosen, and `barred` if the rules would refuse it.
 * @param {string} classes Such as `.square`.
 * @param {Pick | null | undefined | false} pick From `desk.option` or `desk.preset`.
 * @param {Record<string, Untyped>} attributes
 * @param {unknown[]} content
 */
export function pickable(classes, pick, attributes, ...content) {
  if (!pick) return h(`span${classes}`, attributes, content);
  const { chosen, suggested, allowed, refusal, label, description, choose } = pick;
  const is = { ...attributes.is, pickable: true, suggested, barred: !allowed };
  // The form has the same options, so the keyboard need not pass through each of these as well.
  const button = {
    type: "button",
    tabindex: -1,
    "aria-pressed": chosen,
    "data-label": label,
    title: [label, refusal?.detail ?? description].filter(Boolean).join("\n"),
    onclick: choose,
  };
  return h(`button${classes}`, { ...attributes, ...button, is }, content);
}

/**
 * A button that opens an action's form with some values, if there is such an action.
 * @param {Desk} desk
 * @param {Action | null} action From `desk.offered`.
 * @param {Record<string, unknown>} [values]
 */
export const actionButton = (desk, action, values) =>
  action && h("button.small", { type: "button", onclick: () => desk.open(action, values) }, action.label);
