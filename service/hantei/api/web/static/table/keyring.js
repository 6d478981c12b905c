// @ts-check
// The seats that this browser holds. One may be a GM's only link, so none goes unless the user says so.

import { inBrowser } from "../lib/storage.js";

/** @import { Link } from "./links.js" */

/**
 * @typedef {object} KeptTable
 * @property {string} ruleset
 * @property {string} session
 * @property {string} token That of the seat which was used last.
 * @property {number} at
 * @property {Record<string, string>} tokens By seat.
 * @property {Record<string, string>} [names] By seat.
 * @property {string | null} [title]
 * @property {string} [code] The code that it was joined with.
 * @property {boolean} [isSolo] Whether it was opened to play the computer.
 */

/** The latest first. @type {() => KeptTable[]} */
export const keptTables = () => inBrowser.get("tables") ?? [];

/** @param {string} session */
export const keptTable = (session) => keptTables().find((table) => table.session === session);

/** @param {string} session */
const others = (session) => keptTables().filter((table) => table.session !== session);

/**
 * @param {Link} link
 * @param {Partial<KeptTable>} facts Its `tokens` are added to those that are kept.
 */
export function remember(link, facts) {
  const kept = keptTable(link.session);
  const table = { ...kept, ...facts, ...link, at: Date.now(), tokens: { ...kept?.tokens, ...facts.tokens } };
  inBrowser.set("tables", [table, ...others(link.session)]);
}

/**
 * @param {string} session
 * @param {string} seat One whose token no longer works.
 */
export function forgetSeat(session, seat) {
  const tables = keptTables();
  delete tables.find((table) => table.session === session)?.tokens[seat];
  inBrowser.set("tables", tables);
}

/** @param {string} session */
export const forget = (session) => inBrowser.set("tables", others(session));
