// @ts-check
// Who sits at the table: each seat's link, its computer player, and for the host, taking it away.

import { copyButton } from "../../lib/code.js";
import { h, submitting } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { confirmFirst, openDialog } from "../dialog.js";
import { forgetSeat, keptTable, remember } from "../keyring.js";
import { addressOf } from "../links.js";
import { button, disclosure } from "../screen.js";
import { senderNotice } from "../sender.js";
import { invitations, inviteTo } from "./invitations.js";

/** @import { Seat, Untyped } from "hantei-client/types" */
/** @import { Table } from "../table.js" */

const COPY = {
  own: t("Copy your own link", "自分用のリンクをコピー"),
  reissued: t("Copy the new link", "新しいリンクをコピー"),
  other: t("Copy link", "リンクをコピー"),
};

/** @param {Table} table */
export function openSeats(table) {
  const { sender } = table.session;
  /** The tokens that were reissued while this is open. The host passes them on, and does not keep them. @type {Record<string, string>} */
  const reissued = {};
  const newSeat = newSeatForm(table);
  sender.report(null);
  openDialog(
    t("Seats", "席"),
    () => {
      const isHost = table.me.role === "GM" && table.common.status === "OPEN";
      return [
        senderNotice(sender),
        isHost && invitations(table),
        h("h3", t("At the table", "卓の参加者")),
        h(
          "ul.roster-list",
          table.common.seats.map((seat) => seatRow(table, seat, reissued)),
        ),
        h(
          "p.hint",
          t(
            "Whoever has a seat's link plays that seat, and sees its secrets.",
            "席のリンクを知っている人は、その席で遊べて、秘密の情報も見られます。",
          ),
        ),
        isHost &&
          disclosure(
            "new-seat",
            t("Add a seat for the computer, or for later", "コンピューター用・あとで使う席を追加"),
            newSeat,
          ),
      ];
    },
    () => sender.report(null),
  );
}

/** @type {(table: Table, seat: Seat, reissued: Record<string, string>) => unknown} */
function seatRow(table, seat, reissued) {
  const { id, role, custody, bot } = seat;
  const { link, me, session } = table;
  const token = id === me.id ? link.token : (reissued[id] ?? keptTable(link.session)?.tokens[id]);
  const mayManage = table.common.status === "OPEN" && (me.role === "GM" || id === me.id);
  const setBot = (/** @type {string | null} */ level) =>
    session.change((own, options) => own.setBot(id, { level }, options));
  const facts = [
    table.say("table.seats.role", role),
    custody !== "ISSUED" && table.say("table.seats.custody", custody),
  ];
  return h(
    "li",
    { key: id },
    h(
      ".row",
      h(
        "span.who",
        h("b", table.name(id)),
        " ",
        h("small.hint", facts.filter((fact) => fact && fact !== table.name(id)).join(" · ")),
      ),
      token &&
        copyButton(id === me.id ? COPY.own : id in reissued ? COPY.reissued : COPY.other, () =>
          addressOf({ ...link, token }),
        ),
      mayManage && role !== "SPECTATOR" && playedBy(table, bot, setBot),
    ),
    mayManage && id !== me.id && h(".row", hostsButtons(table, seat, reissued)),
  );
}

/** @type {(table: Table, level: string | null, set: (level: string | null) => unknown) => unknown} */
function playedBy(table, level, set) {
  const levels = (table.field("table.seats.bot").oneOf ?? []).filter((each) => each.const);
  return h(
    "select.played-by",
    {
      "aria-label": t("Played by", "担当"),
      value: level ?? "",
      onchange: (/** @type {Untyped} */ event) => set(event.target.value || null),
    },
    h("option", { value: "" }, t("A person", "人が担当")),
    levels.map((each) =>
      h("option", { value: each.const }, t(`Computer: ${each.title}`, `コンピューター：${each.title}`)),
    ),
  );
}

/** @type {(table: Table, seat: Seat, reissued: Record<string, string>) => unknown} */
function hostsButtons(table, { id, name }, reissued) {
  const { link, session } = table;
  function dropToken() {
    delete reissued[id];
    forgetSeat(link.session, id);
  }
  /** @param {{token: string}} made */
  function showToken({ token }) {
    reissued[id] = token;
    if (keptTable(link.session)?.tokens[id]) remember(link, { tokens: { [id]: token } });
  }
  /** @type {(verb: string, warning: string, change: () => unknown) => unknown} */
  const asking = (verb, warning, change) =>
    button(verb, () => confirmFirst(verb, () => h("p", warning), change), ".small.quiet");
  return [
    button(t("Invite to this seat", "この席に招待"), () => inviteTo(table, id), ".small.quiet"),
    asking(
      t("Reissue", "再発行"),
      t(
        `${name}'s link will stop working, any sealed move is withdrawn, and you get a new link to pass on.`,
        `${name}のリンクは使えなくなり、伏せた行動は取り下げられます。新しいリンクを渡してください。`,
      ),
      () => session.change((seat, options) => seat.issueToken(id, options), showToken),
    ),
    asking(
      t("Revoke", "無効化"),
      t(
        `${name}'s link will stop working. The seat and its characters stay.`,
        `${name}のリンクは使えなくなります。席とキャラクターは残ります。`,
      ),
      () => session.change((seat, options) => seat.revokeToken(id, options), dropToken),
    ),
    asking(
      t("Remove", "削除"),
      t(`${name} will leave the table for good.`, `${name}の席を削除します。元には戻せません。`),
      () => session.change((seat, options) => seat.removeSeat(id, options), dropToken),
    ),
  ];
}

/** Gives the function that draws the form. @param {Table} table */
function newSeatForm(table) {
  /** @type {{name: string, bot: string | null}} */
  const typed = { name: "", bot: "NORMAL" };
  const oninput = (/** @type {Untyped} */ event) => (typed.name = event.target.value);
  const onsubmit = submitting(() =>
    table.session.change(
      (seat, options) => seat.addSeat(typed, options),
      () => (typed.name = ""),
    ),
  );
  return () =>
    h(
      "form.new-seat",
      { onsubmit },
      h(
        "label.field",
        h("span", table.label("table.seats.name")),
        h("input", { name: "name", value: typed.name, required: true, autocomplete: "off", oninput }),
      ),
      playedBy(table, typed.bot, (level) => (typed.bot = level)),
      h("button", t("Add a seat", "席を追加")),
    );
}
