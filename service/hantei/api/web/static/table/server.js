// @ts-check
// The official client, which is the page's only way to the API, and a record of the changes that it sends.

import { Hantei } from "../clients/typescript/src/index.js";
import { language } from "../lib/language.js";
import { redraw } from "./screen.js";

export { HanteiError, OutcomeUnknown, Refused } from "../clients/typescript/src/index.js";

/**
 * @typedef {object} Exchange One change, over all its tries.
 * @property {string} key
 * @property {string} method
 * @property {string} url
 * @property {Record<string, string>} headers
 * @property {string} [body]
 * @property {number} [status]
 * @property {string} [answer]
 */

const EXCHANGES_KEPT = 30;

/** The latest first. @type {Exchange[]} */
export const exchanges = [];

/**
 * It never gives up by itself: the page says when it is trying again, and lets the player stop it.
 * @param {string} [apiKey]
 */
export const connect = (apiKey) => new Hantei("./", { language, apiKey, retries: Infinity, fetch: recorded });

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function recorded(url, init) {
  const headers = /** @type {Record<string, string>} */ (init.headers);
  const key = headers["Idempotency-Key"];
  if (!key) return fetch(url, init);
  if (exchanges[0]?.key !== key) {
    exchanges.unshift({ key, method: String(init.method), url, headers, body: init.body?.toString() });
    exchanges.splice(EXCHANGES_KEPT);
  }
  const [exchange] = exchanges;
  const response = await fetch(url, init);
  exchange.status = response.status;
  const keep = (/** @type {string} */ answer) => {
    exchange.answer = answer;
    redraw();
  };
  response
    .clone()
    .text()
    .then(keep, () => keep(""));
  return response;
}
