// The seat's events: the latest command first, and each command's events in order.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { ruleButton } from "./rules.js";
import { EVENTS_KEPT } from "./table.js";

const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });

export function log(table, drawing) {
  const line = (event) =>
    h(
      "p.event",
      h("span.text", event.text),
      ruleButton(event.rule, table),
      h("span.faces", drawing.illustrate?.(event)),
    );
  const entry = ([revision, events]) => {
    const [{ actor, at }] = events;
    return h(
      "li",
      { key: revision },
      h("small.hint", h("b", table.name(actor)), clock.format(new Date(at))),
      events.map(line),
    );
  };
  const cut = t(`The latest ${EVENTS_KEPT} events are shown.`, `最新の${EVENTS_KEPT}件を表示しています。`);
  return h(
    ".log",
    { role: "log" },
    h("ol", [...Map.groupBy(table.events, (event) => event.revision)].reverse().map(entry)),
    table.events.length === EVENTS_KEPT && h("p.hint", cut),
  );
}
