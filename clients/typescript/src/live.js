// @ts-check
// A seat's or a backend's stream, over as many connections as it takes.

import { Connection } from "./connection.js";
import { HanteiError, Refused, Unreachable } from "./errors.js";
import { SeatFollower } from "./followers.js";
import { newAttempt } from "./requests.js";
import { backoff, errorIn, isTransient, LONGEST_RETRY_AFTER, retryAfter, sleep } from "./retries.js";
import { messages } from "./sse.js";

/** @import { NoticeFollower } from "./followers.js" */
/** @import { Transport } from "./transport.js" */
/** @import { LiveOptions, Untyped } from "./types.js" */

const BAD_GATEWAY = 502;

/**
 * @param {Transport} transport
 * @param {SeatFollower | NoticeFollower} follower
 * @param {LiveOptions} options
 * @returns {AsyncGenerator<Untyped, void>}
 */
export async function* follow(transport, follower, { language, silence = 45_000, onStatus, signal }) {
  const { seat } = transport;
  let failures = 0;
  let ahead = false;
  onStatus?.("connecting");
  while (!signal?.aborted) {
    const connection = new Connection(silence, signal);
    let asked = 0;
    let live = false;
    try {
      if (ahead && follower instanceof SeatFollower) {
        follower.resync((await transport.send(newAttempt("GET", follower.session, {}, { seat }), { signal })).cursor);
        ahead = false;
      }
      const attempt = newAttempt("GET", follower.path, {}, { seat });
      // A browser's cache would hold a second stream of the same URL back, to wait for the first.
      const response = await connection.open(transport.prepare(attempt, language, { cache: "no-store" }));
      asked = Math.min(retryAfter(response), LONGEST_RETRY_AFTER);
      if (!response.ok) throw errorIn(await connection.text(response), response.status);
      for await (const { event, data } of messages(connection.chunks(response))) {
        if (event === "end" || signal?.aborted) return;
        if (event === "error") throw errorIn(data, BAD_GATEWAY);
        if (event) continue;
        const { update, caughtUp } = follower.read(data);
        failures = 0;
        if (caughtUp && !live) {
          live = true;
          onStatus?.("live");
        }
        yield update;
      }
      throw new Unreachable("The stream was cut off.");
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
