// @ts-check
// Everyone at a glance: in a combat, in the order of their turns. A press aims the open form at one.

import { bar, pickable, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { conditionTag } from "./sheet.js";

/** @import { Desk, Person, Table } from "./types.js" */

/** @type {(table: Table, desk: Desk) => unknown} */
export function lineUp(table, desk) {
  const { characters, combat } = table.view;
  const present = combat?.order.map((id) => table.character(id)) ?? characters.filter(({ draft }) => !draft);

  /** @param {Person} who */
  function place(who) {
    const { id, figures, lifePoints, abilities } = who;
    const hasTurn = id === combat?.turn;
    const pick = desk.option(desk.action, "target", id) ?? desk.option(desk.action, "targets", id);
    const actions = hasTurn && combat.actionsLeft > 1 ? ` ×${combat.actionsLeft}` : "";
    return h(
      "li",
      { key: id, "aria-current": hasTurn || null },
      pickable(
        ".figurine",
        pick,
        { is: { foe: who.kind !== "PC" } },
        h("b", table.name(id)),
        h(
          "span.life",
          figures ? bar(abilities.life, ["good", lifePoints]) : h("span.bar.unknown"),
          h("small", figures ? `${lifePoints} / ${abilities.life}` : "?"),
        ),
        h(
          "span.pieces",
          hasTurn && tag(t("Turn", "手番") + actions, "warn"),
          conditionTag(table, who),
          who.statuses.map((status) => tag(nameOf(status), "cool")),
        ),
      ),
    );
  }

  const name = table.label(combat ? "combat.order" : "characters");
  return present.length > 0 && h("ol.line-up", { "aria-label": name }, present.map(place));
}
