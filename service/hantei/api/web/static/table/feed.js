// @ts-check
// A seat's live stream, which a tab gives up while it is out of sight if connections are scarce.

/** @import { LiveOptions, Untyped, Update } from "hantei-client/types" */
/** @import { Seat } from "../clients/typescript/src/index.js" */

const HIDDEN_POLL_MILLISECONDS = 5000;

/** Over HTTP/1.1 a browser opens six connections to a host, so six tabs with a stream each could send nothing. */
const connectionsAreScarce = performance
  .getEntriesByType("navigation")
  .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).nextHopProtocol.startsWith("http/1"));

const shouldRest = () => connectionsAreScarce && document.hidden;

/**
 * As `seat.live`, except that a hidden tab only looks in every few seconds.
 * @param {Pick<Seat, "live">} seat
 * @param {AbortSignal} signal
 * @param {LiveOptions["onStatus"]} onStatus
 * @returns {AsyncGenerator<Update<Untyped, Untyped>>}
 */
export async function* feed(seat, signal, onStatus) {
  /** @type {string | undefined} */
  let after;
  while (!signal.aborted) {
    const resting = new AbortController();
    const stop = AbortSignal.any([signal, resting.signal]);
    document.addEventListener("visibilitychange", () => shouldRest() && resting.abort(), { signal: stop });
    for await (const update of seat.live({ after, signal: stop, onStatus })) {
      after = update.cursor;
      yield update;
      if (update.view?.table.status === "OPEN" && shouldRest()) resting.abort();
    }
    if (!resting.signal.aborted) return;
    await new Promise((wake) => {
      const timeout = AbortSignal.timeout(HIDDEN_POLL_MILLISECONDS);
      timeout.addEventListener("abort", wake);
      document.addEventListener("visibilitychange", wake, { signal: timeout });
    });
  }
}
