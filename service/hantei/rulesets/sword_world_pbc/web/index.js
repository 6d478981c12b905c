// Sword World PBC: the decks, the hands, and whatever is being decided.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { card, figuresOf, gauge, heading, pickable, tag, tokens } from "../pieces.js";
import { scenes } from "./scenes.js";

export { forecast } from "./odds.js";

const SUITS = { SPADES: "♠", HEARTS: "♥", DIAMONDS: "♦", CLUBS: "♣" };
const PILE_SHOWN = 3;

export const illustrate = (event) =>
  (event.cards ?? (event.card ? [event.card] : [])).map((code) => card(code));

const held = ({ card: code, good, dead }) => card(code, { favoured: good, dead });

export function picture(field, value, table, action) {
  if (!["card", "cards"].includes(field) || !value) return null;
  const hand = table.view.characters.find(({ id }) => id === action.character)?.hand;
  return held(hand?.find((each) => each.card === value) ?? { card: value });
}

export function stage(table, desk) {
  const { scenario, running, combat, playersDeck, masterDeck, masterHand, characters } = table.view;
  const title = running
    ? t(`Scenario ${scenario}`, `シナリオ${scenario}`)
    : t("Between scenarios", "シナリオの合間");
  const own = characters.filter(
    ({ seat, kind, hand }) => seat === table.me.id && kind === "PC" && hand?.length,
  );
  return [
    heading(
      combat ? `${title} · ${t(`Round ${combat.round}`, `ラウンド${combat.round}`)}` : title,
      combat?.order.map((id) => tag(table.name(id), id === combat.turn ? "warn" : "plain")),
    ),
    h(".decks", deck(table.label("playersDeck"), playersDeck), deck(table.label("masterDeck"), masterDeck)),
    scenes(table, illustrate),
    masterHand?.length > 0 && hand(table.label("masterHand"), masterHand, desk),
    own.map((each) =>
      hand(
        t(`${each.name}'s hand`, `${each.name}の手札`),
        each.hand,
        each.id === desk.action?.character && desk,
      ),
    ),
  ];
}

function deck(name, { size, played, faceDown }) {
  const pile = played.length ? played.slice(-PILE_SHOWN).map((code) => card(code)) : faceDown > 0 && card();
  return h(".deck", h(".stack", card(), h("b", size)), h(".pile", pile), h("small.hint", name));
}

/** With a desk, its cards fill in the open form. */
function hand(title, cards, desk) {
  const inHand = (each, index) => {
    const nth = cards.slice(0, index).filter((other) => other.card === each.card).length;
    const option =
      desk &&
      (desk.option(desk.action, "cards", each.card, { nth }) ?? desk.option(desk.action, "card", each.card));
    return pickable(".in-hand", option, {}, held(each));
  };
  return h(".hand", h(".pieces", cards.map(inHand)), h("small.hint", title));
}

export const badges = (table, { kind, condition }) => [
  kind !== "PC" && tag(table.say("characters.kind", kind)),
  condition !== "ACTIVE" && tag(table.say("characters.condition", condition), "bad"),
];

export function sheet(table, each) {
  const label = (field) => table.label(`characters.${field}`);
  const suit = (field, tone) => each[field] && tag(`${label(field)} ${SUITS[each[field]]}\ufe0e`, tone);
  const backs = (count) => Array.from({ length: count }, () => card());
  const skill = ({ skill, level }) => `${table.say("characters.skills.skill", skill)} ${level}`;
  return [
    each.kind === "PC" && h(".pieces.held", each.hand?.map(held) ?? backs(each.handSize)),
    gauge(label("lifePoints"), each.lifePoints, each.abilities.life),
    gauge(label("mentalPoints"), each.mentalPoints, each.abilities.mind, "cool"),
    each.kind === "PC" && tokens(label("stock"), each.stock),
    figuresOf(table, "characters", each, ["level", "evasion", "lifeResistance", "mentalResistance"]),
    h(".pieces", suit("goodSuit", "warn"), suit("deadSuit", "plain")),
    h("small.hint", each.skills.map(skill).join(" · ")),
  ];
}
