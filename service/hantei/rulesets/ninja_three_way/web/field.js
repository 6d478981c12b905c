// The grid. A square or a pawn can be pressed when the action list offers it.

import { h } from "../../lib/dom.js";
import { same } from "../../table/forms/values.js";
import { pickable } from "../pieces.js";

const TEAM_COLOURS = 5;

export function teamClass({ view }, team) {
  const index = view.teams.findIndex(({ name }) => name === team);
  return index < 0 ? "team-none" : `team-${index % TEAM_COLOURS}`;
}

export function pawn(table, { name, team, down }) {
  const initials = name
    .split(" ")
    .slice(0, 2)
    .map(([letter]) => letter);
  return h(`span.pawn.${teamClass(table, team)}`, { "aria-hidden": true, is: { down } }, initials.join(""));
}

export function field(table, desk) {
  const { map, characters, action, evasions } = table.view;
  const area = desk.action?.command === "area-attack" && desk.action;
  const [move, attack] = [desk.offered("move"), desk.offered("attack")];

  function optionAt(square, occupant) {
    if (!area)
      return occupant ? desk.option(attack, "target", occupant.id) : desk.option(move, "square", square);
    const onTarget = occupant && desk.option(area, "target", occupant.id, { alongWith: { square: null } });
    return onTarget ?? desk.option(area, "square", square, { alongWith: { target: null } });
  }

  function cell(index) {
    const square = { x: index % map.width, y: Math.floor(index / map.width) };
    const here = characters.filter((each) => same(each.square, square));
    const occupant = here.find((each) => !each.down) ?? here[0];
    const is = {
      wall: walls.has(index),
      acting: occupant && occupant.id === action?.character,
      struck: evasions.some(({ character }) => character === occupant?.id),
    };
    const attributes = { is, title: occupant?.name, "data-square": `${square.x},${square.y}` };
    return pickable(".square", optionAt(square, occupant), attributes, occupant && pawn(table, occupant));
  }

  const walls = new Set(map.walls.map(({ x, y }) => y * map.width + x));
  return h(
    ".grid",
    { vars: { columns: map.width } },
    Array.from({ length: map.width * map.height }, (_, index) => cell(index)),
  );
}
