// A's Magic Circle: the open check, from its declaration to its roll.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { term } from "../../table/terms.js";
import { bar, die, figures, heading, oddsBar, percent, sheet, tag, tokens } from "../pieces.js";

export { TERMS } from "./terms.js";
export const FACTS = "... on MagicCircleCheckRolled { dice }";

const TONES = { SUCCESS: "good", INTERMEDIATE: "warn", FAILURE: "bad" };
const MOST_SPLITS = 9;

export const illustrate = (event) => event.dice?.map((face) => die(face));

export function stage(table) {
  const { play, turn, phase, check, lastResult, adverse } = table.view;
  const title =
    phase === "PLAYING" ? t(`Play ${play}, turn ${turn}`, `プレイ${play}・ターン${turn}`) : term(phase);
  const invitation = t("Say what your character sets out to do.", "キャラクターの行動を宣言しましょう。");
  return [
    heading(
      title,
      adverse.map(({ name }) => tag(`− ${name}`, "bad")),
    ),
    h(
      ".circle-check",
      circle(check ?? lastResult),
      check ? openCheck(check, table) : lastResult ? result(lastResult) : h("p.caption.hint", invitation),
    ),
    check?.difficulty && !check.roll ? splits(check, table) : null,
  ];
}

/** The pool's dice stand round the circle, and the difficulty or the total in it. */
function circle(check) {
  const roll = check?.roll;
  const dice = roll
    ? [
        ...roll.dice.map((face) => die(face)),
        ...Array.from({ length: roll.fixed }, () => h("span.flat", "+2")),
      ]
    : Array.from({ length: check?.pool.size ?? 0 }, () => die());
  const centre = roll
    ? [h(`b.total.${TONES[roll.outcome]}`, roll.total), tag(term(roll.outcome), TONES[roll.outcome])]
    : [h("b.total", check?.difficulty ?? "A"), check?.difficulty && h("small.hint", term("difficulty"))];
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
        [term("difficulty"), difficulty],
        [term("successAt"), successAt],
        [term("dice"), pool.size],
      ]),
    h(".pieces", offers.map(offer)),
    help.map((each) => h("p.hint", `${table.name(each.character)}: ${each.how}`)),
    plea && h("p.hint", `${term("plea")}: ${plea}`),
    h("p", tag(term(stage), "cool")),
  );
}

function result({ name, declaration, difficulty, narration }) {
  return h(
    ".account",
    declared(name, declaration),
    h("p.hint", `${term("difficulty")} ${difficulty}`),
    narration && h("p", narration),
  );
}

/** Each way to split the pool between dice and flat 2s. */
function splits({ step, pool }, table) {
  const odds = pool.size > 0 && table.ask("CheckOdds", { step });
  if (!odds) return null;
  const stretches = (split) =>
    Object.entries(TONES).map(([outcome, tone]) => [tone, split[outcome.toLowerCase()].probability]);
  const row = (split) =>
    h(".gauge.odds", h("span", split.notation), bar(1, ...stretches(split)), h("b", percent(split.success)));
  const legend = Object.entries(TONES).map(([outcome, tone]) => tag(term(outcome), tone));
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
    .ask("CheckOdds", { step: input.step })
    ?.splits.find(({ fixed }) => fixed === (input.fixed ?? 0));
  return (
    split &&
    Object.entries(TONES).map(([outcome, tone]) => oddsBar(term(outcome), split[outcome.toLowerCase()], tone))
  );
}

export function sheets(table) {
  const element = ({ name, uses, banned, share }) =>
    h(
      "span.element",
      {
        is: { banned, universal: share?.looksUniversal },
        title: banned ? term("banned") : share && `${share.percent}%`,
      },
      name,
      uses > 0 && h("small", `×${uses}`),
    );
  return table.view.characters.map((character) =>
    sheet(
      table,
      character,
      [
        character.role !== "ORDINARY" && tag(term(character.role), "cool"),
        character.acted && tag(term("acted")),
      ],
      h(".pieces", character.elements.map(element)),
      tokens(term("heroPoints"), character.heroPoints, "★"),
    ),
  );
}
