// @ts-check
// What a failed try means, and how long to wait for the next.

import { OutcomeUnknown, Refused, UnexpectedResponse } from "./errors.js";

/** @import { HanteiError } from "./errors.js" */
/** @import { Attempt } from "./types.js" */

const LONGEST_BACKOFF = 8_000;
export const LONGEST_RETRY_AFTER = 60_000;

/**
 * Proxies send JSON too, so a refusal is known by having all of its fields.
 * @param {string} body
 * @param {number} status
 */
export function errorIn(body, status) {
  try {
    const problem = JSON.parse(body);
    const whole = ["code", "detail", "status", "rule", "errors"].every((field) => field in problem);
    if (whole && typeof problem.retryable === "boolean") return new Refused(problem);
  } catch {
    // It is not even a JSON object.
  }
  return new UnexpectedResponse(status);
}

/** @param {HanteiError} error */
export function isTransient(error) {
  if (error instanceof UnexpectedResponse) return error.status >= 500 || [408, 429].includes(error.status);
  return error instanceof Refused ? error.retryable : true;
}

/**
 * In milliseconds; 0 if the response does not say.
 * @param {Response} response
 */
export function retryAfter(response) {
  const value = response.headers.get("Retry-After") ?? "";
  return Math.max(0, /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

/**
 * Doubles with each failure, and is jittered so that clients that failed together part.
 * @param {number} firstDelay
 * @param {number} failures
 */
export function backoff(firstDelay, failures) {
  return Math.min(firstDelay * 2 ** Math.min(failures - 1, 30), LONGEST_BACKOFF) * (1 - Math.random() / 2);
}

/**
 * Ends early if the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/** The failures of one attempt. */
export class Tries {
  #attempt;
  #policy;
  #mayHaveLanded;
  #failures = 0;

  /**
   * @param {Attempt} attempt
   * @param {{retries: number, retryDelay: number}} policy
   * @param {boolean} sentBefore
   */
  constructor(attempt, policy, sentBefore) {
    this.#attempt = attempt;
    this.#policy = policy;
    this.#mayHaveLanded = sentBefore;
  }

  /**
   * The milliseconds until the next try. If there is to be none, throws what the caller is to get.
   * @param {HanteiError} error
   * @param {number} asked What `Retry-After` said.
   */
  pauseAfter(error, asked) {
    const turnedAway = (error instanceof Refused || error instanceof UnexpectedResponse) && error.status < 500;
    this.#mayHaveLanded ||= !turnedAway;
    if (isTransient(error) && ++this.#failures <= this.#policy.retries && asked <= LONGEST_RETRY_AFTER) {
      return asked + backoff(this.#policy.retryDelay, this.#failures);
    }
    throw this.givenUp(error);
  }

  /**
   * The error for a caller whose last try ended for this cause.
   * @param {unknown} cause
   */
  givenUp(cause) {
    // Hantei checks credentials and rates before it looks a key up.
    const settled = cause instanceof Refused && cause.status < 500 && ![401, 429].includes(cause.status);
    return this.#attempt.key && this.#mayHaveLanded && !settled ? new OutcomeUnknown(this.#attempt, cause) : cause;
  }
}
