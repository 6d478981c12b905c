// @ts-check
// A link into the explorer: `#ruleset=…&session=…&token=…`, and perhaps `&command=…&input=…`.

import { t } from "../lib/language.js";
import { use } from "../reference/memory.js";
import { operationOf } from "../reference/operations.js";

/** @import { Operation } from "../reference/operations.js" */

/**
 * Put the link's seat in use, and take its token off the address bar. Throws what is wrong with it.
 * @returns {{operation: Operation, input?: unknown} | undefined}
 */
export function followLink() {
  const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!["ruleset", "session", "token"].some((name) => name in link)) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  const { ruleset, session, token, command, input } = link;
  const missing = ["ruleset", "session", "token"].find((name) => !link[name]);
  if (missing) throw new Error(t(`The link has no ${missing}.`, `リンクに ${missing} がありません。`));
  const reading = operationOf(ruleset, "GET sessions/{id}");
  if (!reading)
    throw new Error(
      t(`This server has no ruleset “${ruleset}”.`, `ルールセット「${ruleset}」はありません。`),
    );
  use(ruleset, { session, token });
  if (!command) return { operation: reading };
  const operation = operationOf(ruleset, `POST sessions/{id}/commands/${command}`);
  if (!operation)
    throw new Error(
      t(`${ruleset} has no command “${command}”.`, `${ruleset} にコマンド「${command}」はありません。`),
    );
  try {
    return { operation, input: input ? JSON.parse(input) : undefined };
  } catch {
    throw new Error(
      t(
        "The link's input is not JSON. It may be cut short.",
        "リンクの input が JSON ではありません。途中で切れていませんか。",
      ),
    );
  }
}
