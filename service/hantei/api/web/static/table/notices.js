// @ts-check
// Saying what went wrong: a refusal with the faults in its input, or a failure of the line.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { placeOf } from "./forms/schema.js";
import { HanteiError, Refused } from "./server.js";

/** @import { FieldError } from "hantei-client/types" */
/** @import { Schema } from "./forms/schema.js" */

/** A fault that the page finds by itself. Like a refusal's, its message is fit to show. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {FieldError[]} [errors]
   */
  constructor(message, errors = []) {
    super(message);
    this.errors = errors;
  }
}

/**
 * @param {unknown} error
 * @param {{schema?: Schema, cite?: (rule: string) => unknown}} [context] The form that was sent, and a rule's button.
 */
export function notice(error, { schema, cite } = {}) {
  if (!error) return null;
  if (!(error instanceof Refused || error instanceof Problem)) {
    if (!(error instanceof HanteiError)) console.error(error);
    return h(
      ".notice",
      { role: "alert" },
      t(
        "The server could not be reached. Reload the page.",
        "サーバーに接続できませんでした。ページを読み込み直してください。",
      ),
    );
  }
  const rule = error instanceof Refused && error.rule;
  const fault = (/** @type {FieldError} */ { field, message }) =>
    h("li", field && h("b", placeOf(schema, field), ": "), message);
  return h(
    ".notice",
    { role: "alert" },
    h("p", error.message, rule && cite?.(rule)),
    error.errors.length > 0 && h("ul", error.errors.map(fault)),
  );
}
