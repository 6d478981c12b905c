// The action list: first what is awaited of the seat, then what else it can do, and last what it cannot.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { form } from "./form.js";
import { addressOf, tokensFor } from "./keyring.js";
import { refusalNotice } from "./refusal.js";
import { ruleButton } from "./rules.js";
import { term } from "./terms.js";
import { describeTurn, isTurn, mustTakeTurn, turnHeading } from "./turns.js";

export function actionsPanel(desk, drawing) {
  const { table, awaited } = desk;
  const commands = [
    ...Map.groupBy([...new Set([...awaited, ...table.session.actions])], (a) => a.command).values(),
  ];
  const shelves = Object.groupBy(commands, (actions) => {
    if (actions.some((action) => awaited.includes(action))) return "awaited";
    if (!actions.some((action) => action.allowed)) return "refused";
    return actions[0].aside ? "aside" : "free";
  });
  const shelf = (name) => buttons(desk, shelves[name], drawing);
  const tucked = (name, title, content) =>
    shelves[name] &&
    h(`details.${name}`, h("summary", title, h("span.count", shelves[name].length)), content(name));
  const needed = table.view.table.waitingFor.some(
    (wait) => wait.seat === table.me.id && !wait.optional && !isTurn(wait),
  );
  const turn = turnHeading(table);

  return h(
    "section.actions.panel",
    { id: "actions", tabindex: -1, "aria-label": t("Actions", "行動"), "aria-busy": desk.busy },
    shelves.awaited &&
      h(
        ".awaited",
        { is: { needed } },
        h("h2", needed ? t("Your move", "あなたの番です") : t("If you wish", "任意の行動")),
        shelf("awaited"),
      ),
    !turn && others(table),
    !desk.action && refusalNotice(desk.refusal, table),
    shelves.free &&
      h(
        ".free",
        { is: { needed: mustTakeTurn(table) } },
        h("h2", turn ?? (shelves.awaited ? t("You can also", "そのほかの行動") : t("You can", "できること"))),
        shelf("free"),
      ),
    turn && others(table),
    tucked("aside", t("Notes, dice and tools", "メモ・ダイス・卓の操作"), shelf),
    tucked("refused", t("Not now", "今はできないこと"), () =>
      h(
        "ul",
        shelves.refused.map((each) => refused(each, table)),
      ),
    ),
  );
}

/** A button for each command, and the open form: under the few that are awaited, or right after its own. */
function buttons(desk, commands, drawing) {
  const open = commands.find((actions) => actions.includes(desk.action));
  const row = commands.map((actions) => button(desk, actions, actions === open));
  const place = desk.awaited.includes(desk.action) ? row.length : commands.indexOf(open) + 1;
  return h(".buttons", open ? row.toSpliced(place, 0, form(desk, open, drawing)) : row);
}

function button(desk, actions, isOpen) {
  const action = actions.find((each) => each.allowed);
  const atOnce = actions.length === 1 && desk.awaited.includes(action) && !desk.fields(action).length;
  function onclick() {
    if (atOnce) return desk.send(action, action.example);
    if (!isOpen) desk.open(action);
    const controls = document.querySelectorAll("form.order :is(input, select, button)");
    [...controls].find((control) => control.type !== "radio" || control.checked).focus();
  }
  return h(
    "button.action",
    { key: action.command, "aria-expanded": atOnce ? null : isOpen, onclick },
    action.label,
  );
}

function refused(actions, table) {
  const reasons = [...Map.groupBy(actions, ({ refusal }) => refusal.detail).values()].map(
    ([{ refusal }]) => refusal,
  );
  return h(
    "li",
    { key: actions[0].command },
    h("button.action", { disabled: true }, actions[0].label),
    reasons.map((refusal) => h("small.hint", refusal.detail, ruleButton(refusal.rule, table))),
  );
}

/** The other seats that the table is waiting for, with a way to take each if this browser has its token. */
function others(table) {
  const tokens = tokensFor(table.link.session);
  const waits = table.view.table.waitingFor.filter((wait) => wait.seat !== table.me.id);
  const rows = [
    ...Map.groupBy(
      waits.toSorted((a, b) => a.optional - b.optional),
      (wait) => wait.seat,
    ),
  ].map(([seat, own]) =>
    h(
      "li",
      { key: seat, is: { optional: own[0].optional } },
      h(
        "span",
        h("b", table.name(seat)),
        h("small.hint", [...new Set(own.map((wait) => describe(wait, table)))].join(t(", ", "、"))),
      ),
      tokens[seat] &&
        h(
          "a.button.small",
          { href: addressOf(table.link, tokens[seat]) },
          t("Take this seat", "この席に移る"),
        ),
    ),
  );
  return rows.length > 0 && h(".others", h("h2", t("Waiting for", "応答待ち")), h("ul", rows));
}

const describe = (wait, table) =>
  (isTurn(wait) ? describeTurn(table, wait) : term(wait.kind)) +
  (wait.optional ? t(" (optional)", "（任意）") : "");
