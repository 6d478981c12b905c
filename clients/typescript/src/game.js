// @ts-check

import { segment } from "./requests.js";
import { Seat } from "./seat.js";
import { LONG_TIMEOUT, Resource } from "./transport.js";

/** @import { Transport } from "./transport.js" */
/** @import * as T from "./types.js" */

/**
 * One game on a server: what needs no seat, and the way to one.
 * @template {T.GameTypes} [Types=T.GameTypes]
 */
export class Game extends Resource {
  /**
   * @param {Transport} transport
   * @param {string} ruleset
   */
  constructor(transport, ruleset) {
    super(transport, `/${segment(ruleset)}`);
    this.ruleset = ruleset;
  }

  /**
   * The seat that a token opens.
   * @param {string} session
   * @param {string} token
   * @returns {Seat<Types>}
   */
  seat(session, token) {
    // Without a token the API key would be sent, and the seat would be the GM's.
    if (!token) throw new TypeError("A seat needs its token. A backend can use actAs instead.");
    return new Seat(this.transport.as({ token }), this.ruleset, session);
  }

  /**
   * A seat of one of the backend's sessions, by the API key alone. The GM's is `gm`.
   * @param {string} session
   * @param {string} seat
   * @returns {Seat<Types>}
   */
  actAs(session, seat) {
    if (!seat) throw new TypeError("Name the seat to act as, such as gm or seat-1.");
    return new Seat(this.transport.as({ seat }), this.ruleset, session);
  }

  /**
   * Opens a table: empty, or with `{demo: true}` ready to play.
   * @param {Types["creation"]} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.NewSession>}
   */
  createSession(input, options) {
    return this.request("POST", "/sessions", input ?? {}, options);
  }

  /**
   * Goes on from a whole export, given as its text or decoded.
   * @param {string | T.ExportInput} exported
   * @param {T.Options} [options]
   * @returns {Promise<T.NewSession>}
   */
  importSession(exported, options) {
    return this.request("POST", "/imports", exported, { timeout: LONG_TIMEOUT, ...options });
  }

  /**
   * Every rule that is enforced, and whose rule it is.
   * @param {T.Options} [options]
   * @returns {Promise<T.Rules>}
   */
  rules(options) {
    return this.request("GET", "/rules", {}, options);
  }

  /**
   * The game's inputs and view as JSON Schemas, with labels in the caller's language.
   * @param {T.Options} [options]
   * @returns {Promise<T.Forms>}
   */
  forms(options) {
    return this.request("GET", "/forms", {}, options);
  }

  /**
   * Asks about the rules, with no session.
   * @template {keyof Types["queries"] & string} Name
   * @param {Name} name
   * @param {T.Arguments<Types["queries"][Name]["input"], T.Options>} rest
   * @returns {Promise<Types["queries"][Name]["result"]>}
   */
  async query(name, ...rest) {
    const [input = {}, options] = rest;
    return this.request("POST", `/queries/${segment(name)}`, input, { ...options, reads: true });
  }

  /**
   * The Lost Worlds books that ship with the server.
   * @param {T.Options} [options]
   * @returns {Promise<T.LostWorldsBooks>}
   */
  books(options) {
    return this.request("GET", "/books", {}, options);
  }

  /**
   * A whole book, shipped or uploaded.
   * @param {string} id
   * @param {T.Options} [options]
   * @returns {Promise<T.LostWorldsBook>}
   */
  async book(id, options) {
    return this.request("GET", `/books/${segment(id)}`, {}, options);
  }

  /**
   * A book as a workbook to edit and upload; by default, an empty one.
   * @param {string} [id]
   * @param {T.Options} [options]
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async bookXlsx(id = "blank", options) {
    return this.request("GET", `/books/${segment(id)}/xlsx`, {}, { ...options, asBytes: true });
  }

  /**
   * Checks and stores a book.
   * @param {T.WithFiles<T.LostWorldsBookUploadInput, "xlsx" | "matrixCsv">} input
   * @param {T.Options} [options]
   * @returns {Promise<T.LostWorldsBookSummary>}
   */
  uploadBook(input, options) {
    const fields = Object.entries(input).map(([name, value]) => [name, inBase64IfBytes(value)]);
    return this.request("POST", "/books", Object.fromEntries(fields), options);
  }
}

/** @param {unknown} value */
function inBase64IfBytes(value) {
  if (!(value instanceof Uint8Array || value instanceof ArrayBuffer)) return value;
  return btoa(Array.from(new Uint8Array(value), (byte) => String.fromCharCode(byte)).join(""));
}
