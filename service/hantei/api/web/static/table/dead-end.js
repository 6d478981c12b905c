// @ts-check
// Why a link opens no seat, and where to go instead.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { keptTable } from "./keyring.js";
import { looksCutShort } from "./links.js";
import { seatLinks } from "./lobby/recent.js";
import { notice, Problem } from "./notices.js";
import { Refused } from "./server.js";

/** @import { Link } from "./links.js" */

/**
 * @param {unknown} error
 * @param {Link} [link]
 */
export function deadEnd(error, link) {
  const isCutShort = link && error instanceof Refused && error.code === "BAD_TOKEN" && looksCutShort(link);
  const cause = isCutShort
    ? new Problem(t("This link is cut short.", "このリンクは途中で切れています。"))
    : error;
  const kept = link && keptTable(link.session);
  const others = kept ? seatLinks(kept, link.token) : [];
  return h(
    ".dead-end",
    h("h1", t("Cannot take this seat", "この席には着けません")),
    notice(cause),
    h(
      "p.hint",
      t(
        "Copy the whole link again, or ask the host for a new one.",
        "リンク全体をコピーし直すか、主催者に新しいリンクをもらってください。",
      ),
    ),
    others.length > 0 && [
      h("h2", t("Your other seats at this table", "この卓のほかの席")),
      h(".row", others),
    ],
    h("a.button", { href: "./" }, t("Back to the games", "ゲームの一覧に戻る")),
  );
}
