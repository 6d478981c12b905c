// @ts-check
// Choosing a game, joining one, and going back to one.

import { emblem, loadEmblem } from "../../drawings/emblems.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, mount, redraw } from "../screen.js";
import { senderNotice } from "../sender.js";
import { joinForm } from "./joining.js";
import { Opener } from "./opening.js";
import { recentTables } from "./recent.js";

/** @import { RulesetSummary } from "hantei-client/types" */

/**
 * @param {RulesetSummary[]} rulesets
 * @param {AbortSignal} signal
 */
export function showLobby(rulesets, signal) {
  const [opener, joining] = [new Opener(signal), joinForm("", signal)];
  document.title = "Hantei";
  for (const { id } of rulesets) loadEmblem(id).then(redraw);
  mount(() =>
    h(
      ".lobby",
      h(
        ".welcome",
        welcome(),
        h("section.join.panel", h("h2", t("Have a code?", "招待コードで参加")), joining()),
      ),
      recentTables(rulesets),
      senderNotice(opener.sender),
      opener.keyField(),
      h(
        "ul.games",
        { "aria-busy": opener.sender.isBusy },
        rulesets.map((ruleset) => game(ruleset, opener)),
      ),
    ),
  );
}

const welcome = () =>
  h(
    "hgroup",
    h("h1", t("Pull up a chair. We keep the rules.", "ルールはおまかせ。さあ、卓へ。")),
    h(
      "p",
      t(
        "Host a table and share one code, play the computer, or try every seat of a demo yourself.",
        "卓を立てて招待コードを配るだけ。コンピューターとの対戦や、全部の席を一人で試せるデモもあります。",
      ),
    ),
  );

/**
 * @param {RulesetSummary} ruleset
 * @param {Opener} opener
 */
function game(ruleset, opener) {
  const { id, title, credit, competitive } = ruleset;
  return h(
    "li.game",
    { key: id },
    h(".emblem.felt", { "aria-hidden": true }, emblem(id)),
    h("h2", title),
    h("p.hint.credit", credit),
    h(
      ".row",
      competitive &&
        button(
          t("Play the computer", "コンピューターと対戦"),
          () => opener.playComputer(id),
          ".solo.primary",
        ),
      button(t("Host a table", "卓を立てる"), () => opener.host(ruleset), competitive ? "" : ".primary"),
      button(t("Try the demo", "デモを試す"), () => opener.demo(id)),
    ),
  );
}
