// Between a command's input and a form's values, which hold whatever was typed until they are sent.

import { Refusal } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { isRequired, named, nullable, typeOf } from "../lib/schema.js";

/** What an example has in place of narration. */
export const ELLIPSIS = "…";

export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export const asTyped = (example) =>
  Object.fromEntries(Object.entries(example).map(([name, value]) => [name, value === ELLIPSIS ? "" : value]));

/** The input's fields, each with its `choice`, less those that the action settles or has no option for. */
export function fieldsToFill(action, type, takesRealDice) {
  const settled = { step: action.step, character: action.character, realDice: !takesRealDice };
  return (type ? typeOf(type).inputFields : [])
    .map((field) => ({ ...field, choice: action.choices.find((choice) => choice.field === field.name) }))
    .filter(({ name, choice }) =>
      choice ? choice.kind === "NUMBER" || choice.options.length : !settled[name],
    );
}

/** What a new item of a list, or a record just switched on, begins as. */
export function blank(type) {
  const { kind, name } = nullable(type);
  if (kind === "LIST") return [];
  if (kind === "ENUM") return typeOf(type).enumValues[0].name;
  if (kind === "SCALAR") return name === "Boolean" ? true : "";
  const { inputFields, isOneOf } = typeOf(type);
  const fields = isOneOf ? inputFields.slice(0, 1) : inputFields.filter((field) => isRequired(field.type));
  return Object.fromEntries(fields.map((field) => [field.name, blank(field.type)]));
}

/** The value as the API takes it, or undefined to leave it out. */
export function asInput(value, type, path = "") {
  const { kind, name, ofType } = nullable(type);
  if (value == null || (value === "" && kind !== "LIST")) {
    if (isRequired(type) && path) throw fault(path, t("fill this in", "入力してください"));
    return undefined;
  }
  if (kind === "LIST") {
    const items = typeof value === "string" ? split(value, ofType) : value;
    if (value === "" && !isRequired(type)) return undefined;
    return items.map((item, index) => asInput(item, ofType, `${path}[${index}]`));
  }
  if (kind === "INPUT_OBJECT") {
    const read = (field) =>
      asInput(value[field.name], field.type, path ? `${path}.${field.name}` : field.name);
    const entries = typeOf(type).inputFields.map((field) => [field.name, read(field)]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  }
  return name === "Int" || name === "Float" ? asNumber(value, name, path) : value;
}

function split(typed, itemType) {
  const between = named(itemType).name === "String" ? /[,，、､\n]/ : /[,，、､\s]/;
  return typed
    .split(between)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A Japanese keyboard gives full-width digits, and a long vowel mark for a minus. */
function asNumber(typed, typeName, path) {
  const text = String(typed)
    .normalize("NFKC")
    .replace(/[−ー‐]/, "-")
    .trim();
  const number = /^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
  if (typeName === "Float" ? Number.isFinite(number) : number === (number | 0)) return number;
  throw fault(path, t("enter a whole number of up to nine digits", "9桁までの整数を入力してください"));
}

function fault(field, message) {
  const detail = t("The form is not ready to send.", "入力内容を確認してください。");
  return new Refusal({ code: "INVALID_INPUT", detail, errors: [{ field, message }] });
}
