// @ts-check
// The requests that the two pages make for themselves.

import { Refusal } from "../lib/graphql.js";
import { language, t } from "../lib/language.js";
import { apiKey, keep, learn, seatWith } from "./memory.js";
import { operationOf, takes } from "./operations.js";

/** @import { Place } from "./memory.js" */
/** @import { Operation } from "./operations.js" */

/**
 * Who is calling: a token, else the tab's API key, and neither unless the operation takes it.
 * @type {(operation: Operation, token: string) => Record<string, string>}
 */
export const credentials = (operation, token) => {
  if (token && takes(operation, "seatToken")) return { Authorization: `Bearer ${token}` };
  return apiKey() && takes(operation, "apiKey") ? { "X-API-Key": apiKey() } : {};
};

/** @param {Record<string, string>} headers */
export function requireAscii(headers) {
  const [name] = Object.entries(headers).find(([, value]) => /[^ -~]/.test(value)) ?? [];
  if (name)
    throw new Error(t(`${name} can hold only ASCII.`, `${name} に使えるのは半角の英数字と記号だけです。`));
}

/**
 * An answer's JSON, or its problem thrown.
 * @type {(ruleset: string, route: string, place?: Place, body?: object) => Promise<any>}
 */
export const ask = async (ruleset, route, { session, token } = { session: "", token: "" }, body) => {
  const operation = operationOf(ruleset, route);
  if (!operation)
    throw new Error(
      t(`This server has no ruleset “${ruleset}”.`, `ルールセット「${ruleset}」はありません。`),
    );
  const headers = { "Accept-Language": language, ...credentials(operation, token) };
  requireAscii(headers);
  const request = { method: operation.method, headers: { ...headers, "Content-Type": "application/json" } };
  const url = `.${operation.path.replace("{id}", encodeURIComponent(session))}`;
  const [response, answer] = await fetch(url, { ...request, body: JSON.stringify(body) })
    .then(async (response) => [response, await response.json()])
    .catch(() => Promise.reject(Refusal.unreachable()));
  if (!response.ok) throw new Error(answer.detail ?? `HTTP ${response.status}`);
  learn(operation, { session }, answer);
  return answer;
};

/** Its seats are remembered, and its first player is put in use. @param {string} ruleset */
export const openDemo = (ruleset) => ask(ruleset, "POST sessions", undefined, { demo: true });

/**
 * Learn whose a token is, if it was typed or came in a link.
 * @type {(ruleset: string, place: Place) => Promise<void>}
 */
export const identify = async (ruleset, place) => {
  if (!place.token || seatWith(place.token)?.session === place.session) return;
  const { me } = await ask(ruleset, "GET sessions/{id}", place);
  keep({ ruleset, session: place.session, token: place.token, id: me.id, name: me.name });
};
