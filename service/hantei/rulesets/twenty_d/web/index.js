// The 20D System: each PC's dice, active, fatigued and wounded, and the enemies that they face.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { term } from "../../table/terms.js";
import { die, figures, gauge, heading, pickable, sheet, spread, tag, tokens } from "../pieces.js";

export { TERMS } from "./terms.js";
export const FACTS = [
  ...["CheckMade", "ReadingRolled"].map((type) => `... on TwentyD${type} { dice }`),
  ...["AdrenalineRolled", "CooldownRolled", "StanceRolled"].map((type) => `... on TwentyD${type} { roll }`),
].join(" ");

const DICE_STATES = ["active", "fatigued", "wounded"];

export const illustrate = (event) =>
  (event.dice ?? (event.roll ? [event.roll] : [])).map((face) => die(face));

const condition = (each) => each.condition !== "ABLE" && tag(term(each.condition), "bad");

export function stage(table, desk) {
  const { day, round, place, characters, enemies } = table.view;
  const clock =
    t(`Day ${day}`, `${day}日目`) + (round === null ? "" : t(` · Round ${round}`, `・ラウンド${round}`));
  const roll = table.events.findLast((event) => illustrate(event).length);
  return [
    heading(clock, place.name && tag(nameOf(place)), tag(`${term("corruption")} ${place.corruption}`)),
    h(
      ".scenes",
      enemies.map((each) => enemy(table, each, desk)),
    ),
    h(
      ".scene",
      characters.map(pool),
      h(
        ".row.legend",
        DICE_STATES.map((state) => h("small.hint", h(`i.life-die.${state}`), term(state))),
      ),
    ),
    roll && h(".scene", h(".pieces.rolled", illustrate(roll)), h("p", roll.text)),
  ];
}

function pool(pc) {
  const label = DICE_STATES.map((state) => `${term(state)} ${pc[state]}`).join(", ");
  const dice = DICE_STATES.flatMap((state) =>
    Array.from({ length: pc[state] }, () => h(`i.life-die.${state}`)),
  );
  return h(
    ".pool",
    { key: pc.id },
    h("b", pc.displayName),
    h("span", { role: "img", "aria-label": label, title: label }, dice),
  );
}

function enemy(table, each, desk) {
  const { figures } = each;
  return pickable(
    ".scene.enemy",
    desk.option(desk.offered("wage-psychological-warfare"), "target", each.id),
    { key: each.id },
    h("span.row", h("b.caption", table.name(each.id)), figures && tag(`★${figures.stars}`, "warn"), condition(each)),
    figures
      ? [
          gauge(term("vigor"), figures.vigor, figures.maxVigor, "bad"),
          tokens(term("meteors"), figures.meteors, "✦"),
        ]
      : h("small.hint", t("Only the GM knows its figures.", "データは GM だけが知っています。")),
    h("small.hint", term(each.nerve)),
  );
}

export function forecast(table, desk) {
  const [check, act] = [desk.input("check"), desk.input("enemy-act")];
  const title = t("Chance (%) of this achievement or more", "この達成度以上になる確率（%）");
  const odds = check ? checkOdds(table, check) : act && enemyOdds(table, act);
  const totals = odds?.achievements.map(({ achievement, atLeast }) => [achievement, atLeast]);
  return totals && spread(title, totals, (check ?? act).difficulty);
}

function checkOdds(table, { character, ability, standIn, dice, modifier }) {
  return table.ask("CheckOdds", { character, ability, standIn, dice, modifier });
}

function enemyOdds(table, { character }) {
  const { stars, vigor, meteors, bonus } = table.view.enemies.find(({ id }) => id === character).figures;
  return table.ask("EnemyOdds", {
    stars,
    vigor,
    meteors,
    bonus,
    keepLastMeteor: table.view.options.keepLastMeteor,
  });
}

export function sheets(table) {
  const { effects, stampCard } = table.view;
  const effectName = (id) => nameOf(effects.find((effect) => effect.id === id) ?? { name: id });
  const flag = (pc, name) => pc[name] && tag(term(name), "bad");
  const stamp = (pc) => (cell) =>
    h("i", { title: nameOf(cell), is: { stamped: pc.stamps.includes(cell.id) } }, cell.star && "★");
  return table.view.characters.map((pc) =>
    sheet(
      table,
      pc,
      [
        condition(pc),
        flag(pc, "seriouslyWounded"),
        flag(pc, "expelled"),
        pc.mainWeapon !== "READY" && tag(term(pc.mainWeapon), "warn"),
      ],
      figures(DICE_STATES.map((state) => [term(state), pc[state]])),
      Object.entries(pc.stars).map(([ability, stars]) => stars > 0 && tokens(term(ability), stars, "★")),
      h("hr"),
      ["boosters", "ideaGauge", "viceGauge", "cooldown", "unspentStars"].map(
        (name) => pc[name] > 0 && tokens(term(name), pc[name]),
      ),
      pc.reading.map(({ effect, filled, cells }) => gauge(effectName(effect), filled, cells, "cool")),
      h(
        ".pieces",
        pc.effects.map((id) => tag(effectName(id), "cool")),
      ),
      h(
        ".stamps",
        { role: "img", "aria-label": `${term("stamps")} ${pc.stamps.length}` },
        stampCard.cells.map(stamp(pc)),
      ),
    ),
  );
}
