// A's Magic Circle: the open check, from its declaration to its roll.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { bar, die, figures, heading, oddsBar, percent, tag, tokens } from "../pieces.js";

const TONES = { SUCCESS: "good", INTERMEDIATE: "warn", FAILURE: "bad" };
const MOST_SPLITS = 9;

export const illustrate = (event) => event.dice?.map((face) => die(face));

export function stage(table) {
  const { play, turn, phase, check, lastResult, adverse } = table.view;
  const title =
    phase === "PLAYING"
      ? t(`Play ${play}, turn ${turn}`, `プレイ${play}・ターン${turn}`)
      : table.say("phase", phase);
  const invitation = t("Say what your character sets out to do.", "キャラクターの行動を宣言しましょう。");
  return [
    heading(
      title,
      adverse.map(({ name }) => tag(`− ${name}`, "bad")),
    ),
    h(
      ".circle-check",
      circle(check ?? lastResult, table),
      check
        ? openCheck(check, table)
        : lastResult
          ? result(lastResult, table)
          : h("p.caption.hint", invitation),
    ),
    check?.difficulty && !check.roll ? splits(check, table) : null,
  ];
}

/** The pool's dice stand round the circle, and the difficulty or the total in it. */
function circle(check, table) {
  const roll = check?.roll;
  const dice = roll
    ? [
        ...roll.dice.map((face) => die(face)),
        ...Array.from({ length: roll.fixed }, () => h("span.flat", "+2")),
      ]
    : Array.from({ length: check?.pool.size ?? 0 }, () => die());
  const centre = roll
    ? [
        h(`b.total.${TONES[roll.outcome]}`, roll.total),
        tag(table.say("check.roll.outcome", roll.outcome), TONES[roll.outcome]),
      ]
    : [
        h("b.total", check?.difficulty ?? "A"),
        check?.difficulty && h("small.hint", table.label("check.difficulty")),
      ];
  return h(
    ".circle",
    { vars: { count: Math.max(dice.length, 1) } },
    h(".centre", centre),
    dice.map((piece, place) => h("span.orbit", { vars: { place } }, piece)),
  );
}

const declared = (name, declaration) => [
  h("b", name),
  h("p.caption", t(`“${declaration}”`, `「${declaration}」`)),
];

function openCheck(
  { character, declaration, stage, difficulty, successAt, offers, help, pool, plea },
  table,
) {
  const offer = ({ name, accepted, character: holder }) =>
    h(
      "span.element",
      { is: { undecided: !accepted } },
      name,
      holder !== character && h("small", table.name(holder)),
    );
  return h(
    ".account",
    declared(table.name(character), declaration),
    difficulty &&
      figures([
        [table.label("check.difficulty"), difficulty],
        [table.label("check.successAt"), successAt],
        [table.label("check.pool.size"), pool.size],
      ]),
    h(".pieces", offers.map(offer)),
    help.map((each) => h("p.hint", `${table.name(each.character)}: ${each.how}`)),
    plea && h("p.hint", `${table.label("check.plea")}: ${plea}`),
    h("p", tag(table.say("check.stage", stage), "cool")),
  );
}

function result({ name, declaration, difficulty, narration }, table) {
  return h(
    ".account",
    declared(name, declaration),
    h("p.hint", `${table.label("check.difficulty")} ${difficulty}`),
    narration && h("p", narration),
  );
}

/** Each way to split the pool between dice and flat 2s. */
function splits({ step, pool }, table) {
  const odds = pool.size > 0 && table.ask("check-odds", { step });
  if (!odds) return null;
  const stretches = (split) =>
    Object.entries(TONES).map(([outcome, tone]) => [tone, split[outcome.toLowerCase()].probability]);
  const row = (split) =>
    h(".gauge.odds", h("span", split.notation), bar(1, ...stretches(split)), h("b", percent(split.success)));
  const legend = Object.entries(TONES).map(([outcome, tone]) =>
    tag(table.say("check.roll.outcome", outcome), tone),
  );
  return h(
    ".scene",
    h(".row", h("h3", t("Dice or flat 2s?", "ダイスと固定値の配分")), legend),
    odds.splits.slice(-MOST_SPLITS).reverse().map(row),
  );
}

export function forecast(table, desk) {
  const input = desk.input("roll-check");
  if (!input) return null;
  const split = table
    .ask("check-odds", { step: input.step })
    ?.splits.find(({ fixed }) => fixed === (input.fixed ?? 0));
  return (
    split &&
    Object.entries(TONES).map(([outcome, tone]) =>
      oddsBar(table.say("check.roll.outcome", outcome), split[outcome.toLowerCase()], tone),
    )
  );
}

export const badges = (table, { role, acted }) => [
  role !== "ORDINARY" && tag(table.say("characters.role", role), "cool"),
  acted && tag(table.label("characters.acted")),
];

export function sheet(table, character) {
  const element = ({ name, uses, banned, share }) =>
    h(
      "span.element",
      {
        is: { banned, universal: share?.looksUniversal },
        title: banned ? table.label("characters.elements.banned") : share && `${share.percent}%`,
      },
      name,
      uses > 0 && h("small", `×${uses}`),
    );
  return [
    h(".pieces", character.elements.map(element)),
    tokens(table.label("characters.heroPoints"), character.heroPoints, "★"),
  ];
}
