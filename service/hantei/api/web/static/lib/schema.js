// The schema, as introspection describes it.

import { Refusal } from "./graphql.js";

export const ROOTS = { query: "Query", mutation: "Mutation", subscription: "Subscription" };

/** By name, once `loadSchema` has resolved. */
export const types = new Map();

let loading;

/** The server keeps the introspection query's answer at an address that a browser can cache. */
export function loadSchema() {
  return (loading ??= fetch("introspection.json")
    .then((response) => response.json())
    .then(({ data }) => data.__schema.types.forEach((type) => types.set(type.name, type)))
    .catch(() => {
      loading = null;
      throw Refusal.unreachable();
    }));
}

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

/** A type, by name or by reference. */
export const typeOf = (reference) =>
  types.get(typeof reference === "string" ? reference : named(reference).name);

export const fieldOf = (reference, name) => typeOf(reference)?.fields?.find((field) => field.name === name);
