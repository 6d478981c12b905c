// @ts-check
// Cards with their text: to take into a fight, in the hand, and once played.

import { h } from "../../lib/dom.js";
import { nameOf, t } from "../../lib/language.js";
import { gauge, pickable } from "../../drawings/pieces.js";

/** @import * as T from "hantei-client/types" */
/** @import { Desk, Pick } from "../../table/desk.js" */
/** @import { Fighter, Table } from "./index.js" */

/** @type {(name: string, text: unknown, pick?: Pick | null, is?: Record<string, unknown>) => unknown} */
const face = (name, text, pick, is = {}) =>
  pickable(".duel-card", pick, { key: name, is }, h("b", name), h("small", text));

/** @type {(fighter: Fighter, id: string) => string | undefined} */
function textOf({ cardSummaries }, id) {
  const found = cardSummaries.find(({ card }) => card === id);
  return found && t(found.summary, found.summaryJa);
}

/** @type {(table: Table, desk: Desk, action: T.Action) => unknown} */
export function cardChoice(table, desk, action) {
  const choice = desk.choice(action, "cards");
  if (!choice) return null;
  const picks = choice.options.map((each) => ({ ...each, pick: desk.option(action, "cards", each.value) }));
  const spent = picks.reduce((sum, { pick, cost }) => sum + (pick?.chosen ? (cost ?? 0) : 0), 0);
  const budget = choice.budget ?? 0;
  return [
    h("p.hint", h("b", table.name(action.character)), " ", table.forms.commands[action.command].description),
    gauge(table.label("characters.cardPoints"), spent, budget, spent > budget ? "bad" : "cool"),
    h(
      ".duel-cards",
      picks.map(({ label, description, pick }) => face(label, description, pick)),
    ),
  ];
}

/**
 * The cards that can go with this turn's move.
 * @type {(table: Table, desk: Desk, fighter: Fighter, action: T.Action | null) => unknown}
 */
export function hand(table, desk, fighter, action) {
  const cards = (fighter.hand ?? []).map((card) =>
    face(nameOf(card), textOf(fighter, card.id), pickOf(desk, fighter, action, card), {
      sealed: fighter.sealedMove?.card === card.id,
    }),
  );
  if (!cards.length) return null;
  return h(".hand-of-cards", h("p.hint", table.label("characters.hand")), h(".duel-cards", cards));
}

/**
 * A second press puts a card back, and a conversion brings its move along.
 * @type {(desk: Desk, fighter: Fighter, action: T.Action | null, card: T.LostWorldsCard) => Pick | null}
 */
function pickOf(desk, fighter, action, { id, converts }) {
  const move = fighter.moves.find(({ number }) => number === converts);
  const pick = desk.option(action, "card", id, { alongWith: move?.allowed ? { move: converts } : {} });
  if (pick?.chosen) return { ...pick, choose: () => desk.option(action, "card", null)?.choose() };
  return pick && move?.allowed ? { ...pick, allowed: true, refusal: null } : pick;
}

/** @type {(table: Table, fighter: Fighter) => unknown} */
export const playedCards = (table, fighter) =>
  fighter.played.length > 0 &&
  h(
    ".played-cards",
    h("small.hint", table.label("characters.played")),
    fighter.played.map((card) => h("p", h("b", nameOf(card)), " ", h("small", textOf(fighter, card.id)))),
  );
