// Looking up the rule that an event or a refusal cites.

import { h } from "../lib/dom.js";
import { request } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { openDialog } from "./dialog.js";

const CATALOGUE = "query Rules { rulesets { id rules { id origin summary ruling unconfirmed } } }";

const ORIGINS = {
  DOCUMENT: t("From the rule document", "ルール文書より"),
  BASE_GAME: t("From the base game", "基本ルールより"),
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
    part(ORIGINS[rule.origin] ?? t("Hantei's own", "Hantei 独自の規定"), rule.summary),
    part(t("Hantei's ruling, not the author's", "Hantei の裁定（作者によるものではありません）"), rule.ruling),
    part(t("Not checked against a rulebook", "ルールブックでは未確認"), rule.unconfirmed),
    h("p.hint", ruleset.credit),
  ]);
}
