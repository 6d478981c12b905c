// @ts-check
// Chō-han: the cup or the dice that were under it, and each gambler's coins.

import { die, heading, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import { Table } from "../../table/table.js" */
/** @typedef {{coins: number, bet: {call: string, stake: number} | null}} Gambler */

/** @param {{dice?: number[]}} event */
export const illustrate = (event) => event.dice?.map((face) => die(face));

/** @param {Table} table */
export function stage(table) {
  if (table.common.waitingFor.length) {
    const cup = h(".cup", { role: "img", "aria-label": t("The cup", "壺") });
    return [heading(t("Place your bets", "さあ張った")), h(".mat", cup)];
  }
  const settled = table.latest("BetSettled").find((event) => event.dice);
  return [
    heading(settled ? t("The last throw", "前回の出目") : t("The cup is not down yet", "勝負はこれからです")),
    h(".mat", settled ? illustrate(settled) : [die(), die()]),
  ];
}

/** @type {(table: Table, gambler: Gambler) => unknown} */
export const badges = (table, { bet }) =>
  bet && tag(`${table.say("gamblers.bet.call", bet.call)} ${bet.stake}`, "warn");

/** @type {(table: Table, gambler: Gambler) => unknown} */
export const sheet = (table, { coins }) => tokens(table.label("gamblers.coins"), coins);
