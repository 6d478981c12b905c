// @ts-check
// What a call can throw.

/** @import { Attempt, Problem, RefusalCode } from "./types.js" */

/** The base of the client's errors. */
export class HanteiError extends Error {
  name = "HanteiError";
}

/** Hantei said no, and nothing has changed. The message is fit to show to a player. */
export class Refused extends HanteiError {
  name = "Refused";

  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    /** @type {RefusalCode} */
    this.code = problem.code;
    this.status = problem.status;
    this.rule = problem.rule;
    this.retryable = problem.retryable;
    this.errors = problem.errors;
  }
}

/** A change may or may not have been made. Pass `attempt` to `resend`, and it happens exactly once. */
export class OutcomeUnknown extends HanteiError {
  name = "OutcomeUnknown";

  /**
   * @param {Attempt} attempt
   * @param {unknown} cause
   */
  constructor(attempt, cause) {
    super(`${attempt.method} ${attempt.path} may or may not have been carried out.`, { cause });
    this.attempt = attempt;
  }
}

/** No whole answer came. */
export class Unreachable extends HanteiError {
  name = "Unreachable";
}

/** Something other than Hantei answered, such as a proxy. */
export class UnexpectedResponse extends HanteiError {
  name = "UnexpectedResponse";

  /** @param {number} status 0 for a redirect, of which a browser tells no more. */
  constructor(status) {
    super(`The answer, with the status ${status}, is not Hantei's. Check the URL and any proxy.`);
    this.status = status;
  }
}
