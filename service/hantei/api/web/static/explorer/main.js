// The page at `/explorer`: write a GraphQL operation, run it, and read the schema beside it.

import { loadContract } from "../docs/contract.js";
import { copyButton, curl } from "../lib/code.js";
import { h, show } from "../lib/dom.js";
import { ENDPOINT, Refusal } from "../lib/graphql.js";
import { language, t } from "../lib/language.js";
import { showMasthead } from "../lib/masthead.js";
import { loadSchema } from "../lib/schema.js";
import { inTab } from "../lib/storage.js";
import { once, reveal } from "../reference/controls.js";
import { seatWith } from "../reference/memory.js";
import { schemaBrowser } from "./browser.js";
import { editor } from "./editor.js";
import { Guide } from "./guide.js";
import { tokenIn } from "./headers.js";
import { operationAt, suggestionsAt } from "./reading.js";
import { follow, resultPanels, send, showFailure } from "./results.js";
import { currentTab, editTab, openBlankTab, openTab, tabBar } from "./tabs.js";

const state = { caret: 0 };
const loaded = Promise.all([loadSchema(), loadContract().catch(() => Promise.reject(Refusal.unreachable()))]);
const guide = new Guide(loaded, () => state.caret, render);

function edit(changes) {
  editTab({ ...changes, sample: undefined });
  render();
}

function read(name, title) {
  try {
    const value = JSON.parse(currentTab()[name].trim() || "{}");
    if (value?.constructor !== Object) throw new Error("{…}");
    return value;
  } catch (error) {
    throw new Error(
      t(`${title} must be a JSON object: `, `${title}は JSON のオブジェクトで書いてください: `) +
        error.message,
    );
  }
}

function asRequest() {
  const [variables, headers] = [
    read("variables", t("Variables", "変数")),
    read("headers", t("Headers", "ヘッダー")),
  ];
  return {
    query: currentTab().query,
    operationName: operationAt(currentTab().query, state.caret)?.name,
    variables,
    headers,
  };
}

const isSubscription = () => operationAt(currentTab().query, state.caret)?.kind === "subscription";

async function run() {
  try {
    const request = asRequest();
    const title = [request.operationName, seatWith(tokenIn(request.headers))?.name]
      .filter(Boolean)
      .join(" · ");
    const answered = (isSubscription() ? follow : send)(title, request, render);
    guide.noteRun(request, answered);
    await answered;
  } catch (error) {
    showFailure(error);
  }
  render();
  reveal(".results");
}

function asCurl() {
  try {
    const { headers, ...body } = asRequest();
    const streams = isSubscription() && { Accept: "text/event-stream" };
    const speaks = !Object.keys(headers).some((name) => /^accept-language$/i.test(name));
    return curl({
      url: ENDPOINT,
      headers: { ...(speaks && { "Accept-Language": language }), ...headers, ...streams },
      body: JSON.stringify(body),
      flags: streams ? ["-N"] : [],
    });
  } catch (error) {
    showFailure(error);
    render();
    reveal(".result");
    return null;
  }
}

function switched() {
  state.caret = 0;
  guide.noteSwitch();
}

function workbench() {
  const pane = (name, label, more) =>
    editor({ name, label, value: currentTab()[name], set: (value) => edit({ [name]: value }), ...more });
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) run();
  };
  return h(
    "section.workbench",
    { onkeydown, "aria-busy": guide.isBusy },
    tabBar(switched, () => guide.attempt(() => (openBlankTab(), switched()))),
    guide.notice(),
    h(
      ".row.tools",
      h("button.primary", { onclick: once(run) }, t("Run", "実行")),
      h("small.hint", "Ctrl+Enter"),
      copyButton(t("Copy as curl", "curl をコピー"), asCurl),
    ),
    pane("query", t("Operation", "オペレーション"), {
      suggest: suggestionsAt,
      onCaret: (caret) => (state.caret = caret),
    }),
    h(".pair", pane("variables", t("Variables", "変数")), pane("headers", t("Headers", "ヘッダー"))),
  );
}

function results() {
  return h("section.results", guide.seats(), resultPanels(render));
}

function render() {
  show(
    document.querySelector("main"),
    h(
      ".explorer",
      workbench(),
      results(),
      schemaBrowser((kind, field) => guide.useSample(field.name), render),
    ),
  );
}

showMasthead("explorer");
// Another page may leave an operation here, to be opened.
const handed = inTab.get("explorer");
if (handed) guide.attempt(() => (openTab(handed), inTab.set("explorer", null)));
render();
loadSchema().then(render, () => {});
guide.openLink();
addEventListener("hashchange", () => guide.openLink());
