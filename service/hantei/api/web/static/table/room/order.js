// @ts-check
// The open action's form.

import { prose } from "../../lib/code.js";
import { h, submitting } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { oneOf } from "../forms/choices.js";
import { option } from "../forms/fields.js";
import { fieldsOf } from "../forms/layout.js";
import { same } from "../forms/values.js";
import { button, redraw } from "../screen.js";
import { senderNotice } from "../sender.js";
import { ruleButton } from "./rules.js";
import { uploadButton, withUploads } from "./uploads.js";

/** @import { Action } from "hantei-client/types" */
/** @import { Drawing } from "../../drawings/index.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Surroundings } from "../forms/fields.js" */
/** @import { Values } from "../forms/form.js" */
/** @import { Table } from "../table.js" */

let explains = false;

/** @type {(desk: Desk, action: Action, drawing: Drawing) => unknown} */
export function order(desk, action, drawing) {
  const { table } = desk;
  const { sender } = table.session;
  const form = desk.formOf(action);

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, isComposing, ctrlKey, metaKey, repeat, target }) {
    if (isComposing || repeat) return;
    if (key === "Escape") desk.close();
    if (key === "Enter" && (ctrlKey || metaKey) && target instanceof HTMLTextAreaElement) desk.send(action);
  }
  function explain() {
    explains = !explains;
    redraw();
  }

  /** @type {Surroundings} */
  const around = {
    explains,
    candidates: (kind) => candidates(table, kind),
    picture: (path, value) => drawing.picture?.(path, value, table, action),
    replaces: (path, value, picked) => drawing.replaces?.(path, value, picked, table, action),
  };
  const fields = fieldsOf(form, around, (field, draw) => {
    const { "x-upload": shelf, "x-refers-to": kind } = field.schema;
    let choice = desk.choice(action, field.path);
    if (choice && kind === "seat")
      choice = {
        ...choice,
        options: choice.options.map((each) =>
          each.value ? { ...each, label: table.name(String(each.value)) } : each,
        ),
      };
    if (!shelf) return draw({ ...field, choice });
    return [
      draw({ ...field, choice: choice && withUploads(table, shelf, choice) }),
      uploadButton(table, shelf, (id) => form.fill({ [field.path]: id })),
    ];
  });
  const refusal = !sender.error && desk.dryRun?.refusal;
  return h(
    "form.order",
    {
      key: `${action.command} ${desk.sent}`,
      tabindex: -1,
      "data-command": action.command,
      "aria-label": action.label,
      onsubmit: submitting(() => desk.send(action)),
      onkeydown,
    },
    h(
      ".order-head",
      h("h3", action.label),
      h(
        "button.quiet.small",
        { type: "button", "aria-pressed": explains, onclick: explain },
        t("Explain", "説明"),
      ),
    ),
    (explains || !form.fields.length) && h("p.hint", prose(form.schema.description)),
    whose(desk, action),
    fields,
    h(".forecast", drawing.forecast?.(table, desk)),
    senderNotice(sender, { schema: form.schema, cite: (rule) => ruleButton(table, rule) }),
    h(
      ".row.send",
      h("button.primary", action.label),
      button(t("Close", "閉じる"), () => desk.close(), ".quiet"),
    ),
    h("p.verdict", { role: "status" }, refusal && refusal.detail),
  );
}

/** @type {(table: Table, kind: string) => ReturnType<typeof option>[] | undefined} */
function candidates(table, kind) {
  const named = { character: table.cast, seat: table.common.seats }[kind];
  return named?.map(({ id }) => option(id, table.name(id)));
}

/**
 * Whose action it is: a choice, where the command is listed for several characters or steps.
 * @type {(desk: Desk, action: Action) => unknown}
 */
function whose(desk, action) {
  const { table } = desk;
  const siblings = table.session.actions.filter(
    (each) => each.command === action.command && (each.allowed || (each.character && !action.step)),
  );
  if (siblings.length === 1) return action.character && h("p.whose", table.name(action.character));
  const describe = (/** @type {Action} */ { character, step }) => {
    const wait = table.common.waitingFor.find(
      (each) => each.step === step && (!character || each.character === character),
    );
    return [
      (character || wait) && table.name(character ?? wait?.character ?? wait?.seat),
      wait && table.say("table.waitingFor.kind", wait.kind),
    ];
  };
  const [names, labels] = [
    siblings.map((each) => describe(each)[0]),
    siblings.map((each) => describe(each).filter(Boolean).join(" · ")),
  ];
  const isAlone = (/** @type {unknown[]} */ all, /** @type {number} */ index) =>
    all.filter((each) => each === all[index]).length === 1;
  const options = siblings.map(({ allowed, refusal }, index) => {
    const label =
      (isAlone(names, index) && names[index]) ||
      (isAlone(labels, index) ? labels[index] : `${labels[index]} (${index + 1})`);
    return { ...option(index, label), allowed, refusal };
  });
  const schema = { title: action.character ? t("Who", "誰が") : t("Which", "どれを") };
  const choose = (/** @type {number} */ index) =>
    siblings[index].allowed ? desk.switchTo(siblings[index]) : desk.refuse(siblings[index]);
  return oneOf(
    { path: "character", schema, isRequired: true, around: {} },
    options,
    siblings.indexOf(action),
    choose,
  );
}

/**
 * An input's chosen options and numbers in words.
 * @param {Table} table
 * @param {Action} action
 * @param {Values} values
 */
export function inWords(table, action, values) {
  const words = action.choices.flatMap(({ field, kind, options }) => {
    const value = values[field];
    if (value == null || value === "" || value === false) return [];
    if (kind === "NUMBER") return `${table.label(`${action.command}:${field}`)} ${value}`;
    if (value === true) return table.label(`${action.command}:${field}`);
    return (kind === "SOME" ? value : [value]).map(
      (/** @type {unknown} */ item) => options.find((each) => same(each.value, item))?.label,
    );
  });
  return words.filter(Boolean).join(" · ");
}

/** On a narrow screen, the way to send what was picked on the stage without scrolling back. @param {Desk} desk */
export function confirmBar(desk) {
  const { action, table } = desk;
  if (!action || !desk.isPickingOnStage) return null;
  const refusal = desk.dryRun?.refusal;
  const picked = inWords(table, action, desk.values) || desk.pickLabel;
  return h(
    ".confirm-bar",
    h("p", picked, refusal && h("small.reason", refusal.detail)),
    button(t("Review", "確認"), () => desk.open(action), ".quiet"),
    button(action.label, () => desk.send(action), ".primary"),
  );
}
