// The page at `/`: the lobby, or the seat that the address names.

import { h, show } from "../lib/dom.js";
import { request } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { showMasthead } from "../lib/masthead.js";
import { loadSchema } from "../lib/schema.js";
import { linkInAddress } from "./keyring.js";
import { showLobby } from "./lobby.js";
import { refusalNotice } from "./refusal.js";
import { showRoom } from "./room.js";

const main = document.querySelector("main");
let visit = new AbortController();
let rulesets;

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  try {
    rulesets ??= (await request({ query: "query Rulesets { rulesets { id prefix title credit } }" }))
      .rulesets;
    if (signal.aborted) return;
    const link = linkInAddress();
    const ruleset = rulesets.find(({ id }) => id === link?.ruleset);
    if (ruleset) await showRoom(main, ruleset, link, signal);
    else showLobby(main, rulesets, signal);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    const back = h("a", { href: "./" }, t("Back to the games", "ゲームの一覧に戻る"));
    show(
      main,
      h(".dead-end", h("h1", t("Cannot take this seat", "この席には着けません")), refusalNotice(error), back),
    );
    if (!error.code) throw error;
  }
}

showMasthead("./");
loadSchema().catch(() => {}); // A head start while the lobby is read. Whatever needs it asks again.
addEventListener("hashchange", route);
route();
