// A JSON Schema as rows of fields. What is nested is drawn when it is opened, as a view runs to hundreds of rows.

import { prose } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { alternatives, resolved } from "./contract.js";

const MOST_NAMED = 3;

/** The nested rows that the reader has opened, by their path. */
const opened = new Set();

/** `path` tells this schema's place from every other, and `render` draws the page again. */
export function shape(schema, path, render) {
  const records = recordsIn(schema);
  if (records.length === 1) {
    const [{ properties, required = [] }] = records;
    return Object.entries(properties).map(([name, each]) =>
      row(name, each, required.includes(name), path, render),
    );
  }
  return records.map((record) => row(record.title, record, false, path, render));
}

export function row(name, schema, isRequired, within, render) {
  const path = `${within}.${name}`;
  const head = [
    h("code", h("b", name)),
    typeName(schema) !== name && h("code.type", typeName(schema)),
    isRequired && h("small.required", t("required", "必須")),
    h(
      "p.hint",
      prose(resolved(schema).description ?? alternatives(schema)[0].description),
      " ",
      limits(schema),
    ),
  ];
  if (!recordsIn(schema).length) return h(".property", { key: name }, head);
  const ontoggle = () => (opened.add(path), render());
  return h(
    "details.property",
    { key: name, ontoggle },
    h("summary", head),
    opened.has(path) && shape(schema, path, render),
  );
}

function recordsIn(schema) {
  return alternatives(schema).flatMap((each) =>
    each.items ? recordsIn(each.items) : each.properties ? [each] : [],
  );
}

function typeName(schema) {
  const names = alternatives(schema).map((each) =>
    each.items ? `[${typeName(each.items)}]` : (each.title ?? each.type ?? "JSON"),
  );
  const orNull = resolved(schema).anyOf?.some(({ type }) => type === "null") ? " | null" : "";
  return (
    (names.length > MOST_NAMED
      ? t(`one of ${names.length}`, `${names.length}種のいずれか`)
      : names.join(" | ")) + orNull
  );
}

function limits(schema) {
  const [each] = alternatives(schema);
  const values = "const" in each ? [each.const] : (each.enum ?? (each.items && resolved(each.items).enum));
  const byDefault = JSON.stringify(schema.default ?? each.default);
  const notes = [
    values?.join(" | "),
    ("minimum" in each || "maximum" in each) && `${each.minimum ?? ""}…${each.maximum ?? ""}`,
    each.maxLength && t(`up to ${each.maxLength} characters`, `${each.maxLength}文字まで`),
    each.maxItems && t(`up to ${each.maxItems} items`, `${each.maxItems}個まで`),
    byDefault && t(`default ${byDefault}`, `既定値 ${byDefault}`),
  ];
  return notes.filter(Boolean).map((note) => h("span.limit", note));
}
