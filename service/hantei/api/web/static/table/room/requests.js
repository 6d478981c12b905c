// @ts-check
// The request behind each click. Secrets are kept off the screen, which may be shared, and go only into a copy.

import { code, copyButton, curl } from "../../lib/code.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { redraw } from "../screen.js";
import { exchanges } from "../server.js";

/** @import { Exchange } from "../server.js" */
/** @import { Table } from "../table.js" */

const SECRETS = ["token", "code"];
const LONGEST_SHOWN = 20_000;

/** The entry that the reader opened or closed, which holds only until another request is sent. */
let chosen = { key: "", whileLatest: "" };

/** @param {Table} table */
export function requests(table) {
  if (!exchanges.length)
    return h(
      "p.requests.hint",
      t("Do something, and its request appears here.", "操作すると、そのリクエストがここに表示されます。"),
    );
  const latest = exchanges[0].key;
  const open = chosen.whileLatest === latest ? chosen.key : latest;
  return h(
    ".requests",
    exchanges.map((exchange) => entry(table, exchange, exchange.key === open)),
  );
}

/** @type {(table: Table, exchange: Exchange, open: boolean) => unknown} */
function entry(table, exchange, open) {
  const { key, method, url, status = 0 } = exchange;
  const path = new URL(url).pathname.replace(/^.*\/api\/v1/, "").replace(/^\/[^/]+\/sessions\/[^/]+\//, "…/");
  function onclick() {
    chosen = { key: open ? "" : key, whileLatest: exchanges[0].key };
    redraw();
  }
  const verdict = status > 0 && h(`span.tag.${status < 400 ? "good" : "bad"}`, status);
  return h(
    ".request",
    { key },
    h("button.request-line", { "aria-expanded": open, onclick }, h("code", `${method} ${path}`), verdict),
    open && contents(table, exchange),
  );
}

/** @type {(table: Table, exchange: Exchange) => unknown} */
function contents({ link }, { method, url, headers, body, status = 0, answer }) {
  const without = (/** @type {string[]} */ ...names) =>
    Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));
  const copy =
    (/** @type {string[]} */ ...dropped) =>
    () =>
      curl({ method, url, body, headers: without("Content-Type", ...dropped) });
  const command = url.includes(link.session) && url.match(/\/commands\/([^/?]+)/)?.[1];
  const explorer = `explorer#${new URLSearchParams({ ...link, ...(command && { command, input: body ?? "{}" }) })}`;
  return [
    h(
      ".row",
      copyButton(t("Copy as curl: replay", "curl をコピー（再生）"), copy()),
      copyButton(t("Copy as curl: do it again", "curl をコピー（もう一度実行）"), copy("Idempotency-Key")),
      h("a.button.small", { href: explorer }, t("Open in the explorer", "エクスプローラーで開く")),
    ),
    h(
      "small.hint",
      t(
        "A replay has this request's idempotency key, so it gets the same answer and changes nothing more. Either copy includes your credential.",
        "再生には同じ冪等性キーが付くため、同じ応答が返るだけで、二重には実行されません。どちらのコピーにも、あなたの認証情報が含まれます。",
      ),
    ),
    body && [h("h3", t("Input", "入力")), code(masked(body, SECRETS))],
    answer && [h("h3", t("Answer", "応答")), code(masked(answer, status < 400 ? SECRETS : []))],
  ];
}

/** @type {(json: string, names: string[]) => string} */
function masked(json, names) {
  try {
    const text = JSON.stringify(
      JSON.parse(json),
      (name, value) => (names.includes(name) ? "••••" : value),
      2,
    );
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  } catch {
    return "…"; // A proxy's page, or half of an answer that could hold a token.
  }
}
