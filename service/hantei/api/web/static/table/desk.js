// What the seat is about to send: the open action, and its form as filled in so far.

import { inputOf } from "./client.js";
import { isTurn } from "./turns.js";
import { asInput, asTyped, fieldsToFill, same } from "./values.js";

const keyOf = ({ command, character, step }) => [command, character, step].join(" ");

export class Desk {
  refusal = null;
  busy = false;

  /** `{key, values}`. The values are null until edited, so that they follow the action's example. */
  #draft = null;
  #closedAt = null;

  constructor(table) {
    this.table = table;
  }

  /** The actions that answer a step, those that it cannot go on without first. */
  get awaited() {
    const { view, session, me } = this.table;
    const isNeeded = ({ step, command }) => {
      const waits = view.table.waitingFor.filter((wait) => wait.step === step && wait.seat === me.id);
      const named = waits.filter((wait) => wait.kind === command);
      return (named.length ? named : waits).some((wait) => !wait.optional);
    };
    const answers = session.actions.filter((action) => action.allowed && action.step && !action.aside);
    return answers.sort((a, b) => isNeeded(b) - isNeeded(a));
  }

  /** The action whose form is open: the one that was picked, or else the likeliest to be wanted. */
  get action() {
    const { actions, revision } = this.table.session;
    const picked = actions.find((action) => action.allowed && keyOf(action) === this.#draft?.key);
    if (picked || this.#closedAt === revision) return picked ?? null;
    const idle = this.table.me.role === "PLAYER" && this.table.view.table.waitingFor.every(isTurn);
    const likely = idle
      ? actions.filter((action) => action.allowed && !action.aside).slice(0, 1)
      : this.awaited;
    return likely.find((action) => this.fields(action).length) ?? null;
  }

  get values() {
    const { action } = this;
    return (
      (action && this.#draft?.key === keyOf(action) && this.#draft.values) || asTyped(action?.example ?? {})
    );
  }

  /** The open form as an input, if it is for this command and can be read. */
  input(command) {
    try {
      return this.action?.command === command ? asInput(this.values, inputOf(this.action.mutation)) : null;
    } catch {
      return null;
    }
  }

  fields(action) {
    return fieldsToFill(action, inputOf(action.mutation), this.table.session.realDice !== "OFF");
  }

  open(action) {
    this.#change({ key: keyOf(action), values: null });
  }

  close() {
    this.#closedAt = this.table.session.revision;
    this.#change(null);
  }

  set(field, value) {
    this.#change({ key: keyOf(this.action), values: { ...this.values, [field]: value } });
  }

  /** The allowed action for a command: the open one, or else the first. */
  offered(command) {
    if (this.action?.command === command) return this.action;
    return this.table.session.actions.find((action) => action.allowed && action.command === command);
  }

  /** One option of an action's field, for a drawing to offer. A second press on the chosen one sends. */
  option(action, field, value, alongWith = {}) {
    const options = action?.choices.find((choice) => choice.field === field)?.options;
    const option = options?.find((each) => same(each.value, value));
    if (!option) return null;
    const isOpen = action === this.action;
    const chosen = isOpen && same(this.values[field], value);
    const confirms = chosen && Boolean(this.#draft?.values);
    const choose = () => {
      if (confirms) return this.send(action, this.values);
      const values = isOpen ? this.values : asTyped(action.example);
      this.#change({ key: keyOf(action), values: { ...values, ...alongWith, [field]: value } });
    };
    return { ...option, chosen, choose, confirms };
  }

  /** The open form's option for the `nth` copy of a value, in a field that takes several. */
  optionAmong(field, value, nth) {
    const choice = this.action?.choices.find((each) => each.field === field);
    const option = choice?.options.filter((each) => same(each.value, value))[nth];
    if (!option) return null;
    const values = this.values[field] ?? [];
    const chosen = values.filter((each) => same(each, value)).length > nth;
    const toggled = chosen
      ? values.toSpliced(
          values.findIndex((each) => same(each, value)),
          1,
        )
      : [...values, value];
    return { ...option, chosen, choose: () => this.set(field, toggled) };
  }

  async send(action, values) {
    if (this.busy) return;
    const { client, link } = this.table;
    Object.assign(this, { busy: true, refusal: null });
    this.table.onChange();
    try {
      const type = inputOf(action.mutation);
      const variables = { session: link.session, input: type && asInput(values, type) };
      await client.mutate(action.mutation, variables, "revision events { type text }");
      await this.table.refresh();
      this.#draft = null;
    } catch (refusal) {
      this.refusal = refusal;
    }
    this.busy = false;
    this.table.onChange();
  }

  #change(draft) {
    this.#draft = draft;
    this.refusal = null;
    this.table.onChange();
  }
}
