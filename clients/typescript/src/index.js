// @ts-check
// The official client of Hantei. Inputs and answers are the REST API's JSON, typed in `hantei-client/types`.

export { Hantei } from "./client.js";
export { HanteiError, OutcomeUnknown, Refused, UnexpectedResponse, Unreachable } from "./errors.js";
export { Game } from "./game.js";
export { Seat } from "./seat.js";
