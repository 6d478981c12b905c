// @ts-check
// The first thing on the page: what is awaited of this seat, its open form, and who else is awaited.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { myWaits } from "../awaited.js";
import { keptTable } from "../keyring.js";
import { addressOf } from "../links.js";
import { button } from "../screen.js";
import { senderNotice } from "../sender.js";
import { listed } from "../table.js";
import { actionButtons } from "./actions.js";
import { countdown } from "./countdowns.js";
import { hints } from "./hints.js";
import { latestLines } from "./log.js";
import { order } from "./order.js";
import { ruleButton } from "./rules.js";
import { openSeats } from "./seats.js";

/** @import { Wait } from "hantei-client/types" */
/** @import { Drawing } from "../../drawings/index.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Table } from "../table.js" */

/** @type {(desk: Desk, drawing: Drawing) => unknown} */
export function movePanel(desk, drawing) {
  const { table, action, awaited } = desk;
  const { sender } = table.session;
  const waits = myWaits(table);
  const needed = waits.filter((wait) => !wait.optional);
  const isAlone = table.common.seats.length === 1 && table.common.status === "OPEN";
  return h(
    "section.desk.panel",
    {
      tabindex: -1,
      is: { needed: needed.length > 0 },
      "aria-label": t("Your move", "自分の行動"),
      "aria-busy": sender.state === "sending",
    },
    latestLines(table),
    h(
      ".desk-head",
      h(
        ".prompt",
        { role: "status" },
        h("h2", heading(table, waits)),
        waits.length > 0 && h("p.hint", describe(table, needed.length ? needed : waits)),
      ),
      countdown(table, table.me.id),
    ),
    isAlone &&
      h(
        ".row",
        button(t("Invite players", "プレイヤーを招待する"), () => openSeats(table), ".primary"),
      ),
    awaited.some(({ command }) => command !== action?.command) && actionButtons(desk, awaited),
    action ? order(desk, action, drawing) : senderNotice(sender, { cite: (rule) => ruleButton(table, rule) }),
    waits.length > 0 && table.common.suggestions && hints(desk),
    others(table),
  );
}

/** @type {(table: Table, mine: Wait[]) => string} */
function heading({ common, me }, mine) {
  if (common.status === "CLOSED") return t("This table is closed", "この卓は終了しました");
  if (mine.length)
    return mine[0].optional
      ? t("Your move, if you wish", "あなたも行動できます")
      : t("Your move", "あなたの番です");
  if (common.waitingFor.length) return t("Waiting for others", "ほかの席を待っています");
  return me.role === "SPECTATOR"
    ? t("You are watching", "見学中です")
    : t("Nobody is awaited", "自由に行動できます");
}

/**
 * One seat's waits in words, each with its character where that has a name of its own.
 * @type {(table: Table, waits: Wait[]) => string}
 */
function describe(table, waits) {
  const words = waits.map(({ kind, character, seat }) => {
    const what = table.say("table.waitingFor.kind", kind);
    const who = table.character(character) && table.name(character);
    return who && who !== table.name(seat) ? t(`${who}: ${what}`, `${who}：${what}`) : what;
  });
  return listed([...new Set(words)]);
}

/** The other seats that are awaited, with a way to take each whose token this browser has. @param {Table} table */
function others(table) {
  const kept = keptTable(table.link.session);
  const waits = table.common.waitingFor.filter((wait) => wait.seat !== table.me.id);
  const rows = [...Map.groupBy(waits, (wait) => wait.seat)].map(([seat, own]) => {
    const token = !kept?.isSolo && kept?.tokens[seat];
    return h(
      "li",
      { key: seat },
      h(
        "span.who",
        h("b", table.name(seat)),
        " ",
        h(
          "small.hint",
          describe(table, own),
          own.every((wait) => wait.optional) && t(" (optional)", "（任意）"),
        ),
      ),
      countdown(table, seat),
      token &&
        h(
          "a.button.small",
          { href: addressOf({ ...table.link, token }) },
          t("Take this seat", "この席に移る"),
        ),
    );
  });
  return rows.length > 0 && h("ul.others", { "aria-label": t("Waiting for", "応答待ち") }, rows);
}
