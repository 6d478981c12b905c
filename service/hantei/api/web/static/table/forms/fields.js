// @ts-check
// The frames around controls, and the types that all of them share.

import { prose } from "../../lib/code.js";
import { h } from "../../lib/dom.js";

/** @import { Choice, Option, Untyped } from "hantei-client/types" */
/** @import { Schema } from "./schema.js" */

/**
 * @typedef {object} Surroundings What a form's controls need from the place where it is.
 * @property {boolean} [explains] Whether each field shows its help.
 * @property {(kind: string) => Option[] | undefined} [candidates] The characters, or the seats.
 * @property {(path: string, value: Untyped) => unknown} [picture]
 * @property {(path: string, value: Untyped, picked: Untyped[]) => boolean | undefined} [replaces]
 */

/**
 * @typedef {object} Field
 * @property {string} path As the API names it in a fault, such as `weapons[0].key`.
 * @property {Schema} schema
 * @property {boolean} isRequired
 * @property {Surroundings} around
 * @property {Choice} [choice]
 * @property {boolean} [isSuggested] Whether its value is the example's, which nobody has chosen.
 */

/** @typedef {(field: Field, value: Untyped, set: (value: Untyped) => void) => unknown} Control */

/** @param {Field} field */
export const help = ({ schema, around }) =>
  around.explains && h("small.hint.help", prose(schema.description));

/**
 * @param {Field} field
 * @param {string} kind
 */
export const marks = ({ path }, kind) => ({ key: `${path} ${kind}`, "data-field": path, "data-kind": kind });

/**
 * One input under its title, with any notes below.
 * @param {Field} field
 * @param {string} kind
 * @param {unknown} input
 * @param {unknown[]} notes
 */
export const labelled = (field, kind, input, ...notes) =>
  h(
    ".control",
    marks(field, kind),
    h("label.field", h("span", field.schema.title), input),
    notes,
    help(field),
  );

/**
 * Several inputs under one title.
 * @param {Field} field
 * @param {string} kind
 * @param {unknown[]} content
 */
export const grouped = (field, kind, ...content) =>
  h("fieldset.control.field", marks(field, kind), h("legend", field.schema.title), help(field), content);

/**
 * @param {unknown} value
 * @param {string} label
 * @returns {Option}
 */
export const option = (value, label) => ({ value, label, allowed: true, refusal: null, description: null });
