// @ts-check
// A seat's stream, over as many connections as it takes.

import { Connection } from "./connection.js";
import { HanteiError, Refused, Unreachable } from "./errors.js";
import { applyPatch } from "./patch.js";
import { newAttempt } from "./requests.js";
import { backoff, errorIn, isTransient, LONGEST_RETRY_AFTER, retryAfter, sleep } from "./retries.js";
import { messages } from "./sse.js";

/** @import { Transport } from "./transport.js" */
/** @import { LiveOptions, Untyped, Update } from "./types.js" */

const BAD_GATEWAY = 502;

/**
 * @param {Transport} transport
 * @param {string} session The session's path.
 * @param {LiveOptions} options
 * @returns {AsyncGenerator<Update<Untyped, Untyped>, void>}
 */
export async function* follow(transport, session, { after, language, silence = 45_000, onStatus, signal }) {
  const follower = new Follower(after);
  const { seat } = transport;
  let failures = 0;
  let ahead = false;
  onStatus?.("connecting");
  while (!signal?.aborted) {
    const connection = new Connection(silence, signal);
    let asked = 0;
    let live = false;
    try {
      if (ahead) {
        follower.resync((await transport.send(newAttempt("GET", session, {}, { seat }), { signal })).cursor);
        ahead = false;
      }
      const attempt = newAttempt("GET", `${session}/stream`, { view: "changes", after: follower.cursor }, { seat });
      // A browser's cache would hold a second stream of the same URL back, to wait for the first.
      const response = await connection.open(transport.prepare(attempt, language, { cache: "no-store" }));
      asked = Math.min(retryAfter(response), LONGEST_RETRY_AFTER);
      if (!response.ok) throw errorIn(await connection.text(response), response.status);
      for await (const { event, data } of messages(connection.chunks(response))) {
        if (event === "end" || signal?.aborted) return;
        if (event === "error") throw errorIn(data, BAD_GATEWAY);
        if (event) continue;
        const update = follower.read(data);
        failures = 0;
        if (update.view && !live) {
          live = true;
          onStatus?.("live");
        }
        yield update;
      }
      throw new Unreachable("The stream ended while the session was open.");
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof HanteiError)) throw error;
      if (error instanceof Refused && error.code === "RESYNC") ahead = true;
      else if (!isTransient(error)) throw error;
      onStatus?.("reconnecting", error);
    } finally {
      connection.close();
    }
    await sleep(asked + backoff(transport.retryDelay, ++failures), signal);
  }
}

/** A seat's place in its stream, and the view that patches apply to. */
class Follower {
  #resynced = false;
  /** @type {{revision: number, view: unknown} | undefined} */
  #held;

  /** @param {string} [cursor] */
  constructor(cursor) {
    this.cursor = cursor;
  }

  /** @param {string} cursor */
  resync(cursor) {
    this.cursor = cursor;
    this.#resynced = true;
  }

  /**
   * A frame that cannot be used leaves the cursor alone: a new connection gives it with a whole view.
   * @param {string} data
   * @returns {Update<Untyped, Untyped>}
   */
  read(data) {
    try {
      const { baseRevision, patch, ...frame } = JSON.parse(data);
      if (patch && baseRevision !== this.#held?.revision) throw new RangeError("The patch is to another view.");
      const view = patch ? applyPatch(this.#held?.view, patch) : frame.view;
      const update = { ...frame, view: structuredClone(view), resynced: this.#resynced };
      if (view) this.#held = { revision: frame.revision, view };
      this.cursor = frame.cursor;
      this.#resynced = false;
      return update;
    } catch (cause) {
      throw new Unreachable("The stream sent a frame that cannot be used.", { cause });
    }
  }
}
