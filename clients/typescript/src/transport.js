// @ts-check
// Sends attempts until their outcome is known.

import { Connection } from "./connection.js";
import { HanteiError, Unreachable } from "./errors.js";
import { headersOf, newAttempt, requireKnown } from "./requests.js";
import { errorIn, retryAfter, sleep, Tries } from "./retries.js";

/** @import { Attempt, ClientOptions, Options, Untyped } from "./types.js" */

/** For what can take the server a while: large exports and imports, and the test of a slow webhook. */
export const LONG_TIMEOUT = 120_000;
const OPTIONS = ["key", "revision", "language", "timeout", "signal", "onAttempt", "onRetry", "view", "reads", "asText", "asBytes"];

/** A server, and the credential with which it is called. */
export class Transport {
  #url;
  #options;

  /**
   * @param {string} url
   * @param {ClientOptions & {token?: string, seat?: string}} options
   */
  constructor(url, options) {
    this.#url = url;
    this.#options = options;
    this.timeout = options.timeout ?? 15_000;
    this.retries = options.retries ?? 5;
    this.retryDelay = options.retryDelay ?? 250;
    this.seat = options.seat;
    this.hasToken = options.token !== undefined;
  }

  /** @param {{token?: string, seat?: string}} credential */
  as(credential) {
    return new Transport(this.#url, { ...this.#options, ...credential });
  }

  /**
   * A function that makes one try.
   * @param {Attempt} attempt
   * @param {string} [language]
   * @param {RequestInit} [more]
   * @returns {(signal: AbortSignal) => Promise<Response>}
   */
  prepare(attempt, language = this.#options.language, more = {}) {
    const { method, path, body } = attempt;
    const headers = headersOf(attempt, { ...this.#options, language });
    const send = this.#options.fetch ?? fetch;
    // A redirect would take the API key wherever it led.
    return (signal) => send(`${this.#url}/api/v1${path}`, { method, headers, body, signal, redirect: "manual", ...more });
  }

  /**
   * @param {Attempt} attempt
   * @param {Options & {sentBefore?: boolean, asText?: boolean, asBytes?: boolean}} options
   * @returns {Promise<Untyped>}
   */
  async send(attempt, { language, timeout = this.timeout, signal, onRetry, sentBefore = false, asText, asBytes }) {
    const send = this.prepare(attempt, language);
    const tries = new Tries(attempt, this, sentBefore);
    while (!signal?.aborted) {
      const connection = new Connection(timeout, signal);
      let pause;
      let asked = 0;
      try {
        const response = await connection.open(send);
        if (response.ok && asBytes) return await connection.bytes(response);
        const text = await connection.text(response);
        if (response.status === 204) return undefined;
        if (response.ok) return asText ? text : decoded(text);
        asked = retryAfter(response);
        throw errorIn(text, response.status);
      } catch (error) {
        if (!(error instanceof HanteiError)) throw error;
        pause = tries.pauseAfter(error, asked);
        if (!signal?.aborted) onRetry?.(error);
      } finally {
        connection.close();
      }
      await sleep(pause, signal);
    }
    throw tries.givenUp(signal.reason);
  }
}

/** @param {string} text */
function decoded(text) {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's error is left out, since it quotes the text, which can hold a token.
    throw new Unreachable("No whole answer came from Hantei.");
  }
}

/** A path, and the requests below it. */
export class Resource {
  /**
   * @param {Transport} transport
   * @param {string} path
   */
  constructor(transport, path) {
    /** @protected */
    this.transport = transport;
    /** @protected */
    this.path = path;
  }

  /**
   * Any operation, with a key and retries.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [data] A GET's parameters, or else the body.
   * @param {Options & {reads?: boolean, asText?: boolean, asBytes?: boolean}} [options]
   *   `reads` marks a POST that changes nothing.
   * @returns {Promise<Untyped>}
   */
  async request(method, path, data, options = {}) {
    requireKnown(options, OPTIONS, "option");
    const attempt = newAttempt(method, this.path + path, data, { ...options, seat: this.transport.seat });
    if (attempt.key) options.onAttempt?.(attempt);
    return this.transport.send(attempt, options);
  }

  /**
   * Sends again an attempt whose outcome is unknown, with the credential that first sent it.
   * @param {Attempt} attempt
   * @param {Options} [options]
   * @returns {Promise<Untyped>}
   */
  async resend(attempt, options) {
    // A key is its seat's own, so from another it would be a new change.
    if (!this.transport.hasToken && attempt.seat === null && attempt.path.includes("/sessions/")) {
      throw new TypeError("This attempt was sent with a seat's token. Resend it from that seat.");
    }
    return this.transport.send(attempt, { ...options, sentBefore: true });
  }
}
