// @ts-check
// What /explorer and /docs remember together, for one browser tab: tokens, and the ids of what was made.

import { inTab } from "../lib/storage.js";
import { routeOf, rulesetOf } from "./operations.js";

/** @import { Operation } from "./operations.js" */
/** @typedef {{session: string, token: string}} Place */
/** @typedef {Place & {ruleset: string, id: string, name: string}} Seat */
/** @typedef {{seats: Seat[], inUse: Record<string, Place>, made: Record<string, string>}} Memory */

export const GM = "gm";
const MOST_SEATS = 200;

/** Stands in where the browser allows no storage. @type {Memory} */
const unstored = { seats: [], inUse: {}, made: {} };

/** @returns {Memory} */
const recall = () => inTab.get("reference") ?? unstored;

/** @param {(memory: Memory) => void} change */
function update(change) {
  const memory = recall();
  change(memory);
  inTab.set("reference", memory);
}

/** @returns {string} */
export const apiKey = () => (inTab.get("apiKey") ?? "").trim();

/** @param {string} [session] */
export const seatsOf = (session) => recall().seats.filter((seat) => seat.session === session);

/** @param {string} [token] */
export const seatWith = (token) => recall().seats.find((seat) => seat.token === token);

/** @param {string} ruleset */
export const sessionsOf = (ruleset) => [
  ...new Set(recall().seats.flatMap((seat) => (seat.ruleset === ruleset ? [seat.session] : []))),
];

/**
 * The session and token that a ruleset's operations begin with.
 * @type {(ruleset: string) => Place | undefined}
 */
export const inUse = (ruleset) => recall().inUse[ruleset];

/** @type {(ruleset: string, place: Place) => void} */
export const use = (ruleset, { session, token }) =>
  update((memory) => (memory.inUse[ruleset] = { session, token }));

/**
 * The last `seat` or `invitation` made at a session, or with no session the last `webhook` or joining `code`.
 * @type {(kind: string, session?: string) => string | undefined}
 */
export const lastMade = (kind, session = "") => recall().made[`${kind} ${session}`];

/** @type {(kind: string, id: string, session?: string) => void} */
const noteMade = (kind, id, session = "") => update(({ made }) => (made[`${kind} ${session}`] = id));

/** Add a seat, or give it its new token. @param {Seat} seat */
export function keep(seat) {
  update((memory) => {
    const known = memory.seats.find(({ session, id }) => session === seat.session && id === seat.id);
    const place = memory.inUse[seat.ruleset];
    if (!known) return void (memory.seats = [...memory.seats, seat].slice(-MOST_SEATS));
    if (place?.token === known.token) place.token = seat.token;
    known.token = seat.token;
  });
}

/**
 * Drop one seat's token, or else a whole session.
 * @type {(ruleset: string, session: string, id?: string) => void}
 */
function forget(ruleset, session, id) {
  update((memory) => {
    const gone = memory.seats.filter((seat) => seat.session === session && (!id || seat.id === id));
    const place = memory.inUse[ruleset];
    memory.seats = memory.seats.filter((seat) => !gone.includes(seat));
    if (!id && place?.session === session) delete memory.inUse[ruleset];
    else if (gone.some(({ token }) => token === place?.token)) place.token = "";
  });
}

/**
 * Take note of what an accepted operation made, replaced or ended. A GraphQL answer may lack any field.
 * @param {Operation} operation
 * @param {{session?: string, seat?: string, name?: string}} sent
 * @param {any} answer
 * @returns {Map<string, string>} Each token that no longer works, with its successor or "".
 */
export function learn(operation, { session = "", seat, name }, answer) {
  const ruleset = rulesetOf(operation);
  const before = recall().seats.map((each) => ({ ...each }));
  const { id, token, code } = answer ?? {};
  switch (routeOf(operation)) {
    case "POST sessions":
    case "POST imports":
    case "POST sessions/{id}/forks":
      if (id) keepSession(ruleset, answer);
      break;
    case "POST joins":
      noteMade("code", "");
      if (!(answer.ruleset && answer.session && answer.seat && token)) break;
      keep({
        ruleset: answer.ruleset,
        session: answer.session,
        id: answer.seat,
        name: name ?? answer.seat,
        token,
      });
      use(answer.ruleset, answer);
      break;
    case "POST sessions/{id}/seats":
      if (id) noteMade("seat", id, session);
      if (id && token) keep({ ruleset, session, id, name: name ?? id, token });
      break;
    case "POST sessions/{id}/seats/{seat}/token":
      if (seat && token) keep({ ruleset, session, id: seat, name: seat, token });
      else if (seat) forget(ruleset, session, seat);
      break;
    case "DELETE sessions/{id}/seats/{seat}":
      if (seat === lastMade("seat", session)) noteMade("seat", "", session);
      if (seat) forget(ruleset, session, seat);
      break;
    case "DELETE sessions/{id}/seats/{seat}/token":
      if (seat) forget(ruleset, session, seat);
      break;
    case "DELETE sessions/{id}":
      forget(ruleset, session);
      break;
    case "POST sessions/{id}/invitations":
      noteMade("invitation", id, session);
      noteMade("code", code);
      break;
    case "DELETE sessions/{id}/invitations/{invitation}":
      noteMade("invitation", "", session);
      noteMade("code", "");
      break;
    case "POST webhooks":
    case "DELETE webhooks/{id}":
      noteMade("webhook", id);
  }
  return successors(before.filter((each) => each.session === (answer?.session ?? session)));
}

/** @type {(ruleset: string, created: {id: string, token?: string, seats?: Partial<Seat>[]}) => void} */
function keepSession(ruleset, { id: session, token, seats = [] }) {
  for (const [index, seat] of [{ id: GM, name: "GM", token }, ...seats].entries()) {
    const id = seat.id ?? seat.name ?? `${index}`;
    if (seat.token) keep({ ruleset, session, id, name: seat.name ?? id, token: seat.token });
  }
  use(ruleset, { session, token: seats[0]?.token ?? token ?? "" });
}

/** @param {Seat[]} seats */
function successors(seats) {
  const now = (/** @type {Seat} */ seat) =>
    seatsOf(seat.session).find(({ id }) => id === seat.id)?.token ?? "";
  return new Map(seats.filter((seat) => now(seat) !== seat.token).map((seat) => [seat.token, now(seat)]));
}
