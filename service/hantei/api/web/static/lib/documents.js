// Writing GraphQL documents from the schema.

import { isLeaf, typeOf, written } from "./schema.js";

/** The selection set of all that a type has, less the fields that take arguments. */
export function everything(reference, within = []) {
  const type = typeOf(reference);
  if (isLeaf(type)) return "";
  const inner = (each) => everything(each, [...within, type]);
  const parts =
    type.kind === "UNION"
      ? type.possibleTypes.map(({ name }) => `... on ${name} ${inner(name)}`)
      : type.fields
          .filter((field) => !field.args.length && !within.includes(typeOf(field.type)))
          .map((field) => `${field.name} ${inner(field.type)}`);
  return `{ ${parts.join(" ")} }`;
}

/** An operation on one root field, with a variable for each of these arguments. */
export function operation(kind, field, argumentNames, selection) {
  const given = field.args.filter(({ name }) => argumentNames.includes(name));
  const list = (items) => (items.length ? `(${items.join(", ")})` : "");
  const variables = list(given.map(({ name, type }) => `$${name}: ${written(type)}`));
  const values = list(given.map(({ name }) => `${name}: $${name}`));
  const title = field.name[0].toUpperCase() + field.name.slice(1);
  return `${kind} ${title}${variables} { ${field.name}${values} ${selection} }`;
}

/** A document that we wrote on one line, with a field to a line. */
export function indented(document) {
  const lines = [];
  let depth = 0;
  for (const [part] of document.matchAll(/(?:^\w+ |\.\.\. on )?\w+(?:\([^)]*\))?|[{}]/g)) {
    if (part === "}") depth--;
    if (part === "{") lines.push(`${lines.pop()} {`);
    else lines.push("  ".repeat(depth) + part);
    if (part === "{") depth++;
  }
  return lines.join("\n");
}
