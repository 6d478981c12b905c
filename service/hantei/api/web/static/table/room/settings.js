// @ts-check
// What the host sets for the whole table: its name, its clock, hints, and its end.

import { h, submitting } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { confirmFirst, openDialog } from "../dialog.js";
import { Form } from "../forms/form.js";
import { fieldsOf } from "../forms/layout.js";
import { propertyOf, shapesOf } from "../forms/schema.js";
import { remember } from "../keyring.js";
import { button } from "../screen.js";
import { senderNotice } from "../sender.js";
import { asTime } from "./countdowns.js";

/** @import { Options, Untyped } from "hantei-client/types" */
/** @import { Seat } from "../../clients/typescript/src/index.js" */
/** @import { Schema } from "../forms/schema.js" */
/** @import { Table } from "../table.js" */

const USUAL_SECONDS = 120;
const EXTENSION_SECONDS = 60;

/** @param {Table} table */
export function openSettings(table) {
  const { session } = table;
  // These are what a table is opened with, so that form has their titles and bounds.
  const served = (/** @type {string} */ name) =>
    /** @type {Schema} */ (propertyOf(table.forms.createSession, name));
  const naming = new Form(
    { title: "", properties: { title: served("title") } },
    { example: { title: session.title } },
  );
  const { seconds = USUAL_SECONDS, onTimeout = "DEFAULT", bankSeconds = 0 } = session.state.clock ?? {};
  const timing = new Form(shapesOf(served("clock"))[0], {
    example: { seconds, onTimeout, bankSeconds },
    settled: ["paused"],
  });

  /** @type {(form: Form, verb: string, call: (seat: Seat, input: Untyped, options: Options) => Promise<unknown>) => unknown} */
  function part(form, verb, call) {
    const onsubmit = submitting(() => {
      const { input, problem } = form.read();
      if (problem) return session.sender.report(problem);
      session.change(
        (seat, options) => call(seat, input, options),
        () => remember(table.link, { title: session.title }),
      );
    });
    return h(
      "form.stack",
      { onsubmit, "aria-label": verb },
      fieldsOf(form, {}),
      h(".row", h("button", verb)),
    );
  }

  /** Only what changed, since new seconds start the awaited moves afresh. @param {Untyped} input */
  const changes = (input) =>
    Object.fromEntries(
      Object.entries({ bankSeconds: 0, ...input }).filter(
        ([name, value]) => value !== Object(session.state.clock)[name],
      ),
    );

  session.sender.report(null);
  openDialog(
    t("Settings", "卓の設定"),
    (close) => [
      senderNotice(session.sender, {
        schema: { title: "", properties: { title: served("title"), ...timing.schema.properties } },
      }),
      part(naming, t("Rename", "名前を変える"), (seat, input, options) =>
        seat.setSessionTitle(input, options),
      ),
      h("h3", served("clock").title),
      runningClock(table),
      part(
        timing,
        session.state.clock
          ? t("Change the clock", "時間制限を変える")
          : t("Start the clock", "時間制限を始める"),
        (seat, input, options) => seat.setClock(changes(input), options),
      ),
      h("h3", served("suggestions").title),
      hintsSwitch(table),
      h("h3", t("The end", "終了")),
      h(".row", closeButton(table, close)),
    ],
    () => session.sender.report(null),
  );
}

/** @param {Table} table */
function runningClock(table) {
  const { session } = table;
  const { clock } = session.state;
  if (!clock) return null;
  const banks = clock.banks.map(({ seat, secondsLeft }) => `${table.name(seat)} ${asTime(secondsLeft)}`);
  return [
    h(
      ".row",
      button(clock.paused ? t("Resume", "再開") : t("Pause", "一時停止"), () =>
        session.change((seat, options) => seat.setClock({ paused: !clock.paused }, options)),
      ),
      button(t("Give a minute more", "1分延長"), () =>
        session.change((seat, options) => seat.extendClock({ seconds: EXTENSION_SECONDS }, options)),
      ),
      button(
        t("Remove the clock", "時間制限をなくす"),
        () => session.change((seat, options) => seat.removeClock(options)),
        ".quiet",
      ),
    ),
    clock.bankSeconds > 0 && h("p.hint", banks.join(" · ")),
  ];
}

/** @param {Table} table */
function hintsSwitch({ common, session }) {
  const onchange = () =>
    session.change((seat, options) => seat.setSuggestions({ allowed: !common.suggestions }, options));
  return h(
    "label.check",
    h("input", { type: "checkbox", checked: common.suggestions, onchange }),
    t("Seats can ask the computer for advice", "コンピューターに助言を求められる"),
  );
}

/** @type {(table: Table, then: () => void) => unknown} */
function closeButton({ session }, then) {
  const verb = t("Close the table", "卓を終了する");
  const warning = t(
    "Nobody can play on after this. The log and the characters can still be saved.",
    "終了すると、続きは遊べません。ログとキャラクターは、そのあとも保存できます。",
  );
  return button(verb, () =>
    confirmFirst(
      verb,
      () => h("p", warning),
      () => session.change((seat, options) => seat.closeSession(options), then),
    ),
  );
}
