// Looking up the rule that an event or a refusal cites.

import { h } from "../lib/dom.js";
import { request } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { openDialog } from "./dialog.js";

const CATALOGUE = "query Rules { rulesets { id rules { id origin summary ruling unconfirmed } } }";

const ORIGINS = {
  source: t("The rule document's, in our words", "ルール文書の規定（要約）"),
  base: t("The base game's, in our words", "基本ルールの規定（要約）"),
  unconfirmed: t("The base game's as we understand it, unconfirmed", "基本ルールの規定（未確認）"),
  ruling: t("Hantei's ruling, not the author's", "Hantei の裁定（作者によるものではありません）"),
};

let catalogue;

export function ruleButton(id, table) {
  return id && h("button.rule", { type: "button", onclick: () => explain(id, table.ruleset) }, id);
}

async function explain(id, ruleset) {
  try {
    catalogue ??= await request({ query: CATALOGUE });
  } catch (refusal) {
    return openDialog(id, () => h("p.notice", refusal.message));
  }
  const rule = catalogue.rulesets.find((each) => each.id === ruleset.id).rules.find((each) => each.id === id);
  const part = (title, text) => text && h("section", h("h3", title), h("p", text));
  openDialog(id, () => [
    part(ORIGINS[rule.origin], rule.summary),
    part(ORIGINS.ruling, rule.ruling),
    part(t("Not checked against a rulebook", "ルールブックでは未確認"), rule.unconfirmed),
    h("p.hint", ruleset.credit),
  ]);
}
