// Choosing a game, and opening a table for it.

import { emblem, loadEmblem } from "../drawings/emblems.js";
import { h, show } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { inTab } from "../lib/storage.js";
import { Client } from "./client.js";
import { addressOf, forget, recentTables, remember } from "./keyring.js";
import { refusalNotice } from "./refusal.js";

export function showLobby(main, rulesets, signal) {
  const form = { seed: "", apiKey: inTab.get("apiKey") ?? "", busy: false, refusal: null };

  async function open(ruleset, demo) {
    if (form.busy) return;
    Object.assign(form, { busy: true, refusal: null });
    render();
    try {
      location.href = await createTable(ruleset, demo, form);
    } catch (refusal) {
      Object.assign(form, { busy: false, refusal });
      render();
      if (refusal.code?.includes("API_KEY")) askForKey(main);
    }
  }

  function render() {
    if (signal.aborted) return;
    const games = h(
      "ul.games",
      { "aria-busy": form.busy },
      rulesets.map((ruleset) => game(ruleset, open)),
    );
    show(
      main,
      h(".lobby", welcome(), games, refusalNotice(form.refusal), settings(form), recent(rulesets, render)),
    );
  }

  document.title = "Hantei";
  render();
  for (const { id } of rulesets) loadEmblem(id).then(render);
}

/** Returns the address of the first player's seat, or at an empty table the GM's. */
async function createTable(ruleset, demo, form) {
  const [apiKey, seed] = [form.apiKey, form.seed].map((typed) => typed.normalize("NFKC").trim());
  inTab.set("apiKey", apiKey);
  const client = new Client(ruleset.prefix, apiKey ? { "X-API-Key": apiKey } : {});
  const input = seed ? { demo, seed } : { demo };
  const made = await client.mutate(
    `${ruleset.prefix}CreateSession`,
    { input },
    "id token seats { id name token }",
  );
  const link = { ruleset: ruleset.id, session: made.id, token: made.seats[0]?.token ?? made.token };
  remember(link, { gm: made.token, ...Object.fromEntries(made.seats.map(({ id, token }) => [id, token])) });
  return addressOf(link, link.token);
}

function askForKey(main) {
  main.querySelector(".settings").open = true;
  main.querySelector("[name=apiKey]").focus();
}

function welcome() {
  return h(
    "hgroup",
    h("h1", t("A referee behind an API", "ルールの判定は、API におまかせ。")),
    h(
      "p",
      t(
        "Start a demo, then send each seat its link or play them all yourself. " +
          "This page holds no rule: every button on it comes from the public GraphQL API.",
        "デモを始めて、席ごとのリンクを配りましょう。席を切り替えれば一人でも遊べます。" +
          "このページはルールを持たず、どのボタンも公開の GraphQL API から作っています。",
      ),
    ),
  );
}

function game(ruleset, open) {
  return h(
    "li.game",
    { key: ruleset.id },
    h(".emblem.felt", { "aria-hidden": true }, emblem(ruleset.id)),
    h("h2", ruleset.title),
    h("p.hint", ruleset.credit),
    h(
      ".row",
      h("button.primary", { onclick: () => open(ruleset, true) }, t("Start the demo", "デモを始める")),
      h("button.quiet", { onclick: () => open(ruleset, false) }, t("Empty table", "空の卓を開く")),
    ),
  );
}

function settings(form) {
  const field = (name, type, label, hint) =>
    h(
      "label.field",
      h("span", label),
      h("input", {
        name,
        type,
        autocomplete: "off",
        value: form[name],
        oninput: (e) => (form[name] = e.target.value),
      }),
      h("small.hint", hint),
    );
  return h(
    "details.settings",
    h("summary", t("API key and seed", "API キーとシード")),
    h(
      "form.row",
      field(
        "apiKey",
        "password",
        t("API key", "API キー"),
        t(
          "If this server asks for one to open a table. Kept in this tab.",
          "卓を開くのにキーが要るサーバー用。このタブにだけ保存します。",
        ),
      ),
      field(
        "seed",
        "text",
        t("Seed", "シード"),
        t(
          "Makes a test table: the same seed, the same dice.",
          "テスト卓になります。同じシードなら同じ出目です。",
        ),
      ),
    ),
  );
}

function recent(rulesets, render) {
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const rows = recentTables().map((table) =>
    h(
      "li",
      { key: table.session },
      h(
        "a",
        { href: addressOf(table, table.token) },
        rulesets.find(({ id }) => id === table.ruleset)?.title ?? table.ruleset,
      ),
      h("span.hint", when.format(table.at)),
      h(
        "button.quiet.small",
        { onclick: () => (forget(table.session), render()) },
        t("Forget", "一覧から消す"),
      ),
    ),
  );
  return rows.length > 0 && h("section.recent", h("h2", t("Your tables", "最近の卓")), h("ul", rows));
}
