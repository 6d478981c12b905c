// @ts-check
// What the open form would come to. Every number is a query's answer.

import { figures, oddsBar, percent, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { awaitedSatsubatsu } from "./blows.js";
import { pool } from "./words.js";

/** @import { NinjaEvasionForecast, NinjaRollChances, Odds, Untyped } from "hantei-client/types" */
/** @import { Desk } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

/** @typedef {(table: Table, desk: Desk, input: Untyped) => unknown} Forecast */

/** By command. @type {Record<string, Forecast | undefined>} */
const FORECASTS = {
  attack: strike,
  "area-attack": (table, desk, input) => [
    caught(table, desk),
    strike(table, desk, { ...input, target: null }),
  ],
  assist: strike,
  evade: evasion,
  "give-dice": teamMatesEvasion,
  "make-check": check,
  "apply-satsubatsu": (table, _desk, { step }) =>
    table.view.satsubatsu.filter((each) => each.step === step).map((each) => awaitedSatsubatsu(table, each)),
};

/** @type {(table: Table, desk: Desk) => unknown} */
export function odds(table, desk) {
  const command = desk.action?.command ?? "";
  const input = desk.input(command);
  return input && FORECASTS[command]?.(table, desk, input);
}

/** What the area attack in the open form would cover and catch. @param {Table} table @param {Desk} desk */
export function areaPreview(table, desk) {
  const input = desk.input("area-attack");
  if (!input?.technique) return null;
  const { character, technique, target, square, caught } = input;
  return table.ask("preview-area", { character, technique, target, square, caught });
}

/** @type {Forecast} */
function strike(table, desk, input) {
  const { character, technique, target, share, extraDice, responseDice, difficulty, extraDamage } = input;
  const form = { character, technique, target, share, extraDice, responseDice, difficulty, extraDamage };
  const chances = table.ask("attack-odds", form);
  const used = table
    .character(character)
    .techniques.find((/** @type {Untyped} */ it) => it.name === technique);
  const label = (/** @type {string} */ path) => table.label(`attack-odds:${path}`);
  const byDice = t("by the dice that the target spends", "相手が使う回避のダイスの数ごと");
  return [
    (used?.split || share) && dicePicker(table, desk, "share", chances?.poolLeft ?? share ?? 0),
    responsePicker(table, desk),
    chances?.roll && [
      rolled(table, chances.roll, used?.aid ? [] : [[label("damage"), chances.damage]]),
      chances.satsubatsu && oddsBar(label("satsubatsu"), chances.satsubatsu, "bad"),
      chances.evasion.length > 0 &&
        columns(
          label("evasion.lands"),
          byDice,
          chances.evasion.map(({ dice, lands }) => [dice, lands]),
        ),
    ],
  ];
}

/** @type {(table: Table, desk: Desk) => unknown} */
function caught(table, desk) {
  const preview = areaPreview(table, desk);
  if (!preview) return null;
  const { victims, verdict } = preview;
  const basis = table.say("preview-area:verdict.basis", verdict.basis);
  return [
    h(
      ".pieces.victims",
      victims.map(({ id, damage, addedEffect }) =>
        tag([`${table.name(id)} −${damage}`, addedEffect].filter(Boolean).join(" · "), "bad"),
      ),
    ),
    h("small.hint", `${table.label("preview-area:verdict.target")}: ${verdict.target ?? "—"} · ${basis}`),
  ];
}

/** @type {Forecast} */
function evasion(table, desk, { step, dice, emergencyDice, responseDice, difficulty }) {
  const chances = table.ask("evasion-odds", { step, dice, emergencyDice, responseDice, difficulty });
  const label = (/** @type {string} */ path) => table.label(`evasion-odds:${path}`);
  return [
    responsePicker(table, desk),
    chances && [
      figures([
        [label("chosen.dice"), pool(table, chances.chosen.dice, chances.chosen.difficulty)],
        [label("damage"), chances.damage],
      ]),
      oddsBar(label("chosen.evade"), chances.chosen.evade),
      chances.choices.some(({ counter }) => counter.probability > 0) &&
        oddsBar(label("chosen.counter"), chances.chosen.counter, "cool"),
      evasionColumns(table, chances, chances.chosen.spent),
    ],
  ];
}

/** @type {Forecast} */
function teamMatesEvasion(table, _desk, { step }) {
  const waiting = table.view.evasions.find((each) => each.step === step);
  if (!waiting || !table.character(waiting.character).profile) return null;
  const chances = table.ask("evasion-odds", { step }, "team-mate");
  return (
    chances && [
      figures([
        [table.name(waiting.character), `${table.label("evasion-odds:damage")} ${chances.damage}`],
        [table.label("evasions.givenDice"), waiting.givenDice],
      ]),
      evasionColumns(table, chances),
    ]
  );
}

/** @type {Forecast} */
function check(table, desk, { character, ability, difficulty, extraDice, responseDice }) {
  const chances = table.ask("check-odds", { character, ability, difficulty, extraDice, responseDice });
  return [responsePicker(table, desk), chances && rolled(table, chances)];
}

/** @type {(table: Table, roll: NinjaRollChances, more?: unknown[][]) => unknown} */
const rolled = (table, { dice, difficulty, success }, more = []) => [
  figures([[table.label("check-odds:dice"), pool(table, dice, difficulty)], ...more]),
  oddsBar(table.label("check-odds:success"), success),
];

/** @type {(table: Table, chances: NinjaEvasionForecast, chosen?: number) => unknown} */
const evasionColumns = (table, { choices }, chosen) =>
  columns(
    table.label("evasion-odds:choices.evade"),
    t("by the dice spent", "使うダイスの数ごと"),
    choices.map(({ spent, evade }) => [spent, evade]),
    chosen,
  );

/**
 * A chance for each number of dice, with none left out.
 * @type {(title: string, by: string, chances: [number, Odds][], chosen?: number) => unknown}
 */
function columns(title, by, chances, chosen) {
  const column = (/** @type {[number, Odds]} */ [dice, odds]) =>
    h(
      "li",
      {
        title: `${dice}: ${percent(odds)}`,
        is: { short: chosen !== undefined && dice !== chosen },
        vars: { share: odds.probability },
      },
      h("small", wholePercent(odds)),
      h("i"),
      h("b", dice),
    );
  return h(
    "figure.spread",
    h("figcaption", t(`${title} (%), ${by}`, `${title}（%）：${by}`)),
    h("ol", chances.map(column)),
  );
}

/** Only what is certain or impossible shows as 100 or 0. @param {Odds} odds */
const wholePercent = ({ probability, fraction }) =>
  fraction.includes("/") ? Math.min(Math.round(probability * 100), 99) || "<1" : probability * 100;

/** @type {(table: Table, desk: Desk) => unknown} */
function responsePicker(table, desk) {
  const most = desk.choice(desk.action, "responseDice")?.max;
  return most ? dicePicker(table, desk, "responseDice", most) : null;
}

/**
 * A field that the form keeps under More. Most tables play without it, but the rest decide it for every roll.
 * @type {(table: Table, desk: Desk, field: string, most: number) => unknown}
 */
function dicePicker(table, desk, field, most) {
  const { action } = desk;
  if (!action) return null;
  const onchange = (/** @type {Untyped} */ event) =>
    desk.formOf(action).fill({ [field]: event.target.value });
  const numbers = Array.from({ length: most }, (_, index) => index + 1);
  return h(
    "label.dice-picker",
    { key: field },
    table.label(`${action.command}:${field}`),
    h(
      "select",
      { value: String(desk.input(action.command)[field] || ""), onchange },
      h("option", { value: "" }, "—"),
      numbers.map((number) => h("option", { value: number }, number)),
    ),
  );
}
