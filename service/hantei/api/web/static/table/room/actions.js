// @ts-check
// The action list, as a button for each command.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { disclosure } from "../screen.js";
import { ruleButton } from "./rules.js";

/** @import { Action } from "hantei-client/types" */
/** @import { Desk } from "../desk.js" */

/** The asides that every table has, and uses all evening. */
const ALWAYS_AT_HAND = ["note", "roll", "reveal-roll", "undo"];

/** @type {(actions: Action[]) => Action[][]} */
const byCommand = (actions) => [...Map.groupBy(actions, (action) => action.command).values()];

/** What is not awaited: first what moves the game on, then the asides, and last what is refused. @param {Desk} desk */
export function otherActions(desk) {
  const { table, awaited } = desk;
  if (table.common.status === "CLOSED") return null;
  const rest = table.session.actions.filter(
    ({ command }) => !awaited.some((action) => action.command === command),
  );
  const { free, talk, aside, refused } = Object.groupBy(byCommand(rest), (actions) => {
    if (!actions.some((action) => action.allowed)) return "refused";
    if (ALWAYS_AT_HAND.includes(actions[0].command)) return "talk";
    return actions[0].aside ? "aside" : "free";
  });
  const buttons = (/** @type {Action[][]} */ commands) =>
    actionButtons(
      desk,
      commands.flat().filter((action) => action.allowed),
    );
  const tucked = (/** @type {string} */ title, /** @type {unknown[]} */ items) => [
    title,
    h("span.count", items.length),
  ];
  return (
    rest.length > 0 &&
    h(
      "section.actions.panel",
      { "aria-label": t("Other actions", "そのほかの行動") },
      free &&
        h(
          ".free",
          h("h2", awaited.length ? t("You can also", "そのほかの行動") : t("You can", "できること")),
          buttons(free),
        ),
      talk && h(".talk", buttons(talk)),
      aside &&
        disclosure("asides", tucked(t("Tools and corrections", "卓の操作と修正"), aside), () =>
          buttons(aside),
        ),
      refused &&
        disclosure("refused", tucked(t("Not now", "今はできないこと"), refused), () =>
          h(
            "ul.refused",
            refused.map((each) => refusals(desk, each)),
          ),
        ),
    )
  );
}

/**
 * A button opens its command's form, except that an awaited action with nothing to fill in is sent at once.
 * @param {Desk} desk
 * @param {Action[]} actions
 */
export function actionButtons(desk, actions) {
  const button = (/** @type {Action[]} */ [action, ...others]) => {
    const atOnce = !others.length && desk.awaited.includes(action) && !desk.formOf(action).fields.length;
    const open = desk.action?.command === action.command ? desk.action : null;
    const onclick = () => (atOnce ? desk.send(action) : desk.open(open ?? action));
    return h(
      "button.action",
      { key: action.command, "aria-expanded": atOnce ? null : Boolean(open), onclick },
      action.label,
    );
  };
  return h(".buttons", { key: desk.sent }, byCommand(actions).map(button));
}

/** @type {(desk: Desk, actions: Action[]) => unknown} */
function refusals({ table }, actions) {
  const reasons = new Map(actions.map(({ refusal }) => [refusal?.detail, refusal?.rule]));
  return h(
    "li",
    { key: actions[0].command },
    h("b", actions[0].label),
    [...reasons].map(([detail, rule]) => h("small.hint", detail, rule && ruleButton(table, rule))),
  );
}
