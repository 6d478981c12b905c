// @ts-check
// The time that an awaited seat has left. It is counted from the server's figure, since a device's clock may be wrong.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import { Table } from "../table.js" */

const TICK_MILLISECONDS = 250;

/** As in `4:05`, `1:00:00` and `2d 3:00:00`. @param {number} seconds */
export function asTime(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  const [days, hours, minutes] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  const parts = [...(days || hours ? [hours] : []), minutes, whole % 60];
  return (
    (days ? t(`${days}d `, `${days}日 `) : "") +
    parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":")
  );
}

/** @param {number} end */
const leftUntil = (end) => asTime((end - performance.now()) / 1000);

/**
 * @param {Table} table
 * @param {string} seat
 */
export function countdown(table, seat) {
  const { clock, at } = table.session.state;
  const seconds = Math.min(
    ...(clock?.countdowns ?? []).filter((each) => each.seat === seat).map((each) => each.secondsLeft),
  );
  if (!clock || seconds === Infinity) return null;
  if (clock.paused)
    return h("span.countdown.paused", t(`${asTime(seconds)}, paused`, `${asTime(seconds)}（停止中）`));
  const end = at + seconds * 1000;
  return h("span.countdown", { role: "timer", "data-end": end }, leftUntil(end));
}

/** Keeps every countdown's text current, without drawing the whole page again. @param {AbortSignal} signal */
export function runCountdowns(signal) {
  const ticking = setInterval(() => {
    for (const each of document.querySelectorAll("[data-end]"))
      each.textContent = leftUntil(Number(each.getAttribute("data-end")));
  }, TICK_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}
