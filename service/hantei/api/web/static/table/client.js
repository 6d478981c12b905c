// One ruleset's part of the GraphQL API, called with one caller's headers.

import { everything, operation } from "../lib/documents.js";
import { idempotencyKey, request } from "../lib/graphql.js";
import { fieldOf, loadSchema, ROOTS } from "../lib/schema.js";
import { subscribe } from "../lib/socket.js";

const REFUSAL = "refusal { code rule detail retryable errors { field message } }";
const REQUESTS_KEPT = 30;

/** What clicks have sent from this page, latest first: `{name, query, variables, headers, answer}`. */
export const sent = [];

/** The type of a mutation's input, if it has one. */
export const inputOf = (mutation) =>
  fieldOf("Mutation", mutation).args.find(({ name }) => name === "input")?.type;

export class Client {
  constructor(prefix, headers) {
    this.prefix = prefix;
    this.headers = headers;
  }

  /** The seat's view and actions, at one revision. */
  session(id) {
    const { type } = fieldOf("Query", `${this.prefix}Session`);
    const whole = (name) => `${name} ${everything(fieldOf(type, name).type)}`;
    const selection = `{ revision realDice ${whole("view")} ${whole("actions")} }`;
    return this.#run(this.#write("query", `${this.prefix}Session`, { id }, selection));
  }

  /** The whole answer to a query, which is about the session if it takes one. */
  ask(name, session, input) {
    const field = fieldOf("Query", this.prefix + name);
    return this.#run(this.#write("query", field.name, { session, input }, everything(field.type)));
  }

  async mutate(name, variables, fields) {
    await loadSchema();
    const keyed = { ...variables, idempotencyKey: idempotencyKey() };
    const call = this.#write("mutation", name, keyed, `{ ${fields} ${REFUSAL} }`);
    const record = { name, ...call };
    sent.unshift(record);
    sent.splice(REQUESTS_KEPT);
    try {
      return (record.answer = await this.#run(call));
    } catch (refusal) {
      record.answer = { refusal: { ...refusal } };
      throw refusal;
    }
  }

  /** Pass on each frame of the seat's events, which have these `facts` besides their text. */
  follow(session, after, facts, onFrame, signal) {
    const name = `${this.prefix}Events`;
    const selection = `{ cursor events { type rule text revision cursor actor at ${facts} } }`;
    const call = this.#write("subscription", name, { session, after }, selection);
    return subscribe(call, ({ data }) => onFrame(data[name]), signal);
  }

  #write(kind, name, offered, selection) {
    const field = fieldOf(ROOTS[kind], name);
    const names = field.args.map((argument) => argument.name).filter((each) => offered[each] != null);
    const variables = Object.fromEntries(names.map((each) => [each, offered[each]]));
    return { query: operation(kind, field, names, selection), variables, headers: this.headers };
  }

  async #run(call) {
    return Object.values(await request(call))[0];
  }
}
