// @ts-check
// What pressing a square or a character would fill in. It depends on the open form.

import { same } from "../../table/forms/values.js";

/** @import { Action, NinjaFighterView as Fighter, NinjaSquare as Square } from "hantei-client/types" */
/** @import { Desk, Pick } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

/** The commands that take any free square, and so list none. */
const PLACING = ["place", "reveal-character", "add-character", "add-reinforcement"];

/** As the server writes it. @param {Square} square */
export const coordinates = ({ x, y }) => `(${x}, ${y})`;

/** Whether the open form is filled in from the map. @param {Desk} desk */
export const usesMap = ({ action }) =>
  [...PLACING, "move", "area-attack", "set-map"].includes(action?.command ?? "");

/** The map's, or those of its form while that is open. @type {(table: Table, desk: Desk) => Square[]} */
export const wallsOf = (table, desk) => (desk.input("set-map")?.map ?? table.view.map)?.walls ?? [];

/**
 * @param {Table} table
 * @param {Desk} desk
 * @returns {{square(at: Square, isWall: boolean): Pick | null, fighter(who: Fighter): Pick | null}}
 */
export function picksFor(table, desk) {
  const open = desk.action;
  const command = open?.command ?? "";
  const toPlace = (/** @type {Fighter} */ { id, square }) =>
    square && desk.preset(desk.offered("place", id), { square }, table.name(id));
  /** @type {(action: Action | null, square: Square) => string} */
  const destination = (action, square) =>
    [action?.character && table.name(action.character), coordinates(square)].filter(Boolean).join(" ");
  const placing = (/** @type {Action | null} */ action) => ({
    square: (/** @type {Square} */ square, /** @type {boolean} */ isWall) =>
      isWall ? null : desk.preset(action, { square }, destination(action, square)),
    fighter: toPlace,
  });

  if (command === "set-map") return building(table, desk);
  if (PLACING.includes(command)) return placing(open);
  if (!desk.offered("end-action")) {
    const placeable = table.session.actions.filter((each) => each.command === "place" && each.allowed);
    return placing(placeable.length === 1 ? placeable[0] : null);
  }

  const [move, attack, area, assist] = ["move", "attack", "area-attack", "assist"].map((name) =>
    desk.offered(name),
  );
  const aimedAt = (/** @type {Fighter} */ { id }) =>
    desk.option(area, "target", id, { alongWith: { square: null } });
  if (command === "area-attack")
    return {
      square: (square) => desk.option(area, "square", square, { alongWith: { target: null } }),
      fighter: aimedAt,
    };
  return {
    square: (square) => desk.option(move, "square", square),
    fighter(fighter) {
      const [struck, aided] = [attack, assist].map((action) => desk.option(action, "target", fighter.id));
      if (command === "assist" && aided) return aided;
      return attack ? struck : aimedAt(fighter);
    },
  };
}

/** Each press puts up a wall or takes one down. @type {typeof picksFor} */
function building(table, desk) {
  const walls = wallsOf(table, desk);
  return {
    square(square, isWall) {
      const next = isWall ? walls.filter((wall) => !same(wall, square)) : [...walls, square];
      return desk.preset(desk.action, { map: { ...desk.values.map, walls: next } }, coordinates(square));
    },
    fighter: () => null,
  };
}
