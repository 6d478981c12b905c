// @ts-check
// The lists beside the check: who is next, what awaits the SD, what hinders whom, and what nobody may use.

import { actionButton, pickable, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { quoted } from "./check.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

/**
 * One of the view's lists under its title, unless it is empty.
 * @type {(table: Table, field: string, items: unknown[], list?: string) => unknown}
 */
const listing = (table, field, items, list = "ul.entries") =>
  items.length > 0 && h(".scene", { key: field }, h("h3", table.label(field)), h(list, items));

/** @type {(table: Table, desk: Desk) => unknown} */
export function queue(table, desk) {
  /** @param {T.MagicCircleQueuedCheckView} queued */
  const entry = ({ character, declaration, reaction, difficulty }) =>
    h(
      "li.pieces",
      h("b", table.name(character)),
      h("span", quoted(declaration)),
      reaction && tag(table.label("queue.reaction"), "warn"),
      difficulty && tag(`${table.label("queue.difficulty")} ${difficulty}`),
      !reaction && actionButton(desk, desk.offered("withdraw-declaration", character)),
    );
  return listing(table, "queue", table.view.queue.map(entry), "ol.entries");
}

/** @param {Table} table */
export function requests(table) {
  const entry = (/** @type {{character: string, elements: string[], reason?: string | null}} */ request) =>
    h(
      "li.pieces",
      h("b", table.name(request.character)),
      request.elements.map((name) => h("span.element.undecided", name)),
      request.elements.length === 0 && tag(table.label("characters.elements.secret")),
      request.reason && h("span", quoted(request.reason)),
    );
  return /** @type {const} */ (["proposals", "deletions", "ties"]).map((field) =>
    listing(table, field, table.view[field].map(entry)),
  );
}

/** The SD presses one to remove it. @type {(table: Table, desk: Desk) => unknown} */
export function adversities(table, desk) {
  const entry = (/** @type {T.MagicCircleAdverseView} */ { name, characters }) =>
    h(
      "li",
      pickable(
        ".element.adverse",
        desk.option(desk.offered("remove-adverse"), "element", name),
        {},
        name,
        h("small", "→ ", table.say("adverse.characters", characters) || t("everyone", "全員")),
      ),
    );
  return listing(table, "adverse", table.view.adverse.map(entry), "ul.pieces");
}

/** @param {Table} table */
export const barredNames = (table) =>
  /** @type {const} */ (["banned", "universal"]).map((field) =>
    listing(
      table,
      field,
      table.view[field].map((name) => h("li.element", name)),
      "ul.pieces",
    ),
  );
