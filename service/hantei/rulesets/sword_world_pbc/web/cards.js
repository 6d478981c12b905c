// @ts-check
// The cards: in the hands, in the decks, in a form and in the log.

import { card, pickable } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk, Table } from "./types.js" */

const PILE_SHOWN = 3;
/** The commands whose cards are one play, and not a payment or a discard. */
const PLAYS = ["play-cards", "make-check"];

/** @type {(cards: string[]) => HTMLElement[]} */
export const faces = (cards) => cards.map((code) => card(code));

/** @type {(event: {cards?: string[], card?: string}) => HTMLElement[]} */
export const illustrate = (event) => faces(event.cards ?? (event.card ? [event.card] : []));

/** @param {T.PbcHeldCard} held */
const face = (held) => card(held.card, { favoured: held.good, dead: held.dead });

/** @type {(table: Table, action: T.Action, code: string) => T.PbcHeldCard | undefined} */
const heldFor = (table, action, code) =>
  table.view.characters.find(({ id }) => id === action.character)?.hand?.find((held) => held.card === code);

/** @type {(field: string, value: string | null, table: Table, action: T.Action) => unknown} */
export function picture(field, value, table, action) {
  if (!["card", "cards"].includes(field) || !value) return null;
  const held = heldFor(table, action, value);
  return held ? face(held) : card(value);
}

/**
 * A card takes the place of a suggestion, and in a play, of cards that it does not combine with.
 * @type {(field: string, value: string, picked: string[], table: Table, action: T.Action) => boolean}
 */
export function replaces(field, value, picked, table, action) {
  if (field !== "cards") return false;
  const combine = [...picked, value].every((code) => heldFor(table, action, code)?.good);
  return !picked.length || (PLAYS.includes(action.command) && !combine);
}

/**
 * A hand, whose cards fill in an action's form if it takes any.
 * @type {(table: Table, desk: Desk, cards: T.PbcHeldCard[], action: T.Action | null) => unknown}
 */
export function hand(table, desk, cards, action) {
  /** @type {(held: T.PbcHeldCard, index: number) => unknown} */
  function inHand(held, index) {
    const nth = cards.slice(0, index).filter((other) => other.card === held.card).length;
    let pick = desk.option(action, "cards", held.card, { nth });
    if (action && pick && !pick.chosen) {
      const picked = desk.formOf(action).isEdited("cards") ? desk.values.cards : [];
      const alone = desk.preset(action, { cards: [held.card] }, pick.label);
      if (alone && replaces("cards", held.card, picked, table, action))
        pick = { ...pick, choose: alone.choose };
    }
    return pickable(".in-hand", pick ?? desk.option(action, "card", held.card), {}, face(held));
  }
  return h(".pieces", cards.map(inHand));
}

/** The open action, if it is this character's. @type {(desk: Desk, id: string) => T.Action | null} */
export const actionOf = ({ action }, id) => (action?.character === id ? action : null);

/** The hands that this seat plays. @type {(table: Table, desk: Desk) => unknown} */
export function hands(table, desk) {
  const { characters, masterHand } = table.view;
  /** @type {(classes: string, title: unknown, cards: T.PbcHeldCard[] | null, action: T.Action | null) => unknown} */
  const titled = (classes, title, cards, action) =>
    cards?.length ? h(classes, hand(table, desk, cards, action), h("small.hint", title)) : null;
  const isForPc = table.character(desk.action?.character)?.kind === "PC";
  return [
    titled(".hand", table.label("masterHand"), masterHand, isForPc ? null : desk.action),
    characters
      .filter(({ seat, kind }) => seat === table.me.id && kind === "PC")
      .map(({ id, hand: cards }) =>
        titled(
          ".hand.on-a-sheet",
          t(`${table.name(id)}'s hand`, `${table.name(id)}の手札`),
          cards,
          actionOf(desk, id),
        ),
      ),
  ];
}

/** @param {Table} table */
export function decks(table) {
  /** @param {"playersDeck" | "masterDeck"} name */
  function deck(name) {
    const { size, played, faceDown } = table.view[name];
    const pile = played.length ? faces(played.slice(-PILE_SHOWN)) : faceDown > 0 && card();
    return h(
      ".deck",
      h(".stock", card(), h("b", size)),
      h(".pile", pile),
      h("small.hint", table.label(name)),
    );
  }
  return h(".decks", deck("playersDeck"), deck("masterDeck"));
}
