// Trying one operation: what is filled in, and what came back.

import { json } from "../lib/code.js";
import { Refusal } from "../lib/graphql.js";
import { language } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { liveExample, writtenExample } from "../reference/examples.js";
import { learn, seatsOf, seatWith, use } from "../reference/memory.js";
import { isAboutSession, mediaTypesOf } from "../reference/operations.js";
import { credentials, openDemo, requireAscii } from "../reference/rest.js";
import { Answer, EVENT_STREAM, isBinary } from "./answer.js";
import { bodyOf, sampleOf } from "./contract.js";

export class Trial {
  /** The last one to open a stream. It goes on while other pages are read. */
  static following = null;

  answer = null;
  sending = null;
  /** What the reader has typed, which no example replaces. */
  typed = {};
  /** The search for an example, while it is awaited. */
  finding = null;

  constructor(operation, onChange) {
    Object.assign(this, { operation, onChange, ruleset: operation.tags[0] });
    this.example = writtenExample(operation);
  }

  get isAboutSession() {
    return isAboutSession(this.operation);
  }

  get streams() {
    return mediaTypesOf(this.operation).includes(EVENT_STREAM);
  }

  /** By parameter's name, and `token`, `apiKey` and `body`. */
  get values() {
    const { ids, token, input } = this.example;
    const schema = bodyOf(this.operation.requestBody);
    const body = schema && json(input ?? sampleOf(schema));
    return { apiKey: inTab.get("apiKey") ?? "", ...ids, token, body, ...this.typed };
  }

  get request() {
    const { method, path, parameters } = this.operation;
    const typed = (name) => (this.values[name] ?? "").trim();
    const given = (place) =>
      parameters
        .filter((each) => each.in === place && typed(each.name))
        .map(({ name }) => [name, typed(name)]);
    const url = new URL(
      `.${path.replace(/\{(\w+)\}/g, (whole, name) => encodeURIComponent(typed(name)) || whole)}`,
      location.href,
    );
    url.search = new URLSearchParams(given("query"));
    const headers = { "Accept-Language": language, ...Object.fromEntries(given("header")) };
    // A ticket is there to keep the token out of the request.
    if (!typed("ticket")) Object.assign(headers, credentials(this.operation, typed("token")));
    return { method, url: url.href, headers, body: this.values.body };
  }

  /** curl holds a stream's messages back without `-N`, and will not print a binary file. */
  get curlFlags() {
    if (this.streams) return ["-N"];
    const types = this.answer?.file ? [this.answer.mediaType] : mediaTypesOf(this.operation);
    return types.length && types.every(isBinary) ? ["-OJ"] : [];
  }

  set(name, value) {
    if (name === "apiKey") inTab.set("apiKey", value);
    else if (this.isAboutSession && ["id", "token"].includes(name)) this.#move({ [name]: value.trim() });
    else this.typed[name] = value;
    this.onChange();
  }

  /** A session or token that is typed holds for the ruleset's other pages too. */
  #move(typed) {
    const { id, token } = { ...this.values, ...typed };
    const isAnothers = "id" in typed && (!token || (seatWith(token)?.session ?? id) !== id);
    const place = { session: id, token: isAnothers ? (seatsOf(id)[0]?.token ?? "") : token };
    use(this.ruleset, place);
    this.#showPlace(id, place.token);
    this.finding = null;
  }

  #showPlace(id, token) {
    this.example = { ...this.example, ids: { ...this.example.ids, id }, token, obstacles: [] };
  }

  /** Fill in what would succeed now. */
  async refresh(options) {
    const { ids, token } = writtenExample(this.operation);
    if (this.isAboutSession) this.#showPlace(ids.id, token);
    const finding = (this.finding = liveExample(this.operation, options));
    this.onChange();
    const example = await finding;
    if (this.finding !== finding) return;
    Object.assign(this, { example, finding: null });
    this.onChange();
  }

  reset() {
    this.typed = {};
    return this.refresh({ keepSeat: true });
  }

  stop() {
    this.sending?.abort();
  }

  send() {
    if (this.streams) {
      Trial.following?.stop();
      Trial.following = this;
    }
    return this.#exchange(this.request);
  }

  /** Open a demo, and take the first seat that may send this operation. */
  async openDemo() {
    try {
      await openDemo(this.ruleset);
    } catch (error) {
      this.example = { ...this.example, obstacles: [error.message] };
      return this.onChange();
    }
    if (!this.sending) this.answer = null;
    await this.refresh();
  }

  sit(seat) {
    use(this.ruleset, seat);
    return this.refresh({ keepSeat: true });
  }

  /** Show the answer as it arrives, for it may be a stream. */
  async #exchange({ method, url, headers, body }) {
    this.stop();
    const sending = (this.sending = new AbortController());
    const answer = (this.answer = new Answer(this.operation.operationId));
    const { id, seat } = this.values;
    this.onChange();
    try {
      requireAscii(headers);
      const typed = body === undefined ? headers : { ...headers, "Content-Type": "application/json" };
      const response = await fetch(url, { method, headers: typed, body, signal: sending.signal });
      await answer.read(response, this.onChange);
      if (response.ok) this.#learn({ session: id, seat: seat?.trim(), name: nameIn(body) }, answer.value);
    } catch (error) {
      const cause = error instanceof TypeError ? Refusal.unreachable() : error;
      if (!sending.signal.aborted) answer.failure = cause.message;
    } finally {
      if (this.sending === sending) this.sending = null;
      this.onChange();
    }
  }

  #learn(sent, value) {
    const { token } = this.example;
    const successors = learn(this.operation, sent, value);
    this.example = { ...this.example, token: successors.get(token) ?? token, obstacles: [] };
  }
}

const nameIn = (body) => (body?.trim() ? JSON.parse(body)?.name : undefined);
