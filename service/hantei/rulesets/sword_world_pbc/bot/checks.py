"""Whether to draw, and which cards to play in a check."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final

from hantei.kernel import Advice, BotLevel, Text, as_percent

from ..commands.helping import DeclineSwap, SwapCard
from ..commands.plays import DrawCard, PlayCards, PlayTopCard
from ..commands.stock import SpendStock
from ..rules.arithmetic import Score, best_play, score
from ..rules.checks import CheckKind
from ..state.cards import Card, spelled
from ..view import CheckView, SideView
from .asked import Asked, Option
from .hands import cost_of, plays_of
from .odds import is_known, win_chance
from .spells import rest_of_spell
from .stakes import stake_of

STOCK: Final = 0.5
"""What one is worth keeping: the card that it draws, and the freedom to draw it later."""
A_SUCCESS: Final = 0.6
"""The least that a success is worth, so that a low card is not preferred to one that wins."""

FUMBLE_DRAWN: Final = Text(
    "A fumble that was drawn must be played.", "引いたファンブルは、切るしかありません。"
)


class Weighing:
    """One side's choice of cards."""

    def __init__(self, asked: Asked, check: CheckView, side: SideView) -> None:
        self.asked, self.check, self.side, self.who = asked, check, side, asked.who
        self.wins = win_chance(check, side)
        stake, besides = max(stake_of(asked, check), A_SUCCESS), rest_of_spell(asked, check)
        self.gain = cache(lambda total: stake * self.wins(total) + besides(total))

    def score(self, cards: Sequence[Card]) -> Score:
        return score(self.side.base_value, cards, self.who.suits, dead_stock=bool(self.side.dead_stock))

    def outcome(self, cards: Sequence[Card], hand: Sequence[Card]) -> tuple[float, float]:
        """What a play is worth after its cost, and its chance."""
        chance = self.wins(self.score(cards))
        return self.gain(self.score(cards)) - cost_of(cards, hand, self.who), chance

    def best(self, hand: Sequence[Card]) -> tuple[float, float]:
        return max((self.outcome(cards, hand) for cards in plays_of(hand, self.who.suits)), default=(0, 0))

    def cheapest_success(self) -> list[Card] | None:
        hand = self.who.cards
        sure = (cards for cards in plays_of(hand, self.who.suits) if self.wins(self.score(cards)) == 1)
        return min(sure, key=lambda cards: cost_of(cards, hand, self.who), default=None)

    def after_a_card(self) -> tuple[float, float]:
        """The mean of the best play with one more card, and of that card. A fumble adds nothing to either."""
        held, suits = self.who.cards, self.who.suits
        as_held = [self.best(held)] if held else []
        worth = chance = 0.0
        for card, likelihood in self.asked.top_card.items():
            if card is not Card.FUMBLE:
                hand = [*held, card]
                changes_others = card is Card.ACE or card.is_of(suits.good)
                best = self.best(hand) if changes_others else max([self.outcome([card], hand), *as_held])
                worth += likelihood * (best[0] + cost_of([card], hand, self.who))
                chance += likelihood * best[1]
        return worth, chance

    def chance_in_words(self, chance: float) -> Text:
        said = (
            Text("succeeds {chance} of the time", "成功率は{chance}です")
            if is_known(self.check, self.side)
            else Text("succeeds about {chance} of the time", "成功率はおよそ{chance}です")
        )
        return said.format(chance=as_percent(round(chance, 6)))


def play(asked: Asked) -> list[Advice]:
    step, who = asked.step, asked.who
    check, side = asked.view.check_at(step), asked.view.side(step, who.id)
    assert check
    assert side
    if side.cards:
        return [Advice(PlayCards(step, who.id, side.cards), FUMBLE_DRAWN)]
    weighing = Weighing(asked, check, side)
    if not side.skilled:
        chance = sum(each * weighing.wins(weighing.score([card])) for card, each in asked.top_card.items())
        reason = Text(
            "Without the skill, only the top card can be played. It {odds}.",
            "技能がないので、山の一番上を切ります。{odds}。",
        )
        return [Advice(PlayTopCard(step, who.id), reason.format(odds=weighing.chance_in_words(chance)))]
    return _plainly(weighing) if asked.level is BotLevel.EASY else asked.best_of(_options(weighing))


def swap(asked: Asked) -> list[Advice]:
    """A helper gives the card that does most for the check at least cost to itself. It keeps aces."""
    view, who = asked.view, asked.who
    check = view.check_at(asked.step)
    assert check
    side = next(side for side in check.sides if any(each.helper == who.id for each in side.swaps))
    asker, wins = view.anyone(side.character), win_chance(check, side)
    options: list[Option] = [
        (
            DeclineSwap(asked.step, who.id),
            Text("No card that it can spare would help.", "助けになるカードで、手放せるものがありません。"),
            0,
        )
    ]
    for card in dict.fromkeys(card for card in who.cards if card is not Card.ACE and side.skilled):
        total = score(side.base_value, [card], asker.suits)
        reason = Text(
            "With {card}, {name} would make {total}.", "{card}があれば、{name}の達成値は{total}になります。"
        )
        worth = wins(total) - cost_of([card], who.cards, who) * (asked.level is not BotLevel.EASY)
        said = reason.format(card=card.label, name=asker.name, total=total.total)
        options.append((SwapCard(asked.step, who.id, card), said, worth))
    return asked.best_of(options)


def _plainly(weighing: Weighing) -> list[Advice]:
    """EASY always draws, and then plays its highest, an ace first."""
    asked, who = weighing.asked, weighing.who
    draw = DrawCard(asked.step, who.id)
    if asked.allows(draw):
        reason = Text(
            "Drawing keeps the hand full, and fumbles {risk} of the time.",
            "引けば手札は減りません。ファンブルの確率は{risk}です。",
        )
        return [Advice(draw, reason.format(risk=as_percent(asked.fumble)))]
    cards = [Card.ACE] if Card.ACE in who.cards else best_play(who.cards, who.suits)
    return [Advice(PlayCards(asked.step, who.id, cards), _why(weighing, cards))] if cards else []


def _options(weighing: Weighing) -> Iterator[Option]:
    asked, who = weighing.asked, weighing.who
    hand = who.cards
    # Of plays that gain the same, only the cheapest is worth making.
    cheapest: dict[float, tuple[float, list[Card]]] = {}
    for cards in plays_of(hand, who.suits):
        (worth, _), gain = weighing.outcome(cards, hand), weighing.gain(weighing.score(cards))
        if asked.allows(PlayCards(asked.step, who.id, cards)):
            cheapest[gain] = max(cheapest.get(gain, (worth, cards)), (worth, cards))
    for worth, cards in cheapest.values():
        yield PlayCards(asked.step, who.id, cards), _why(weighing, cards), worth
    may_spend = _may_spend_stock(weighing)
    if (weighing.side.drew and not may_spend) or asked.fumble >= 1:
        return
    worth, chance = weighing.after_a_card()
    reason = Text(
        "Drawing first costs the hand no card, and {odds}. The chance of a fumble is {risk}.",
        "1枚引いてから切れば手札は減らず、{odds}。ファンブルの確率は{risk}です。",
    )
    said = reason.format(odds=weighing.chance_in_words(chance), risk=as_percent(asked.fumble))
    yield DrawCard(asked.step, who.id), said, worth
    if may_spend:
        safe = 1 - asked.fumble
        reason = Text(
            "A stock draws a card with no risk of a fumble. The hand then {odds}.",
            "ストックを使えば、ファンブルの心配なく1枚引けます。その手札での{odds}。",
        )
        # It can still draw afterwards, which is worth about as much again as the first card was.
        now = max(weighing.best(hand)[0], 0)
        gain = worth / safe - now
        again = 0 if weighing.side.drew else max(worth - now, 0)
        said = reason.format(odds=weighing.chance_in_words(chance / safe))
        yield SpendStock(who.id, 1), said, now + gain + again - STOCK


def _may_spend_stock(weighing: Weighing) -> bool:
    """NORMAL does so only for its life. Nobody goes on into a reshuffle, so the spending always ends."""
    asked = weighing.asked
    view = asked.view
    return (
        asked.who.is_pc
        and asked.who.stock > 0
        and (asked.level is BotLevel.HARD or weighing.check.kind is CheckKind.DEATH)
        and view.players_deck.size > view.options.fumbles + 2
    )


def _why(weighing: Weighing, cards: list[Card]) -> Text:
    total, words = weighing.score(cards), spelled(cards)
    chance = weighing.wins(total)
    if total.ace:
        said = Text("An ace succeeds whatever the numbers.", "エースなら、数値にかかわらず成功します。")
    elif not chance:
        said = Text(
            "{cards} makes {total} and fails, but keeps the better cards.",
            "{cards}では達成値{total}で失敗しますが、よいカードを温存できます。",
        )
    elif chance == 1 and cards == weighing.cheapest_success():
        said = Text(
            "{cards} makes {total}, and is the cheapest play that succeeds.",
            "{cards}で達成値{total}。成功できる手のうち、最も安く済みます。",
        )
    else:
        said = Text("{cards} makes {total}, which {odds}.", "{cards}で達成値{total}。{odds}。")
    return said.format(cards=words, total=total.total, odds=weighing.chance_in_words(chance))
