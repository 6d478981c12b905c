// What is being decided at a PBC table; and when nothing is, what was decided last.

import { h } from "../../lib/dom.js";
import { card, figures, figuresOf, tag } from "../pieces.js";

export function scenes(table, illustrate) {
  const { checks, readings, conveniences, creations } = table.view;
  const open = [
    ...checks.map((each) => check(each, table)),
    ...readings.map((each) => reading(each, table)),
    ...conveniences.map((each) => convenience(each, table)),
    ...creations.map((each) => creation(each, table)),
  ];
  if (open.length) return h(".scenes", open);
  const last = table.latest(table.events.findLast((event) => illustrate(event).length)?.type);
  const told = (event) => h(".row", h(".pieces", illustrate(event)), h("p", event.text));
  return last.length > 0 && h(".scene", last.filter((event) => event.rule).map(told));
}

function check({ step, kind, purpose, sides, targetValue, secret }, table) {
  const side = ({ character, baseValue, stage, cards, total }) =>
    h(
      ".row",
      h("b", table.name(character)),
      h("span.hint", `${table.label("checks.sides.baseValue")} ${baseValue}`),
      h(".pieces", cards?.length ? cards.map((code) => card(code)) : stage === "SEALED" && card()),
      total === null ? tag(table.say("checks.sides.stage", stage)) : h("b.total", total),
    );
  const target = targetValue ?? (secret ? "?" : null);
  return h(
    ".scene",
    { key: step },
    h(
      ".row",
      h("h3", table.say("checks.kind", kind)),
      target !== null && tag(`${table.label("checks.targetValue")} ${target}`, "warn"),
    ),
    purpose && h("p.caption", purpose),
    sides.map(side),
  );
}

function reading(each, table) {
  const title = `${table.say("readings.kind", each.kind)} · ${table.name(each.character)}`;
  const criticals = each.results.length > 0 && h("b.total.warn", `${each.results.join(" + ")} + …`);
  return h(
    ".scene",
    { key: each.step },
    h("h3", title),
    figuresOf(table, "readings", each, ["key", "bonus", "criticalValue"]),
    criticals,
  );
}

function convenience(each, table) {
  const title = `${table.label("conveniences")} · ${table.name(each.character)}`;
  return h(
    ".scene",
    { key: each.step },
    h("h3", title),
    h("p.caption", each.narration),
    figuresOf(table, "conveniences", each, ["price"]),
  );
}

function creation({ step, character, subAbilities, cards }, table) {
  return h(
    ".scene",
    { key: step },
    h("h3", `${table.label("creations")} · ${table.name(character)}`),
    figures(subAbilities.map((value, index) => ["ABCDEFGH"[index], value])),
    h(
      ".pieces.held",
      cards.map((code) => card(code)),
    ),
  );
}
