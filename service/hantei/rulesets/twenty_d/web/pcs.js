// @ts-check
// A PC's sheet.

import { actionButton, figuresOf, gauge, pickable, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { DICE_STATES } from "./dice.js";

/** @import { TwentyDBookView, TwentyDCell } from "hantei-client/types" */
/** @import { Desk, Pc, Table } from "./types.js" */

const MEALS = /** @type {const} */ (["breakfast", "lunch", "dinner"]);

/** @type {(table: Table, field: string) => string} */
const label = (table, field) => table.label(`characters.${field}`);

/** @type {(title: string, ...content: unknown[]) => HTMLElement} */
const line = (title, ...content) => h(".entry", h("span.hint", title), h("span.pieces", content));

/** @type {(table: Table, id: string) => string} */
function effectName(table, id) {
  const effect = table.view.effects.find((each) => each.id === id);
  return effect ? nameOf(effect) : id;
}

/** @type {(table: Table, pc: Pc, desk: Desk) => unknown} */
export function pcSheet(table, pc, desk) {
  const effects = pc.effects.map((id) => tag(effectName(table, id), "cool"));
  return [
    figuresOf(table, "characters", pc, [...DICE_STATES]),
    line(label(table, "seriousWoundPoint"), h("b", pc.seriousWoundPoint)),
    abilities(table, pc, desk),
    pc.unspentStars > 0 && [
      tokens(label(table, "unspentStars"), pc.unspentStars, "★"),
      h(".row.moves", actionButton(desk, desk.offered("spend-star", pc.id))),
    ],
    gauge(label(table, "boosters"), pc.boosters, table.view.boosterMax, "warn"),
    gauge(label(table, "ideaGauge"), pc.ideaGauge, table.view.ideaGaugeMax, "cool"),
    pc.standIns.length > 0 && line(label(table, "standIns"), table.say("characters.standIns", pc.standIns)),
    figuresOf(table, "characters", pc, ["viceGauge", "antisocialLevel", "infamyLevel"]),
    weapons(table, pc),
    effects.length > 0 && line(label(table, "effects"), effects),
    books(table, pc),
    table.view.round === null && today(table, pc),
    stampCard(table, pc, desk),
  ];
}

/**
 * Pressing one fills it into the PC's open form, or else begins a check of it.
 * @type {(table: Table, pc: Pc, desk: Desk) => unknown}
 */
function abilities(table, pc, desk) {
  const isOpen = desk.action?.character === pc.id && desk.choice(desk.action, "ability");
  const action = isOpen ? desk.action : desk.offered("check", pc.id);
  const members = table.field("check:ability").oneOf ?? [];
  const ability = (/** @type {[string, number]} */ [field, stars], /** @type {number} */ place) =>
    pickable(
      ".ability",
      desk.option(action, "ability", members[place].const),
      { key: field, is: { untrained: !stars } },
      h("span", label(table, `stars.${field}`)),
      h("b", `★${stars}`),
    );
  return h(".abilities", Object.entries(pc.stars).map(ability));
}

/** @type {(table: Table, pc: Pc) => unknown} */
function weapons(table, { mainWeapon, cooldown, subWeapon }) {
  const form = subWeapon && table.say("characters.subWeapon.form", subWeapon.form);
  const spare = subWeapon && [subWeapon.name, form, `★${subWeapon.stars}`].filter(Boolean).join(" · ");
  return [
    line(
      label(table, "mainWeapon"),
      tag(table.say("characters.mainWeapon", mainWeapon), mainWeapon === "READY" ? "plain" : "bad"),
    ),
    cooldown !== null && gauge(label(table, "cooldown"), cooldown, table.view.cooldownMax, "cool"),
    line(label(table, "subWeapon"), spare ?? t("None", "なし")),
  ];
}

/**
 * Those that they hold; and their reading, which stays when a book leaves.
 * @type {(table: Table, pc: Pc) => unknown}
 */
function books(table, pc) {
  const held = table.view.books.filter((book) => book.holder === pc.id);
  const book = (/** @type {TwentyDBookView} */ each) => h("cite.book", t(nameOf(each), `『${nameOf(each)}』`));
  return [
    held.length > 0 && line(table.label("books"), held.map(book)),
    pc.reading.length > 0 && h("small.hint", label(table, "reading")),
    pc.reading.map(({ effect, filled, cells }) => gauge(effectName(table, effect), filled, cells, "cool")),
  ];
}

/** @type {(table: Table, pc: Pc) => unknown} */
function today(table, { today: day }) {
  const title = (/** @type {string} */ field) => label(table, `today.${field}`);
  return line(
    label(table, "today"),
    MEALS.map((meal) => !day[meal] && tag(t(`${title(meal)} missed`, `${title(meal)}抜き`), "bad")),
    tag(`${title("sleepHours")} ${day.sleepHours}`),
    day.readingHours > 0 && tag(`${title("readingHours")} ${day.readingHours}`, "cool"),
  );
}

/** For the GM, pressing a cell begins to stamp it. @type {(table: Table, pc: Pc, desk: Desk) => unknown} */
function stampCard(table, pc, desk) {
  const card = table.view.stampCard;
  const cell = (/** @type {TwentyDCell} */ each) => {
    const stamped = pc.stamps.includes(each.id);
    return pickable(
      ".stamp",
      !stamped && desk.option(desk.offered("stamp", pc.id), "cell", each.id),
      { key: each.id, is: { stamped, next: pc.nextCells.includes(each.id) } },
      stamped && "✓ ",
      nameOf(each),
      each.star && " ★",
    );
  };
  return h(
    "details.stamp-card",
    h("summary", label(table, "stamps"), h("span.count", `${pc.stamps.length} / ${card.cells.length}`)),
    h("small.hint", nameOf(card)),
    h(".pieces", card.cells.map(cell)),
  );
}
