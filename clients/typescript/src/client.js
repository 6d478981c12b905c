// @ts-check

import { Backend } from "./backend.js";
import { Game } from "./game.js";
import { Transport } from "./transport.js";

/** @import * as T from "./types.js" */

/** A Hantei server. */
export class Hantei extends Backend {
  /**
   * @param {string | URL} url In a browser, it can be relative to the page.
   * @param {T.ClientOptions} [options]
   */
  constructor(url, options = {}) {
    const { protocol, origin, pathname } = new URL(url, globalThis.location?.href);
    if (!/^https?:$/.test(protocol)) throw new TypeError("The server's URL must begin with http:// or https://.");
    super(new Transport(origin + pathname.replace(/\/+$/, ""), { ...options }), "");
  }

  /**
   * A game: typed if it is built in, and untyped if it is a plug-in's.
   * @template {keyof T.Games | (string & {})} Ruleset
   * @param {Ruleset} ruleset
   * @returns {Game<T.TypesOf<Ruleset>>}
   */
  game(ruleset) {
    return new Game(this.transport, ruleset);
  }

  /**
   * The games that the server referees.
   * @param {T.Options} [options]
   * @returns {Promise<T.Rulesets>}
   */
  rulesets(options) {
    return this.request("GET", "/rulesets", {}, options);
  }

  /**
   * Rolls a line of chat dice, outside any session.
   * @param {T.RollDiceInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.RollResult>}
   */
  rollDice(input, options) {
    return this.request("POST", "/dice/roll", input, { ...options, reads: true });
  }

  /**
   * Takes a seat with a join code. A retry with the same key gets the same seat and token.
   * @param {T.JoinSessionInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.JoinedSession>}
   */
  joinSession(input, options) {
    return this.request("POST", "/joins", input, options);
  }
}
