// @ts-check
// Controls that both pages have.

import { prose } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { seatsOf } from "./memory.js";

/** @import { Seat } from "./memory.js" */

/** A click handler for which a double click is one click. @param {() => unknown} [action] */
export const once = (action) => (/** @type {MouseEvent} */ event) =>
  void (event.detail > 1 ? event.preventDefault() : action?.());

/** @param {() => unknown} open */
export const demoButton = (open) =>
  h(
    "button.small",
    { key: "demo", type: "button", onclick: once(open) },
    t("Open a demo table", "デモの卓を開く"),
  );

/** @type {(session: string | undefined, token: string, sit: (seat: Seat) => unknown) => HTMLElement[]} */
export const seatButtons = (session, token, sit) =>
  seatsOf(session).map((seat) =>
    h(
      "button.small",
      { key: seat.id, type: "button", onclick: () => sit(seat), "aria-pressed": seat.token === token },
      seat.name,
    ),
  );

/**
 * Why an operation would fail.
 * @type {(name: string, obstacles: string[], ...more: unknown[]) => HTMLElement}
 */
export const obstacleList = (name, obstacles, ...more) =>
  h(
    ".obstacles",
    { role: "alert" },
    h("b", t(`${name} cannot be sent now`, `${name} は今は送れません`)),
    h(
      "ul",
      obstacles.map((why) => h("li", prose(why))),
    ),
    more,
  );

/** On a narrow screen, what a click changes may lie a screen away. @param {string} selector */
export const reveal = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
