// @ts-check
// Who sits at a table, what it is called, and its clock.

import { segment } from "./requests.js";
import { Resource } from "./transport.js";

/** @import * as T from "./types.js" */

/** The methods of a seat that run the table rather than play at it. Most are the GM's. */
export class TableManagement extends Resource {
  /**
   * The table's seats.
   * @param {T.Options} [options]
   * @returns {Promise<T.Seats>}
   */
  seats(options) {
    return this.request("GET", "/seats", {}, options);
  }

  /**
   * The GM adds a player or a spectator.
   * @param {T.AddSeatInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.NewToken>}
   */
  addSeat(input, options) {
    return this.request("POST", "/seats", input, options);
  }

  /**
   * The GM removes a seat that has no character.
   * @param {string} seat
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  async removeSeat(seat, options) {
    return this.request("DELETE", `/seats/${segment(seat)}`, null, options);
  }

  /**
   * The GM or a backend sets the user id that goes with a seat.
   * @param {string} seat
   * @param {T.LabelSeatInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  async labelSeat(seat, input, options) {
    return this.request("PUT", `/seats/${segment(seat)}/label`, input, options);
  }

  /**
   * Replaces a seat's token: one's own, or as the GM anyone's. The old one stops working.
   * @param {string} seat
   * @param {T.Options} [options]
   * @returns {Promise<T.NewToken>}
   */
  async issueToken(seat, options) {
    return this.request("POST", `/seats/${segment(seat)}/token`, null, options);
  }

  /**
   * Leaves a seat with no token.
   * @param {string} seat
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  async revokeToken(seat, options) {
    return this.request("DELETE", `/seats/${segment(seat)}/token`, null, options);
  }

  /**
   * The GM makes a join code: by default for one new player, within a day.
   * @param {T.CreateInvitationInput} [input]
   * @param {T.Options} [options]
   * @returns {Promise<T.NewInvitation>}
   */
  createInvitation(input, options) {
    return this.request("POST", "/invitations", input ?? {}, options);
  }

  /**
   * The GM lists the invitations that still work, without their codes.
   * @param {T.Options} [options]
   * @returns {Promise<T.Invitations>}
   */
  invitations(options) {
    return this.request("GET", "/invitations", {}, options);
  }

  /**
   * The GM stops a code from working, by its invitation's `id`.
   * @param {string} invitation
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  async revokeInvitation(invitation, options) {
    return this.request("DELETE", `/invitations/${segment(invitation)}`, null, options);
  }

  /**
   * The GM names the table.
   * @param {T.SetSessionTitleInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  setSessionTitle(input, options) {
    return this.request("PUT", "/title", input, options);
  }

  /**
   * A backend replaces the data that it keeps with the session, which no seat can read.
   * @param {T.SetSessionMetadataInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  setSessionMetadata(input, options) {
    return this.request("PUT", "/metadata", input, options);
  }

  /**
   * The GM or a backend sets the backend's own id for a character.
   * @param {string} character
   * @param {T.LabelCharacterInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  async labelCharacter(character, input, options) {
    return this.request("PUT", `/characters/${segment(character)}/label`, input, options);
  }

  /**
   * Hands a seat to the computer, or with no level takes it back.
   * @param {string} seat
   * @param {T.SetBotInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  async setBot(seat, input, options) {
    return this.request("PUT", `/seats/${segment(seat)}/bot`, input, options);
  }

  /**
   * The GM allows or forbids suggestions.
   * @param {T.SetSuggestionsInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.Receipt>}
   */
  setSuggestions(input, options) {
    return this.request("PUT", "/suggestions", input, options);
  }

  /**
   * The GM starts, changes, pauses or resumes the clock.
   * @param {T.SetClockInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.ClockResult>}
   */
  setClock(input, options) {
    return this.request("PUT", "/clock", input, options);
  }

  /**
   * The GM gives more time for the moves that are awaited now.
   * @param {T.ExtendClockInput} input
   * @param {T.Options} [options]
   * @returns {Promise<T.ClockResult>}
   */
  extendClock(input, options) {
    return this.request("POST", "/clock/extensions", input, options);
  }

  /**
   * The GM takes the clock away.
   * @param {T.Options} [options]
   * @returns {Promise<void>}
   */
  removeClock(options) {
    return this.request("DELETE", "/clock", null, options);
  }
}
