// The 20D System: each PC's dice, active, fatigued and wounded, and the enemies that they face.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { die, figuresOf, gauge, heading, pickable, spread, tag, tokens } from "../pieces.js";

const DICE_STATES = ["active", "fatigued", "wounded"];

export const illustrate = (event) =>
  (event.dice ?? (event.roll ? [event.roll] : [])).map((face) => die(face));

const condition = (table, each) =>
  each.condition !== "ABLE" && tag(table.say(`${table.pathOf(each)}.condition`, each.condition), "bad");

export function stage(table, desk) {
  const { day, round, place, characters, enemies } = table.view;
  const clock =
    t(`Day ${day}`, `${day}日目`) + (round === null ? "" : t(` · Round ${round}`, `・ラウンド${round}`));
  const roll = table.events.findLast((event) => illustrate(event).length);
  return [
    heading(
      clock,
      place.name && tag(nameOf(place)),
      tag(`${table.label("place.corruption")} ${place.corruption}`),
    ),
    h(
      ".scenes",
      enemies.map((each) => enemy(table, each, desk)),
    ),
    h(
      ".scene",
      characters.map((pc) => pool(table, pc)),
      h(
        ".row.legend",
        DICE_STATES.map((state) =>
          h("small.hint", h(`i.life-die.${state}`), table.label(`characters.${state}`)),
        ),
      ),
    ),
    roll && h(".scene", h(".pieces.rolled", illustrate(roll)), h("p", roll.text)),
  ];
}

function pool(table, pc) {
  const label = DICE_STATES.map((state) => `${table.label(`characters.${state}`)} ${pc[state]}`).join(", ");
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
    h(
      "span.row",
      h("b.caption", table.name(each.id)),
      figures && tag(`★${figures.stars}`, "warn"),
      condition(table, each),
    ),
    figures
      ? [
          gauge(table.label("enemies.figures.vigor"), figures.vigor, figures.maxVigor, "bad"),
          tokens(table.label("enemies.figures.meteors"), figures.meteors, "✦"),
        ]
      : h("small.hint", t("Only the GM knows its figures.", "データは GM だけが知っています。")),
    h("small.hint", table.say("enemies.nerve", each.nerve)),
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
  return table.ask("check-odds", { character, ability, standIn, dice, modifier });
}

function enemyOdds(table, { character }) {
  const { stars, vigor, meteors, bonus } = table.view.enemies.find(({ id }) => id === character).figures;
  return table.lookUp("enemy-odds", {
    stars,
    vigor,
    meteors,
    bonus,
    keepLastMeteor: table.view.options.keepLastMeteor,
  });
}

export function badges(table, each) {
  const flag = (name) => each[name] && tag(table.label(`characters.${name}`), "bad");
  const isCooling = each.mainWeapon && each.mainWeapon !== "READY";
  return [
    condition(table, each),
    flag("seriouslyWounded"),
    flag("expelled"),
    isCooling && tag(table.say("characters.mainWeapon", each.mainWeapon), "warn"),
  ];
}

export function sheet(table, pc) {
  if (table.pathOf(pc) !== "characters") return pc.figures && figuresOf(table, "enemies.figures", pc.figures);
  const { effects, stampCard } = table.view;
  const label = (field) => table.label(`characters.${field}`);
  const effectName = (id) => nameOf(effects.find((effect) => effect.id === id) ?? { name: id });
  const stamp = (cell) =>
    h("i", { title: nameOf(cell), is: { stamped: pc.stamps.includes(cell.id) } }, cell.star && "★");
  return [
    figuresOf(table, "characters", pc, DICE_STATES),
    Object.entries(pc.stars).map(
      ([ability, stars]) => stars > 0 && tokens(label(`stars.${ability}`), stars, "★"),
    ),
    h("hr"),
    ["boosters", "ideaGauge", "viceGauge", "cooldown", "unspentStars"].map(
      (name) => pc[name] > 0 && tokens(label(name), pc[name]),
    ),
    pc.reading.map(({ effect, filled, cells }) => gauge(effectName(effect), filled, cells, "cool")),
    h(
      ".pieces",
      pc.effects.map((id) => tag(effectName(id), "cool")),
    ),
    h(
      ".stamps",
      { role: "img", "aria-label": `${label("stamps")} ${pc.stamps.length}` },
      stampCard.cells.map(stamp),
    ),
  ];
}
