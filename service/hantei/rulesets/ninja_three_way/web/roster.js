// @ts-check
// Beside the map: the order of acting, and the teams with whom each may target.

import { gauge, pickable, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { pawn, teamClass } from "./pawns.js";
import { picksFor } from "./picks.js";

/** @import { NinjaFighterView as Fighter, NinjaStanding } from "hantei-client/types" */
/** @import { Desk } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

/**
 * A name can be pressed like its pawn, which may be off the screen.
 * @type {(table: Table, desk: Desk) => unknown}
 */
export function order(table, desk) {
  const picks = picksFor(table, desk);
  const row = (/** @type {Fighter} */ each) =>
    h(
      "li",
      { key: each.id, is: { acting: each.id === table.view.action?.character, acted: each.acted } },
      pickable(
        ".combatant",
        picks.fighter(each),
        {},
        pawn(table, each),
        h("span", table.name(each.id)),
        h("small", each.profile ? `${each.health}/${each.figures.maxHealth}` : "?"),
      ),
    );
  const rows = table.view.order.map((id) => row(table.character(id)));
  return rows.length > 0 && h("div", h("h3", table.label("order")), h("ol.initiative", rows));
}

/** @param {Table} table */
export function teams(table) {
  const { standings, outcome, phase } = table.view;
  const row = (/** @type {NinjaStanding} */ { name, rank, health, maxHealth }) => {
    const place = phase !== "SETUP" && h("b", t(`${rank}. `, `${rank}位 `));
    return h(
      `.team.${teamClass(table, name)}`,
      { key: name },
      gauge([place, h("span", { translate: "no" }, name)], health, maxHealth, "side-colour"),
      phase === "BATTLE" && restrictions(table, name),
    );
  };
  const title = table.label(outcome ? "outcome.standings" : phase === "SETUP" ? "teams" : "standings");
  return standings.length > 0 && h(".standings", h("h3", title), (outcome?.standings ?? standings).map(row));
}

/** @type {(table: Table, name: string) => unknown} */
function restrictions(table, name) {
  const team = table.view.teams.find((each) => each.name === name);
  /** @type {(field: "barred" | "outOfReach" | "focus", tone: string) => unknown} */
  const note = (field, tone) =>
    Boolean(team?.[field]?.length) &&
    tag(
      [
        `${table.label(`teams.${field}`)}: `,
        h("span", { translate: "no" }, table.say(`teams.${field}`, team?.[field])),
      ],
      tone,
    );
  return h(".pieces", note("barred", "bad"), note("outOfReach", "bad"), note("focus", "warn"));
}
