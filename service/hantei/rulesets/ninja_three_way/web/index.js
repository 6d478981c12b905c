// The three-way battle: the field, the order of action, and the odds of a blow.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { die, figuresOf, gauge, heading, oddsBar, spread, tag, tokens } from "../pieces.js";
import { field, pawn, teamClass } from "./field.js";

export const illustrate = (event) =>
  (event.roll?.faces ?? (event.die ? [event.die] : [])).map((face) => die(face));

const fighter = (table, id) => table.view.characters.find((character) => character.id === id);

export function stage(table, desk) {
  const { phase, turn, map, outcome, restrictionLifted, evasions } = table.view;
  return [
    heading(
      phase === "BATTLE" ? t(`Turn ${turn}`, `ターン${turn}`) : table.say("phase", phase),
      restrictionLifted && tag(table.label("restrictionLifted"), "warn"),
      outcome?.winner && tag(t(`${outcome.winner} wins`, `${outcome.winner}の勝利`), "good"),
      evasions.map(({ character, blow }) =>
        tag(`${table.name(blow.attacker)} → ${table.name(character)}`, "bad"),
      ),
    ),
    h(".battle", map && field(table, desk), h(".roster", order(table), teams(table))),
  ];
}

function order(table) {
  const row = (id) => {
    const each = fighter(table, id);
    const is = { acting: id === table.view.action?.character, acted: each.acted };
    return h("li", { key: id, is }, pawn(table, each), table.name(id));
  };
  return h("ol.initiative", { "aria-label": table.label("order") }, table.view.order.map(row));
}

function teams(table) {
  const { standings, outcome, teams } = table.view;
  return (outcome?.standings ?? standings).map(({ name, health, maxHealth }) => {
    const barred = teams.find((team) => team.name === name)?.barred;
    return h(
      `.team.${teamClass(table, name)}`,
      gauge(name, health, maxHealth, "side-colour"),
      barred && h("small.hint", t(`May not target ${barred}`, `${barred}は狙えません`)),
    );
  });
}

export function forecast(table, desk) {
  const [attack, area, evasion] = ["attack", "area-attack", "evade"].map((command) => desk.input(command));
  if (evasion) return evasionOdds(table, evasion);
  return (attack ?? area) && [attackOdds(table, attack ?? area), area && caught(table, area)];
}

function attackOdds(table, { character, technique: name, extraDice = 0, difficulty }) {
  const technique = fighter(table, character).techniques.find((each) => each.name === name);
  if (!technique) return null;
  const dice = technique.pool + extraDice;
  const odds = table.lookUp("pool-odds", {
    dice,
    difficulty: difficulty ?? technique.difficulty,
    evasionDice: 0,
  });
  return (
    odds && [
      oddsBar(table.label("pool-odds:hit"), odds.hit),
      technique.style === "MELEE" && oddsBar(table.label("pool-odds:satsubatsu"), odds.satsubatsu, "bad"),
    ]
  );
}

function caught(table, { character, technique, target, square, caught }) {
  const victims = table.ask("preview-area", { character, technique, target, square, caught })?.victims;
  return h(
    ".pieces",
    victims?.map(({ name, damage }) => tag(`${name} −${damage}`, "bad")),
  );
}

function evasionOdds(table, { step, character, difficulty }) {
  const { blow, givenDice } = table.view.evasions.find((each) => each.step === step);
  const { evasionDice, emergencyDice } = fighter(table, character);
  const most = evasionDice + emergencyDice + givenDice;
  const odds = table.lookUp(
    "pool-odds",
    { dice: 0, evasionDice: most, evasionDifficulty: difficulty ?? blow.evasionDifficulty },
    "evasion",
  );
  const title = t("Chance to evade (%), by dice rolled", "振るダイスの数と回避率（%）");
  return (
    odds &&
    spread(
      title,
      odds.evasion.map(({ dice, evade }) => [dice, evade]),
    )
  );
}

export const badges = (table, each) => [
  h(
    `span.tag.side-colour.${teamClass(table, each.team)}`,
    each.team ?? table.say("characters.kind", each.kind),
  ),
  each.down && tag(table.label("characters.down"), "bad"),
];

export function sheet(table, each) {
  const label = (field) => table.label(`characters.${field}`);
  return [
    gauge(label("health"), each.health, each.figures.maxHealth),
    gauge(label("mind"), each.mind, each.figures.maxMind, "cool"),
    tokens(label("evasionDice"), each.evasionDice, "■"),
    each.emergencyDice > 0 && tokens(label("emergencyDice"), each.emergencyDice, "□"),
    figuresOf(table, "characters.abilities", each.abilities),
    h(
      "small.hint",
      each.techniques.map((technique) => `${nameOf(technique)} ${technique.pool}D`).join(" · "),
    ),
  ];
}
