// Seats' tokens: in a link's fragment, which no server is sent, and remembered by this browser.

import { inBrowser } from "../lib/storage.js";

const TABLES_REMEMBERED = 8;

/** `{ruleset, session, token}`, if the address names a seat. */
export function linkInAddress() {
  const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return link.ruleset && link.session && link.token ? link : null;
}

export function addressOf({ ruleset, session }, token) {
  return new URL(`#${new URLSearchParams({ ruleset, session, token })}`, location.href).href;
}

/** The tables that this browser has sat at, latest first: `{ruleset, session, at, token, tokens}`. */
export const recentTables = () => inBrowser.get("tables") ?? [];

/** By seat id. */
export const tokensFor = (session) => recentTables().find((table) => table.session === session)?.tokens ?? {};

export function remember({ ruleset, session, token }, tokens) {
  const table = { ruleset, session, token, at: Date.now(), tokens: { ...tokensFor(session), ...tokens } };
  inBrowser.set("tables", [table, ...others(session)].slice(0, TABLES_REMEMBERED));
}

export const forget = (session) => inBrowser.set("tables", others(session));

const others = (session) => recentTables().filter((table) => table.session !== session);
