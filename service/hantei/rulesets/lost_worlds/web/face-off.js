// @ts-check
// The fighters face to face: how each stands, and what came of the last exchange.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { countdown } from "../../drawings/controls.js";
import { bar, signed, statuses, tag } from "../../drawings/pieces.js";
import { blows } from "./blows.js";
import { moveName } from "./moves.js";
import { handicaps } from "./sheet.js";

/** @import * as T from "hantei-client/types" */
/** @import { Fighter, Table } from "./index.js" */
/** @typedef {T.LostWorldsPageRead} Page */

/** @type {(table: Table, fight: T.LostWorldsFightView) => unknown} */
export function faceOff(table, fight) {
  const { lone, pairs, lastExchange, over } = fight;
  // The view has the moves. The pages and the blows are told only in the events.
  const told = (/** @type {string} */ type) =>
    lastExchange.length ? table.latest(type, { since: "MoveRevealed" }) : [];
  const pages = told("PageRead").filter((event) => event.type === "PageRead");
  const struck = told("BlowStruck").filter((event) => event.type === "BlowStruck");
  const side = (/** @type {string} */ id) => corner(table, fight, table.character(id), pages);
  return [
    h(
      ".face-off",
      { vars: { pairs: pairs.length }, is: { over } },
      side(lone),
      pairs.map((pair) => [between(table, pair), side(pair.opponent)]),
    ),
    blows(table, struck),
  ];
}

/** @type {(table: Table, pair: T.LostWorldsPairView) => unknown} */
const between = (table, { range, ending }) =>
  h(
    `.range.${range.toLowerCase()}`,
    !ending && h("i"),
    ending ? table.say("fight.pairs.ending", ending) : table.say("fight.pairs.range", range),
  );

/** @type {(table: Table, fight: T.LostWorldsFightView, fighter: Fighter, pages: Page[]) => unknown} */
function corner(table, fight, fighter, pages) {
  const { id, seat } = fighter;
  const shown = fight.lastExchange.find(({ character }) => character === id);
  const isAwaited = table.common.waitingFor.some(({ character }) => character === id);
  const ready = fight.turn ? t("Sealed", "決定済み") : t("Ready", "準備完了");
  const readiness = isAwaited
    ? tag(t("Choosing", "選択中"), "warn")
    : fighter.fighting && !fight.resolving && tag(ready, "good");
  const own = pages.filter(({ character }) => character === id);
  return h(
    ".scene.corner",
    { key: id, is: { own: seat === table.me.id } },
    h(".row", h("b.caption", table.name(id)), readiness, isAwaited && countdown(table, seat)),
    bodyPoints(table, fighter, shown?.change ?? 0, fight.turn),
    shown && lastMove(table, fighter, shown, own),
    statuses(table, fighter),
    !fight.over && handicaps(table, fighter),
  );
}

/**
 * What was lost stands by the body points, and far from the move, whose MOD it is not.
 * @type {(table: Table, fighter: Fighter, change: number, turn: number) => unknown}
 */
function bodyPoints(table, { bodyPoints, maxBodyPoints }, change, turn) {
  const left = Math.max(bodyPoints, 0);
  const title = table.label("fight.lastExchange.change");
  return h(
    ".vitals",
    h("small.hint", table.label("characters.bodyPoints")),
    h("b.left", bodyPoints, h("small", ` / ${maxBodyPoints}`)),
    change !== 0 && h(`b.change.${change < 0 ? "bad" : "good"}`, { key: turn, title }, signed(change)),
    bar(maxBodyPoints, ["good", left], ["bad", Math.min(bodyPoints - change, maxBodyPoints) - left]),
  );
}

/** @type {(table: Table, fighter: Fighter, shown: T.LostWorldsShownMove, pages: Page[]) => unknown} */
function lastMove(table, fighter, shown, pages) {
  const move = fighter.moves.find(({ number }) => number === shown.move);
  const card = fighter.played.find(({ id }) => id === shown.card);
  const when = shown.change === null ? t("This turn", "このターン") : table.label("fight.lastExchange");
  return h(
    ".last-move",
    h("small.hint", when),
    h(".pieces", move && moveName(move), card && tag(nameOf(card), "cool")),
    [...new Set(pages.map(({ page }) => nameOf(page)))].map((page) => h("p.page-seen", page)),
  );
}
