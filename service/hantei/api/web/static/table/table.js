// A session as one seat sees it, kept up to date.

import { backOff } from "../lib/graphql.js";
import { Client } from "./client.js";

export const EVENTS_KEPT = 500;

export class Table {
  /** `{revision, realDice, view, actions}`, once it has been read. */
  session = null;
  events = [];
  /** "connecting", "live", or "closed" once the session is. */
  connection = "connecting";

  #cursor = null;
  #reading = null;
  #stale = false;
  #answers = new Map();
  #shown = new Map();

  constructor(ruleset, link, onChange, signal) {
    this.client = new Client(ruleset.prefix, { Authorization: `Bearer ${link.token}` });
    Object.assign(this, { ruleset, link, onChange, signal });
  }

  get view() {
    return this.session.view;
  }

  get me() {
    return this.view.table.me;
  }

  /** Every character. A view is the ruleset's own, but a character always has an id, a name and a seat. */
  get cast() {
    const listed = Object.values(this.view).filter(Array.isArray).flat();
    return listed.filter((item) => item?.id && item.name && item.seat);
  }

  /** The name of a character or a seat. */
  name(id) {
    const found = [...this.cast, ...this.view.table.seats].find((each) => each.id === id);
    return found?.displayName || (found?.name ?? id);
  }

  /** The answer to one of the ruleset's queries, or null if it is refused. Until it comes, the place's last. */
  ask(query, input, place = query) {
    const key = JSON.stringify([query, input]);
    const answers = this.#answers;
    if (!answers.has(key)) {
      answers.set(key, undefined);
      const keep = (answer) => (answers.set(key, answer), this.onChange());
      this.client.ask(query, this.link.session, input).then(keep, () => keep(null));
    }
    if (answers.get(key) !== undefined) this.#shown.set(place, answers.get(key));
    return this.#shown.get(place) ?? null;
  }

  /** The events of the latest command that had one of this type. */
  latest(type) {
    const revision = this.events.findLast((event) => event.type === type)?.revision;
    return this.events.filter((event) => event.revision === revision);
  }

  /** Follow the events until the session closes, resuming from the cursor whenever the line drops. */
  async follow(facts) {
    let failures = 0;
    while (!this.signal.aborted) {
      try {
        await new Promise((resolve, reject) => {
          const onFrame = ({ cursor, events }) => {
            failures = 0;
            this.#cursor = cursor;
            this.events = [...this.events, ...events].slice(-EVENTS_KEPT);
            this.connection = "live";
            this.refresh().catch(reject);
          };
          this.client
            .follow(this.link.session, this.#cursor, facts, onFrame, this.signal)
            .then(resolve, reject);
        });
        return this.#become("closed");
      } catch (refusal) {
        if (refusal.code === "RESYNC") [this.#cursor, this.events] = [null, []];
        else if (!refusal.retryable) throw refusal;
        this.#become("connecting");
        await backOff(failures++);
      }
    }
  }

  /** Read the view and the actions again. Calls that come during a read share the next one. */
  refresh() {
    this.#stale = true;
    return (this.#reading ??= this.#read().finally(() => (this.#reading = null)));
  }

  async #read() {
    while (this.#stale && !this.signal.aborted) {
      this.#stale = false;
      try {
        const session = await this.client.session(this.link.session);
        if (session.revision !== this.session?.revision) this.#answers = new Map();
        this.session = session;
        this.onChange();
      } catch (refusal) {
        if (!refusal.retryable) throw refusal;
        this.#stale = true;
      }
    }
  }

  #become(connection) {
    this.connection = connection;
    this.onChange();
  }
}
