// @ts-check
// The top of a seat's page: the table's name, the state of the line, and who sits here.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { keptTable } from "../keyring.js";
import { addressOf } from "../links.js";
import { button } from "../screen.js";
import { openSaving } from "./saving.js";
import { openSeats } from "./seats.js";
import { openSettings } from "./settings.js";

/** @import { Seat } from "hantei-client/types" */
/** @import { Session } from "../session.js" */
/** @import { Table } from "../table.js" */

const CONNECTIONS = {
  connecting: t("Connecting…", "接続中…"),
  reconnecting: t("Reconnecting…", "再接続中…"),
  sending: t("Sending…", "送信中…"),
  live: t("Live", "接続済み"),
  closed: t("Closed", "終了"),
};

/** It is live only if the stream is, and nothing is stuck. @param {Session} session */
function connectionOf({ connection, sender, isBehind }) {
  if (sender.state === "sending") return "sending";
  return sender.isBusy || isBehind ? "reconnecting" : connection;
}

/** @param {Table} table */
export function roomHead(table) {
  const { session, ruleset, common, me } = table;
  const connection = connectionOf(session);
  return h(
    ".room-head",
    h(
      ".titles",
      h("h1", session.title ?? ruleset.title),
      session.title && h("span.hint", ruleset.title),
      common.test && h("span.tag", t("Test table", "テスト卓")),
      h(`span.connection.${connection}`, CONNECTIONS[connection]),
      h("span.unseen", { role: "status" }, connection === "reconnecting" && CONNECTIONS.reconnecting),
    ),
    seatList(table),
    h(
      ".row.tools",
      button(
        me.role === "GM" ? t("Seats and invitations", "席と招待") : t("Seats", "席"),
        () => openSeats(table),
        ".small",
      ),
      me.role === "GM" &&
        common.status === "OPEN" &&
        button(t("Settings", "卓の設定"), () => openSettings(table), ".small"),
      button(t("Save", "保存"), () => openSaving(table), ".small"),
    ),
  );
}

/** A seat is a link only where this browser holds its token, as in a demo. @param {Table} table */
function seatList(table) {
  const { tokens = {} } = keptTable(table.link.session) ?? {};
  const { seats, waitingFor } = table.common;
  const seat = (/** @type {Seat} */ { id, bot }) => {
    const awaited = waitingFor.some((wait) => wait.seat === id && !wait.optional);
    const isMine = id === table.me.id;
    const href = !isMine && tokens[id] && addressOf({ ...table.link, token: tokens[id] });
    return h(
      href ? "a.seat" : "span.seat",
      { key: id, href, is: { awaited }, "aria-current": isMine },
      table.name(id),
      bot && h("small", t(" (computer)", "（コンピューター）")),
      awaited && h("span.unseen", t(" (awaited)", "（応答待ち）")),
    );
  };
  return h("nav.seats", { "aria-label": t("Seats", "席") }, seats.map(seat));
}
