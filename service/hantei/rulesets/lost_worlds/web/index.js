// @ts-check
// Lost Worlds: the fighters face to face, and below them what the seat has to choose from.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { actionButton, heading } from "../../drawings/pieces.js";
import { blowParts } from "./blows.js";
import { books } from "./books.js";
import { cardChoice, hand } from "./cards.js";
import { faceOff } from "./face-off.js";
import { moveSheet } from "./moves.js";

export { badges, sheet } from "./sheet.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk } from "../../table/desk.js" */
/** @typedef {import("../../table/table.js").Table<T.LostWorldsTypes>} Table */
/** @typedef {T.LostWorldsFighterView} Fighter */

/** @type {(table: Table, desk: Desk) => unknown} */
export function stage(table, desk) {
  const { fight } = table.view;
  const fighter = atHand(table, desk);
  return [
    heading(title(fight)),
    fight && faceOff(table, fight),
    fight && !fight.over
      ? fighter?.fighting && choices(table, desk, fight, fighter)
      : betweenFights(table, desk, fighter),
  ];
}

/** @type {(event: T.LostWorldsEvent, table: Table) => unknown} */
export const illustrate = (event, table) => event.type === "BlowStruck" && blowParts(table, event.blow);

/** @param {T.LostWorldsFightView | null} fight */
function title(fight) {
  if (!fight) return t("No fight yet", "戦闘はまだ始まっていません");
  if (fight.over) return t("The fight is over", "戦闘終了");
  return fight.turn ? t(`Turn ${fight.turn}`, `第${fight.turn}ターン`) : t("Before the fight", "戦闘の準備");
}

/**
 * Of the seat's fighters, the one whose form is open, or else one who is in the fight.
 * @type {(table: Table, desk: Desk) => Fighter | undefined}
 */
function atHand({ view, me }, { action }) {
  const own = view.characters.filter(({ seat }) => seat === me.id);
  const fighting = own.filter((each) => each.fighting);
  const candidates = fighting.length ? fighting : own;
  return candidates.find(({ id }) => id === action?.character) ?? candidates[0];
}

/** @type {(table: Table, desk: Desk, fight: T.LostWorldsFightView, fighter: Fighter) => unknown} */
function choices(table, desk, fight, fighter) {
  if (fight.resolving) return null;
  const choosing = desk.offered("choose-cards", fighter.id);
  if (choosing) return h(".duel-choices", cardChoice(table, desk, choosing));
  const sealing = desk.offered("seal-move", fighter.id);
  return h(
    ".duel-choices",
    fight.turn > 0 && moveSheet(table, desk, fighter, sealing),
    hand(table, desk, fighter, sealing),
  );
}

/** @type {(table: Table, desk: Desk, fighter?: Fighter) => unknown} */
function betweenFights(table, desk, fighter) {
  const advancing = desk.offered("advance", fighter?.id);
  return [
    h(
      ".row.next-steps",
      actionButton(desk, desk.offered("start-fight", fighter?.id) ?? desk.offered("start-fight")),
      actionButton(desk, desk.offered("add-character")),
    ),
    fighter && advancing && advancing === desk.action && moveSheet(table, desk, fighter, advancing),
    books(table, desk),
  ];
}
