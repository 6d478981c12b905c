// @ts-check
// One change at a time. Until its outcome is known nothing else is sent, and a reload takes it up again.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { notice } from "./notices.js";
import { button, redraw } from "./screen.js";
import { OutcomeUnknown, Refused } from "./server.js";

/** @import { Attempt, Options, Untyped } from "hantei-client/types" */

export class Sender {
  /** @type {"idle" | "sending" | "retrying" | "unknown"} */
  state = "idle";
  /** Why the latest change was refused, or is being tried again. @type {unknown} */
  error = null;

  #resend;
  #signal;
  #slot;
  /** @type {Attempt | null} */
  #attempt;
  /** @type {(answer: Untyped) => unknown} */
  #then = () => null;
  #stop = new AbortController();

  /**
   * @param {(attempt: Attempt, options: Options) => Promise<unknown>} resend
   * @param {AbortSignal} signal
   * @param {string} [slot] The name under which the tab stores a change that is on its way.
   */
  constructor(resend, signal, slot) {
    this.#resend = resend;
    this.#signal = signal;
    this.#slot = slot;
    this.#attempt = slot ? inTab.get(slot) : null;
  }

  get isBusy() {
    return this.state !== "idle";
  }

  /**
   * @template Answer
   * @param {(options: Options) => Promise<Answer>} call One call of the client, with these options.
   * @param {(answer: Answer) => unknown} then What follows its success. The sender is busy until that is done.
   */
  async send(call, then) {
    if (!this.isBusy) await this.#run(call, then);
  }

  /**
   * Sends the change whose outcome is unknown again, if there is one.
   * @param {(answer: Untyped) => unknown} [then]
   */
  async resume(then = this.#then) {
    const attempt = this.#attempt;
    if (attempt) await this.#run((options) => this.#resend(attempt, options), then);
  }

  stop() {
    this.#stop.abort();
  }

  giveUp() {
    this.#keep(null);
    this.#become("idle");
  }

  /** @param {unknown} error Why a form was not even sent; or null, once the user has moved on from a refusal. */
  report(error) {
    if (!this.isBusy) this.error = error;
    redraw();
  }

  /**
   * @param {(options: Options) => Promise<unknown>} call
   * @param {(answer: Untyped) => unknown} then
   */
  async #run(call, then) {
    this.#then = then;
    this.#stop = new AbortController();
    this.#become("sending");
    try {
      const answer = await call({
        signal: AbortSignal.any([this.#signal, this.#stop.signal]),
        onAttempt: (attempt) => this.#keep(attempt),
        onRetry: (error) => this.#become("retrying", error),
      });
      this.#keep(null);
      await then(answer);
      this.#become("idle");
    } catch (error) {
      const isUnknown = error instanceof OutcomeUnknown && this.#attempt !== null;
      if (!isUnknown) this.#keep(null);
      this.#become(isUnknown ? "unknown" : "idle", error);
    }
  }

  /** @param {Attempt | null} attempt */
  #keep(attempt) {
    this.#attempt = attempt;
    if (this.#slot) inTab.set(this.#slot, attempt);
  }

  /**
   * @param {Sender["state"]} state
   * @param {unknown} [error]
   */
  #become(state, error = null) {
    Object.assign(this, { state, error });
    redraw();
  }
}

/**
 * How the latest change stands, if that needs saying.
 * @param {Sender} sender
 * @param {Parameters<typeof notice>[1]} [context]
 */
export function senderNotice(sender, context) {
  const { state, error } = sender;
  if (state === "retrying") {
    return h(
      ".notice.pending",
      { role: "alert" },
      h(
        "p",
        t(
          "No answer yet. It is being sent again, and will count only once.",
          "まだ応答がありません。再送していますが、二重には実行されません。",
        ),
      ),
      error instanceof Refused && h("p", error.message),
      button(t("Stop trying", "再送をやめる"), () => sender.stop()),
    );
  }
  if (state !== "unknown") return notice(error, context);
  return h(
    ".notice.pending",
    { role: "alert" },
    h(
      "p",
      t(
        "That may or may not have gone through. Trying again is safe: it will count only once.",
        "実行されたかどうか分かりません。再送しても、二重には実行されません。",
      ),
    ),
    h(
      ".row",
      button(t("Try again", "再送する"), () => sender.resume()),
      button(t("Give up", "あきらめる"), () => sender.giveUp(), ".quiet"),
    ),
  );
}
