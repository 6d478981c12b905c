// @ts-check
// The scene: whose turn it is, what waits for an answer, the two sides and the latest roll.

import { actionButton, figuresOf, heading, pickable, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { badges } from "./badges.js";
import { DICE_STATES, illustrate, lifeDice } from "./dice.js";
import { latestAction, strength } from "./enemies.js";

/** @import { TwentyDOpposedCheck, Untyped } from "hantei-client/types" */
/** @import { Desk, Enemy, Pc, Table } from "./types.js" */

const ACHIEVEMENTS = ["CheckMade", "EnemyActed"];
const OUTCOMES = ["BlowResolved", "OpposedCheckResolved", "PsychologicalWarfareResolved"];

/** @type {(table: Table, desk: Desk) => unknown} */
export function stage(table, desk) {
  const { day, round, place, enemies, opposedChecks, recipe, placeholders } = table.view;
  return [
    heading(
      t(`Day ${day}`, `${day}日目`) + (round === null ? "" : t(` · Round ${round}`, `・ラウンド${round}`)),
      place.name && tag(nameOf(place)),
      tag(`${table.label("place.corruption")} ${place.corruption}`),
    ),
    !recipe && withoutRecipe(desk),
    turnOrder(table),
    opposedChecks.map((each) => opposedCheck(table, each)),
    enemies.map((each) => pressure(table, each)),
    h(
      ".scenes",
      enemies.map((each) => enemy(table, each, desk)),
    ),
    party(table, desk),
    latestRoll(table),
    recipe &&
      placeholders.includes("RECIPE") &&
      h("small.hint.recipe", `${table.label("recipe")}: ${nameOf(recipe)}`),
  ];
}

/** @param {Desk} desk */
const withoutRecipe = (desk) =>
  h(
    ".scene.recipe-offer",
    h(
      "p",
      t(
        "This table has no recipe for checks. Roll your own dice and enter each result, or the GM can choose a recipe.",
        "この卓には判定レシピがありません。手元でダイスを振って結果を入力するか、GM がレシピを選びます。",
      ),
    ),
    actionButton(desk, desk.offered("use-example-recipe")),
  );

/** @param {Table} table */
function turnOrder(table) {
  const { turnOrder, turn, acted } = table.view;
  const place = (/** @type {string} */ id) => {
    const done = acted.includes(id) || table.character(id).condition !== "ABLE";
    return h("li", { key: id, is: { done }, "aria-current": id === turn }, table.name(id));
  };
  const named = { "aria-label": table.label("turnOrder") };
  return turnOrder.length > 0 && h("ol.turn-order", named, turnOrder.map(place));
}

/** @type {(table: Table, check: TwentyDOpposedCheck) => unknown} */
function opposedCheck(table, check) {
  const shown = ["achievement", "defenceNeeded", ...(check.blow ? ["undefendedDamage"] : [])];
  return h(
    ".scene.clash",
    { key: check.step },
    h("h3", table.label("opposedChecks")),
    h("b.caption", `${table.name(check.character)} → ${table.name(check.target)}`),
    figuresOf(table, "opposedChecks", check, shown),
  );
}

/** @type {(table: Table, enemy: Enemy) => unknown} */
const pressure = (table, { id, resisting }) =>
  resisting &&
  h(
    ".scene.clash",
    { key: id },
    h("h3", table.label("enemies.resisting")),
    h("b.caption", `${table.name(resisting.character)} → ${table.name(id)}`),
    figuresOf(table, "enemies.resisting", resisting, ["achievement"]),
  );

/**
 * A character as the target of the first of these actions that has one, if the rules allow it.
 * @type {(desk: Desk, actions: Desk["action"][], id: string) => ReturnType<Desk["option"]>}
 */
function asTarget(desk, actions, id) {
  const action = actions.find((each) => desk.choice(each, "target")) ?? null;
  const pick = desk.option(action, "target", id);
  return pick?.allowed || pick?.chosen ? pick : null;
}

/** @type {(table: Table, character: Pc | Enemy) => unknown} */
const nameLine = (table, character) => [
  h("b.caption", table.name(character.id)),
  badges(table, character),
  character.statuses.map((status) => tag(nameOf(status), "warn")),
];

/** @type {(table: Table, enemy: Enemy, desk: Desk) => unknown} */
function enemy(table, each, desk) {
  const own = table.me.role === "GM" ? [] : ["check", "wage-psychological-warfare"];
  const actions = [desk.action, ...own.map((command) => desk.offered(command))];
  return pickable(
    ".scene.enemy",
    asTarget(desk, actions, each.id),
    { key: each.id, is: { fallen: each.condition !== "ABLE" } },
    h("span.row", nameLine(table, each)),
    strength(table, each),
    latestAction(table, each),
    h("small.hint", table.say("enemies.nerve", each.nerve)),
  );
}

/** @type {(table: Table, desk: Desk) => unknown} */
function party(table, desk) {
  const pool = (/** @type {Pc} */ pc) =>
    pickable(
      ".pool",
      asTarget(desk, [desk.action], pc.id),
      { key: pc.id },
      h("span.row", nameLine(table, pc), h("b.left", pc.active, h("small", ` / ${pc.life}`))),
      lifeDice(table, pc),
    );
  const key = (/** @type {string} */ state) =>
    h("small.hint", h(`i.life-die.${state}`), table.label(`characters.${state}`));
  const { characters } = table.view;
  return (
    characters.length > 0 && h(".scene.pools", characters.map(pool), h(".row.legend", DICE_STATES.map(key)))
  );
}

/** The latest roll. With its outcome comes the roll that it answered. @param {Table} table */
function latestRoll(table) {
  /** @type {Untyped[]} */
  const latest = table.latest([...ACHIEVEMENTS, ...OUTCOMES, "AdrenalineRolled"], { since: "DayEnded" });
  const outcome = latest.find((event) => OUTCOMES.includes(event.type));
  const answered = table.events.findLast(
    (/** @type {Untyped} */ { type, character }) =>
      ACHIEVEMENTS.includes(type) && character === outcome?.character,
  );
  const told = [...new Set([answered ?? [], latest].flat())].filter(
    (event) => illustrate(event).length > 0 || "achievement" in event,
  );
  const line = (/** @type {Untyped} */ event) => [h(".pieces.rolled", illustrate(event)), h("p", event.text)];
  return told.length > 0 && h(".scene.latest-roll", told.map(line));
}
