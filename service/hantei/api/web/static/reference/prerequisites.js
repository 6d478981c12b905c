// @ts-check
// What the operations that are in no action list need before they can succeed.

import { t } from "../lib/language.js";
import { apiKey, GM, lastMade } from "./memory.js";
import { operationOf, routeOf, rulesetOf } from "./operations.js";
import { ask } from "./rest.js";

/** @import { Example } from "./examples.js" */
/** @import { Seat } from "./memory.js" */
/** @import { Operation } from "./operations.js" */

/** A seat's role is in the way, which is worth saying only if no seat has a better reason. */
export class WrongRole extends Error {}

const READ_BY_THE_GM = /^GET sessions\/\{id\}\/(state|invitations)$/;
const SENT_BY_ANY_SEAT = /^GET |\/queries\/|\/(dry-runs|stream-tickets|token)$/;

/**
 * The example with the ids that it needs. Throws what is missing.
 * @param {Operation} operation
 * @param {Example} example
 * @param {Seat} [sender] For an operation on a session.
 * @returns {Promise<Example>}
 */
export async function completed(operation, example, sender) {
  const [ruleset, route] = [rulesetOf(operation), routeOf(operation)];
  /** @param {string} other */
  const nameOf = (other) => `\`${operationOf(ruleset, other)?.operationId}\``;
  /** @param {Record<string, string>} ids */
  const withIds = (ids) => ({ ...example, ids: { ...example.ids, ...ids } });
  /** @type {(kind: string, maker: string, en: string, ja: string) => string} */
  const made = (kind, maker, en, ja) =>
    lastMade(kind, sender?.session) ||
    lacks(`It needs ${en}, which ${maker} makes.`, `${ja}が必要です。${maker} で作れます。`);

  if (route.includes("webhooks/{id}"))
    return withIds({ id: made("webhook", nameOf("POST webhooks"), "a webhook", "Webhook ") });
  if (route === "POST joins") {
    const code = made("code", "`…CreateInvitation`", "an invitation's code", "招待コード");
    return { ...example, input: { ...example.input, code } };
  }
  if (route === "POST imports") {
    const exporter = nameOf("GET sessions/{id}/export");
    lacks(
      `It needs a whole export, which ${exporter} gives once a session is closed.`,
      `完全なエクスポートが必要です。セッションを閉じたあとに ${exporter} で得られます。`,
    );
  }
  if (!sender) return example;

  if (route.endsWith("/metadata")) {
    if (!apiKey())
      lacks(
        "It needs the API key of the backend that created the session, and no token.",
        "トークンではなく、セッションを作成したバックエンドの API キーが必要です。",
      );
    await ask(ruleset, "GET sessions/{id}", { ...sender, token: "" });
    return { ...example, token: "" };
  }
  if (sender.id !== GM && (READ_BY_THE_GM.test(route) || !SENT_BY_ANY_SEAT.test(route)))
    throw new WrongRole(t("It is for the GM.", "GM の操作です。"));
  const session = await ask(ruleset, "GET sessions/{id}", sender);
  if (/\/(state|forks)$/.test(route) && !session.test)
    lacks(
      "It needs a test session: create one with a `seed`.",
      "テストセッションが必要です。`seed` を付けて作成してください。",
    );
  if (/^(POST|DELETE) sessions\/\{id\}\/clock/.test(route) && !session.clock) {
    const starter = nameOf("PUT sessions/{id}/clock");
    lacks(`It needs a clock, which ${starter} starts.`, `時計が必要です。${starter} で開始できます。`);
  }
  if (route === "DELETE sessions/{id}/seats/{seat}") {
    const adder = nameOf("POST sessions/{id}/seats");
    return withIds({ seat: made("seat", adder, "a seat with no character", "キャラクターのいない席") });
  }
  if (route.endsWith("{invitation}"))
    return withIds({
      invitation: made("invitation", nameOf("POST sessions/{id}/invitations"), "an invitation", "招待"),
    });
  return route.endsWith("/token") && sender.id !== GM ? withIds({ seat: sender.id }) : example;
}

/** @type {(en: string, ja: string) => never} */
const lacks = (en, ja) => {
  throw new Error(t(en, ja));
};
