// What people would rather see than read: dice, cards, gauges and odds.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** For each face, which of a die's nine places have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const MOST_TOKENS = 12;
const MOST_COLUMNS = 14;

const image = (label) => ({ role: "img", "aria-label": String(label) });

/** A six-sided die. One with no face is yet to be rolled. */
export function die(face) {
  const pip = (place) => h("i", { vars: { row: Math.floor(place / 3) + 1, column: (place % 3) + 1 } });
  return h(
    "span.die",
    { ...image(face ?? "?"), is: { one: face === 1, unrolled: !face } },
    PIPS[face ?? 0].map(pip),
  );
}

/** A playing card by its code, such as `H10`; with no code, a card's back. */
export function card(code, is = {}) {
  if (!code) return h("span.card.back", image(t("A face-down card", "伏せたカード")));
  const special = { ACE: ["A", "★"], FUMBLE: ["F", "✕"] }[code];
  const [rank, suit] = special ?? [code.slice(1), SUITS[code[0]]];
  const red = !special && "HD".includes(code[0]);
  return h(
    "span.card",
    {
      ...image(special ? code : suit + rank),
      is: { red, ace: code === "ACE", fumble: code === "FUMBLE", ...is },
    },
    h("b", rank),
    h("i", `${suit}\ufe0e`),
  );
}

/** A bar of `[tone, amount]` stretches, out of `whole`. */
export function bar(whole, ...stretches) {
  const share = (amount) => (whole > 0 ? Math.min(Math.max(amount / whole, 0), 1) : 0);
  return h(
    "span.bar",
    stretches.map(([tone, amount]) => h(`i.${tone}`, { vars: { share: share(amount) } })),
  );
}

export function gauge(label, value, most, tone = "good") {
  return h(".gauge", h("span", label), bar(most, [tone, value]), h("b", value, h("small", ` / ${most}`)));
}

/** A count of things that one could pick up, such as hero points. */
export function tokens(label, count, mark = "●") {
  const marks = count > 0 && count <= MOST_TOKENS ? mark.repeat(count) : "";
  return h(".gauge", h("span", label), h("span.tokens", { "aria-hidden": true }, marks), h("b", count));
}

/** Rounding never makes a chance look certain or impossible. */
export function percent({ probability, fraction }) {
  const rounded = (probability * 100).toFixed(1);
  if (rounded === "0.0") return fraction === "0" ? "0%" : "<0.1%";
  if (rounded === "100.0") return fraction === "1" ? "100%" : ">99.9%";
  return `${rounded}%`;
}

export function oddsBar(label, odds, tone = "good") {
  return h(
    ".gauge.odds",
    { title: odds.fraction },
    h("span", label),
    bar(1, [tone, odds.probability]),
    h("b", percent(odds)),
  );
}

/** The chance of each total or more, from `[total, odds]` pairs. Totals from `goal` up stand out. */
export function spread(title, totals, goal = -Infinity) {
  const telling = totals.filter(([, { probability }], index) => {
    const next = totals[index + 1]?.[1].probability ?? 0;
    return probability >= 0.01 && next <= 0.995;
  });
  const stride = Math.ceil(telling.length / MOST_COLUMNS);
  const column = ([total, odds]) =>
    h(
      "li",
      {
        title: `${total}+: ${percent(odds)}`,
        is: { short: total < goal },
        vars: { share: odds.probability },
      },
      h("small", odds.fraction === "1" ? 100 : Math.min(Math.round(odds.probability * 100), 99)),
      h("i"),
      h("b", total),
    );
  return h(
    "figure.spread",
    h("figcaption", title),
    h("ol", telling.filter((_, index) => index % stride === 0).map(column)),
  );
}

export const tag = (text, tone = "plain") => h(`span.tag.${tone}`, text);

/** Small labelled numbers, from `[label, value]` pairs. */
export const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );

/** A character's sheet, marked if this seat plays it and if it is awaited. */
export function sheet(table, { id, name, seat }, tags, ...content) {
  const awaited = table.view.table.waitingFor.some((wait) => wait.character === id && !wait.optional);
  const mine = seat === table.me.id;
  const player = mine ? t("you", "あなた") : table.name(seat);
  return h(
    "article.sheet.panel",
    { key: id, is: { mine, awaited } },
    h("header", h("h3", table.name(id)), tags, player !== name && h("small.hint", player)),
    content,
  );
}

/** The line at the top of a stage. */
export const heading = (title, ...notes) => h("header.stage-head", h("h2", title), notes);

/** A thing on the stage, which picks an option of the open form if one is given. */
export function pickable(selector, option, attributes, ...content) {
  if (!option) return h(`span${selector}`, attributes, content);
  const { chosen, confirms, allowed, refusal, label, choose } = option;
  const title = refusal?.detail ?? (confirms ? t("Press again to confirm", "もう一度押すと決定") : label);
  const is = { ...attributes.is, barred: !allowed };
  // The form has the same options, so the keyboard need not pass through each of these as well.
  return h(
    `button${selector}`,
    { ...attributes, is, title, tabindex: -1, "aria-pressed": chosen, onclick: choose },
    content,
  );
}
