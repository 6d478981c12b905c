// A form control for any field: from its choice if the action gives one, and else from its type.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isLeaf, isRequired, nullable, typeOf } from "../lib/schema.js";
import { term } from "./terms.js";
import { blank, same } from "./values.js";

const MOST_CHIPS = 6;
const LONGEST_SLIDER = 40;
const NONE = { value: null, label: t("Not set", "指定なし"), allowed: true };

/** `field` is `{name, description, type, choice?, path?, label?, picture?}`, and `set` takes its new value. */
export function control(field, value, set) {
  field = { ...field, path: field.path ?? field.name, label: field.label ?? term(field.name) };
  const { choice, type } = field;
  const { kind, name, ofType } = nullable(type);
  if (choice?.kind === "NUMBER") return number(field, value, set);
  if (choice?.kind === "SOME") return some(field, value ?? [], set);
  if (choice) return one(field, choice.options, value, set);
  if (kind === "ENUM")
    return one(
      field,
      typeOf(type).enumValues.map(({ name }) => listed(name, term(name))),
      value,
      set,
    );
  if (name === "Boolean")
    return one(field, [listed(true, t("Yes", "はい")), listed(false, t("No", "いいえ"))], value, set);
  if (kind === "INPUT_OBJECT") return record(field, value, set);
  if (kind === "LIST" && (!isLeaf(ofType) || nullable(ofType).kind === "ENUM"))
    return list(field, value ?? [], set);
  return labelled(field, text(field, Array.isArray(value) ? value.join(", ") : value, set));
}

const listed = (value, label) => ({ value, label, allowed: true });

const labelled = ({ path, label, description, type, choice }, ...content) =>
  h(
    "label.field",
    { key: path, title: description, is: { short: !choice && nullable(type).name === "Int" } },
    h("span", label),
    content,
  );

const grouped = ({ path, label, description }, ...content) =>
  h("fieldset.field", { key: path, title: description }, h("legend", label), content);

const reason = (option) => option?.refusal && h("small.reason", option.refusal.detail);

function text({ path, type, choice }, value, set) {
  return h("input", {
    name: path,
    value: value ?? "",
    autocomplete: "off",
    inputmode: choice?.min >= 0 ? "numeric" : null,
    "aria-required": isRequired(type),
    placeholder: placeholder(type),
    oninput: (event) => set(event.target.value),
  });
}

function placeholder(type) {
  if (nullable(type).kind === "LIST") return t("separate with commas", "「、」で区切って入力");
  return isRequired(type) ? null : t("optional", "省略可");
}

function number(field, value, set) {
  const { min, max } = field.choice;
  const oninput = (event) => set(event.target.value);
  const slides = max > min && max - min <= LONGEST_SLIDER;
  const slider = h("input", {
    type: "range",
    min,
    max,
    value: value || 0,
    oninput,
    tabindex: -1,
    "aria-hidden": true,
  });
  const range = h("small.hint", t(`${min} to ${max}`, `${min}〜${max}`));
  return h(
    "label.field",
    { key: field.path, title: field.description },
    h("span", field.label),
    h(".number", text(field, value, set), slides && slider, range),
  );
}

// An option is judged with the example's other fields, so one that is barred there may suit the form as it
// is now. It is greyed and gives its reason, and can still be picked: the referee has the last word.
function chip(field, type, option, checked, onchange, place) {
  const picture = field.picture?.(option.value);
  return h(
    "label.chip",
    { is: { barred: !option.allowed, pictured: picture }, title: option.refusal?.detail },
    h("input.unseen", { type, name: field.path, checked, onchange, "aria-label": option.label }),
    place && h("b.place", place),
    picture || option.label,
  );
}

function one(field, offered, value, set) {
  const mayOmit = !isRequired(field.type) && !offered.some((option) => option.value === null);
  const options = mayOmit && (value == null || !field.isPreset) ? [NONE, ...offered] : offered;
  const chosen = options.find((option) => same(option.value, value));
  if (options.length <= MOST_CHIPS) {
    const chips = options.map((option) =>
      chip(field, "radio", option, option === chosen, () => set(option.value)),
    );
    return grouped(field, h(".chips", chips), reason(chosen));
  }
  const items = options.map((option, index) =>
    h("option", { value: index, is: { barred: !option.allowed } }, option.allowed ? "" : "× ", option.label),
  );
  const onchange = (event) => set(options[event.target.value].value);
  return labelled(
    field,
    h("select", { name: field.path, value: options.indexOf(chosen), onchange }, items),
    reason(chosen),
  );
}

function some(field, values, set) {
  const { options, min, max } = field.choice;
  const picked = [];
  for (const value of values) picked.push(options.find((o) => same(o.value, value) && !picked.includes(o)));
  const isRanking = min === options.length && min > 1;
  const chips = options.map((option) => {
    const place = picked.indexOf(option);
    const toggle = () => set(place < 0 ? [...values, option.value] : values.toSpliced(place, 1));
    return chip(field, "checkbox", option, place >= 0, toggle, isRanking && place >= 0 && place + 1);
  });
  const count =
    min === max ? t(`Pick ${min}`, `${min}個選ぶ`) : t(`Pick ${min} to ${max}`, `${min}〜${max}個選ぶ`);
  return grouped(
    field,
    h(".chips", chips),
    (min > 0 || max < options.length) && h("small.hint", count),
    picked.map(reason),
  );
}

const button = (label, onclick) => h("button.small", { type: "button", onclick }, label);

function record(field, value, set) {
  if (value == null)
    return grouped(
      field,
      button(t("Set", "指定する"), () => set(blank(field.type))),
    );
  const { inputFields, isOneOf } = typeOf(field.type);
  const part = (inner) =>
    control({ ...inner, path: `${field.path}.${inner.name}` }, value[inner.name], (item) =>
      set({ ...value, [inner.name]: item }),
    );
  const parts = isOneOf ? alternative(field, value, set, part) : inputFields.map(part);
  return grouped(
    field,
    h(".nested", parts, !isRequired(field.type) && button(t("Leave out", "指定しない"), () => set(null))),
  );
}

/** A `@oneOf` input: which kind, and then that kind's own fields. */
function alternative(field, value, set, part) {
  const kinds = typeOf(field.type).inputFields;
  const current = kinds.find(({ name }) => name in value);
  const which = { path: `${field.path}.kind`, label: term("kind"), type: { kind: "NON_NULL" } };
  const choose = (name) => set({ [name]: blank(kinds.find((kind) => kind.name === name).type) });
  const options = kinds.map(({ name }) => listed(name, term(name)));
  const required = { ...current, type: { kind: "NON_NULL", ofType: current.type } };
  return [one(which, options, current.name, choose), !isLeaf(current.type) && part(required)];
}

function list(field, values, set) {
  const type = nullable(field.type).ofType;
  const items = values.map((value, index) =>
    h(
      ".item",
      control({ path: `${field.path}[${index}]`, label: index + 1, type }, value, (item) =>
        set(values.with(index, item)),
      ),
      button(t("Remove", "削除"), () => set(values.toSpliced(index, 1))),
    ),
  );
  return grouped(
    field,
    items,
    button(t("Add", "追加"), () => set([...values, blank(type)])),
  );
}
