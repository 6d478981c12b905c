// @ts-check
// Keeps the editor at a session and a seat: opens samples and links there, and follows what is run.

import { json } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { demoButton, obstacleList, reveal, seatButtons } from "../reference/controls.js";
import { inUse, learn, seatWith, use } from "../reference/memory.js";
import { isAboutSession, operationNamed, rulesetOf } from "../reference/operations.js";
import { openDemo } from "../reference/rest.js";
import { callsAt, sessionOf } from "./calls.js";
import { draftOf, operationFor } from "./drafts.js";
import { apiKeyIn, tokenIn, withCredentials } from "./headers.js";
import { followLink } from "./link.js";
import { currentTab, editTab, openTab, replaceTokens } from "./tabs.js";

/** @import { Seat } from "../reference/memory.js" */
/** @import { Operation } from "../reference/operations.js" */
/** @import { Call } from "./calls.js" */
/** @import { Tab } from "./tabs.js" */

/**
 * A pane's JSON object, or null while it is half written.
 * @type {(text: string) => Record<string, any> | null}
 */
const objectIn = (text) => {
  try {
    const value = JSON.parse(text.trim() || "{}");
    return value?.constructor === Object ? value : null;
  } catch {
    return null;
  }
};

const headersNow = () => objectIn(currentTab().headers) ?? {};

export class Guide {
  /**
   * Why an operation would fail, with its sample if that is not open.
   * @type {{operation: Operation, obstacles: string[], tab?: Tab} | null}
   */
  #refused = null;
  #failure = "";
  /** The sample that is awaited. A later one takes its place. @type {object | null} */
  #drafting = null;
  #working = 0;
  /** The last ruleset at whose session something was done. */
  #ruleset = "";

  /**
   * @param {Promise<unknown>} loaded The schema and the OpenAPI document.
   * @param {() => number} caret
   * @param {() => void} render
   */
  constructor(loaded, caret, render) {
    this.loaded = loaded;
    this.caret = caret;
    this.render = render;
  }

  get isBusy() {
    return this.#working > 0;
  }

  /** Do something, and show what it throws. @param {() => unknown} work */
  async attempt(work) {
    this.#refused = null;
    this.#failure = "";
    this.#working++;
    try {
      const working = work();
      this.render();
      await working;
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.#working--;
    this.render();
    reveal('.tab[aria-pressed="true"]');
  }

  /** @param {string} name A root field's. */
  async useSample(name) {
    await this.attempt(async () => {
      await this.loaded;
      const key = apiKeyIn(headersNow());
      if (key) inTab.set("apiKey", key);
      await this.#open(operationFor(name));
    });
    reveal(".workbench .tools");
  }

  openLink() {
    return this.attempt(async () => {
      await this.loaded;
      const link = followLink();
      if (link) await this.#open(link.operation, { keepSeat: true, input: link.input });
    });
  }

  /**
   * Open a sample, unless it would fail. Where the reader chose the seat, it opens all the same.
   * @param {Operation} operation
   * @param {{keepSeat?: boolean, input?: unknown}} [options]
   */
  async #open(operation, options = {}) {
    const drafting = (this.#drafting = draftOf(operation, headersNow(), options));
    const { tab, obstacles } = await drafting;
    if (this.#drafting !== drafting) return;
    const opens = options.keepSeat || !obstacles.length;
    if (opens) openTab(tab);
    if (obstacles.length) this.#refused = { operation, obstacles, tab: opens ? undefined : tab };
  }

  /** @returns {Call[]} */
  #calls() {
    const { query, variables } = currentTab();
    return callsAt(query, this.caret(), objectIn(variables) ?? {});
  }

  /**
   * The session and token that are written in the editor hold for the next samples.
   * @type {(calls: Call[], token: string) => void}
   */
  #adopt = (calls, token) => {
    for (const call of calls) {
      const session = sessionOf(call);
      if (session) use(rulesetOf(call.operation), { session, token });
      if (rulesetOf(call.operation) !== "service") this.#ruleset = rulesetOf(call.operation);
    }
  };

  noteSwitch() {
    this.attempt(() => this.#adopt(this.#calls(), tokenIn(headersNow())));
  }

  /**
   * @param {{query: string, variables: Record<string, unknown>, headers: Record<string, unknown>}} request
   * @param {Promise<any> | void} answered
   */
  async noteRun({ query, variables, headers }, answered) {
    const caret = this.caret();
    this.#refused = null;
    if (!(await this.loaded.catch(() => null))) return;
    const calls = callsAt(query, caret, variables);
    this.#adopt(calls, tokenIn(headers));
    const { data } = (await answered) ?? {};
    for (const call of calls) {
      const { key, operation, given } = call;
      const answer = data?.[key];
      if (!answer || answer.refusal) continue;
      const sent = { session: sessionOf(call), seat: given.seat, name: given.name ?? given.input?.name };
      replaceTokens(learn(operation, sent, answer));
      this.#ruleset = seatWith(answer.token)?.ruleset ?? this.#ruleset;
    }
    this.render();
  }

  /**
   * An unedited sample is written again for the seat. Otherwise only the session and the token change.
   * @param {Seat} seat
   */
  async #sit(seat) {
    use(seat.ruleset, seat);
    const tab = currentTab();
    const sample = operationNamed(tab.sample ?? "");
    const [headers, variables] = [objectIn(tab.headers), objectIn(tab.variables)];
    if (!headers)
      throw new Error(
        t("Headers must be a JSON object.", "ヘッダーは JSON のオブジェクトで書いてください。"),
      );
    editTab({ headers: json(withCredentials(headers, { Authorization: `Bearer ${seat.token}` })) });
    if (sample && isAboutSession(sample)) return this.#open(sample, { keepSeat: true });
    const sessions = this.#calls().flatMap((call) => sessionOf(call) ?? []);
    const moved = Object.keys(variables ?? {}).filter(
      (name) => name === "session" || sessions.includes(variables?.[name]),
    );
    if (moved.length)
      editTab({
        variables: json({ ...variables, ...Object.fromEntries(moved.map((name) => [name, seat.session])) }),
      });
  }

  /** A button for each seat of the session in use, which makes the next operations that seat's. */
  seats() {
    const rulesets = this.#calls().map(({ operation }) => rulesetOf(operation));
    const ruleset = rulesets.find((each) => each !== "service") ?? this.#ruleset;
    const sit = (/** @type {Seat} */ seat) => this.attempt(() => this.#sit(seat));
    const buttons = seatButtons(inUse(ruleset)?.session, tokenIn(headersNow()), sit);
    return buttons.length > 0 && h(".row.sit", h("small.hint", t("Go on as", "この席で続ける")), buttons);
  }

  notice() {
    if (this.#failure) return h("p.notice", { role: "alert" }, this.#failure);
    if (!this.#refused) return null;
    const { operation, obstacles, tab } = this.#refused;
    const withDemo = async () => {
      await openDemo(rulesetOf(operation));
      await this.#open(operation);
    };
    const anyway = () => this.attempt(() => tab && openTab(tab));
    return obstacleList(
      operation.operationId,
      obstacles,
      h(
        ".row",
        isAboutSession(operation) && demoButton(() => this.attempt(withDemo)),
        tab && h("button.small", { onclick: anyway }, t("Show it anyway", "それでも表示する")),
      ),
    );
  }
}
