// @ts-check
// Between an input and a form's values, which hold whatever was typed until they are sent.

import { t } from "../../lib/language.js";
import { allows, kindOf, shapeOf, shapesOf } from "./schema.js";

/** @import { FieldError, Untyped } from "hantei-client/types" */
/** @import { Schema } from "./schema.js" */

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** The value of a field that takes files. */
export class Files {
  /**
   * @param {{name: string, content: string}[]} chosen Each as text, or in Base64.
   * @param {string} pasted
   */
  constructor(chosen, pasted) {
    this.chosen = chosen;
    this.pasted = pasted;
  }
}

/**
 * What a new item of a list, or a record that was just switched on, begins as.
 * @param {Schema} schema
 * @returns {Untyped}
 */
export function blank(schema) {
  const [shape] = shapesOf(schema);
  switch (kindOf(shape)) {
    case "record":
      return Object.fromEntries(
        (shape.required ?? []).map((name) => [name, blank(shape.properties?.[name] ?? shape)]),
      );
    case "list":
      return [];
    case "enum":
      return shape.oneOf?.[0].const;
    case "boolean":
      return false;
    default:
      return "";
  }
}

/**
 * The value as the API takes it, or undefined to leave it out.
 * @param {Untyped} value
 * @param {Schema} schema
 * @param {string} path
 * @param {FieldError[]} faults Is given whatever cannot be read.
 * @returns {Untyped}
 */
export function asInput(value, schema, path, faults) {
  if (value === null) return schema.default === null ? undefined : null;
  if (value === undefined || (typeof value === "string" && !value.trim())) return undefined;
  const shape = shapeOf(schema, value);
  const fault = (/** @type {string} */ message) => void faults.push({ field: path, message });
  switch (kindOf(shape)) {
    case "record":
      return asRecord(value, shape, path, faults);
    case "list": {
      // Only dice are typed as one text. Nothing but a number can be taken for their separator.
      /** @type {Untyped[]} */
      const items = typeof value === "string" ? value.normalize("NFKC").split(/[\s,、]+/) : value;
      const read = items.map((item, index) =>
        asInput(item, shape.items ?? shape, `${path}[${index}]`, faults),
      );
      return read.filter((item) => item !== undefined);
    }
    case "number":
      return asNumber(value, shape) ?? fault(t("enter a whole number", "整数を入力してください"));
    case "file":
      return value instanceof Files ? asFiles(value, shape, fault) : value;
    default:
      return value;
  }
}

/** @type {(value: Untyped, schema: Schema, path: string, faults: FieldError[]) => Record<string, Untyped>} */
function asRecord(value, schema, path, faults) {
  /** @type {Record<string, Untyped>} */
  const input = {};
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    const [field, known] = [path ? `${path}.${name}` : name, faults.length];
    const item = asInput(value[name], property, field, faults);
    if (item !== undefined) input[name] = item;
    else if (schema.required?.includes(name) && faults.length === known) {
      faults.push({ field, message: t("fill this in", "入力してください") });
    }
  }
  return input;
}

/**
 * A Japanese keyboard gives full-width digits, and a long vowel mark for a minus.
 * @param {unknown} typed
 * @param {Schema} schema
 */
function asNumber(typed, schema) {
  const text = String(typed)
    .normalize("NFKC")
    .trim()
    .replace(/^[−ー‐]/, "-")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "");
  const pattern = allows(schema, "integer") ? /^[-+]?\d{1,15}$/ : /^[-+]?\d{1,15}(\.\d+)?$/;
  return pattern.test(text) ? Number(text) : undefined;
}

/**
 * Where the API reads text by itself it gets the text, since it can name the place of a fault.
 * @param {Files} files
 * @param {Schema} schema
 * @param {(message: string) => undefined} fault
 */
function asFiles({ chosen, pasted }, schema, fault) {
  const texts = [...chosen.map(({ content }) => content), ...(pasted.trim() ? [pasted] : [])];
  if (texts.length > 1) {
    return allows(schema, "array")
      ? texts
      : fault(
          t("choose a file or paste one, not both", "ファイルの選択と貼り付けは、どちらか一方にしてください"),
        );
  }
  try {
    return allows(schema, "string") || !texts.length ? texts[0] : JSON.parse(texts[0]);
  } catch {
    return fault(t("it is not JSON", "JSON として読み取れません"));
  }
}
