// @ts-check
// A fighter's sheet.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { actionButton, figuresOf, gauge, tag } from "../../drawings/pieces.js";
import { playedCards } from "./cards.js";
import { openMoves } from "./moves.js";

/** @import { Desk } from "../../table/desk.js" */
/** @import { Fighter, Table } from "./index.js" */

/** @type {(table: Table, fighter: Fighter) => unknown} */
export const badges = (table, { bookName, bookNameJa, health }) => [
  tag(nameOf({ name: bookName, nameJa: bookNameJa })),
  health !== "STANDING" && tag(table.say("characters.health", health), "bad"),
];

/** @type {(table: Table, fighter: Fighter, desk: Desk) => unknown} */
export function sheet(table, fighter, desk) {
  const { id, seat, bodyPoints, maxBodyPoints, experience, advanceCost } = fighter;
  return [
    gauge(table.label("characters.bodyPoints"), bodyPoints, maxBodyPoints),
    h(
      "div",
      { title: `${table.label("characters.advanceCost")}: ${advanceCost}` },
      gauge(table.label("characters.experience"), experience, advanceCost, "cool"),
    ),
    figuresOf(table, "characters", fighter, ["height", "weight", "attacks", "cardPoints"]),
    h(
      ".pieces",
      gear(table, fighter).map(({ name, words, isHeld }) => (isHeld ? tag(name) : tag(words, "bad"))),
    ),
    playedCards(table, fighter),
    seat !== table.me.id && Boolean(table.view.fight?.turn) && openMoves(fighter),
    h(
      ".pieces",
      ["advance", "rest"].map((command) => actionButton(desk, desk.offered(command, id))),
    ),
  ];
}

/**
 * What binds a fighter as they choose: instructions, and gear that they have lost.
 * @type {(table: Table, fighter: Fighter) => unknown}
 */
export function handicaps(table, fighter) {
  const lines = [
    ...gear(table, fighter).flatMap(({ words, isHeld }) => (isHeld ? [] : words)),
    ...fighter.effects.map(({ summary, summaryJa }) => t(summary, summaryJa)),
  ];
  return lines.map((line) => h("small.effect", line));
}

/** @type {(table: Table, fighter: Fighter) => {name: string, words: string, isHeld: boolean}[]} */
function gear(table, { weapon, shield, namedGear }) {
  const pieces = [
    { name: table.label("characters.weapon"), state: weapon },
    { name: table.label("characters.shield"), state: shield },
    ...namedGear.map((piece) => ({ name: nameOf(piece), state: piece.state })),
  ];
  return pieces
    .filter(({ state }) => state)
    .map(({ name, state }) => ({
      name,
      words: `${name}: ${table.say("characters.namedGear.state", state)}`,
      isHeld: state === "HELD",
    }));
}
