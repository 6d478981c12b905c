// Any view at all, drawn from its shape alone.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { term } from "../table/terms.js";
import { oddsBar, sheet } from "./pieces.js";

export function stage(table) {
  const isCast = (value) => Array.isArray(value) && table.cast.includes(value[0]);
  const facts = Object.entries(table.view).filter(([name, value]) => name !== "table" && !isCast(value));
  const latest = table.events.filter((event) => event.revision === table.events.at(-1).revision);
  return [latest.map((event) => h("p.caption", event.text)), record(Object.fromEntries(facts), table)];
}

export function sheets(table) {
  return table.cast.map(({ id, name, displayName, seat, ...facts }) =>
    sheet(table, { id, name: displayName || name, seat }, [], record(facts, table)),
  );
}

function record(facts, table) {
  const rows = Object.entries(facts).filter(([, value]) => value !== null && value.length !== 0);
  return (
    rows.length > 0 &&
    h(
      "dl.record",
      rows.map(([name, value]) => [h("dt", term(name)), h("dd", drawn(value, table))]),
    )
  );
}

function drawn(value, table) {
  if (value === null) return "—";
  if (Array.isArray(value))
    return h(
      "ul",
      value.map((item) => h("li", drawn(item, table))),
    );
  if (value?.fraction && "probability" in value) return oddsBar("", value);
  if (value && typeof value === "object") return record(value, table);
  if (typeof value === "boolean") return value ? t("Yes", "はい") : t("No", "いいえ");
  return table.name(value);
}
