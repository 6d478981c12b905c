// @ts-check
// A whole form's fields, and a form that stands by itself with its own button.

import { h, submitting } from "../../lib/dom.js";
import { onToggle } from "../screen.js";
import { senderNotice } from "../sender.js";
import { control, moreSummary } from "./controls.js";

/** @import { Sender } from "../sender.js" */
/** @import { Field, Surroundings } from "./fields.js" */
/** @import { Form, Values } from "./form.js" */

/**
 * @param {Form} form
 * @param {Surroundings} around
 * @param {(field: Field, draw: (field: Field) => unknown) => unknown} [adapt] Can change a field, or add to its control.
 */
export function fieldsOf(form, around, adapt = (field, draw) => draw(field)) {
  const { values, draft } = form;
  const part = (/** @type {Form["fields"][number]} */ { name, schema, isRequired, choice }) =>
    adapt(
      {
        path: name,
        schema,
        isRequired,
        choice,
        around,
        isSuggested: Boolean(choice) && !form.isEdited(name),
      },
      (field) => control(field, values[name], (value) => form.fill({ [name]: value })),
    );
  const folded = form.fields.filter((field) => field.isFolded);
  const ontoggle = onToggle(draft.showsMore, (isOpen) => (draft.showsMore = isOpen));
  const summary = moreSummary(folded.filter(({ name }) => form.isEdited(name)).length);
  return h(
    ".fields",
    form.fields.filter((field) => !field.isFolded).map(part),
    folded.length > 0 &&
      h("details.more", { open: draft.showsMore, ontoggle }, summary, h(".fields", folded.map(part))),
  );
}

/**
 * @param {Form} form
 * @param {string} verb
 * @param {Sender} sender
 * @param {(input: Values) => unknown} send
 */
export function standaloneForm(form, verb, sender, send) {
  const onsubmit = submitting(() => {
    const { input, problem } = form.read();
    return problem ? sender.report(problem) : send(input);
  });
  return h(
    "form.stack",
    { onsubmit, "aria-label": verb, "aria-busy": sender.isBusy },
    fieldsOf(form, { explains: true }),
    senderNotice(sender, { schema: form.schema }),
    h(".row", h("button.primary", verb)),
  );
}
