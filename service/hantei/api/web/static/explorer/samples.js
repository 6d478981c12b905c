// Operations to start from.

import { everything, indented, operation } from "../lib/documents.js";
import { t } from "../lib/language.js";
import { isRequired, nullable, typeOf } from "../lib/schema.js";

const SAMPLE_DEPTH = 2;
const SCALARS = { Int: 1, Float: 1, Boolean: true };

export const WELCOME = `${t(
  "# Run this to open a table, and pick a seat to go on as.\n# Then find a field in the schema and press “Use”.",
  "# 実行すると卓が開くので、続ける席を選びます。\n# 次にスキーマからフィールドを探し、「使う」を押します。",
)}
mutation Demo {
  lostWorldsCreateSession(input: {demo: true}) {
    id
    token
    seats { id name token }
    refusal { code detail }
  }
}`;

/** An operation on a root field, with its input and its required arguments. */
export function sampleOf(kind, field) {
  const given = field.args.filter(({ name, type }) => isRequired(type) || name === "input");
  const variables = Object.fromEntries(given.map(({ name, type }) => [name, valueOf(type)]));
  const query = operation(kind, field, Object.keys(variables), everything(field.type, SAMPLE_DEPTH));
  return { query: indented(query), variables };
}

function valueOf(reference) {
  const { kind, name } = nullable(reference);
  if (kind === "LIST") return [];
  if (kind === "SCALAR") return SCALARS[name] ?? "";
  const { enumValues, inputFields, isOneOf } = typeOf(reference);
  if (enumValues) return enumValues[0].name;
  const fields = isOneOf
    ? inputFields.slice(0, 1)
    : inputFields.filter(({ name, type }) => isRequired(type) || name === "demo");
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field.type)]));
}
