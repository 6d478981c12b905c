// @ts-check
// The map, as a grid that is worked by finger, mouse or arrow keys.

import { bar, pickable } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, focusOn, redraw } from "../../table/screen.js";
import { areaPreview } from "./forecast.js";
import { markOf, pawn } from "./pawns.js";
import { coordinates, picksFor, wallsOf } from "./picks.js";

/** @import { NinjaFighterView as Fighter, NinjaMap, NinjaSquare as Square } from "hantei-client/types" */
/** @import { Desk, Pick } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const WIDEST_ON_A_DESK = 12;
const CURSOR = '.battle-map td[tabindex="0"]';

/** The square that has the keyboard's place. @type {Square} */
let cursor = { x: 0, y: 0 };
/** What the map was last centred for. */
let centredFor = "";
/** Whether the player wants the whole map in sight, at the cost of small squares. */
let showsWhole = false;

/** For a form, which on a phone is far above the map. */
export const toMapButton = () =>
  button(t("Pick on the map", "マップで選ぶ"), () => focusOn(CURSOR), ".to-map.small");

/** @type {(table: Table, desk: Desk, map: NinjaMap) => unknown} */
export function field(table, desk, map) {
  const { characters, action, evasions } = table.view;
  const picks = picksFor(table, desk);
  const walls = new Set(wallsOf(table, desk).map(coordinates));
  const covered = new Set(areaPreview(table, desk)?.squares.map(coordinates));
  const occupants = new Map(characters.map((each) => [each.square && coordinates(each.square), each]));
  const [columns, rows] = [map.width, map.height].map((length) => Array.from({ length }, (_, at) => at));
  followTheAction(table, desk, map);

  /** @param {Square} square */
  function cell(square) {
    const at = coordinates(square);
    const [occupant, wall] = [occupants.get(at), walls.has(at)];
    const pick = occupant ? picks.fighter(occupant) : picks.square(square, wall);
    const is = {
      wall,
      covered: covered.has(at),
      acting: occupant && occupant.id === action?.character,
      struck: evasions.some(({ character }) => character === occupant?.id),
    };
    const about = occupant ? introduce(table, occupant) : [wall && table.label("map.walls")];
    const name = [at, ...about].filter(Boolean).join(" ");
    const frame = {
      tabindex: at === coordinates(cursor) ? 0 : -1,
      "aria-label": name,
      "aria-selected": pick?.chosen,
      "data-square": `${square.x},${square.y}`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, square, pick, map),
    };
    const content = occupant && [pawn(table, occupant), health(occupant)];
    const attributes = { is, title: name, "aria-label": pick && name };
    return h("td", frame, pickable(".square", pick, attributes, content));
  }

  return h(
    ".battle-map",
    { is: { whole: showsWhole, compact: map.width <= WIDEST_ON_A_DESK }, vars: { columns: map.width } },
    h(
      ".map-window",
      h(
        "table",
        { role: "grid", "aria-label": table.label("map") },
        h(
          "thead",
          h(
            "tr",
            h("td"),
            columns.map((x) => h("th", { scope: "col" }, x)),
          ),
        ),
        h(
          "tbody",
          rows.map((y) =>
            h(
              "tr",
              h("th", { scope: "row" }, y),
              columns.map((x) => cell({ x, y })),
            ),
          ),
        ),
      ),
    ),
    footer(),
  );
}

/** What a pawn shows, in words. @type {(table: Table, fighter: Fighter) => unknown[]} */
const introduce = (table, { id, team, down }) => [
  markOf(table, id),
  table.name(id),
  team,
  down && table.label("characters.down"),
];

/** @param {Fighter} fighter */
const health = ({ profile, down, health, figures }) =>
  profile && !down && bar(figures.maxHealth, ["good", health]);

function footer() {
  function zoom() {
    showsWhole = !showsWhole;
    redraw();
  }
  const keys = t(
    "Arrow keys move, Enter picks, and Enter again goes to the form.",
    "矢印キーで移動し、確定キーで選びます。もう一度押すと入力欄に移ります。",
  );
  return h(
    ".map-foot",
    h("small.hint.keys", keys),
    !showsWhole && h("small.hint.scrolls", t("The map scrolls.", "マップはスクロールできます。")),
    button(showsWhole ? t("Zoom in", "拡大する") : t("Whole map", "全体を見る"), zoom, ".zoom.small"),
  );
}

/** @type {(event: KeyboardEvent, square: Square, pick: Pick | null, map: NinjaMap) => void} */
function onKey(event, square, pick, map) {
  const step = ARROWS[event.key];
  if (event.altKey || event.metaKey || !(step || ["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  const [across, down] = step ?? [0, 0];
  cursor = within(map, { x: square.x + across, y: square.y + down });
  if (step) focusOn(CURSOR);
  else if (event.repeat) return;
  else if (pick?.chosen) focusOn("form.order .primary");
  else pick?.choose();
}

/** @type {(map: NinjaMap, square: Square) => Square} */
const within = ({ width, height }, { x, y }) => ({
  x: Math.min(Math.max(x, 0), width - 1),
  y: Math.min(Math.max(y, 0), height - 1),
});

/**
 * The cursor, and a map that scrolls, go to the character who matters whenever that changes or moves.
 * @type {(table: Table, desk: Desk, map: NinjaMap) => void}
 */
function followTheAction(table, desk, map) {
  const { characters, action } = table.view;
  const own = characters.find(({ seat }) => seat === table.me.id);
  const square = (table.character(desk.action?.character ?? action?.character) ?? own)?.square;
  const occasion = JSON.stringify([table.link.token, square, showsWhole]);
  if (occasion !== centredFor) {
    centredFor = occasion;
    cursor = square ?? cursor;
    requestAnimationFrame(centre);
  }
  cursor = within(map, cursor);
}

/** `scrollIntoView` would move the page as well. */
function centre() {
  const [frame, cell] = [".map-window", CURSOR].map((selector) => document.querySelector(selector));
  if (!(frame && cell instanceof HTMLElement)) return;
  frame.scrollTo(
    cell.offsetLeft - (frame.clientWidth - cell.offsetWidth) / 2,
    cell.offsetTop - (frame.clientHeight - cell.offsetHeight) / 2,
  );
}
