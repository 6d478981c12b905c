"""Whether to read the rating table with the top card, or with one of the hand."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Final

from hantei.kernel import Advice, BotLevel, Text, as_percent

from ..commands.plays import PlayCards, PlayTopCard
from ..rules.arithmetic import Read, rating_total, read
from ..rules.rating import ReadingKind
from ..state.cards import Card
from ..state.sheet import Effect
from ..view import ReadingView
from .asked import Asked, Option
from .hands import cost_of
from .stakes import A_FALL, harm, protection, relief

A_POINT: Final = 0.1
"""What a point is worth in a read whose use the bot cannot see."""


def play(asked: Asked) -> list[Advice]:
    reading = asked.view.reading_at(asked.step)
    assert reading
    return asked.best_of(_options(asked, reading))


def _options(asked: Asked, reading: ReadingView) -> Iterator[Option]:
    """A critical is taken to be followed by the top card, and that by no further critical."""
    who, value = asked.who, cache(_value_of_total(asked, reading))
    look = partial(
        read,
        reading.key,
        critical_value=reading.critical_value,
        suits=who.suits,
        complete_edition=asked.view.options.complete_edition,
    )
    top: dict[Read, float] = {}
    for card, chance in asked.top_card.items():
        top[look(card)] = top.get(look(card), 0) + chance

    def total(*reads: Read) -> int | None:
        return rating_total([*reading.results, *(each.result for each in reads)], reading.bonus)

    def mean(measure: Callable[[int | None], float], first: Read) -> float:
        if first.critical and top:
            return sum(chance * measure(total(first, second)) for second, chance in top.items())
        return measure(total(first))

    unseen = sum(chance * mean(value, first) for first, chance in top.items())
    usual = sum(chance * mean(lambda total: total or 0, first) for first, chance in top.items())
    reason = Text(
        "The top card costs the hand nothing, and comes to about {total}. The chance of a fumble is {risk}.",
        "山の一番上なら手札は減らず、合計はおよそ{total}です。ファンブルの確率は{risk}です。",
    )
    yield (
        PlayTopCard(asked.step, who.id),
        reason.format(total=round(usual), risk=as_percent(asked.fumble)),
        unseen,
    )
    # Of cards that read the same, only the cheapest is worth playing.
    dearest_first = sorted(who.cards, key=lambda card: -cost_of([card], who.cards, who))
    for first, card in {look(card): card for card in dearest_first}.items():
        worth = mean(value, first)
        # EASY never spends a card on a read, and NORMAL only where someone's fall may turn on it.
        decisive = worth - unseen >= A_FALL / 3 or not who.is_pc
        if not top or asked.level is BotLevel.HARD or (asked.level is BotLevel.NORMAL and decisive):
            said = _why(card, first, total(first) or 0)
            yield PlayCards(asked.step, who.id, [card]), said, worth - cost_of([card], who.cards, who)


def _value_of_total(asked: Asked, reading: ReadingView) -> Callable[[int | None], float]:
    who = asked.who
    if reading.kind is ReadingKind.ARMOUR:
        return lambda total: -harm(who, (reading.damage or 0) - max(total or 0, 0))
    if not reading.target:
        return lambda total: A_POINT * (total or 0)
    target = asked.view.anyone(reading.target)
    if target.is_pc != who.is_pc:
        taken_off = protection(target) if reading.kind is ReadingKind.DAMAGE else target.level
        return lambda total: harm(target, total - taken_off) if total else 0
    if reading.kind is ReadingKind.ITEM:
        return lambda total: relief(target, total or 0)
    # A view does not name the spell. Whatever else is aimed at an ally is not worth a card.
    heals = any(each.spell.effect is Effect.HEALING and each.spell.key == reading.key for each in who.spells)
    return lambda total: relief(target, total or 0) if heals and reading.kind is ReadingKind.SPELL else 0


def _why(card: Card, first: Read, total: int) -> Text:
    said = (
        Text(
            "Playing {card} makes a critical, with {total} so far.",
            "{card}ならクリティカルし、ここまでの合計は{total}です。",
        )
        if first.critical
        else Text("Playing {card} makes sure of {total}.", "{card}なら、確実に合計{total}になります。")
    )
    return said.format(card=card.label, total=total)
