// The open action's form.

import { h, submitting } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isRequired } from "../lib/schema.js";
import { control } from "./controls.js";
import { refusalNotice } from "./refusal.js";

const FEW_FIELDS = 4;

/** `siblings` are the same command's actions for every character and step, the open one among them. */
export function form(desk, siblings, drawing) {
  const { action, values, table } = desk;
  const fields = desk.fields(action);
  const isMain = ({ name, type, choice }) =>
    fields.length <= FEW_FIELDS ||
    isRequired(type) ||
    choice ||
    name === "realDice" ||
    action.example[name]?.length ||
    action.example[name] > 0;
  const fill = (field) => {
    const picture = (value) => drawing.picture?.(field.name, value, table, action);
    const isPreset = action.example[field.name] != null;
    return control({ ...field, picture, isPreset }, values[field.name], (value) =>
      desk.set(field.name, value),
    );
  };
  const more = fields.filter((field) => !isMain(field));
  const onsubmit = submitting(() => desk.send(action, desk.values));
  const onkeydown = (event) => void (event.key === "Escape" && !event.isComposing && desk.close());
  return h(
    "form.order",
    { key: action.command, "aria-label": action.label, onsubmit, onkeydown },
    whose(desk, siblings),
    fields.filter(isMain).map(fill),
    more.length > 0 && h("details.more", h("summary", t("More", "詳細")), h(".fields", more.map(fill))),
    refusalNotice(desk.refusal, table),
    h(
      ".row",
      h("button.primary", action.label),
      h("button.quiet", { type: "button", onclick: () => desk.close() }, t("Close", "閉じる")),
    ),
    h(".forecast", drawing.forecast?.(table, desk)),
  );
}

function whose(desk, siblings) {
  const { action, table } = desk;
  if (siblings.length === 1) return action.character && h("p.whose", table.name(action.character));
  const waiting = (step) => table.view.table.waitingFor.find((wait) => wait.step === step);
  const label = ({ character, step }) => {
    const shared = siblings.filter((each) => each.character === character).length > 1;
    return [table.name(character ?? waiting(step)?.character), shared && step].filter(Boolean).join(" · ");
  };
  const options = siblings.map((each, value) => ({ ...each, value, label: label(each) }));
  const field = {
    name: "character",
    type: { kind: "NON_NULL", ofType: {} },
    choice: { kind: "ONE", options },
  };
  return control(field, siblings.indexOf(action), (index) => {
    if (siblings[index].allowed) return desk.open(siblings[index]);
    desk.refusal = siblings[index].refusal;
    table.onChange();
  });
}
