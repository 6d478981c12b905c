// @ts-check
// The host's join codes. The server shows a code only once, so this tab keeps those that it made.

import { copyButton } from "../../lib/code.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { inTab } from "../../lib/storage.js";
import { invitationAddress } from "../links.js";
import { button, focusOn } from "../screen.js";

/** @import { CreateInvitationInput, Invitation, NewInvitation } from "hantei-client/types" */
/** @import { Table } from "../table.js" */

const GUESTS_A_CODE = 12;
const when = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });

/** @type {(table: Table, id: string) => string} */
const slotOf = ({ link }, id) => `code.${link.session}.${id}`;

/** @type {(table: Table, input: CreateInvitationInput) => unknown} */
function invite(table, input) {
  const keep = (/** @type {NewInvitation} */ { id, code }) => {
    inTab.set(slotOf(table, id), code);
    table.session.answers.outdate();
    focusOn(".invitations");
  };
  return table.session.change((seat, options) => seat.createInvitation(input, options), keep);
}

/** @type {(table: Table, seat: string) => unknown} */
export const inviteTo = (table, seat) => invite(table, { seat });

/** @param {Table} table */
export function invitations(table) {
  const { seat, answers, signal } = table.session;
  /** @type {Invitation[]} */
  const open =
    answers.get("invitations", "invitations", () => seat.invitations({ signal })).answer?.invitations ?? [];
  return h(
    "section.invitations",
    { tabindex: -1 },
    h(
      "p.hint",
      t(
        "Guests join with a code and their own name. You never hold their seats.",
        "参加者は、招待コードと自分の名前で席に着きます。その席のリンクは、主催者には渡りません。",
      ),
    ),
    h(
      ".row",
      button(
        t("Make a code for players", "プレイヤー用のコードを作る"),
        () => invite(table, { uses: GUESTS_A_CODE }),
        open.length ? "" : ".primary",
      ),
      button(
        t("For spectators", "見学者用"),
        () => invite(table, { role: "SPECTATOR", uses: GUESTS_A_CODE }),
        ".quiet",
      ),
    ),
    h(
      "ul.codes",
      open.map((each) => invitation(table, each)),
    ),
  );
}

/** @type {(table: Table, invitation: Invitation) => unknown} */
function invitation(table, { id, seat, role, usesLeft, expiresAt }) {
  const { session } = table;
  const [code, until] = [inTab.get(slotOf(table, id)), when.format(new Date(expiresAt))];
  const whom = seat
    ? t(`${table.name(seat)}'s seat`, `${table.name(seat)}の席`)
    : table.say("table.seats.role", role);
  const revoke = () =>
    session.change(
      (own, options) => own.revokeInvitation(id, options),
      () => session.answers.outdate(),
    );
  return h(
    "li",
    { key: id },
    code && h("code.join-code", code),
    h(
      "small.hint",
      t(`${whom} · ${usesLeft} more can join · until ${until}`, `${whom}・あと${usesLeft}人・${until}まで`),
    ),
    h(
      ".row",
      code && [
        copyButton(t("Copy the invitation", "招待リンクをコピー"), () => invitationAddress(code)),
        copyButton(t("Copy the code", "コードをコピー"), () => code),
      ],
      button(t("Withdraw", "取り消す"), revoke, ".small.quiet"),
    ),
  );
}
