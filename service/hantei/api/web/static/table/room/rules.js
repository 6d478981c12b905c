// @ts-check
// Looking up the rules that events and refusals cite.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { openDialog } from "../dialog.js";

/** @import { Rule } from "hantei-client/types" */
/** @import { Table } from "../table.js" */

/** @type {Record<string, string>} */
const ORIGINS = {
  source: t("The rule document's, in our words", "ルール文書の規定（要約）"),
  base: t("The base game's, in our words", "基本ルールの規定（要約）"),
  unconfirmed: t("The base game's as we understand it, unconfirmed", "基本ルールの規定（未確認）"),
  ruling: t("Hantei's ruling, not the author's", "Hantei の裁定（作者によるものではありません）"),
};

/** @type {(table: Table, rule: string) => unknown} */
export const ruleButton = (table, rule) =>
  h("button.rule", { type: "button", translate: "no", onclick: () => explainRules(table, [{ rule }]) }, rule);

/**
 * @param {Table} table
 * @param {{rule: string | null, text?: string}[]} citations
 */
export function explainRules({ game, session, ruleset }, citations) {
  const part = (/** @type {string} */ title, /** @type {string | null} */ text) =>
    text && [h("h4", title), h("p", text)];
  const section = (/** @type {Rule} */ { id, origin, summary, ruling, unconfirmed }) =>
    h(
      "section.cited",
      h("h3", { translate: "no" }, id),
      citations.map(({ rule, text }) => rule === id && text && h("blockquote", text)),
      part(ORIGINS[origin], summary),
      part(ORIGINS.ruling, ruling),
      part(t("Not checked against a rulebook", "ルールブックでは未確認"), unconfirmed),
    );
  openDialog(t("Rules", "ルール"), () => {
    /** @type {Rule[] | undefined} */
    const rules = session.answers.get("rules", "rules", () => game.rules({ signal: session.signal })).answer
      ?.rules;
    const cited = [...new Set(citations.map(({ rule }) => rule))].flatMap(
      (id) => rules?.find((rule) => rule.id === id) ?? [],
    );
    return [cited.map(section), h("p.hint.credit", ruleset.credit)];
  });
}
