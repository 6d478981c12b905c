// @ts-check
// Whose turn it is, and who has won: what `view.table` says alike in every ruleset.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{step: string, kind: string, seat: string, character: string | null, optional: boolean}} Wait */

const names = new Intl.ListFormat(language);

/**
 * A turn is no pending step, so no action carries its `step`.
 * @param {Wait} wait
 */
export const isTurn = ({ kind, step }) => kind === "turn" && step.startsWith("turn-");

/**
 * The turns that this seat may take.
 * @param {Table} table
 * @returns {Wait[]}
 */
const myTurns = (table) =>
  table.view.table.waitingFor.filter((/** @type {Wait} */ wait) => isTurn(wait) && wait.seat === table.me.id);

/**
 * Whether the game cannot go on until this seat takes a turn.
 * @param {Table} table
 */
export const mustTakeTurn = (table) => myTurns(table).some((wait) => !wait.optional);

/**
 * The heading over this seat's actions, if it has a turn.
 * @param {Table} table
 */
export function turnHeading(table) {
  const turns = myTurns(table);
  if (!turns.length) return null;
  const who = named(table, turns.map((wait) => wait.character));
  const heading = who ? t(`Your turn: ${who}`, `あなたの手番：${who}`) : t("Your turn", "あなたの手番です");
  return mustTakeTurn(table) ? heading : heading + t(" (optional)", "（任意）");
}

/**
 * Another seat's turn, to be shown after that seat's name.
 * @param {Table} table
 * @param {Wait} wait
 */
export function describeTurn(table, { seat, character }) {
  const who = named(table, [character]);
  return who && who !== table.name(seat) ? t(`${who}'s turn`, `${who}の手番`) : t("Their turn", "手番");
}

/**
 * How the fight was decided, if it has been.
 * @param {Table} table
 */
export function outcomeBanner(table) {
  const { outcome } = table.view.table;
  if (!outcome) return null;
  const [winners, losers] = [named(table, outcome.winners), named(table, outcome.losers)];
  const verdict = outcome.winners.length ? t("Decided", "決着") : t("No winner", "勝者なし");
  return h(
    "p.game-outcome",
    { role: "status" },
    h("b", winners ? t(`Won by ${winners}`, `勝者：${winners}`) : verdict),
    losers && h("small", t(`Defeated: ${losers}`, `敗者：${losers}`)),
  );
}

/**
 * A list of characters in words, less those that this seat's view does not name.
 * @param {Table} table
 * @param {(string | null)[]} ids
 */
function named(table, ids) {
  const known = [...new Set(ids)].filter((id) => table.name(id) !== id);
  return names.format(known.map((id) => table.name(id)));
}
