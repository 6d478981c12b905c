// @ts-check
// The three-way battle: the map, who acts and who leads, and the blows in flight.

import { actionButton, heading, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { blows } from "./blows.js";
import { field, toMapButton } from "./field.js";
import { odds } from "./forecast.js";
import { usesMap } from "./picks.js";
import { order, teams } from "./roster.js";

/** @import { Desk } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

export { illustrate } from "./blows.js";
export { badges, sheet } from "./sheet.js";

/** The asides that the evening goes on with, by phase. @type {Record<string, string[] | undefined>} */
const NEXT_STEPS = { SETUP: ["import-character", "set-map"], BATTLE: ["cut-short"], OVER: ["next-battle"] };

/** @type {(table: Table, desk: Desk) => unknown} */
export function stage(table, desk) {
  const { phase, map, liftAdvised } = table.view;
  const commands = [...(liftAdvised ? ["lift-restriction"] : []), ...(NEXT_STEPS[phase] ?? [])];
  return [
    head(table),
    h(".battle", map && field(table, desk, map), h(".combatants", order(table, desk), teams(table))),
    blows(table),
    h(
      ".pieces",
      commands.map((command) => actionButton(desk, desk.offered(command))),
    ),
  ];
}

/** @type {(table: Table, desk: Desk) => unknown} */
export const forecast = (table, desk) => [
  table.view.map && usesMap(desk) && toMapButton(),
  odds(table, desk),
];

/** @param {Table} table */
function head(table) {
  const { phase, turn, options, outcome, action, restrictionLifted } = table.view;
  /** @type {(path: string, value: unknown, tone: string) => unknown} */
  const fact = (path, value, tone) =>
    tag([`${table.label(path)}: `, h("span", { translate: "no" }, value)], tone);
  return heading(
    phase === "BATTLE" ? t(`Turn ${turn}`, `ターン${turn}`) : table.say("phase", phase),
    options.objective && fact("options.objective", options.objective, "cool"),
    outcome?.winner && fact("outcome.winner", outcome.winner, "good"),
    restrictionLifted && tag(table.label("restrictionLifted"), "warn"),
    action?.technique && action.strikesLeft > 0 && fact("action.strikesLeft", action.strikesLeft, "warn"),
  );
}
