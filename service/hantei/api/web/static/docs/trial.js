// Trying one operation: what is filled in, and what came back.

import { json } from "../lib/code.js";
import { language } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { bodyOf, sampleOf } from "./contract.js";

const LONGEST_ANSWER = 300_000;

export class Trial {
  /** `{status, text}`; without a status, nothing was received. */
  answer = null;
  sending = null;

  constructor(operation, onChange) {
    Object.assign(this, { operation, onChange, ruleset: operation.tags[0] });
    const schema = bodyOf(operation.requestBody);
    /** By parameter's name, and `token`, `apiKey` and `body`. */
    this.values = { apiKey: inTab.get("apiKey") ?? "", body: schema && json(sampleOf(schema)) };
    if (!this.demo) return;
    Object.assign(this.values, { id: this.demo.id, token: this.demo.token });
    this.sit(this.demo);
  }

  get isAboutSession() {
    return this.operation.path.includes("/sessions/{id}");
  }

  /** The session that this tab last made for the ruleset: `{id, token, seats}`, where `token` is the one in use. */
  get demo() {
    return this.isAboutSession ? inTab.get(`demo.${this.ruleset}`) : null;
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
    if (typed("token")) headers.Authorization = `Bearer ${typed("token")}`;
    else if (typed("apiKey")) headers["X-API-Key"] = typed("apiKey");
    return { method, url: url.href, headers, body: this.values.body };
  }

  set(values) {
    Object.assign(this.values, values);
    inTab.set("apiKey", this.values.apiKey);
    this.onChange();
  }

  stop() {
    this.sending?.abort();
  }

  send() {
    return this.#exchange(this.request);
  }

  /** Open a demo, and take the first seat that may send this command. */
  async openDemo() {
    const url = `api/v1/${this.ruleset}/sessions`;
    const headers = this.values.apiKey ? { "X-API-Key": this.values.apiKey.trim() } : {};
    if (!(await this.#exchange({ method: "POST", url, headers, body: '{"demo": true}' }))) return;
    const [gm, ...players] = this.demo.seats;
    const seats = [...players, gm];
    const examples = await Promise.all(seats.map(({ token }) => this.#example(token)));
    this.answer = null;
    await this.sit(seats[examples.findIndex(Boolean)] ?? (this.operation.method === "GET" ? seats[0] : gm));
  }

  async sit({ token }) {
    inTab.set(`demo.${this.ruleset}`, { ...this.demo, token });
    const example = await this.#example(token);
    const body = example && this.operation.requestBody ? json(example) : this.values.body;
    this.set({ id: this.demo.id, token, body });
  }

  /** If the operation is a command that the seat may send now, the action list's example of it. */
  async #example(token) {
    if (!this.operation.path.includes("/commands/")) return undefined;
    const url = `api/v1/${this.ruleset}/sessions/${this.demo.id}/actions`;
    const asking = fetch(url, { headers: { Authorization: `Bearer ${token}` } });
    const { actions = [] } = await asking.then((response) => response.json()).catch(() => ({}));
    return actions.find(({ mutation, allowed }) => allowed && mutation === this.operation.operationId)
      ?.example;
  }

  /** Show the answer as it arrives, for it may be a stream. Returns whether it was a success. */
  async #exchange({ method, url, headers, body }) {
    this.stop();
    const sending = (this.sending = new AbortController());
    const answer = (this.answer = { status: null, text: "" });
    try {
      const typed = body === undefined ? headers : { ...headers, "Content-Type": "application/json" };
      const response = await fetch(url, { method, headers: typed, body, signal: sending.signal });
      answer.status = response.status;
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      const streams = response.headers.get("Content-Type")?.includes("event-stream");
      for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
        answer.text += chunk.value;
        if (streams) answer.text = answer.text.slice(-LONGEST_ANSWER);
        this.onChange();
      }
      if (response.headers.get("Content-Type")?.includes("json") && answer.text) this.#read(answer);
      return response.ok;
    } catch (error) {
      if (!sending.signal.aborted) answer.text += error.message;
      return false;
    } finally {
      if (this.sending === sending) this.sending = null;
      this.onChange();
    }
  }

  #read(answer) {
    const value = JSON.parse(answer.text);
    answer.text = json(value);
    if (!(value.token && value.seats)) return;
    const seats = [{ name: "GM", token: value.token }, ...value.seats];
    inTab.set(`demo.${this.ruleset}`, { id: value.id, token: (value.seats[0] ?? value).token, seats });
  }
}
