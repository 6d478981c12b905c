// @ts-check

import { SeatFollower } from "./followers.js";
import { follow } from "./live.js";
import { segment, withQuery } from "./requests.js";
import { TableManagement } from "./table-management.js";
import { LONG_TIMEOUT } from "./transport.js";

/** @import { Transport } from "./transport.js" */
/** @import * as T from "./types.js" */

/**
 * All that one seat can read and do. It keeps no state, so it can be shared or made afresh.
 * @template {T.GameTypes} [Types=T.GameTypes]
 */
export class Seat extends TableManagement {
  /**
   * @param {Transport} transport
   * @param {string} ruleset
   * @param {string} session
   */
  constructor(transport, ruleset, session) {
    super(transport, `/${segment(ruleset)}/sessions/${segment(session)}`);
    this.ruleset = ruleset;
    this.sessionId = session;
  }

  /**
   * The session as the seat sees it: its view, revision and cursor, and who is awaited.
   * @param {T.Options} [options]
   * @returns {Promise<T.SessionState<Types["view"]>>}
   */
  session(options) {
    return this.request("GET", "", {}, options);
  }

  /**
   * What the seat may know of the table.
   * @param {T.Options} [options]
   * @returns {Promise<Types["view"]>}
   */
  async view(options) {
    return (await this.session(options)).view;
  }

  /**
   * What the seat can do now, with its choices, and why not the rest.
   * @param {T.ActionsParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<T.Actions>}
   */
  actions(parameters, options) {
    return this.request("GET", "/actions", parameters, options);
  }

  /**
   * Whether a command would be accepted, and its choices, given the fields filled in so far.
   * @param {string} command
   * @param {object} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.Action>}
   */
  dryRun(command, input, options) {
    return this.request("POST", "/dry-runs", { command, input }, { ...options, reads: true });
  }

  /**
   * Sends a command.
   * @template {keyof Types["commands"] & string} Command
   * @template {T.ViewAmount} [Amount="whole"]
   * @param {Command} command
   * @param {T.Arguments<Types["commands"][Command], T.PlayOptions<Amount>>} rest
   * @returns {Promise<T.Played<Types, Amount>>}
   */
  play(command, ...rest) {
    const [input, options] = rest;
    return this.act({ command, example: input }, {}, options);
  }

  /**
   * Plays an action of the list: its example, with these fields in place of the example's.
   * @template {T.ViewAmount} [Amount="whole"]
   * @param {Pick<T.Action, "command" | "example">} action
   * @param {object} [fields]
   * @param {T.PlayOptions<Amount>} [options]
   * @returns {Promise<T.Played<Types, Amount>>}
   */
  async act({ command, example }, fields, options) {
    const path = withQuery(`/commands/${segment(command)}`, { view: options?.view });
    return this.request("POST", path, Object.assign({}, example, fields), options);
  }

  /**
   * Asks about the table, as for the odds.
   * @template {keyof Types["sessionQueries"] & string} Name
   * @param {Name} name
   * @param {T.Arguments<Types["sessionQueries"][Name]["input"], T.Options>} rest
   * @returns {Promise<Types["sessionQueries"][Name]["result"]>}
   */
  async query(name, ...rest) {
    const [input = {}, options] = rest;
    return this.request("POST", `/queries/${segment(name)}`, input, { ...options, reads: true });
  }

  /**
   * A page of the seat's history.
   * @param {T.HistoryParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<T.EventPage<Types["event"]>>}
   */
  events(parameters, options) {
    return this.request("GET", "/events", parameters, options);
  }

  /**
   * The seat's events so far, over as many pages as it takes.
   * @param {T.HistoryParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {AsyncGenerator<Types["event"], void>}
   */
  async *history(parameters, options) {
    while (true) {
      const page = await this.events(parameters, options);
      yield* page.events;
      if (!page.hasMore) return;
      parameters = { ...parameters, after: page.cursor };
    }
  }

  /**
   * Each event once and in order, with the view and any clock, until the session closes.
   * It reconnects for as long as it takes.
   * @param {T.LiveOptions} [options]
   * @returns {AsyncGenerator<T.Update<Types["view"], Types["event"]>, void>}
   */
  live(options) {
    return follow(this.transport, new SeatFollower(this.path, options?.after), options ?? {});
  }

  /**
   * A short-lived ticket, with which an `EventSource` can open the seat's stream.
   * @param {T.Options} [options]
   * @returns {Promise<T.StreamTicket>}
   */
  createStreamTicket(options) {
    return this.request("POST", "/stream-tickets", null, { ...options, reads: true });
  }

  /**
   * The moves that the computer would consider for this seat.
   * @param {T.SuggestionsParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<T.Suggestions>}
   */
  suggestions(parameters, options) {
    return this.request("GET", "/suggestions", parameters, options);
  }

  /**
   * The text of an export's file: what the seat has seen, or the whole session where it may have that.
   * @param {T.ExportParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<string>}
   */
  export(parameters, options) {
    return this.request("GET", "/export", parameters, { timeout: LONG_TIMEOUT, ...options, asText: true });
  }

  /**
   * The log for people to read: by default in plain text, and only what a spectator is told.
   * @param {T.TranscriptParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<string>}
   */
  transcript(parameters, options) {
    return this.request("GET", "/transcript", parameters, { timeout: LONG_TIMEOUT, ...options, asText: true });
  }

  /**
   * One character as a file, which `import-character` takes at another table.
   * @param {string} character
   * @param {T.Options} [options]
   * @returns {Promise<Types["characterFile"]>}
   */
  async characterFile(character, options) {
    return this.request("GET", `/characters/${segment(character)}`, {}, options);
  }

  /**
   * The table's own data and every character that the seat can have, or only one `seat`'s, as one file.
   * @param {T.TableFileParameters} [parameters]
   * @param {T.Options} [options]
   * @returns {Promise<Types["characterFile"]>}
   */
  tableFile(parameters, options) {
    return this.request("GET", "/characters", parameters, options);
  }

  /**
   * A test session's state, for its GM to edit and create a session from.
   * @param {T.Options} [options]
   * @returns {Promise<T.EditableState>}
   */
  state(options) {
    return this.request("GET", "/state", {}, options);
  }

  /**
   * The GM copies a test session as it stood at a revision.
   * @param {T.ForkSessionInput} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.NewSession>}
   */
  forkSession(input, options) {
    return this.request("POST", "/forks", input ?? {}, { timeout: LONG_TIMEOUT, ...options });
  }

  /**
   * The GM ends the session for good.
   * @param {T.Options} [options]
   * @returns {Promise<T.Played<Types>>}
   */
  closeSession(options) {
    return this.request("POST", "/close", null, options);
  }

  /**
   * The GM or a backend deletes the session and its history.
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  deleteSession(options) {
    return this.request("DELETE", "", null, options);
  }
}
