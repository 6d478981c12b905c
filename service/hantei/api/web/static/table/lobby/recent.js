// @ts-check
// The tables at which this browser holds a seat.

import { copyButton } from "../../lib/code.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/language.js";
import { confirmFirst } from "../dialog.js";
import { forget, keptTables } from "../keyring.js";
import { addressOf } from "../links.js";
import { button, disclosure, redraw } from "../screen.js";

/** @import { RulesetSummary } from "hantei-client/types" */
/** @import { KeptTable } from "../keyring.js" */

const TABLES_LISTED = 4;
const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {KeptTable} table */
const seatsOf = (table) =>
  Object.entries(table.tokens).map(([seat, token]) => ({
    token,
    href: addressOf({ ...table, token }),
    name: table.names?.[seat] ?? (seat === "gm" ? "GM" : seat.replace("seat-", t("Seat ", "席"))),
  }));

/**
 * @param {KeptTable} table
 * @param {string} [except] A token to leave out.
 */
export const seatLinks = (table, except) =>
  seatsOf(table)
    .filter(({ token }) => token !== except)
    .map(({ href, name }) => h("a.button.small", { href }, name));

/** @param {RulesetSummary[]} rulesets */
export function recentTables(rulesets) {
  const row = (/** @type {KeptTable} */ table) => {
    const game = rulesets.find(({ id }) => id === table.ruleset)?.title ?? table.ruleset;
    return h(
      "li",
      { key: table.session },
      h(
        ".about",
        h("a", { href: addressOf(table) }, table.title ?? game),
        h("small.hint", table.title && `${game} · `, when.format(table.at)),
      ),
      h(
        ".row",
        seatLinks(table),
        button(t("Forget", "一覧から消す"), () => askToForget(table), ".quiet.small"),
      ),
    );
  };
  const tables = keptTables();
  const older = tables.slice(TABLES_LISTED);
  return (
    tables.length > 0 &&
    h(
      "section.recent",
      h("h2", t("Your tables", "あなたの卓")),
      h("ul", tables.slice(0, TABLES_LISTED).map(row)),
      older.length > 0 &&
        disclosure("older-tables", t(`${older.length} more`, `ほか${older.length}卓`), () =>
          h("ul", older.map(row)),
        ),
    )
  );
}

/** @param {KeptTable} table */
function askToForget(table) {
  const warning = table.tokens.gm
    ? t(
        "This browser may have the only link to the host's seat, and nobody can issue another. Copy it if you may want the table again.",
        "主催者の席のリンクは、このブラウザーにしかないかもしれません。再発行はできないので、また使うならコピーしておいてください。",
      )
    : t(
        "To come back you will need your link, or a new code from the host.",
        "この卓に戻るには、自分のリンクか、主催者からの新しい招待コードが必要です。",
      );
  const links = () =>
    seatsOf(table).map(({ name, href }) =>
      h(
        "li.row",
        h("b", name),
        copyButton(t("Copy link", "リンクをコピー"), () => href),
      ),
    );
  confirmFirst(
    t("Forget this table", "この卓を一覧から消す"),
    () => [h("p", warning), h("ul.roster-list", links())],
    () => {
      forget(table.session);
      redraw();
    },
  );
}
