// @ts-check
// An enemy, as far as this seat knows it.

import { actionButton, figures, gauge, signed, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import { Desk, Enemy, Table } from "./types.js" */

const SHORTCUTS = ["enemy-act", "set-nerve", "show-enemy", "make-faint", "rally"];
const UNKNOWN = "?";

/** @type {(table: Table, field: string) => string} */
const label = (table, field) => table.label(`enemies.figures.${field}`);

/** What it has left. @type {(table: Table, enemy: Enemy) => unknown} */
export function strength(table, { figures: known }) {
  if (!known) return figures(["vigor", "meteors"].map((field) => [label(table, field), UNKNOWN]));
  return [
    gauge(label(table, "vigor"), known.vigor, known.maxVigor, "bad"),
    tokens(label(table, "meteors"), known.meteors, "✦"),
  ];
}

/** @type {(table: Table, enemy: Enemy) => unknown} */
export function latestAction(table, { latestAction: action }) {
  if (!action) return null;
  const { round, stance, achievement, target, won, damage } = action;
  const title = (/** @type {string} */ field) => table.label(`enemies.latestAction.${field}`);
  const outcome = won ? t("success", "成功") : t("failure", "失敗");
  return h(
    "span.latest-action",
    h(
      "small.hint",
      table.label("enemies.latestAction"),
      round !== null && t(` (round ${round})`, `（ラウンド${round}）`),
    ),
    h(
      "span.row",
      tag(table.say("enemies.latestAction.stance", stance), "cool"),
      h("b", `${title("achievement")} ${achievement}`),
      target && h("span", `→ ${table.name(target)}`),
      won !== null && tag(damage ? `${title("damage")} ${damage}` : outcome, won ? "bad" : "plain"),
    ),
  );
}

/** @type {(table: Table, enemy: Enemy, desk: Desk) => unknown} */
export function enemySheet(table, enemy, desk) {
  const { id, figures: known, shown } = enemy;
  return [
    figures([
      [label(table, "stars"), known ? `★${known.stars}` : UNKNOWN],
      [label(table, "bonus"), known ? signed(known.bonus) : UNKNOWN],
      [label(table, "vigor"), known ? `${known.vigor} / ${known.maxVigor}` : UNKNOWN],
      [label(table, "meteors"), known ? known.meteors : UNKNOWN],
    ]),
    h(
      "small.hint",
      shown
        ? t("Its figures are shown to all.", "データは全員に公開されています。")
        : t("Its figures are secret.", "データは非公開です。"),
    ),
    h(
      ".row.shortcuts.moves",
      SHORTCUTS.map((command) => actionButton(desk, desk.offered(command, id))),
    ),
  ];
}
