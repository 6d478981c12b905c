// Draw, or play from the hand? The referee's odds for the open form.

import { t } from "../../lib/language.js";
import { oddsBar, spread } from "../pieces.js";

const OPERATIONS = { drawAndPlay: "good", topCard: "good", fromHand: "good", fumble: "bad" };

export function forecast(table, desk) {
  const [check, rating, play] = ["make-check", "read-rating", "play-cards"].map((command) =>
    desk.input(command),
  );
  if (check?.targetValue !== undefined) {
    const { cards, purpose, realDice, ...terms } = check;
    return checkOdds(table, terms);
  }
  if (rating) {
    const { realDice, ...terms } = rating;
    return ratingOdds(table, terms);
  }
  if (!play) return null;
  const { step, character, cards } = play;
  const isRating = table.view.readings.some((reading) => reading.step === step);
  if (isRating) return ratingOdds(table, { step, character, card: cards[0] });
  const sides = table.view.checks.find((each) => each.step === step)?.sides;
  const hasDrawn = sides?.find((side) => side.character === character)?.drew;
  return !hasDrawn && checkOdds(table, { step, character });
}

function checkOdds(table, input) {
  const odds = table.ask("my-check-odds", input);
  return (
    odds &&
    Object.entries(OPERATIONS).map(
      ([name, tone]) => odds[name] && oddsBar(table.label(`my-check-odds:${name}`), odds[name], tone),
    )
  );
}

function ratingOdds(table, input) {
  const totals = table.ask("my-rating-odds", input)?.outcomes.map(({ total, atLeast }) => [total, atLeast]);
  return totals && spread(t("Chance (%) of this total or more", "この値以上になる確率（%）"), totals);
}
