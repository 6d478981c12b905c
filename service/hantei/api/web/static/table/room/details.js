// @ts-check
// Any part of the view, field by field under the titles of its form. So nothing in the view is out of reach.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { shapeOf } from "../forms/schema.js";
import { disclosure } from "../screen.js";

/** @import { Untyped } from "hantei-client/types" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Table } from "../table.js" */

/** The names of whatever has an id, by view. @type {WeakMap<object, Map<string, string>>} */
const namesByView = new WeakMap();

/** All of the view but its characters, whose sheets have theirs. @param {Table} table */
export function tableDetails(table) {
  const rest = () =>
    Object.fromEntries(Object.entries(table.view).filter(([name]) => !table.castFields.includes(name)));
  return disclosure("details table", t("All details of the table", "卓のすべての情報"), () =>
    details(table, table.forms.view, rest()),
  );
}

/**
 * A value with its form: a record as titles and values, a list as its items, and anything else in words.
 * @param {Table} table
 * @param {Schema} schema
 * @param {Untyped} value
 * @param {string} [path]
 * @returns {unknown}
 */
export function details(table, schema, value, path = "") {
  const shape = shapeOf(schema.items ?? schema, value);
  if (Array.isArray(value)) {
    const items = value.map((item, index) =>
      h("li", details(table, shape.items ?? schema.items ?? shape, item, `${path}.${index}`)),
    );
    return h("ul.items", { is: { records: value.some((item) => item && typeof item === "object") } }, items);
  }
  if (!shape.properties || value === null)
    return h("span", { "data-path": path }, inWords(table, shape, value));
  const rows = Object.entries(shape.properties)
    .filter(([name, property]) => isWorthShowing(name, property, value))
    .map(([name, property]) => {
      const inner = t(value[name], value[`${name}Ja`] ?? value[name]);
      const isNested = [inner].flat().some((item) => item && typeof item === "object");
      return h(
        ".fact",
        { is: { nested: isNested } },
        h("dt", property.title),
        h("dd", details(table, property, inner, `${path}.${name}`)),
      );
    });
  return rows.length > 0 ? h("dl.record", rows) : "—";
}

/**
 * Left out are what is empty, the ids by which a program tells things apart, and a name's twin in the other language.
 * @type {(name: string, schema: Schema, record: Untyped) => boolean}
 */
function isWorthShowing(name, schema, record) {
  const value = record[name];
  const isTwin = name.endsWith("Ja") && name.slice(0, -2) in record;
  const isId = schema["x-refers-to"] === "step" || (name === "id" && "name" in record);
  return (
    value != null &&
    value.length !== 0 &&
    !isTwin &&
    !isId &&
    !(name === "displayName" && value === record.name)
  );
}

/** @type {(table: Table, schema: Schema, value: Untyped) => unknown} */
function inWords(table, schema, value) {
  if (typeof value !== "string" || schema.oneOf || schema["x-refers-to"]) return table.say(schema, value);
  if (!namesByView.has(table.view)) namesByView.set(table.view, new Map(namesIn(table.view)));
  // What is left is somebody's own text, or an id that has no name.
  return namesByView.get(table.view)?.get(value) ?? h("span", { translate: "no" }, value);
}

/** @type {(value: Untyped) => [string, string][]} */
function namesIn(value) {
  if (!value || typeof value !== "object") return [];
  const inner = Object.values(value).flatMap(namesIn);
  return typeof value.id === "string" && value.name
    ? [[value.id, value.displayName || nameOf(value)], ...inner]
    : inner;
}
