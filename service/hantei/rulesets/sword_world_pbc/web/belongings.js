// @ts-check
// What a character fights with and carries, a line for each. A press on one fills in the form that uses it.

import { pickable, signed } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf } from "../../lib/language.js";

/** @import { PbcItem, PbcSpell } from "hantei-client/types" */
/** @import { Desk, Person, Table } from "./types.js" */

/** @type {(table: Table, who: Person, desk: Desk) => unknown} */
export function belongings(table, who, desk) {
  /** @type {(field: string, value: unknown) => unknown} */
  const fact = (field, value) =>
    value != null && h("span", `${table.label(`characters.${field}`)} `, h("b", value));
  /** @type {(command: string, field: string, name: string) => ReturnType<Desk["option"]>} */
  const use = (command, field, name) => desk.option(desk.offered(command, who.id), field, name);
  /** @type {(name: unknown, pick: ReturnType<Desk["option"]>, ...facts: unknown[]) => unknown} */
  const line = (name, pick, ...facts) =>
    h("li", pickable(".belonging", pick, {}, h("b", name), h("small", facts)));
  /** @type {(path: string, source: PbcSpell | PbcItem) => unknown} */
  const effect = (path, source) => [
    source.effect !== "OTHER" && [
      h("span", table.say(`characters.${path}.effect`, source.effect)),
      source.gauge === "MIND" && h("span", table.say(`characters.${path}.gauge`, source.gauge)),
      fact(`${path}.key`, source.key),
    ],
    source.status && h("span", nameOf(source.status)),
    fact(`${path}.cures`, source.cures),
  ];

  const lines = [
    who.attacks.map(({ attack, accuracy, strike, left }) =>
      line(
        attack.count > 1 ? `${attack.name} ×${attack.count}` : attack.name,
        use("attack", "weapon", attack.name),
        fact("attacks.accuracy", accuracy),
        fact("attacks.strike", strike),
        table.view.combat?.turn === who.id && fact("attacks.left", left),
      ),
    ),
    who.weapons.map(({ weapon, accuracy, key, damageBonus }) =>
      line(
        weapon.name,
        use("attack", "weapon", weapon.name),
        fact("weapons.accuracy", accuracy),
        fact("weapons.key", key),
        fact("weapons.damageBonus", signed(damageBonus)),
        fact("weapons.weapon.criticalValue", weapon.criticalValue),
      ),
    ),
    !who.monster &&
      line(
        table.label("characters.armour"),
        null,
        fact("armour.key", who.armour.key),
        fact("figures.reduction", who.figures?.reduction),
      ),
    who.spells.map(({ spell, magicPower, cost }) =>
      line(
        spell.name,
        use("cast-spell", "spell", spell.name),
        fact("spells.cost", cost),
        fact("spells.magicPower", magicPower),
        effect("spells.spell", spell),
      ),
    ),
    who.items.map((item) =>
      line(
        `${item.name} ×${item.count}`,
        use("use-item", "item", item.name),
        effect("items", item),
        item.bonus > 0 && fact("items.bonus", item.bonus),
      ),
    ),
  ];
  return h("ul.belongings", lines);
}
