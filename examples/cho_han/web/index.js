// @ts-check
// Chō-han: the cup or the dice that were under it, and each gambler's coins.

import { die, heading, sheet, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { term } from "../../table/terms.js";

/** @typedef {import("../../table/table.js").Table} Table */
/** @typedef {{call: string, stake: number}} Bet */
/** @typedef {{id: string, name: string, seat: string, coins: number, bet: Bet | null}} Gambler */

export const TERMS = {
  CHO: ["Even", "丁"],
  HAN: ["Odd", "半"],
  bet: "賭け",
  call: "丁か半",
  coins: "持ち金",
  stake: "張る額",
};

export const FACTS = "... on ChoHanBetSettled { dice }";

/** @param {{dice?: number[]}} event */
export const illustrate = (event) => event.dice?.map((face) => die(face));

/** @param {Table} table */
export function stage(table) {
  if (table.view.table.waitingFor.length) {
    const cup = h(".cup", { role: "img", "aria-label": t("The cup", "壺") });
    return [heading(t("Place your bets", "さあ張った")), h(".mat", cup)];
  }
  const [settled] = table.latest("BetSettled").filter((event) => event.dice);
  return [
    heading(settled ? t("The last throw", "前回の出目") : t("The cup is not down yet", "勝負はこれからです")),
    h(".mat", settled ? illustrate(settled) : [die(), die()]),
  ];
}

/** @param {Table} table */
export function sheets(table) {
  return table.view.gamblers.map((/** @type {Gambler} */ gambler) => {
    const bet = gambler.bet && tag(`${term(gambler.bet.call)} ${gambler.bet.stake}`, "warn");
    return sheet(table, gambler, bet, tokens(term("coins"), gambler.coins));
  });
}
