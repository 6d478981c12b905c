// @ts-check
// A character's sheet: the success elements, which are pressed to offer them, and the hero points.

import { actionButton, pickable, tag, tokens } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";

/** @import { Action, MagicCircleElementView as Element } from "hantei-client/types" */
/** @import { Character, Desk, Table } from "./types.js" */

/** The commands that choose among a character's own `elements`. No two are allowed at once. */
const CHOOSERS = ["offer-elements", "offer-help", "request-deletion"];

/** @type {(table: Table, character: Character) => unknown} */
export const badges = (table, { role, acted, secretFigures }) => [
  role !== "ORDINARY" && tag(table.say("characters.role", role), "cool"),
  acted && table.view.phase === "PLAYING" && tag(table.label("characters.acted")),
  secretFigures && tag(table.label("characters.secretFigures"), "warn"),
];

/** @type {(table: Table, character: Character, desk: Desk) => unknown} */
export function sheet(table, character, desk) {
  const { id, seat, elements, secretFigures } = character;
  const isKnown = !secretFigures || seat === table.me.id || table.me.role === "GM";
  const chooser = CHOOSERS.map((command) => desk.offered(command, id)).find(Boolean) ?? null;
  const count = (/** @type {"heroPoints" | "freePlaces"} */ name, /** @type {string} */ mark) => {
    const label = table.label(`characters.${name}`);
    if (isKnown) return tokens(label, character[name], mark);
    return h(".gauge", h("span", label), h("span"), h("b", "?"));
  };
  const element = (/** @type {Element} */ each) =>
    pickable(
      ".element",
      desk.option(chooser, "elements", each.name),
      marks(each),
      face(table, each),
    );
  return [
    h(".pieces", elements.map(element), !isKnown && h("span.element.secret", "?")),
    count("heroPoints", "★"),
    count("freePlaces", ""),
    secretFigures && h(".row", actionButton(desk, desk.offered("show-figures", id))),
  ];
}

/**
 * In a form an element looks as it does on the sheet, so that all twenty fit on a phone.
 * @type {(field: string, name: string, table: Table, action: Action) => unknown}
 */
export function picture(field, name, table, { command, character }) {
  if (field !== "elements" || !CHOOSERS.includes(command)) return null;
  const holder = table.view.characters.find(({ id }) => id === character);
  const element = holder?.elements.find((each) => each.name === name);
  return element && h("span.element", marks(element), face(table, element));
}

/** @param {Element} element */
const marks = ({ name, banned, secret }) => ({ key: name, is: { banned, secret } });

/** @type {(table: Table, element: Element) => unknown} */
function face(table, { name, uses, banned, secret, share }) {
  const label = (/** @type {string} */ field) => table.label(`characters.elements.${field}`);
  const notes = [
    uses > 0 && `×${uses}`,
    banned && label("banned"),
    secret && label("secret"),
    share?.looksUniversal && `${label("share.percent")} ${share.percent}%`,
  ];
  return [h("span", name), notes.map((note) => note && h("small", note))];
}
