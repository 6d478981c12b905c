// The schema, to search and to walk through.

import { prose } from "../lib/code.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { named, ROOTS, types, written } from "../lib/schema.js";
import { search } from "../lib/search.js";

const MOST_FOUND = 60;

/** Where the reader has been: each place is a search or a type's name. */
const trail = [{ typed: "" }];
let index;

const membersOf = (type) => type.fields ?? type.inputFields ?? type.enumValues ?? [];
const kindOf = (owner) => Object.keys(ROOTS).find((kind) => ROOTS[kind] === owner);

export function schemaBrowser(use, render) {
  const { typed = "", type } = trail.at(-1);
  const go = (name) => (trail.push({ type: name }), render());
  const oninput = (event) => (trail.splice(0, Infinity, { typed: event.target.value }), render());
  const label = t("Search the schema", "スキーマを検索");
  const back = h("button.quiet.small", { onclick: () => (trail.pop(), render()) }, t("← Back", "← 戻る"));
  const content = () =>
    type ? [back, page(types.get(type), go, use)] : typed.trim() ? found(typed, go, use) : roots(go);
  return h(
    "aside.index",
    h("input", { type: "search", value: typed, placeholder: label, "aria-label": label, oninput }),
    h(".entries", { key: type }, types.size ? content() : h("p.hint", t("Loading…", "読み込み中…"))),
  );
}

const link = (reference, go) =>
  h("button.link", { onclick: () => go(named(reference).name) }, written(reference));

function roots(go) {
  const root = (name) => h("li", link({ name }, go), h("span.hint", ` ${types.get(name).fields.length}`));
  const hint = t(
    "Each ruleset's fields share a prefix. Try “ninja attack” or “odds”.",
    "フィールド名はルールセットごとの接頭辞で始まります。例:「ninja attack」「odds」",
  );
  return [h("ul", Object.values(ROOTS).map(root)), h("p.hint", hint)];
}

function found(typed, go, use) {
  const own = () => [...types.values()].filter(({ name }) => !name.startsWith("__"));
  index ??= [
    ...own(),
    ...own().flatMap((type) => membersOf(type).map((each) => ({ ...each, owner: type.name }))),
  ];
  const hits = search(index, typed).sort((a, b) => !kindOf(a.owner) - !kindOf(b.owner));
  const entry = (hit) =>
    hit.owner
      ? member(hit, hit.owner, go, use, true)
      : h("li", link(hit, go), h("p.hint", prose(hit.description)));
  const count = t(`${hits.length} found`, `${hits.length}件`);
  const cut =
    hits.length > MOST_FOUND && t(`; the first ${MOST_FOUND} are shown`, `（最初の${MOST_FOUND}件を表示）`);
  return [h("p.hint", { role: "status" }, count, cut), h("ul", hits.slice(0, MOST_FOUND).map(entry))];
}

function page(type, go, use) {
  return [
    h("h2", type.name),
    h("p.hint", prose(type.description)),
    h(
      "ul",
      membersOf(type).map((each) => member(each, type.name, go, use)),
      type.possibleTypes?.map((each) => h("li", link(each, go))),
    ),
  ];
}

function member(field, owner, go, use, showOwner) {
  const kind = kindOf(owner);
  const argument = ({ name, type, description }) =>
    h(".argument", { title: description }, h("code", name, ": "), link(type, go));
  return h(
    "li",
    kind &&
      h(
        "button.small.use",
        { onclick: () => use(kind, field), "aria-label": `${t("Use", "使う")} ${field.name}` },
        t("Use", "使う"),
      ),
    showOwner && !kind && [link({ name: owner }, go), "."],
    h("code", h("b", field.name), field.type && ": "),
    field.type && link(field.type, go),
    h("p.hint", prose(field.description)),
    field.args?.map(argument),
  );
}
