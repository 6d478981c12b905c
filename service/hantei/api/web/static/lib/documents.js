// Writing GraphQL documents from the schema.

import { isLeaf, typeOf, written } from "./schema.js";

/** Within the server's default limit of 20, with the fields that lead to a view. */
const DEEPEST = 16;

/** The selection set of all that a type has down to some depth, less the fields that take arguments. */
export function everything(reference, depth = DEEPEST) {
  const type = typeOf(reference);
  if (isLeaf(type)) return "";
  const parts =
    type.kind === "UNION"
      ? type.possibleTypes.map(({ name }) => `... on ${name} ${everything(name, depth)}`)
      : type.fields
          .filter((field) => field.name !== "globalId")
          .filter((field) => !field.args.length && (depth > 1 || isLeaf(field.type)))
          .map((field) => `${field.name} ${everything(field.type, depth - 1)}`);
  return `{ ${parts.join(" ") || "__typename"} }`;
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
    else lines.push(...argumentLines(part).map((line) => "  ".repeat(depth) + line));
    if (part === "{") depth++;
  }
  return lines.join("\n");
}

/** A field with several arguments has a line for each. */
function argumentLines(field) {
  const [name, listed = ""] = field.split(/[()]/);
  const each = listed.split(", ");
  return each.length > 1 ? [`${name}(`, ...each.map((argument) => `  ${argument}`), ")"] : [field];
}
