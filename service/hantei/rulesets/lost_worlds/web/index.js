// Lost Worlds: the fighters face to face, and the seat's sheet of moves by colour.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { figuresOf, gauge, heading, pickable, signed, tag } from "../pieces.js";

const colourOf = ({ colour }) => `colour-${colour.toLowerCase()}`;
const fighter = (table, id) => table.view.characters.find((character) => character.id === id);

export function stage(table, desk) {
  const { fight, characters } = table.view;
  const mine = characters.filter(({ seat }) => seat === table.me.id);
  const atHand = mine.find(({ id }) => id === desk.action?.character) ?? mine[0];
  const victory = (id) => tag(t(`${table.name(id)} wins`, `${table.name(id)}の勝利`), "good");
  return [
    heading(title(fight), fight?.winners.map(victory)),
    fight && faceOff(table, fight),
    atHand && moves(atHand, desk),
  ];
}

function title(fight) {
  if (!fight) return t("No fight yet", "戦闘はまだ始まっていません");
  if (fight.over) return t("The fight is over", "戦闘終了");
  return fight.turn ? t(`Turn ${fight.turn}`, `ターン${fight.turn}`) : t("Choosing cards", "カードの選択");
}

function faceOff(table, { lone, pairs }) {
  const facing = ({ opponent, range, ending }) => [
    h(
      `.range.${range.toLowerCase()}`,
      h("i"),
      ending ? table.say("fight.pairs.ending", ending) : table.say("fight.pairs.range", range),
    ),
    corner(table, opponent),
  ];
  return h(".face-off", { vars: { pairs: pairs.length } }, corner(table, lone), pairs.map(facing));
}

/** A fighter, with the move that they showed last and what it cost them. */
function corner(table, id) {
  const who = fighter(table, id);
  if (!who) return h(".scene");
  const exchange = table
    .latest("MoveRevealed", { since: "FightStarted" })
    .filter((event) => event.character === id);
  const shown = exchange.find((event) => event.move)?.move;
  const move = who.moves.find(({ number }) => number === shown?.number);
  const changes = exchange.filter((event) => event.type === "BodyPointsChanged");
  const choosing = table.view.table.waitingFor.some((wait) => wait.character === id);
  const waiting = table.view.table.waitingFor.length > 0 && who.fighting;
  return h(
    ".scene",
    { key: id },
    h(
      ".row",
      h("b.caption", table.name(who.id)),
      waiting && (choosing ? tag(t("Choosing", "選択中")) : tag(t("Sealed", "決定済み"), "good")),
    ),
    gauge(table.label("characters.bodyPoints"), who.bodyPoints, who.maxBodyPoints),
    h(
      ".row",
      move && h(`span.move.shown.${colourOf(move)}`, nameOf(move)),
      changes.map(({ before, after }) =>
        h(`b.total.${after < before ? "bad" : "good"}`, signed(after - before)),
      ),
    ),
  );
}

function moves(who, desk) {
  const action = desk.offered("seal-move");
  const move = (each) =>
    pickable(
      `.move.${colourOf(each)}`,
      each.allowed && action?.character === who.id && desk.option(action, "move", each.number),
      {
        key: each.number,
        title: each.bar && desk.table.say("characters.moves.bar", each.bar),
        is: { barred: each.bar, sealed: who.sealedMove?.move === each.number },
      },
      h("small", each.number),
      nameOf(each),
      h("b", each.mod === null ? "S" : signed(each.mod)),
    );
  // What can be chosen at this range comes first.
  return h(
    ".moves",
    who.moves.toSorted((a, b) => (a.bar === "WRONG_RANGE") - (b.bar === "WRONG_RANGE")).map(move),
  );
}

export function badges(table, each) {
  const said = (field) => table.say(`characters.${field}`, each[field]);
  const lost = (gear) =>
    each[gear] && each[gear] !== "HELD" && tag(`${table.label(`characters.${gear}`)}: ${said(gear)}`, "bad");
  return [
    tag(nameOf({ name: each.bookName, nameJa: each.bookNameJa })),
    each.health !== "STANDING" && tag(said("health"), "bad"),
    lost("weapon"),
    lost("shield"),
  ];
}

export function sheet(table, each) {
  const cards = (field) =>
    each[field]?.length > 0 &&
    h(
      ".pieces",
      h("small.hint", table.label(`characters.${field}`)),
      each[field].map((card) => tag(nameOf(card), "cool")),
    );
  return [
    gauge(table.label("characters.bodyPoints"), each.bodyPoints, each.maxBodyPoints),
    figuresOf(table, "characters", each, ["height", "weight", "attacks", "experience"]),
    cards("hand"),
    cards("played"),
    each.effects.map(({ summary, summaryJa }) => h("small.effect", t(summary, summaryJa))),
  ];
}
