// The page at `/explorer`: write a GraphQL operation, run it, and read the schema beside it.

import { code, copyButton, curl, json } from "../lib/code.js";
import { h, show } from "../lib/dom.js";
import { ENDPOINT, post } from "../lib/graphql.js";
import { t } from "../lib/language.js";
import { showMasthead } from "../lib/masthead.js";
import { loadSchema } from "../lib/schema.js";
import { subscribe } from "../lib/socket.js";
import { inTab } from "../lib/storage.js";
import { schemaBrowser } from "./browser.js";
import { editor } from "./editor.js";
import { operationAt, suggestionsAt } from "./reading.js";
import { sampleOf, WELCOME } from "./samples.js";

const RESULTS_KEPT = 50;

const draft = inTab.get("explorer") ?? { query: WELCOME, variables: "{}", headers: "{}" };
const state = { results: [], status: "", running: null, caret: 0 };

function edit(changes) {
  inTab.set("explorer", Object.assign(draft, changes));
  render();
}

function read(name, title) {
  try {
    const value = JSON.parse(draft[name].trim() || "{}");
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
    query: draft.query,
    operationName: operationAt(draft.query, state.caret)?.name,
    variables,
    headers,
  };
}

async function run() {
  state.running?.abort();
  const running = new AbortController();
  const isSubscription = operationAt(draft.query, state.caret)?.kind === "subscription";
  const started = performance.now();
  const add = (result) => {
    if (state.running !== running) return;
    state.results = [result, ...state.results].slice(0, RESULTS_KEPT);
    render();
  };
  Object.assign(state, { running, results: [], status: isSubscription ? t("Listening…", "受信中…") : "…" });
  render();
  try {
    if (isSubscription) await subscribe(asRequest(), add, running.signal);
    else add(await post(asRequest()));
  } catch (error) {
    add({ errors: [{ message: error.message, extensions: error.code && { code: error.code } }] });
  }
  if (state.running !== running) return;
  state.running = null;
  state.status = isSubscription ? t("Ended", "終了") : `${Math.round(performance.now() - started)} ms`;
  render();
}

function stop() {
  state.running.abort();
}

function useSample(kind, field) {
  const { query, variables } = sampleOf(kind, field, inTab.get("session"));
  edit({ query, variables: json(variables) });
}

/** After a session is made, a button for each of its seats, which makes the next operations that seat's. */
function seatsOnOffer() {
  const made = Object.values(state.results[0]?.data ?? {}).find(
    (answer) => answer?.token && answer.id && answer.seats,
  );
  if (!made) return null;
  const seat = ({ name, token }) => {
    const headers = json({ Authorization: `Bearer ${token}` });
    const onclick = () => (inTab.set("session", made.id), edit({ headers }));
    return token && h("button.small", { onclick, "aria-pressed": draft.headers === headers }, name);
  };
  return h(
    ".row.sit",
    h("small.hint", t("Go on as", "この席で続ける")),
    [{ name: "GM", token: made.token }, ...made.seats].map(seat),
  );
}

function asCurl() {
  const { headers, ...body } = asRequest();
  const streams = operationAt(draft.query, state.caret)?.kind === "subscription" && {
    Accept: "text/event-stream",
  };
  return curl({ url: ENDPOINT, headers: { ...headers, ...streams }, body: JSON.stringify(body) });
}

function workbench() {
  const pane = (name, label, more) =>
    editor({ name, label, value: draft[name], set: (value) => edit({ [name]: value }), ...more });
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  };
  return h(
    "section.workbench",
    { onkeydown },
    h(
      ".row",
      h("button.primary", { onclick: run }, t("Run", "実行")),
      state.running && h("button", { key: "stop", onclick: stop }, t("Stop", "停止")),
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
  return h(
    "section.results",
    h(".row", h("h2", t("Result", "結果")), h("small.hint", { role: "status" }, state.status)),
    seatsOnOffer(),
    state.results.length ? state.results.map((result) => code(json(result))) : h("pre.code.empty"),
  );
}

function render() {
  show(
    document.querySelector("main"),
    h(".explorer", workbench(), results(), schemaBrowser(useSample, render)),
  );
}

showMasthead("explorer");
render();
loadSchema().then(render, (refusal) => {
  state.status = refusal.message;
  render();
});
