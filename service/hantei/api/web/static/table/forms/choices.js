// @ts-check
// Controls for one option of a list, and for several.

import { prose } from "../../lib/code.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { grouped, labelled, option } from "./fields.js";
import { allows } from "./schema.js";
import { same } from "./values.js";

/** @import { Choice, Option, Untyped } from "hantei-client/types" */
/** @import { Control, Field } from "./fields.js" */

const MOST_CHIPS = 9;

/** @param {Option | undefined} chosen */
export const reason = (chosen) => chosen?.refusal && h("small.reason", chosen.refusal.detail);

/**
 * A barred option is greyed and gives its reason. It can still be picked, as another field may be about to change.
 * @param {Field} field
 * @param {Option} each
 * @param {{type: string, checked: boolean, onclick: () => void}} input
 * @param {number | false} [place] In a ranking.
 */
function chip({ path, around, isSuggested }, each, input, place) {
  const picture = around.picture?.(path, each.value);
  const is = { barred: !each.allowed, pictured: Boolean(picture), suggested: isSuggested && input.checked };
  const names = {
    name: path,
    "aria-label": each.label,
    "aria-description": each.description,
    "data-value": JSON.stringify(each.value),
  };
  return h(
    "label.chip",
    { is },
    h("input.unseen", { ...input, ...names }),
    picture || [
      h("span", place && h("b.place", place), each.label),
      each.description && h("small", each.description),
    ],
  );
}

/** @type {(options: Option[], chips: unknown[]) => unknown} */
const chipList = (options, chips) =>
  h(".chips", { is: { described: options.some((each) => each.description) } }, chips);

/** @type {(field: Field, options: Option[], value: Untyped, set: (value: Untyped) => void) => unknown} */
export function oneOf(field, offered, value, set) {
  const lacks = (/** @type {unknown} */ wanted) => !offered.some((each) => same(each.value, wanted));
  const mayOmit = allows(field.schema, "null") || value == null || value === "";
  const options = mayOmit && lacks(null) ? [option(null, t("Not set", "指定なし")), ...offered] : offered;
  const chosen = options.find((each) => same(each.value, value === "" ? null : value));
  const choose = (/** @type {Option} */ each) =>
    set(each.value ?? (allows(field.schema, "null") ? null : ""));
  if (options.length <= MOST_CHIPS) {
    const radio = (/** @type {Option} */ each) =>
      chip(field, each, { type: "radio", checked: each === chosen, onclick: () => choose(each) });
    return grouped(field, "one", chipList(options, options.map(radio)), reason(chosen));
  }
  const item = (/** @type {Option} */ each) =>
    h("option", { value: options.indexOf(each), "data-value": JSON.stringify(each.value) }, each.label);
  const barred = options.filter((each) => !each.allowed);
  const select = h(
    "select",
    {
      name: field.path,
      value: chosen ? options.indexOf(chosen) : "",
      onchange: (/** @type {Untyped} */ event) => choose(options[event.target.value]),
    },
    options.filter((each) => each.allowed).map(item),
    barred.length > 0 && h("optgroup", { label: t("Not now", "今は選べないもの") }, barred.map(item)),
  );
  return labelled(
    field,
    "select",
    select,
    chosen?.description && h("small.hint", chosen.description),
    reason(chosen),
  );
}

/**
 * The values after a press on an option. An example that holds just as many as are needed is only a filler, so the
 * first press replaces it. Any other may be what the character has now, which a press must add to.
 * @param {Choice} choice
 * @param {Untyped[]} values
 * @param {Untyped} value
 * @param {{isChosen: boolean, isSuggested?: boolean}} state
 */
export function afterPress({ min, max }, values, value, { isChosen, isSuggested }) {
  if (isSuggested && values.length === min) return [value];
  if (isChosen)
    return values.toSpliced(
      values.findIndex((each) => same(each, value)),
      1,
    );
  return max === 1 ? [value] : [...values, value];
}

/** @type {Control} */
export function someOf(field, value, set) {
  const choice = /** @type {Choice} */ (field.choice);
  const { options } = choice;
  const [min, max] = [choice.min ?? 0, choice.max ?? options.length];
  /** @type {Untyped[]} */
  const values = value ?? [];
  /** Two options can have one value, as two cards in a hand do. @type {(Option | undefined)[]} */
  const picked = [];
  for (const each of values)
    picked.push(options.find((one) => same(one.value, each) && !picked.includes(one)));
  const isRanking = min === options.length && min > 1;
  const chips = options.map((each) => {
    const place = picked.indexOf(each);
    const state = { isChosen: place >= 0, isSuggested: field.isSuggested };
    const replaces = () =>
      (state.isSuggested || !state.isChosen) &&
      field.around.replaces?.(field.path, each.value, state.isSuggested ? [] : values);
    const onclick = () => set(replaces() ? [each.value] : afterPress(choice, values, each.value, state));
    return chip(
      field,
      each,
      { type: "checkbox", checked: place >= 0, onclick },
      isRanking && place >= 0 && place + 1,
    );
  });
  const count =
    min === max ? t(`Pick ${min}`, `${min}個選ぶ`) : t(`Pick ${min} to ${max}`, `${min}〜${max}個選ぶ`);
  const spent = picked.reduce((sum, each) => sum + (each?.cost ?? 0), 0);
  return grouped(
    field,
    "some",
    chipList(options, chips),
    choice.budget != null &&
      h("b.budget", t(`Spent: ${spent} of ${choice.budget}`, `合計 ${spent} / ${choice.budget}`)),
    (min > 0 || max < options.length) && h("small.hint", count),
    // Picking none can mean all, which only the help says.
    !values.length &&
      !min &&
      !field.around.explains &&
      h("small.hint.unpicked", prose(field.schema.description)),
    reason(picked.find((each) => each?.refusal)),
  );
}
