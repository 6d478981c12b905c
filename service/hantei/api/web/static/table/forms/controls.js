// @ts-check
// A control for any field: from its choice if the action gives one, and else from its schema.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, focusOn } from "../screen.js";
import { oneOf, reason, someOf } from "./choices.js";
import { grouped, help, labelled, marks, option } from "./fields.js";
import { files } from "./files.js";
import { allows, isTag, kindOf, shapeOf, shapesOf } from "./schema.js";
import { blank, same } from "./values.js";

/** @import { Untyped } from "hantei-client/types" */
/** @import { Control } from "./fields.js" */
/** @import { Schema } from "./schema.js" */

const LONGEST_SLIDER = 40;
const LONGEST_LINE = 300;

/** @type {Control} */
export function control(field, value, set) {
  const { choice, schema, around } = field;
  const kind = kindOf(schema);
  if (kind === "boolean" && typeof value === "boolean") return checkbox(field, value, set);
  if (choice?.kind === "ONE") return oneOf(field, choice.options, value, set);
  if (choice?.kind === "SOME") return someOf(field, value, set);
  const candidates = around.candidates?.((schema.items ?? schema)["x-refers-to"] ?? "");
  if (candidates && kind === "text") return oneOf(field, candidates, value, set);
  if (candidates)
    return someOf(
      { ...field, choice: { field: field.path, kind: "SOME", min: 0, max: null, options: candidates } },
      value,
      set,
    );
  if (field.path === "realDice" && kind === "list") return dice(field, value, set);
  return CONTROLS[kind](field, value, set);
}

/** @type {Record<ReturnType<typeof kindOf>, Control>} */
const CONTROLS = {
  boolean: (field, value, set) =>
    oneOf(field, [option(true, t("Yes", "はい")), option(false, t("No", "いいえ"))], value, set),
  enum: (field, value, set) =>
    oneOf(
      field,
      (field.schema.oneOf ?? []).map((each) => option(each.const, each.title)),
      value,
      set,
    ),
  record: (field, value, set) => grouped(field, "record", properties(field, value ?? {}, set)),
  file: files,
  either,
  list,
  number,
  text,
};

/** @type {(set: (value: Untyped) => void) => (event: Untyped) => void} */
const typing = (set) => (event) => set(event.target.value);

/** @type {(field: Parameters<Control>[0], value: Untyped, set: (value: Untyped) => void) => object} */
const typed = ({ path, schema, isRequired }, value, set) => ({
  name: path,
  value: value ?? "",
  autocomplete: "off",
  "aria-required": isRequired,
  placeholder: isRequired ? null : String(schema.default ?? t("optional", "省略可")),
  oninput: typing(set),
});

/** @type {Control} */
function text(field, value, set) {
  const isLong = (field.schema.maxLength ?? 0) > LONGEST_LINE;
  return labelled(field, "text", h(isLong ? "textarea" : "input", typed(field, value, set)));
}

/** @type {Control} */
function number(field, value, set) {
  const { min = null, max = null } = field.choice ?? {};
  // A phone's number pad has no minus.
  const input = h("input", {
    ...typed(field, value, set),
    inputmode: (min ?? field.schema.minimum ?? -1) >= 0 ? "numeric" : null,
  });
  if (min === null || max === null) return labelled(field, "number", input);
  const slides = max > min && max - min <= LONGEST_SLIDER;
  const slider = h("input", {
    type: "range",
    min,
    max,
    value: value || min,
    oninput: typing(set),
    tabindex: -1,
    "aria-hidden": true,
  });
  const range = h("small.hint", t(`${min} to ${max}`, `${min}〜${max}`));
  return labelled(field, "range", h("span.number", input, slides && slider, range));
}

/** @type {Control} */
function dice(field, value, set) {
  const attributes = {
    ...typed(field, Array.isArray(value) ? value.join(" ") : value, set),
    placeholder: "6 5 4",
  };
  return labelled(field, "text", h("input", attributes));
}

/** @type {Control} */
function checkbox(field, value, set) {
  const box = h("input", { type: "checkbox", name: field.path, checked: value, onchange: () => set(!value) });
  const chosen = field.choice?.options.find((each) => each.value === value);
  return h(
    ".control",
    marks(field, "check"),
    h("label.check", box, field.schema.title),
    reason(chosen),
    help(field),
  );
}

/**
 * A record's fields. The advanced ones are folded away unless one of them is set.
 * @type {Control}
 */
function properties({ path, schema, around }, value, set) {
  const all = Object.entries(schema.properties ?? {}).filter(([, property]) => !isTag(property));
  const part = (/** @type {[string, Schema]} */ [name, property]) => {
    const field = {
      path: `${path}.${name}`,
      schema: property,
      isRequired: schema.required?.includes(name) ?? false,
      around,
    };
    return control(field, name in value ? value[name] : property.default, (item) =>
      set({ ...value, [name]: item }),
    );
  };
  const advanced = all.filter(([, property]) => property["x-advanced"]);
  const count = advanced.filter(
    ([name, property]) => name in value && value[name] !== "" && !same(value[name], property.default),
  ).length;
  return h(
    ".fields.nested",
    all.filter((each) => !advanced.includes(each)).map(part),
    advanced.length > 0 &&
      h("details.more", { open: count > 0 }, moreSummary(count), h(".fields", advanced.map(part))),
  );
}

/** @param {number} count How many of the folded fields are set. */
export const moreSummary = (count) =>
  h("summary", t("More", "詳細"), count > 0 && h("span.tag.cool", t(`${count} set`, `${count}件を指定`)));

/**
 * One of several shapes, or none: which, and then that shape's own fields.
 * @type {Control}
 */
function either(field, value, set) {
  const shapes = shapesOf(field.schema);
  const shape = value == null ? null : shapeOf(field.schema, value);
  const inner = shape && (shape.properties ? properties : items)({ ...field, schema: shape }, value, set);
  if (shapes.length === 1) {
    const onchange = () => set(shape ? null : blank(shapes[0]));
    const box = h("input", { type: "checkbox", name: field.path, checked: Boolean(shape), onchange });
    return h(
      "fieldset.control.field",
      marks(field, "optional"),
      h("legend", h("label.check", box, field.schema.title)),
      help(field),
      inner,
    );
  }
  const schema = { title: t("Kind", "種類"), type: allows(field.schema, "null") ? "null" : "integer" };
  const which = { ...field, path: `${field.path}.kind`, schema, around: {} };
  const choose = (/** @type {number | null} */ index) => set(index === null ? null : blank(shapes[index]));
  const kinds = shapes.map((each, index) => option(index, each.title));
  return grouped(field, "record", oneOf(which, kinds, shape && shapes.indexOf(shape), choose), inner);
}

/** @type {Control} */
function list(field, value, set) {
  return grouped(field, "list", items(field, value ?? [], set));
}

/** @type {Control} */
function items({ path, schema, around }, /** @type {Untyped[]} */ values, set) {
  const itemSchema = schema.items ?? schema;
  const item = (/** @type {Untyped} */ value, /** @type {number} */ index) => {
    const title = `${schema.title} ${index + 1}`;
    const field = { path: `${path}[${index}]`, schema: { ...itemSchema, title }, isRequired: true, around };
    const remove = {
      type: "button",
      "aria-label": t(`Remove ${title}`, `${title}を削除`),
      onclick: () => set(values.toSpliced(index, 1)),
    };
    return h(
      ".item",
      control(field, value, (next) => set(values.with(index, next))),
      h("button.remove.quiet", remove, "✕"),
    );
  };
  function add() {
    set([...values, blank(itemSchema)]);
    focusOn(`[data-field="${path}[${values.length}]"] :is(input, select, textarea)`);
  }
  return [
    values.map(item),
    values.length < (schema.maxItems ?? Infinity) && button(t("Add", "追加"), add, ".add.small"),
  ];
}
