// @ts-check
// A served form as it is filled in. What it sends is what it shows.

import { t } from "../../lib/language.js";
import { Problem } from "../notices.js";
import { redraw } from "../screen.js";
import { asInput, blank, same } from "./values.js";

/** @import { Choice, FieldError, Untyped } from "hantei-client/types" */
/** @import { Schema } from "./schema.js" */

/** @typedef {Record<string, Untyped>} Values */
/** @typedef {{edits: Values, showsMore: boolean}} Draft What the user has done to a form, which outlives its example. */

/** What an example has in place of narration. */
const ELLIPSIS = "…";

/** @type {() => Draft} */
export const newDraft = () => ({ edits: {}, showsMore: false });

/** A list has a line to type in for each item that it needs. @param {Schema} schema */
const unfilled = ({ items, minItems = 0, ...rest }) =>
  items ? Array.from({ length: minItems }, () => blank(items)) : blank(rest);

export class Form {
  /**
   * @param {Schema} schema
   * @param {object} [settings]
   * @param {Values} [settings.example] What the fields hold until they are edited.
   * @param {Choice[]} [settings.choices]
   * @param {string[]} [settings.settled] Fields that are not asked for, and keep the example's value.
   * @param {string[]} [settings.unfolded] Advanced fields that are shown all the same.
   * @param {Draft} [settings.draft]
   * @param {() => void} [settings.onEdit]
   */
  constructor(
    schema,
    { example = {}, choices = [], settled = [], unfolded = [], draft = newDraft(), onEdit } = {},
  ) {
    this.schema = schema;
    this.example = example;
    this.draft = draft;
    this.onEdit = onEdit;
    this.fields = Object.entries(schema.properties ?? {})
      .map(([name, property]) => {
        // Leaving such a value out would put the default in its place, so it cannot be hidden.
        const overrides =
          name in example && property.default != null && !same(example[name], property.default);
        const isFolded = Boolean(property["x-advanced"]) && !overrides && !unfolded.includes(name);
        const isRequired = schema.required?.includes(name) ?? false;
        return {
          name,
          schema: property,
          isRequired,
          isFolded,
          choice: choices.find(({ field }) => field === name),
        };
      })
      .filter(({ name, choice }) =>
        choice ? choice.kind === "NUMBER" || choice.options.length > 0 : !settled.includes(name),
      );
  }

  /** @returns {Values} */
  get values() {
    const starts = this.fields.map(({ name, schema, isRequired }) => {
      if (this.example[name] === ELLIPSIS || schema.contentMediaType) return [name, ""];
      if (schema["x-placeholder"]) return [name, isRequired ? unfilled(schema) : schema.default];
      return [name, name in this.example ? this.example[name] : isRequired ? blank(schema) : schema.default];
    });
    return { ...this.example, ...Object.fromEntries(starts), ...this.draft.edits };
  }

  /** @param {string} [name] By default, any field. */
  isEdited(name) {
    return name ? name in this.draft.edits : Object.keys(this.draft.edits).length > 0;
  }

  /** @param {Values} values */
  fill(values) {
    Object.assign(this.draft.edits, values);
    this.onEdit?.();
    redraw();
  }

  /** The input, less any field that cannot be read, and any that is folded away untouched. */
  read() {
    const { values } = this;
    for (const { name, isFolded } of this.fields) {
      if (isFolded && !this.draft.showsMore && !this.isEdited(name)) delete values[name];
    }
    /** @type {FieldError[]} */
    const faults = [];
    /** @type {Values} */
    const input = asInput(values, this.schema, "", faults);
    for (const { name, isRequired, choice } of this.fields) {
      // The server would take an empty list for one that was left out, which can mean all.
      if (!isRequired && choice?.min && this.draft.edits[name]?.length === 0 && choice.kind === "SOME") {
        faults.push({ field: name, message: t("pick at least one", "1つ以上選んでください") });
      }
    }
    const problem = faults.length
      ? new Problem(t("The form is not ready to send.", "入力内容を確認してください。"), faults)
      : null;
    return { input, problem };
  }
}
