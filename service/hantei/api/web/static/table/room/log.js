// @ts-check
// The seat's events: the latest command first, and each command's events in order.

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { button } from "../screen.js";
import { EVENTS_KEPT } from "../session.js";
import { explainRules } from "./rules.js";

/** @import { EventBase } from "hantei-client/types" */
/** @import { Drawing } from "../../drawings/index.js" */
/** @import { Table } from "../table.js" */

const LATEST_LINES = 3;
const time = new Intl.DateTimeFormat(language, { timeStyle: "short" });

/** @type {(table: Table, drawing: Drawing) => unknown} */
export function log(table, drawing) {
  const { events, connection } = table.session;
  const { undone } = table;
  const line = (/** @type {EventBase} */ event) =>
    h("p.event", h("span.text", event.text), h("span.faces", drawing.illustrate?.(event, table)));
  const entry = (/** @type {[number, EventBase[]]} */ [revision, told]) =>
    h(
      "li",
      { key: revision, is: { undone: undone.has(revision) } },
      h(
        ".byline",
        h("b", table.name(told[0].actor)),
        h("span", time.format(new Date(told[0].at))),
        undone.has(revision) && h("span.tag", t("Undone", "取り消し済み")),
        told.some((event) => event.rule) &&
          button(t("Rules", "ルール"), () => explainRules(table, told), ".quiet.small"),
      ),
      told.map(line),
    );
  const cut = t(
    `These are the latest ${EVENTS_KEPT} events. Save the log to read them all.`,
    `最新の${EVENTS_KEPT}件です。すべて読むには、ログを保存してください。`,
  );
  return h(
    ".log",
    // A new element for the history, so that a screen reader is told only of what happens after it.
    {
      key: String(events.length > 0),
      role: "log",
      tabindex: 0,
      "aria-label": t("Log", "ログ"),
      "aria-busy": connection === "connecting",
    },
    h("ol", [...Map.groupBy(events, (event) => event.revision)].reverse().map(entry)),
    events.length === EVENTS_KEPT && h("p.hint", cut),
  );
}

/** What has just happened, for a screen on which the log is far below. @param {Table} table */
export function latestLines({ session: { events } }) {
  const lines = events
    .slice(-LATEST_LINES)
    .filter((event) => event.revision > 0 && event.revision === events.at(-1).revision);
  return (
    lines.length > 0 &&
    h(
      ".latest",
      { "aria-hidden": true },
      lines.map((event) => h("p", event.text)),
    )
  );
}
