// @ts-check
// A seat's page: its move, the game's drawing, the sheets and the log.

import { drawingFor } from "../../drawings/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { myWaits } from "../awaited.js";
import { Desk } from "../desk.js";
import { resolveReferences } from "../forms/schema.js";
import { remember } from "../keyring.js";
import { button, focusOn, mount, redraw } from "../screen.js";
import { connect } from "../server.js";
import { Session } from "../session.js";
import { Table } from "../table.js";
import { otherActions } from "./actions.js";
import { runCountdowns } from "./countdowns.js";
import { tableDetails } from "./details.js";
import { roomHead } from "./head.js";
import { log } from "./log.js";
import { movePanel } from "./move.js";
import { confirmBar } from "./order.js";
import { outcomeBanner } from "./outcome.js";
import { requests } from "./requests.js";
import { sheets } from "./sheets.js";

/** @import { RulesetSummary, Untyped } from "hantei-client/types" */
/** @import { Drawing } from "../../drawings/index.js" */
/** @import { Link } from "../links.js" */

const JOURNALS = [
  { title: t("Log", "ログ"), draw: log },
  { title: t("Requests", "リクエスト"), draw: requests },
];

let openJournal = JOURNALS[0];

/**
 * Ends when the seat is left or the session closes, and throws if the seat is refused.
 * @param {RulesetSummary} ruleset
 * @param {Link} link
 * @param {{signal: AbortSignal, onRetry: () => void, fail: (error: unknown) => void}} visit
 */
export async function showRoom(ruleset, link, { signal, onRetry, fail }) {
  const game = connect().game(ruleset.id);
  const seat = game.seat(link.session, link.token);
  const options = { signal, onRetry };
  const [drawing, forms, opening] = await Promise.all([
    drawingFor(ruleset.id),
    game.forms(options),
    seat.session(options),
  ]);
  const { actions } = await seat.actions({}, options); // After the view, so that they are never older than it.
  resolveReferences(forms);

  const session = new Session(seat, opening, actions, { signal, fail });
  const table = new Table({ ruleset, link, game, forms: /** @type {Untyped} */ (forms), session });
  const desk = new Desk(table);
  const names = Object.fromEntries(table.common.seats.map(({ id }) => [id, table.name(id)]));
  remember(link, { tokens: { [table.me.id]: link.token }, names, title: session.title });
  mount(() => room(table, desk, drawing));
  runCountdowns(signal);
  await session.follow();
}

/** @type {(table: Table, desk: Desk, drawing: Drawing) => unknown} */
function room(table, desk, drawing) {
  const { session, me } = table;
  const isAwaited = myWaits(table).some((wait) => !wait.optional);
  document.title = `${isAwaited ? "● " : ""}${table.name(me.id)} · ${session.title ?? table.ruleset.title}`;
  return h(
    ".room",
    {
      key: `${table.link.session} ${me.id}`,
      "data-revision": session.state.revision,
      "data-sender": session.sender.state,
    },
    button(t("Skip to your move", "自分の行動へ移動"), () => focusOn(".desk"), ".skip"),
    roomHead(table),
    h(".side", movePanel(desk, drawing), otherActions(desk)),
    h(
      ".board",
      h(
        "section.stage.felt",
        { "aria-label": t("The table", "盤面") },
        outcomeBanner(table),
        drawing.stage(table, desk),
        tableDetails(table),
      ),
      sheets(table, desk, drawing),
    ),
    journal(table, drawing),
    confirmBar(desk),
  );
}

/** @type {(table: Table, drawing: Drawing) => unknown} */
function journal(table, drawing) {
  const tab = (/** @type {typeof openJournal} */ each) => {
    const onclick = () => {
      openJournal = each;
      redraw();
    };
    return h("button.tab", { "aria-pressed": each === openJournal, onclick }, each.title);
  };
  return h(
    "section.journal.panel",
    { "aria-label": openJournal.title },
    h(".tabs", JOURNALS.map(tab)),
    openJournal.draw(table, drawing),
  );
}
