// The page at `/docs`: the OpenAPI document, to search, read and try.

import { h, show } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { showMasthead } from "../lib/masthead.js";
import { search } from "../lib/search.js";
import { ask } from "../reference/rest.js";
import { contract, loadContract, operations } from "./contract.js";
import { methodTag, operationPage, overview } from "./pages.js";
import { Trial } from "./trial.js";

const main = document.querySelector("main");
let typed = "";
let trial = null;
/** Each operation's, kept so that what was typed and answered is still there on coming back. */
const trials = new Map();
/** The rulesets' names in the page's language. */
let titles = new Map();

function navigate() {
  const operation = operations.find(({ operationId }) => `#${operationId}` === location.hash);
  if (operation && !trials.has(operation)) trials.set(operation, new Trial(operation, render));
  trial = trials.get(operation);
  trial?.refresh();
  document.title = `${operation?.operationId ?? "REST"} · Hantei`;
  render();
}

function entry({ operationId, method, path, tags }) {
  const short = path.replace("/api/v1/", "").replace(`${tags[0]}/`, "").replace("sessions/{id}/", "…/");
  const current = trial?.operation.operationId === operationId;
  return h(
    "a.entry",
    { key: operationId, href: `#${operationId}`, title: path, "aria-current": current },
    methodTag(method),
    short,
  );
}

function index() {
  const searching = typed.trim() !== "";
  const groups = Map.groupBy(searching ? search(operations, typed) : operations, ({ tags }) => tags[0]);
  const group = ([tag, members]) => {
    const title = titles.get(tag) ?? contract.tags.find(({ name }) => name === tag)?.description;
    const open = searching || !title || members.includes(trial?.operation);
    const summary = h("summary", title ?? t("Every ruleset", "共通"));
    return h("details.group", { key: `${tag} ${open}`, open }, summary, members.map(entry));
  };
  const label = t("Search the operations", "操作を検索");
  const oninput = (event) => ((typed = event.target.value), render());
  return h(
    "aside.index",
    h("input", { type: "search", value: typed, placeholder: label, "aria-label": label, oninput }),
    h(
      "nav.entries",
      groups.size ? [...groups].map(group) : h("p.hint", t("Nothing found.", "見つかりません。")),
    ),
  );
}

function render() {
  show(main, h(".docs", index(), trial ? operationPage(trial) : overview()));
}

showMasthead("docs");
show(main, h("p.loading.hint", t("Loading…", "読み込み中…")));
try {
  await loadContract();
  const { rulesets } = await ask("service", "GET rulesets");
  titles = new Map(rulesets.map(({ id, title }) => [id, title]));
  addEventListener("hashchange", () => {
    navigate();
    main.querySelector("h1").focus();
  });
  navigate();
} catch (error) {
  show(
    main,
    h(
      "p.loading.notice",
      t("openapi.json could not be read: ", "openapi.json を読み込めません: "),
      error.message,
    ),
  );
}
