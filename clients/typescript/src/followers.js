// @ts-check
// A reader's place in its stream, and for a seat the view that patches apply to.

import { Unreachable } from "./errors.js";
import { applyPatch } from "./patch.js";
import { withQuery } from "./requests.js";

/** @import { NoticeFrame, Untyped, Update } from "./types.js" */

const UNUSABLE = "The stream sent a frame that cannot be used.";

export class NoticeFollower {
  #cursor;

  /** @param {string} [cursor] */
  constructor(cursor) {
    this.#cursor = cursor;
  }

  get path() {
    return withQuery("/notices/stream", { after: this.#cursor });
  }

  /**
   * @param {string} data
   * @returns {{update: NoticeFrame, caughtUp: boolean}}
   */
  read(data) {
    try {
      const update = JSON.parse(data);
      if (!update.cursor) throw new TypeError("The frame has no cursor.");
      this.#cursor = update.cursor;
      return { update, caughtUp: true };
    } catch (cause) {
      throw new Unreachable(UNUSABLE, { cause });
    }
  }
}

export class SeatFollower {
  #cursor;
  #resynced = false;
  /** @type {{revision: number, view: unknown} | undefined} */
  #held;

  /**
   * @param {string} session The session's path.
   * @param {string} [cursor]
   */
  constructor(session, cursor) {
    this.session = session;
    this.#cursor = cursor;
  }

  get path() {
    return withQuery(`${this.session}/stream`, { view: "changes", after: this.#cursor });
  }

  /** @param {string} cursor */
  resync(cursor) {
    this.#cursor = cursor;
    this.#resynced = true;
  }

  /**
   * A frame that cannot be used leaves the cursor alone: a new connection gives it with a whole view.
   * @param {string} data
   * @returns {{update: Update<Untyped, Untyped>, caughtUp: boolean}}
   */
  read(data) {
    try {
      const { baseRevision, patch, ...frame } = JSON.parse(data);
      if (patch && baseRevision !== this.#held?.revision) throw new RangeError("The patch is to another view.");
      const view = patch ? applyPatch(this.#held?.view, patch) : frame.view;
      const update = { ...frame, view: structuredClone(view), resynced: this.#resynced };
      if (view) this.#held = { revision: frame.revision, view };
      this.#cursor = frame.cursor;
      this.#resynced = false;
      return { update, caughtUp: Boolean(view) };
    } catch (cause) {
      throw new Unreachable(UNUSABLE, { cause });
    }
  }
}
