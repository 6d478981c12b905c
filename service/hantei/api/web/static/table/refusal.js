// A refusal, with the faults in its input and the rule that it cites.

import { h } from "../lib/dom.js";
import { ruleButton } from "./rules.js";
import { term } from "./terms.js";

export function refusalNotice(refusal, table) {
  if (!refusal) return null;
  const place = (path) =>
    path
      .match(/\w+/g)
      .map((part) => (isNaN(part) ? term(part) : Number(part) + 1))
      .join(" › ");
  return h(
    ".notice",
    { role: "alert" },
    h("p", refusal.detail ?? refusal.message, table && ruleButton(refusal.rule, table)),
    refusal.errors?.map(({ field, message }) => h("p", field && h("b", place(field), ": "), message)),
  );
}
