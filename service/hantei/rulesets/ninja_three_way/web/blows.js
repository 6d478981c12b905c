// @ts-check
// What has been rolled, and what waits to land.

import { die, figuresOf, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf } from "../../lib/language.js";
import { particulars } from "./words.js";

/** @import { NinjaEvasionView, NinjaRoll, NinjaSatsubatsuView, Untyped } from "hantei-client/types" */
/** @import { Table } from "./pawns.js" */

const ROLLS = [
  "AttackRolled",
  "EvasionRolled",
  "AidRolled",
  "CheckRolled",
  "SecretAttackRolled",
  "SecretPoolRolled",
];

/** An event's dice. @param {Untyped} event */
export function illustrate(event) {
  if (event.roll?.faces) return poolOfDice(event.roll);
  return (event.type === "AmountRolled" ? event.faces : event.die ? [event.die] : []).map(
    (/** @type {number} */ face) => die(face),
  );
}

/** All but the successes, which are the highest dice, are dimmed. @param {NinjaRoll} roll */
function poolOfDice({ faces, successes }) {
  const least = faces.toSorted((a, b) => b - a)[successes - 1] ?? Infinity;
  return faces.map((face) => die(face, { dimmed: face < least }));
}

/** @param {Table} table */
export function blows(table) {
  const { evasions, satsubatsu } = table.view;
  return h(
    ".scenes",
    evasions.map((each) => blow(table, each)),
    satsubatsu.map((each) => awaitedSatsubatsu(table, each)),
    latestRoll(table),
  );
}

/** @type {(table: Table, evasion: NinjaEvasionView) => unknown} */
function blow(table, evasion) {
  const { step, character, blow, technique, techniqueJa } = evasion;
  const effects = [
    ...particulars(table, "evasions.blow", blow, ["counter", "addedEffect", "harm"]),
    ...particulars(table, "evasions", evasion, ["givenDice"]),
  ];
  return h(
    ".scene.blow",
    { key: step },
    h("h3", table.label("evasions")),
    h(
      ".pieces",
      h("b", `${table.name(blow.attacker)} → ${table.name(character)}`),
      technique && tag(nameOf({ name: technique, nameJa: techniqueJa })),
      blow.critical && tag(table.say("evasions.blow.critical", blow.critical), "bad"),
    ),
    figuresOf(table, "evasions.blow", blow, ["damage", "evasionDifficulty", "successes"]),
    effects.length > 0 && h("small", effects.join(" · ")),
  );
}

/** @type {(table: Table, waiting: NinjaSatsubatsuView) => unknown} */
export const awaitedSatsubatsu = (table, { step, target, critical, die: face }) =>
  h(
    ".scene.blow",
    { key: step },
    h("h3", table.label("satsubatsu")),
    h(
      ".pieces",
      die(face),
      h("b", table.name(target)),
      tag(table.say("satsubatsu.critical", critical), "bad"),
    ),
  );

/** The last roll, with what came of it. @param {Table} table */
function latestRoll(table) {
  const events = table.latest(ROLLS, { since: "NextBattleCalled" });
  const onward = events.findIndex(({ type }) => ["ActionBegan", "TurnBegan"].includes(type));
  const told = onward < 0 ? events : events.slice(0, onward);
  const line = (/** @type {Untyped} */ event) => [h("p", event.text), h(".pieces", illustrate(event))];
  return told.length > 0 && h(".scene.latest-roll", told.map(line));
}
