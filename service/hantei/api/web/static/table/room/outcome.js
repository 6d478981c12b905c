// @ts-check
// Who has won, which `view.table` says alike in every game.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { openDialog } from "../dialog.js";
import { keptTable } from "../keyring.js";
import { Opener } from "../lobby/opening.js";
import { button } from "../screen.js";
import { senderNotice } from "../sender.js";
import { listed } from "../table.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function outcomeBanner(table) {
  const { outcome } = table.common;
  if (!outcome) return null;
  const named = (/** @type {string[]} */ ids) =>
    listed(ids.filter((id) => table.character(id)).map((id) => table.name(id)));
  const [winners, losers] = [named(outcome.winners), named(outcome.losers)];
  const verdict = outcome.winners.length ? t("Decided", "決着") : t("No winner", "勝者なし");
  return h(
    ".game-outcome",
    h(
      "p",
      { role: "status" },
      h("b", winners ? t(`Won by ${winners}`, `勝者：${winners}`) : verdict),
      losers && h("small", t(`Defeated: ${losers}`, `敗者：${losers}`)),
    ),
    keptTable(table.link.session)?.isSolo &&
      button(t("Play again", "もう一度対戦する"), () => playAgain(table), ".primary"),
  );
}

/** @param {Table} table */
function playAgain({ ruleset, session }) {
  const opener = new Opener(session.signal);
  openDialog(
    ruleset.title,
    () => senderNotice(opener.sender) ?? h("p.hint", t("Laying a new table…", "新しい卓を用意しています…")),
  );
  opener.playComputer(ruleset.id);
}
