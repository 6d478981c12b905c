// @ts-check
// Which of a seat's actions answer what the game is waiting for.

/** @import { Action, Wait } from "hantei-client/types" */
/** @import { Table } from "./table.js" */

/** A turn is no pending step, so no action carries its `step`. @param {Wait} wait */
export const isTurn = ({ kind, step }) => kind === "turn" && step.startsWith("turn-");

/** This seat's waits, those that the game cannot go on without first. @param {Table} table */
export const myWaits = ({ common, me }) =>
  common.waitingFor
    .filter((wait) => wait.seat === me.id)
    .sort((a, b) => Number(a.optional) - Number(b.optional));

/**
 * The likeliest first. An aside is never among them.
 * @param {Table} table
 */
export function awaitedActions(table) {
  const allowed = table.session.actions.filter((action) => action.allowed && !action.aside);
  const answers = myWaits(table).flatMap((wait) =>
    isTurn(wait) ? takingTurn(table, wait, allowed) : answering(wait, allowed),
  );
  return [...new Set(answers)];
}

/**
 * A step can await one seat for two things, and a wait is then named after its command.
 * @type {(wait: Wait, allowed: Action[]) => Action[]}
 */
function answering({ step, kind, character }, allowed) {
  const distance = (/** @type {Action} */ action) =>
    Number(action.command !== kind) + 2 * Number(action.character !== character);
  return allowed.filter((action) => action.step === step).sort((a, b) => distance(a) - distance(b));
}

/** @type {(table: Table, wait: Wait, allowed: Action[]) => Action[]} */
function takingTurn(table, { character, seat }, allowed) {
  const isTheirs = (/** @type {Action} */ action) =>
    character
      ? action.character === character
      : !action.character || table.character(action.character)?.seat === seat;
  const theirs = allowed.filter(isTheirs);
  const { turnCommands } = table.forms;
  return turnCommands.length
    ? turnCommands.flatMap((command) => theirs.filter((action) => action.command === command))
    : theirs;
}
