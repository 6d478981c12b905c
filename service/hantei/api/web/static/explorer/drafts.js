// @ts-check
// A root field's sample, filled in with an example that would succeed now.

import { json } from "../lib/code.js";
import { post } from "../lib/graphql.js";
import { fieldOf, nullable, ROOTS, typeOf } from "../lib/schema.js";
import { liveExample } from "../reference/examples.js";
import { operationNamed } from "../reference/operations.js";
import { credentials } from "../reference/rest.js";
import { withCredentials } from "./headers.js";
import { sampleOf } from "./samples.js";

/** @import { Example } from "../reference/examples.js" */
/** @import { Operation } from "../reference/operations.js" */
/** @import { Tab } from "./tabs.js" */

/**
 * A root field's twin in REST. One with no twin gets a sample from its types alone.
 * @type {(name: string) => Operation}
 */
export const operationFor = (name) =>
  operationNamed(name) ?? {
    operationId: name,
    method: "",
    path: "",
    tags: ["service"],
    parameters: [],
    responses: {},
  };

/** @param {Operation} operation */
function rootFieldOf({ operationId }) {
  const [kind, root] = Object.entries(ROOTS).find(([, root]) => fieldOf(root, operationId)) ?? [];
  return { kind, field: fieldOf(root ?? ROOTS.query, operationId) };
}

/**
 * @param {Operation} operation
 * @param {Record<string, unknown>} headers The reader's, which carry over but for their credentials.
 * @param {{keepSeat?: boolean, input?: unknown}} [options] `input`, as REST takes it, replaces the example's.
 * @returns {Promise<{tab: Tab, obstacles: string[]}>}
 */
export async function draftOf(operation, headers, { keepSeat, input } = {}) {
  const { kind, field } = rootFieldOf(operation);
  /** @param {Example} example */
  const requestOf = (example) => {
    const { query, variables } = sampleOf(kind, field);
    const ids = { ...example.ids, session: example.ids.id };
    for (const [name, id] of Object.entries(ids))
      if (id !== undefined && name in variables) variables[name] = id;
    const type = field.args.find((/** @type {{name: string}} */ { name }) => name === "input")?.type;
    const given = input ?? (type && fits(example.input, type) ? example.input : undefined);
    if (type && given !== undefined) variables.input = asGraphql(given, type);
    return { query, variables, headers: withCredentials(headers, credentials(operation, example.token)) };
  };
  /**
   * A query changes nothing, so the server itself can be asked whether it succeeds.
   * @param {Example} example
   */
  const check = async (example) => {
    const { errors } = kind === "query" ? await post(requestOf(example)) : { errors: null };
    if (errors) throw new Error(errors[0].message);
  };
  const example = await liveExample(operation, { keepSeat, check });
  const request = requestOf(example);
  const tab = { query: request.query, variables: json(request.variables), headers: json(request.headers) };
  return { tab: input ? tab : { ...tab, sample: field.name }, obstacles: example.obstacles };
}

/** @type {(type: any) => Map<string, any>} */
const fieldTypesOf = (type) =>
  new Map(typeOf(type).inputFields?.map((/** @type {any} */ { name, type }) => [name, type]));

/** An import's body is not its GraphQL input. @type {(input: object | undefined, type: any) => boolean} */
const fits = (input, type) => !!input && Object.keys(input).every((name) => fieldTypesOf(type).has(name));

/**
 * An input as GraphQL takes it: REST's `{type: "Forbid", …}` is `{forbid: {…}}`.
 * @type {(value: any, type: any) => unknown}
 */
const asGraphql = (value, type) => {
  if (Array.isArray(value)) return value.map((each) => asGraphql(each, type));
  if (value?.constructor !== Object || !type || !typeOf(type).inputFields) return value;
  const types = fieldTypesOf(type);
  const { type: tag, ...content } = value;
  if (typeOf(type).isOneOf && typeof tag === "string") {
    const name = tag.replace(/^./, (first) => first.toLowerCase());
    const member = types.get(name);
    return { [name]: member && nullable(member).kind === "SCALAR" ? true : asGraphql(content, member) };
  }
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, asGraphql(each, types.get(name))]),
  );
};
