// A seat's page: the seats, the ruleset's drawing, the actions and the log.

import { drawingFor } from "../drawings/index.js";
import { h, show } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { loadSchema } from "../lib/schema.js";
import { actionsPanel } from "./actions.js";
import { Desk } from "./desk.js";
import { remember } from "./keyring.js";
import { log } from "./log.js";
import { requests } from "./requests.js";
import { seatBar } from "./seats.js";
import { Table } from "./table.js";
import { useTerms } from "./terms.js";
import { mustTakeTurn, outcomeBanner } from "./turns.js";

const CONNECTIONS = {
  connecting: t("Connecting…", "接続中…"),
  live: t("Live", "接続済み"),
  closed: t("Closed", "終了"),
};

const JOURNALS = {
  log: { title: t("Log", "ログ"), draw: log },
  requests: { title: t("Requests", "リクエスト"), draw: requests },
};

let openJournal = JOURNALS.log;

/** Ends when the seat is left or the session closes, and throws if the seat is refused. */
export async function showRoom(main, ruleset, link, signal) {
  const table = new Table(ruleset, link, render, signal);
  const desk = new Desk(table);
  if (main.firstElementChild?.dataset.key === link.session) main.querySelector(".actions").inert = true;
  else show(main, h("p.dead-end.hint", CONNECTIONS.connecting));

  const [drawing] = await Promise.all([drawingFor(ruleset.id), loadSchema()]);
  useTerms(drawing.TERMS);
  await table.refresh();
  if (signal.aborted) return;
  remember(link, { [table.me.id]: link.token });
  await table.follow(drawing.FACTS ?? "");

  function render() {
    if (signal.aborted || !table.session) return;
    const wasActing = document.activeElement.closest(".actions");
    const isAwaited = desk.awaited.length || mustTakeTurn(table);
    document.title = `${isAwaited ? "● " : ""}${table.me.name} · ${ruleset.title}`;
    show(main, room(table, desk, drawing));
    // The control that had the focus is gone once its action is done. The keyboard carries on from here.
    if (wasActing && document.activeElement === document.body) toActions({ preventScroll: true });
  }
}

const toActions = (options) => document.getElementById("actions").focus(options);

function room(table, desk, drawing) {
  return h(
    ".room",
    { key: table.link.session, "data-revision": table.session.revision },
    h("button.skip", { onclick: () => toActions() }, t("Skip to the actions", "行動へ移動")),
    h(
      ".room-head",
      h("h1", table.ruleset.title),
      table.view.table.test && h("span.tag", t("Test table", "テスト卓")),
      h(`span.connection.${table.connection}`, { role: "status" }, CONNECTIONS[table.connection]),
      seatBar(table),
    ),
    h(
      "section.stage.felt",
      { "aria-label": t("The table", "盤面") },
      outcomeBanner(table),
      drawing.stage(table, desk),
    ),
    h(".side", actionsPanel(desk, drawing), journal(table, drawing)),
    h("section.cast", { "aria-label": t("Characters", "キャラクター") }, drawing.sheets(table, desk)),
  );
}

function journal(table, drawing) {
  const tab = (each) => {
    const onclick = () => ((openJournal = each), table.onChange());
    return h("button.tab", { "aria-pressed": each === openJournal, onclick }, each.title);
  };
  return h(
    "section.journal.panel",
    h(".tabs", Object.values(JOURNALS).map(tab)),
    openJournal.draw(table, drawing),
  );
}
