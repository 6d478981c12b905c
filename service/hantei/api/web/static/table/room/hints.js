// @ts-check
// The moves that the computer would consider. Choosing one fills in its form, and sends nothing.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { disclosure } from "../screen.js";
import { inWords } from "./order.js";

/** @import { Suggestion } from "hantei-client/types" */
/** @import { Desk } from "../desk.js" */
/** @import { Values } from "../forms/form.js" */

const HINTS_SHOWN = 3;

/** @param {Desk} desk */
export function hints(desk) {
  return disclosure("hints", t("Hints", "ヒント"), () => {
    const { seat, answers, signal } = desk.table.session;
    const { answer, isFresh } = answers.get("hints", "hints", () => seat.suggestions({}, { signal }));
    if (!isFresh) return h("p.hint", t("Thinking…", "考え中…"));
    /** @type {Suggestion[]} */
    const suggestions = answer?.suggestions ?? [];
    if (!suggestions.length)
      return h("p.hint", t("The computer has no advice on this.", "この場面へのヒントはありません。"));
    return h(
      "ul.hints",
      suggestions.slice(0, HINTS_SHOWN).map((each) => hint(desk, each)),
    );
  });
}

/** @type {(desk: Desk, suggestion: Suggestion) => unknown} */
function hint(desk, { command, label, reason, weight, input }) {
  const values = /** @type {Values} */ (input);
  const action = desk.table.session.actions.find(
    (each) =>
      each.allowed &&
      each.command === command &&
      [null, values.step].includes(each.step) &&
      [null, values.character].includes(each.character),
  );
  if (!action) return null;
  // A field that the hint leaves out is at its default, whatever the form held before.
  const whole = () =>
    Object.fromEntries(
      desk.formOf(action).fields.map(({ name, schema }) => [name, values[name] ?? schema.default]),
    );
  const words = inWords(desk.table, action, values);
  return h(
    "li",
    h(
      "button",
      { type: "button", onclick: () => desk.open(action, whole()) },
      h("b", words || label),
      h("span.tag.cool", `${Math.max(Math.round(weight * 100), 1)}%`),
      h("small.hint", words && `${label} · `, reason),
    ),
  );
}
