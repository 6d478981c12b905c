// @ts-check
// What the drawing adds to a form: its odds, and options that take less room as tiles.

import { die, figures, figuresOf, oddsBar, percent, spread } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import { Action, TwentyDActionOutlook, Untyped } from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

const TILED = ["ability", "standIn", "target"];

/** @type {(field: string, value: unknown, table: Table, action: Action) => unknown} */
export function picture(field, value, _table, action) {
  const { options = [] } = action.choices.find((each) => each.field === field) ?? {};
  const option = TILED.includes(field) && options.find((each) => each.value === value);
  const is = { "stand-in": field === "standIn" && value !== null };
  return option && h("span.tile", { is }, h("span", option.label), h("small", option.description));
}

/** @type {(table: Table, desk: Desk) => unknown} */
export function forecast(table, desk) {
  const { command = "", character, step } = desk.action ?? {};
  const input = desk.input(command);
  const offer = command === "take-boosters" && table.character(character).boosterOffer;
  if (offer) return figuresOf(table, "characters.boosterOffer", offer);
  if (!input) return null;
  const pending = table.view.opposedChecks.find((each) => each.step === step);
  const isAimless = table.view.round !== null && desk.choice(desk.action, "target") && !input.target;
  const odds = input.achievement === undefined && oddsOf(table, command, input);
  return [
    pending && h("p", h("b", `${table.name(pending.character)} → ${table.name(pending.target)}`)),
    pending?.blow && figuresOf(table, "opposedChecks", pending, ["achievement", "undefendedDamage"]),
    isAimless && h("p.aimless", t("No target is chosen.", "相手を選んでいません。")),
    odds && outlook(table, odds),
  ];
}

/**
 * The query's own form says which commands it knows, and which of their fields it takes.
 * @type {(table: Table, command: string, input: Untyped) => TwentyDActionOutlook | null}
 */
function oddsOf(table, command, input) {
  const { properties = {} } = table.forms.queries["action-odds"];
  /** @type {Untyped} */
  const asked = Object.fromEntries(Object.keys(properties).map((name) => [name, input[name]]));
  asked.command = command.toUpperCase().replaceAll("-", "_");
  const isKnown = properties.command.oneOf?.some((each) => each.const === asked.command);
  return isKnown ? table.ask("action-odds", asked, `${command} ${input.character}`) : null;
}

/** @type {(table: Table, odds: TwentyDActionOutlook) => unknown} */
function outlook(table, { achievements, needed, success, blow, roll }) {
  const label = (/** @type {string} */ field) => table.label(`action-odds:${field}`);
  const faces = roll?.succeedingFaces.map((face) => die(face));
  return [
    roll &&
      h(
        ".roll-outlook",
        figures([
          [label("roll.dice"), roll.dice],
          [label("roll.succeedingFaces"), h("span.check-gauge", faces)],
          [label("roll.meanFatigue"), roll.meanFatigue.toFixed(1)],
          [label("roll.exhaustion"), percent(roll.exhaustion)],
        ]),
      ),
    success && oddsBar(t(`${label("success")} (${needed}+)`, `${label("success")}（${needed}以上）`), success),
    blow && [
      oddsBar(label("blow.hit"), blow.hit),
      figures([[t("Mean damage", "平均のダメージ"), blow.mean.toFixed(1)]]),
    ],
    spread(
      t("Chance (%) of this achievement or more", "この達成度以上になる確率（%）"),
      achievements.map(({ achievement, atLeast }) => [achievement, atLeast]),
      needed,
    ),
  ];
}
