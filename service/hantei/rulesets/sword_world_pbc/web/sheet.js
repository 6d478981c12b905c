// @ts-check
// A character's sheet: the hand, the points, the numbers, and what is carried.

import { actionButton, card, figures, figuresOf, gauge, signed, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { belongings } from "./belongings.js";
import { actionOf, hand } from "./cards.js";

/** @import { PbcAbilities } from "hantei-client/types" */
/** @import { Desk, Person, Table } from "./types.js" */

/** @type {Record<string, string>} */
const SUITS = { SPADES: "♠", HEARTS: "♥", DIAMONDS: "♦", CLUBS: "♣" };
/** What a player's sheet offers in creation and between scenarios. */
const DOWNTIME = ["raise-skill", "add-weapon", "add-spell", "add-item", "equip"];

/** @type {(table: Table, who: Person) => unknown} */
export const conditionTag = (table, { condition }) =>
  condition !== "ACTIVE" && tag(table.say("characters.condition", condition), "bad");

/** @type {(table: Table, who: Person) => unknown} */
export const badges = (table, who) => [
  who.kind !== "PC" && tag(table.say("characters.kind", who.kind)),
  who.race && tag(who.race),
  who.figures && tag(`${table.label("characters.level")} ${who.level}`),
  who.draft && tag(table.label("characters.draft"), "warn"),
  who.secretFigures && tag(table.label("characters.secretFigures"), "cool"),
  conditionTag(table, who),
];

/** @type {(table: Table, who: Person, desk: Desk) => unknown} */
export function sheet(table, who, desk) {
  const label = (/** @type {string} */ field) => table.label(`characters.${field}`);
  if (!who.figures) {
    const unknown = (/** @type {string} */ field) =>
      h(".gauge", h("span", label(field)), h("span.bar.unknown"), h("b", "?"));
    return [unknown("lifePoints"), unknown("mentalPoints"), traits(table, who)];
  }
  const isPc = who.kind === "PC";
  const cards = who.hand
    ? hand(table, desk, who.hand, actionOf(desk, who.id))
    : h(
        ".pieces",
        Array.from({ length: who.handSize }, () => card()),
      );
  return [
    isPc && who.handSize > 0 && h(".held", { is: { open: who.hand } }, cards),
    gauge(label("lifePoints"), who.lifePoints, who.abilities.life),
    gauge(label("mentalPoints"), who.mentalPoints, who.abilities.mind, "cool"),
    isPc && tokens(label("stock"), who.stock),
    traits(table, who),
    h(".threes", who.monster ? monsterFigures(table, who) : [abilities(table, who), defences(table, who)]),
    belongings(table, who, desk),
    !who.monster && figuresOf(table, "characters", who, ["experience", "money"]),
    shortcuts(table, who, desk),
  ];
}

/** Its suits and its skills. @type {(table: Table, who: Person) => unknown} */
function traits(table, who) {
  /** @type {(field: "goodSuit" | "deadSuit", tone: string) => unknown} */
  const suit = (field, tone) =>
    who[field] && tag(`${table.label(`characters.${field}`)} ${SUITS[who[field]]}\ufe0e`, tone);
  return h(
    ".pieces",
    suit("goodSuit", "warn"),
    suit("deadSuit", "plain"),
    who.figures &&
      who.monster &&
      tag(`${table.label("characters.abilities.agility")} ${who.abilities.agility}`),
    who.figures?.fixed && tag(table.label("characters.figures.fixed")),
    who.skills.map(({ skill, level }) =>
      tag(`${table.say("characters.skills.skill", skill)} ${level}`, "good"),
    ),
    who.otherSkills.map(({ name, level }) => tag(`${name} ${level}`, "good")),
  );
}

/** @type {(table: Table, who: Person) => unknown} */
function abilities(table, who) {
  const names = /** @type {(keyof PbcAbilities)[]} */ (Object.keys(who.abilities));
  return figures(
    names.map((name) => [
      table.label(`characters.abilities.${name}`),
      [who.abilities[name], " ", h("small", signed(who.bonuses[name]))],
    ]),
  );
}

/** @type {(table: Table, who: Person) => unknown} */
const defences = (table, who) =>
  figuresOf(table, "characters.figures", who.figures, ["evasion", "lifeResistance", "mentalResistance"]);

/** @type {(table: Table, who: Person) => unknown} */
const monsterFigures = (table, who) => [
  figures([
    [table.label("characters.figures.accuracy"), who.figures?.accuracy],
    [table.label("characters.attacks.strike"), who.figures?.strike],
    [table.label("characters.monster.defence"), who.figures?.reduction],
  ]),
  defences(table, who),
];

/** @type {(table: Table, who: Person, desk: Desk) => unknown} */
function shortcuts(table, who, desk) {
  const isOwnPc = who.kind === "PC" && who.seat === table.me.id;
  const own = table.view.running && !who.draft ? ["make-check", "spend-stock"] : DOWNTIME;
  const commands = isOwnPc ? own : [who.kind === "PC" ? "call-check" : "show-figures"];
  return h(
    ".pieces",
    commands.map((command) => actionButton(desk, desk.offered(command, who.id))),
  );
}
