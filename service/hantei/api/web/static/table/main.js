// @ts-check
// The page at `/`: the lobby, an invitation, or the seat that the address names.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { showMasthead } from "../lib/masthead.js";
import { deadEnd } from "./dead-end.js";
import { ignoreDoublePresses } from "./double-presses.js";
import { addressOf, readAddress } from "./links.js";
import { showInvitation } from "./lobby/joining.js";
import { showLobby } from "./lobby/lobby.js";
import { Problem } from "./notices.js";
import { showRoom } from "./room/room.js";
import { mount } from "./screen.js";
import { connect } from "./server.js";

/** @import { RulesetSummary } from "hantei-client/types" */

let visit = new AbortController();
/** @type {RulesetSummary[] | undefined} */
let rulesets;

async function route() {
  visit.abort();
  const here = (visit = new AbortController());
  const { signal } = here;
  const { link, code, isCutShort } = readAddress();

  /** @param {unknown} error */
  function fail(error) {
    if (signal.aborted) return;
    here.abort();
    mount(() => deadEnd(error, link));
  }

  /** @param {string} words */
  const say = (words) => mount(() => h("p.dead-end.hint", { role: "status" }, words));
  const onRetry = () =>
    say(t("The server does not answer. Still trying…", "サーバーが応答しません。再試行しています…"));
  say(t("Connecting…", "接続中…"));
  try {
    if (isCutShort) throw new Problem(t("This link is cut short.", "このリンクは途中で切れています。"));
    if (code !== undefined) return showInvitation(code, signal);
    rulesets ??= (await connect().rulesets({ signal, onRetry })).rulesets;
    if (!link) return showLobby(rulesets, signal);
    history.replaceState(null, "", addressOf(link));
    const ruleset = rulesets.find(({ id }) => id === link.ruleset);
    if (!ruleset)
      throw new Problem(
        t("This server does not have the link's game.", "このサーバーには、リンク先のゲームがありません。"),
      );
    await showRoom(ruleset, link, { signal, onRetry, fail });
  } catch (error) {
    fail(error);
  }
}

showMasthead("./");
ignoreDoublePresses();
addEventListener("hashchange", route);
route();
