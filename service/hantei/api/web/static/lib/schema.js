// The schema, by introspection. It has a thousand types, so each is fetched only when it is wanted.

import { request } from "./graphql.js";

const TYPES_A_REQUEST = 100;

const FRAGMENTS = `
  fragment Whole on __Type {
    kind name description isOneOf
    fields { name description type { ...Reference } args { ...Input } }
    inputFields { ...Input }
    enumValues { name description }
    possibleTypes { name }
  }
  fragment Input on __InputValue { name description type { ...Reference } }
  fragment Reference on __Type {
    kind name ofType { kind name ofType { kind name ofType { kind name ofType { kind name ofType { kind name } } } } }
  }`;

const types = new Map();

/** A reference without its lists and `!`s. */
export const named = (reference) => (reference.ofType ? named(reference.ofType) : reference);
export const isRequired = (reference) => reference.kind === "NON_NULL";
export const nullable = (reference) => (isRequired(reference) ? reference.ofType : reference);
export const isLeaf = (reference) => ["SCALAR", "ENUM"].includes(named(reference).kind);

/** A reference as GraphQL writes it, such as `[Int!]`. */
export function written({ kind, name, ofType }) {
  if (kind === "NON_NULL") return `${written(ofType)}!`;
  return kind === "LIST" ? `[${written(ofType)}]` : name;
}

/** A type that has been loaded, by name or by reference. */
export const typeOf = (reference) => types.get(typeof reference === "string" ? reference : named(reference).name);

export const fieldOf = (reference, name) => typeOf(reference)?.fields?.find((field) => field.name === name);

export async function load(names) {
  const missing = [...new Set(names)].filter((name) => !types.has(name));
  while (missing.length) {
    const batch = missing.splice(0, TYPES_A_REQUEST);
    const fields = batch.map((name, index) => `t${index}: __type(name: ${JSON.stringify(name)}) { ...Whole }`);
    const data = await request({ query: `query Types { ${fields.join(" ")} } ${FRAGMENTS}` });
    batch.forEach((name, index) => types.set(name, data[`t${index}`]));
  }
}

/** Load the types of these fields or arguments, and all that those are made of. */
export async function loadDeeply(fields) {
  const seen = new Set();
  for (let names = fields.map(typeName); names.length; ) {
    await load(names);
    names.forEach((name) => seen.add(name));
    names = [...new Set(names.flatMap(partsOf))].filter((name) => !seen.has(name));
  }
}

const typeName = (field) => named(field.type).name;

function partsOf(name) {
  const { kind, fields, inputFields, possibleTypes } = typeOf(name);
  return kind === "UNION" ? possibleTypes.map((member) => member.name) : (fields ?? inputFields ?? []).map(typeName);
}
