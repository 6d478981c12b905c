// @ts-check
// What the seat is about to send: the open action, and its form as it is filled in so far.

import { awaitedActions } from "./awaited.js";
import { afterPress } from "./forms/choices.js";
import { Form, newDraft } from "./forms/form.js";
import { same } from "./forms/values.js";
import { Problem } from "./notices.js";
import { focusOn, redraw } from "./screen.js";

/** @import { Action, Choice, Option, Untyped } from "hantei-client/types" */
/** @import { Draft, Values } from "./forms/form.js" */
/** @import { Table } from "./table.js" */

/**
 * An option that a piece on the stage can stand for. It is `chosen` by the player, or only `suggested` by the example.
 * @typedef {Omit<Option, "value"> & {chosen: boolean, suggested: boolean, choose: () => void}} Pick
 */

/** @param {Action} action */
const keyOf = ({ command, character, step }) => [command, character, step].join(" ");

/** @param {Action} action */
const inputOf = (action) => /** @type {Values} */ (action.example ?? {});

export class Desk {
  /** How many commands have been sent from it. Each gets fresh buttons, so that none keeps the focus. */
  sent = 0;
  /** Whether the latest edit was made on the stage, which may be far from the form. */
  isPickingOnStage = false;
  /** What that pick is called. */
  pickLabel = "";

  /** The key of the action that the player opened. @type {string | null} */
  #picked = null;
  #closedAt = -1;
  /** By action, so that nothing typed is lost to another form or another seat's move. @type {Map<string, Draft>} */
  #drafts = new Map();
  /** @type {WeakMap<Action, Form>} */
  #forms = new WeakMap();
  /** By action list. @type {WeakMap<Action[], Action[]>} */
  #awaited = new WeakMap();

  /** @param {Table<Untyped>} table */
  constructor(table) {
    this.table = table;
  }

  /** The actions that answer this seat's waits. */
  get awaited() {
    const { actions } = this.table.session;
    if (!this.#awaited.has(actions)) this.#awaited.set(actions, awaitedActions(this.table));
    return this.#awaited.get(actions) ?? [];
  }

  /** The action whose form is open: the one that was picked, or else the likeliest of those awaited. */
  get action() {
    const { actions, state } = this.table.session;
    const picked = this.#picked && actions.find((action) => action.allowed && keyOf(action) === this.#picked);
    if (picked || this.#closedAt === state.revision) return picked || null;
    return this.awaited.find((action) => this.formOf(action).fields.length > 0) ?? null;
  }

  /** The open form's values, as they were typed. */
  get values() {
    return this.action ? this.formOf(this.action).values : {};
  }

  /**
   * The open form as an input, if it is for this command and can be read.
   * @param {string} command
   * @returns {Untyped}
   */
  input(command) {
    if (this.action?.command !== command) return null;
    const { input, problem } = this.formOf(this.action).read();
    return problem ? null : input;
  }

  /** The open action as its dry run judges the form, which has the verdict and each option's. Null until that is known. */
  get dryRun() {
    const { answer, isFresh } = this.#trial();
    return isFresh ? answer : null;
  }

  /**
   * A command's allowed action: the open one, or else the likeliest.
   * @param {string} command
   * @param {string} [character]
   */
  offered(command, character) {
    const fits = (/** @type {Action | null} */ action) =>
      action?.allowed && action.command === command && (!character || action.character === character);
    return [this.action, ...this.awaited, ...this.table.session.actions].find(fits) ?? null;
  }

  /**
   * A field's choice, with its options judged by the form as it stands.
   * @param {Action | null} action
   * @param {string} field
   * @returns {Choice | undefined}
   */
  choice(action, field) {
    const judged = action === this.action ? (this.#trial().answer?.choices ?? []) : [];
    return [...judged, ...(action?.choices ?? [])].find((each) => each.field === field);
  }

  /**
   * One option of a field, for `pickable`. Choosing it opens the action's form, and sends nothing.
   * @param {Action | null} action
   * @param {string} field
   * @param {unknown} value
   * @param {{nth?: number, alongWith?: Values}} [more] Which copy of the value, and other fields to set with it.
   * @returns {Pick | null}
   */
  option(action, field, value, { nth = 0, alongWith = {} } = {}) {
    const choice = this.choice(action, field);
    const copies = choice?.options.filter((each) => same(each.value, value)) ?? [];
    const option = copies[nth] ?? copies[0];
    if (!action || !choice || !option) return null;
    const form = this.formOf(action);
    const isSeveral = choice.kind === "SOME";
    const held = isSeveral ? (form.values[field] ?? []) : [form.values[field]];
    const isChosen =
      action === this.action && held.filter((/** @type {unknown} */ each) => same(each, value)).length > nth;
    const isSuggested = !form.isEdited(field);
    const next = isSeveral ? afterPress(choice, held, value, { isChosen, isSuggested }) : value;
    const choose = () => this.#fillFromStage(action, { ...alongWith, [field]: next }, option.label);
    return { ...option, chosen: isChosen && !isSuggested, suggested: isChosen && isSuggested, choose };
  }

  /**
   * The same for values that the action lists no options for, such as any square of a map.
   * @param {Action | null} action
   * @param {Values} values
   * @param {string} label
   * @returns {Pick | null}
   */
  preset(action, values, label) {
    if (!action) return null;
    const { edits } = this.formOf(action).draft;
    const chosen =
      action === this.action &&
      Object.keys(values).every((name) => name in edits && same(edits[name], values[name]));
    const choose = () => this.#fillFromStage(action, values, label);
    return { label, description: null, allowed: true, refusal: null, chosen, suggested: false, choose };
  }

  /**
   * Opens an action's form, and takes the player to it.
   * @param {Action} action
   * @param {Values} [values]
   */
  open(action, values = {}) {
    this.formOf(action).fill(values);
    focusOn("form.order");
  }

  /**
   * Opens the same command for another character, with what was typed. A list or an option that was the first
   * character's own, such as their weapons, stays behind.
   * @param {Action} other
   */
  switchTo(other) {
    const from = this.action ?? other;
    const [form, next] = [this.formOf(from), this.formOf(other)];
    const travels = (/** @type {[string, Untyped]} */ [name, value]) => {
      const { options = [] } = other.choices.find(({ field }) => field === name) ?? {};
      if (options.length)
        return [value].flat().every((item) => item == null || options.some((each) => same(each.value, item)));
      const isOwn = typeof value === "object" && !same(inputOf(from)[name], inputOf(other)[name]);
      return !isOwn && next.fields.some((field) => field.name === name);
    };
    next.draft.showsMore = form.draft.showsMore;
    next.fill(Object.fromEntries(Object.entries(form.draft.edits).filter(travels)));
  }

  /** Says why an action cannot be opened. @param {Action} action */
  refuse({ refusal }) {
    this.table.session.sender.report(new Problem(refusal?.detail ?? ""));
  }

  close() {
    this.#clear(this.action?.command);
    this.#picked = null;
    this.#closedAt = this.table.session.state.revision;
    this.table.session.sender.report(null);
    focusOn(".desk", { preventScroll: true });
  }

  /** @param {Action} action */
  async send(action) {
    const { session } = this.table;
    if (session.sender.isBusy) return;
    const { input, problem } = this.formOf(action).read();
    const done = () => {
      this.sent++;
      this.#picked = null;
      this.#clear(action.command);
      focusOn(".desk", { preventScroll: true });
    };
    if (problem) session.sender.report(problem);
    else
      await session.change(
        (seat, options) => seat.play(action.command, input, { ...options, view: "none" }),
        done,
      );
    if (session.sender.error && this.isPickingOnStage) focusOn("form.order");
  }

  /**
   * @param {Action} action
   * @returns {Form}
   */
  formOf(action) {
    const { forms, session } = this.table;
    const key = keyOf(action);
    const draft = this.#drafts.get(key) ?? newDraft();
    this.#drafts.set(key, draft);
    const known = this.#forms.get(action);
    if (known?.draft === draft) return known;
    const example = inputOf(action);
    const isSettled = {
      step: action.step,
      character: action.character && action.character === example.character,
      realDice: !session.takesRealDice,
    };
    const settled = Object.entries(isSettled).flatMap(([name, is]) => (is ? [name] : []));
    const onEdit = () => {
      this.#picked = key;
      this.isPickingOnStage = false;
      session.sender.report(null);
    };
    const form = new Form(forms.commands[action.command], {
      example,
      choices: action.choices,
      settled,
      unfolded: ["realDice"],
      draft,
      onEdit,
    });
    this.#forms.set(action, form);
    return form;
  }

  /** @returns {{answer: Action | null, isFresh: boolean}} */
  #trial() {
    const { action } = this;
    const form = action && this.formOf(action);
    if (!action || !form?.isEdited()) return { answer: action, isFresh: true };
    const { seat, answers, signal } = this.table.session;
    const { input, problem } = form.read();
    // A dry run takes what is left out from the example, where the command itself would take the default.
    const defaults = form.fields
      .filter((field) => !field.isRequired)
      .map(({ name, schema }) => [name, schema.default]);
    const whole = { ...Object.fromEntries(defaults), ...input };
    const { answer, isFresh } = answers.get(keyOf(action), [action.command, whole], () =>
      seat.dryRun(action.command, whole, { signal }),
    );
    return { answer, isFresh: isFresh && !problem };
  }

  /**
   * @param {Action} action
   * @param {Values} values
   * @param {string} label
   */
  #fillFromStage(action, values, label) {
    this.formOf(action).fill(values);
    this.isPickingOnStage = true;
    this.pickLabel = label;
  }

  /** @param {string} [command] */
  #clear(command) {
    for (const key of this.#drafts.keys()) if (key.startsWith(`${command} `)) this.#drafts.delete(key);
    this.isPickingOnStage = false;
    redraw();
  }
}
