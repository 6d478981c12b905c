// @ts-check
// Reading the JSON Schemas that `/forms` serves.

/** @import { Untyped } from "hantei-client/types" */

/**
 * @typedef {{
 *   title: string, description?: string, type?: string | string[], default?: Untyped, const?: Untyped,
 *   properties?: Record<string, Schema>, required?: string[], items?: Schema, oneOf?: Schema[], anyOf?: Schema[],
 *   minimum?: number, maxLength?: number, minItems?: number, maxItems?: number,
 *   contentMediaType?: string, contentEncoding?: string,
 *   "x-advanced"?: boolean, "x-placeholder"?: boolean, "x-refers-to"?: string, "x-upload"?: string,
 * }} Schema
 */

/**
 * Replaces each `$ref` by what it names, so that a record which contains itself becomes a cycle.
 * @param {Untyped} part
 * @param {Record<string, Schema>} [definitions]
 */
export function resolveReferences(part, definitions) {
  if (!part || typeof part !== "object") return;
  definitions = part.$defs ?? definitions;
  if (typeof part.$ref === "string")
    Object.assign(part, definitions?.[part.$ref.split("/").at(-1)], { $ref: undefined });
  else if (!("$ref" in part)) for (const inner of Object.values(part)) resolveReferences(inner, definitions);
}

/** @type {(schema: Schema, type: string) => boolean} */
export const allows = (schema, type) =>
  [schema.type].flat().includes(type) || Boolean(schema.anyOf?.some((each) => each.type === type));

/** @param {Schema} schema */
export function kindOf(schema) {
  if (schema.anyOf) return "either";
  if (schema.oneOf) return "enum";
  if (schema.properties) return "record";
  if (schema.items) return "list";
  if (schema.contentEncoding || allows(schema, "object")) return "file";
  if (allows(schema, "boolean")) return "boolean";
  return allows(schema, "string") ? "text" : "number";
}

/** Those of `anyOf` besides null. @param {Schema} schema */
export const shapesOf = (schema) => schema.anyOf?.filter((each) => each.type !== "null") ?? [schema];

/** Whether a property is the one that tells a union's records apart. @param {Schema} schema */
export const isTag = (schema) => schema.oneOf?.length === 1 && schema.default === schema.oneOf[0].const;

/**
 * The one of a schema's shapes that a value has.
 * @param {Schema} schema
 * @param {Untyped} value
 */
export function shapeOf(schema, value) {
  const shapes = shapesOf(schema);
  const fits = (/** @type {Schema} */ shape) =>
    Object.entries(shape.properties ?? {}).some(
      ([name, each]) => isTag(each) && value?.[name] === each.default,
    );
  return shapes.find(fits) ?? shapes[0];
}

/**
 * A property, found through any lists and alternatives.
 * @param {Schema | undefined} schema
 * @param {string} name
 * @returns {Schema | undefined}
 */
export function propertyOf(schema, name) {
  if (!schema) return undefined;
  const found = shapesOf(schema).map((shape) =>
    shape.items ? propertyOf(shape.items, name) : shape.properties?.[name],
  );
  return found.find(Boolean);
}

/**
 * A fault's field in words: `weapons[0].key` is "Weapons › 1 › Key". A place within a file stays as it is written.
 * @param {Schema | undefined} schema
 * @param {string} field
 */
export function placeOf(schema, field) {
  const parts = field.match(/\[[^\]]*\]|[^.[]+/g) ?? [];
  const words = parts.map((part) => {
    if (part.startsWith("["))
      return /^\[\d+\]$/.test(part) ? Number(part.slice(1, -1)) + 1 : part.slice(1, -1);
    schema = propertyOf(schema, part);
    return schema?.title ?? part;
  });
  return words.join(" › ");
}
