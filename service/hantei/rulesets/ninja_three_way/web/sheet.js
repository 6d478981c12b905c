// @ts-check
// A character's sheet. Figures that are secret from this seat come as 0, and are shown as unknown.

import { actionButton, figures, figuresOf, gauge, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf } from "../../lib/language.js";
import { pawn, teamClass } from "./pawns.js";
import { particulars, pool } from "./words.js";

/** @import { NinjaFighterView as Fighter, NinjaTechniqueView } from "hantei-client/types" */
/** @import { Desk } from "../../table/desk.js" */
/** @import { Table } from "./pawns.js" */

const TECHNIQUES = "characters.techniques";

/** @type {(table: Table, fighter: Fighter) => unknown} */
export const badges = (table, fighter) => [
  table.cast.includes(fighter) && pawn(table, fighter),
  fighter.team &&
    h(`span.tag.side-colour.${teamClass(table, fighter.team)}`, { translate: "no" }, fighter.team),
  fighter.kind !== "PC" && tag(table.say("characters.kind", fighter.kind)),
  fighter.secretFigures && tag(table.label("characters.secretFigures"), "warn"),
  fighter.down && tag(table.label("characters.down"), "bad"),
];

/** @type {(table: Table, fighter: Fighter, desk: Desk) => unknown} */
export function sheet(table, fighter, desk) {
  const label = (/** @type {string} */ field) => table.label(`characters.${field}`);
  const { options, map } = table.view;
  if (!fighter.profile)
    return [figures(["health", "mind", "evasionDice"].map((field) => [label(field), "?"])), neighbours()];
  return [
    gauge(label("health"), fighter.health, fighter.figures.maxHealth),
    gauge(label("mind"), fighter.mind, fighter.figures.maxMind, "cool"),
    gauge(label("evasionDice"), fighter.evasionDice, fighter.figures.maxEvasionDice, "warn"),
    fighter.profile.emergencyDice > 0 && tokens(label("emergencyDice"), fighter.emergencyDice, "■"),
    options.responseDice && tokens(label("responseDice"), fighter.responseDice, "■"),
    figuresOf(table, "characters.abilities", fighter.abilities),
    figuresOf(table, "characters.figures", fighter.figures, ["initiative", "move"]),
    neighbours(),
    h(
      "ul.techniques",
      { "aria-label": label("techniques") },
      fighter.techniques.map((each) => technique(table, each)),
    ),
    shortcuts(table, fighter, desk),
  ];

  /** Without a grid, nothing else says where it is. */
  function neighbours() {
    const names = table.say("characters.adjacent", fighter.adjacent);
    return !map && names && h("small.hint", `${label("adjacent")}: ${names}`);
  }
}

/** @type {(table: Table, each: NinjaTechniqueView) => unknown} */
function technique(table, each) {
  const some = (/** @type {string[]} */ ...names) => particulars(table, TECHNIQUES, each, names);
  const isUsual =
    each.evasionDifficulty === table.field("set-techniques:techniques.evasionDifficulty").default;
  const facts = [
    !each.aid && [
      table.say(`${TECHNIQUES}.style`, each.style),
      `${table.label(`${TECHNIQUES}.damage`)} ${each.damage}`,
    ],
    some("range", "mindCost"),
    each.strikes > 1 && some("strikes", "split"),
    !isUsual && some("evasionDifficulty"),
    some("area", "harm", "aid"),
  ];
  return h(
    "li",
    h("b", nameOf(each)),
    h("span", each.automatic ? some("automatic") : pool(table, each.pool, each.difficulty)),
    h("small", facts.flat().filter(Boolean).join(" · ")),
  );
}

/** @type {(table: Table, fighter: Fighter, desk: Desk) => unknown} */
function shortcuts(table, { id, seat, secretFigures }, desk) {
  const isOwn = seat === table.me.id;
  const commands = [
    isOwn && "make-check",
    (isOwn || !table.view.map) && "place",
    isOwn && table.view.phase === "SETUP" && ["set-profile", "set-techniques"],
    secretFigures && "show-figures",
  ];
  const buttons = commands
    .flat()
    .flatMap((name) => (name && actionButton(desk, desk.offered(name, id))) || []);
  return buttons.length > 0 && h(".row.shortcuts", buttons);
}
