// @ts-check
// A request as plain data, which is the same at every try.

/** @import { Attempt, Options } from "./types.js" */

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} data A GET's parameters, and any other request's body.
 * @param {Options & {reads?: boolean, seat?: string}} options
 * @returns {Attempt}
 */
export function newAttempt(method, path, data, { key, revision, reads, seat }) {
  const isGet = method === "GET";
  return {
    method,
    path: isGet ? withQuery(path, data ?? {}) : path,
    body: isGet || data == null ? null : typeof data === "string" ? data : JSON.stringify(data),
    key: isGet || reads ? null : (key ?? randomKey()),
    revision: revision ?? null,
    seat: seat ?? null,
  };
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} path
 * @param {object} parameters
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * Text as one part of a path. A URL would take an empty one or dots for another route.
 * @param {string} text
 */
export function segment(text) {
  if (!text || text === "." || text === "..") throw new TypeError(`"${text}" is not an id or a name.`);
  return encodeURIComponent(text);
}

/**
 * @param {Attempt} attempt
 * @param {{token?: string, apiKey?: string, language?: string}} caller
 */
export function headersOf(attempt, { token, apiKey, language }) {
  const wanted = {
    Authorization: token && `Bearer ${token}`,
    "X-API-Key": token === undefined ? apiKey : null,
    "X-Seat": attempt.seat,
    "Accept-Language": language,
    "Idempotency-Key": attempt.key,
    "If-Match": attempt.revision === null ? null : `"${attempt.revision}"`,
    "Content-Type": attempt.body === null ? null : "application/json; charset=utf-8",
  };
  /** @type {Record<string, string>} */
  const headers = {};
  for (const [name, value] of Object.entries(wanted)) {
    if (value == null) continue;
    headers[name] = value.trim();
    if (!/^[ -~]+$/.test(headers[name])) {
      throw new TypeError(`The value for ${name} is empty, or has a character that is not plain ASCII.`);
    }
  }
  return headers;
}

/**
 * A name that was passed over in silence could play a move twice, or list every user's games.
 * @param {object} given
 * @param {string[]} known
 * @param {string} noun
 */
export function requireKnown(given, known, noun) {
  const name = Object.keys(given).find((each) => !known.includes(each));
  if (name) throw new TypeError(`There is no ${noun} '${name}'. The ${noun}s are: ${known.join(", ")}.`);
}
