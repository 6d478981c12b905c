// @ts-check
// A session as one seat sees it, kept up to date. Its view, its actions and its events change together.

import { Answers } from "./answers.js";
import { feed } from "./feed.js";
import { redraw } from "./screen.js";
import { Sender } from "./sender.js";

/** @import * as T from "hantei-client/types" */
/** @import { Seat } from "../clients/typescript/src/index.js" */

/** @typedef {{revision: number, view: T.Untyped, clock?: T.Clock | null}} State */

export const EVENTS_KEPT = 500;

export class Session {
  /** The oldest first, undone ones included. @type {T.Untyped[]} */
  events = [];
  /** @type {T.LiveStatus | "closed"} */
  connection = "connecting";
  /** Whether the table has moved on, and its actions are slow to come. */
  isBehind = false;
  answers = new Answers();

  /** The newest state that has come, whose actions may be still to come. @type {State & {at: number}} */
  #latest;
  /** @type {T.Untyped[]} */
  #heard = [];
  #loading = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {T.SessionState<T.Untyped>} opening
   * @param {T.Action[]} actions
   * @param {{signal: AbortSignal, fail: (error: unknown) => void}} visit
   */
  constructor(seat, opening, actions, { signal, fail }) {
    this.seat = seat;
    this.signal = signal;
    this.fail = fail;
    this.title = opening.title;
    this.takesRealDice = opening.realDice !== "OFF";
    this.actions = actions;
    /** @type {State & {at: number}} `at` is when it came, for the clock to count from. */
    this.state = this.#latest = { ...opening, at: performance.now() };
    this.sender = new Sender(seat.resend.bind(seat), signal, `attempt.${opening.id}.${opening.me.id}`);
  }

  /** Takes up a change that a reload cut off, and follows the session until it closes or is left. */
  async follow() {
    this.sender.resume(() => this.#reach());
    for await (const update of feed(this.seat, this.signal, (status) => this.#become(status))) {
      if (update.resynced) return location.reload();
      this.#heard = [...this.#heard, ...update.events].slice(-EVENTS_KEPT);
      if (update.view) this.#take(update);
    }
    this.#become("closed");
  }

  /**
   * Makes one change, and shows its outcome.
   * @template Answer
   * @param {(seat: Seat, options: T.Options) => Promise<Answer>} call
   * @param {(answer: Answer) => unknown} [then]
   */
  change(call, then) {
    return this.sender.send(
      (options) => call(this.seat, options),
      async (/** @type {T.Untyped} */ answer) => {
        await this.#reach(answer?.revision);
        await then?.(answer);
      },
    );
  }

  /** The stream has usually brought it already, but a stream can stall. */
  async #reach(revision = Infinity) {
    if (this.#latest.revision < revision) {
      const session = await this.seat.session({ signal: this.signal });
      this.title = session.title;
      this.#take(session);
    }
    await this.#loading;
  }

  /** @param {State} state */
  #take(state) {
    if (state.revision >= this.#latest.revision) this.#latest = { ...state, at: performance.now() };
    this.#loading = this.#loading.then(() => this.#load()).catch(this.fail);
  }

  async #load() {
    const [state, events] = [this.#latest, this.#heard];
    if (state.revision !== this.state.revision) {
      const onRetry = () => {
        this.isBehind = true;
        redraw();
      };
      ({ actions: this.actions } = await this.seat.actions({}, { signal: this.signal, onRetry }));
      this.isBehind = false;
      this.answers.outdate();
    }
    Object.assign(this, { state, events });
    redraw();
  }

  /** @param {Session["connection"]} connection */
  #become(connection) {
    this.connection = connection;
    redraw();
  }
}
