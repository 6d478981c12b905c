// The request behind each click. Tokens are kept off the screen, which may be shared, and go only into a copy.

import { code, copyButton, curl, json } from "../lib/code.js";
import { indented } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { ENDPOINT } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { sent } from "./client.js";

const withoutTokens = (value) => JSON.stringify(value, (name, item) => (name === "token" ? "••••" : item), 2);

export function requests() {
  if (!sent.length)
    return h(
      "p.hint",
      t("Do something, and its request appears here.", "操作すると、そのリクエストがここに表示されます。"),
    );
  return h(".requests", sent.map(entry));
}

function entry({ name, query, variables, headers, answer }, index) {
  const asCurl = () => curl({ url: ENDPOINT, headers, body: JSON.stringify({ query, variables }) });
  const explore = () =>
    inTab.set("explorer", { query: indented(query), variables: json(variables), headers: json(headers) });
  const secret = Object.keys(headers).join();
  return h(
    "details.request",
    { key: variables.idempotencyKey, name: "request", open: index === 0 },
    h("summary", h("code", name), answer?.refusal && h("span.tag.bad", answer.refusal.code)),
    h(
      ".row",
      copyButton(t("Copy as curl", "curl をコピー"), asCurl),
      h(
        "a.button.small",
        { href: "explorer", onclick: explore },
        t("Open in the explorer", "エクスプローラーで開く"),
      ),
    ),
    secret &&
      h(
        "small.hint",
        t(`The copy includes your ${secret} header.`, `コピーには ${secret} ヘッダーが含まれます。`),
      ),
    code(indented(query)),
    h("h3", t("Variables", "変数")),
    // Creation's key can be replayed for every seat's token, so no key is shown either.
    code(json({ ...variables, idempotencyKey: "••••" })),
    answer && [h("h3", t("Answer", "応答")), code(withoutTokens(answer))],
  );
}
