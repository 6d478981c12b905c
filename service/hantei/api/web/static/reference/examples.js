// @ts-check
// A request that would succeed now: who sends it and with what, or else why nobody can.

import { t } from "../lib/language.js";
import { apiKey, GM, inUse, seatsOf } from "./memory.js";
import { isAboutSession, isCommand, needsApiKey, rulesetOf } from "./operations.js";
import { completed, WrongRole } from "./prerequisites.js";
import { ask, identify } from "./rest.js";

/** @import { Place, Seat } from "./memory.js" */
/** @import { Operation } from "./operations.js" */

/**
 * @typedef {object} Example
 * @property {Record<string, string>} ids The values of the path's placeholders.
 * @property {string} token
 * @property {any} input As REST takes it.
 * @property {string[]} obstacles Why it would fail; empty if it would not.
 */

/** The document's own example, at the session in use. @type {(operation: Operation) => Example} */
export const writtenExample = (operation) => {
  const placeholders = operation.parameters.filter((each) => each.in === "path");
  const ids = Object.fromEntries(placeholders.map(({ name, example = "" }) => [name, example]));
  const input = operation.requestBody?.content["application/json"]?.example;
  if (!isAboutSession(operation)) return { ids, token: "", input, obstacles: [] };
  const { session = "", token = "" } = inUse(rulesetOf(operation)) ?? {};
  return { ids: { ...ids, id: session }, token, input, obstacles: [] };
};

/**
 * @param {Operation} operation
 * @param {object} [options]
 * @param {boolean} [options.keepSeat] Try only the seat in use, and not the session's others after it.
 * @param {(example: Example) => Promise<void>} [options.check] A last test, which throws why it fails.
 * @returns {Promise<Example>}
 */
export async function liveExample(operation, { keepSeat = false, check } = {}) {
  const written = writtenExample(operation);
  /** @type {{name?: string, error: Error}[]} */
  const refusals = [];
  try {
    for (const sender of await sendersOf(operation, keepSeat)) {
      try {
        const own = { ...written, token: sender?.token ?? "" };
        const example = await (sender && isCommand(operation) ? listed : completed)(operation, own, sender);
        await check?.(example);
        return example;
      } catch (error) {
        refusals.push({ name: sender?.name, error: /** @type {Error} */ (error) });
      }
    }
  } catch (error) {
    refusals.push({ error: /** @type {Error} */ (error) });
  }
  const telling = refusals.filter(({ error }) => !(error instanceof WrongRole));
  const byReason = Map.groupBy(telling.length ? telling : refusals, ({ error }) => error.message);
  const obstacles = [...byReason].map(([why, seats]) => {
    const names = seats.flatMap(({ name }) => name ?? []).join(t(", ", "、"));
    return names ? `${names}: ${why}` : why;
  });
  return { ...written, obstacles };
}

/**
 * The seats to try, the one in use first; or, away from a session, one try with no seat.
 * @type {(operation: Operation, keepSeat: boolean) => Promise<(Seat | undefined)[]>}
 */
const sendersOf = async (operation, keepSeat) => {
  if (needsApiKey(operation) && !apiKey())
    throw new Error(
      t("It needs a backend's API key, in `X-API-Key`.", "バックエンドの API キー(`X-API-Key`)が必要です。"),
    );
  if (!isAboutSession(operation)) return [undefined];
  const ruleset = rulesetOf(operation);
  const place = inUse(ruleset);
  if (!place?.session) throw new Error(t("It needs a session.", "セッションが必要です。"));
  await identify(ruleset, place);
  const seats = seatsOf(place.session);
  const backend = !place.token && apiKey() ? [{ ...place, ruleset, id: GM, name: "X-API-Key" }] : [];
  const chosen = [...backend, ...seats.filter(({ token }) => token === place.token)];
  const others = seats.filter(({ token }) => token !== place.token && !keepSeat);
  if (!chosen.length && !others.length)
    throw new Error(t("It needs a seat's token.", "席のトークンが必要です。"));
  // Players before the GM, who may also act for them.
  return [...chosen, ...others.toSorted((a, b) => Number(a.id === GM) - Number(b.id === GM))];
};

/**
 * The example with the input that the seat's action list gives. Throws the list's reason for refusing.
 * @type {(operation: Operation, example: Example, sender?: Place) => Promise<Example>}
 */
const listed = async (operation, example, sender) => {
  /** @type {{actions: {mutation: string, allowed: boolean, example: unknown, refusal?: {detail: string}}[]}} */
  const { actions } = await ask(rulesetOf(operation), "GET sessions/{id}/actions", sender);
  const offers = actions.filter(({ mutation }) => mutation === operation.operationId);
  const allowed = offers.find(({ allowed }) => allowed);
  if (allowed) return { ...example, input: allowed.example };
  if (offers.length) throw new Error(offers[0].refusal?.detail);
  throw new WrongRole(t("It is not for this seat's role.", "この席の役割では送れません。"));
};
