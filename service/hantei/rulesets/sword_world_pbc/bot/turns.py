"""What to do with a turn of combat."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import Final

from hantei.kernel import Advice, BotLevel, Text, as_percent

from ..commands.base import ELLIPSIS
from ..commands.combat import Attack, BuyAttacks, EndTurn, combat_of
from ..commands.helping import GiveCard
from ..commands.items import UseItem
from ..commands.stock import SpendStock
from ..rules import figures
from ..rules.arithmetic import Score
from ..state.cards import Card, spelled
from ..state.sheet import Arm, Effect, Gauge
from ..state.statuses import StatusEffect
from ..state.table import Condition
from ..view import PersonView
from . import spells
from .asked import Asked, Option
from .guesses import life_in_words
from .hands import combinations_of, cost_of
from .odds import chance_to_prevail, is_fixed, play_of
from .stakes import harm_of_blow, harm_of_hit, relief, results, weapons_of

MOST_TARGETS: Final = 8
"""Those with the fewest life points are considered."""
SHORT_HAND: Final = 2
"""With this many cards or fewer, it spends stock at its turn."""
A_GIFT: Final = 0.15
"""A card for an ally who is short of them beats only a feeble attack."""
LET_SLEEP: Final = 0.4
"""A foe whom a wound would wake comes after those who are awake."""
AN_ITEM: Final = 0.4
"""What one is worth keeping."""

NOTHING_TO_DO: Final = Text("It has nothing useful to do.", "有効な行動がありません。")


def take_turn(asked: Asked) -> list[Advice]:
    view, who = asked.view, asked.who
    combat = combat_of(view)
    fighting = [view.anyone(each) for each in combat.order]
    standing = [each for each in fighting if each.condition is Condition.ACTIVE]
    allies = [each for each in fighting if each.is_pc == who.is_pc and each.condition is not Condition.DEAD]
    enemies = sorted(
        (each for each in standing if each.is_pc != who.is_pc), key=lambda each: each.life_points
    )
    cures = [*spells.cures(asked, allies), *_potions(asked, allies)]
    if not enemies:
        bots = {seat.id for seat in view.table.seats if seat.bot}
        # Bots alone would pass for ever, so they leave it to the master, who is awaited too.
        anyone_else = any(each.seat not in bots for each in standing)
        passing = [Advice(EndTurn(who.id), NOTHING_TO_DO)] if anyone_else else []
        return asked.best_of(cures) or passing
    if refill := _refill(asked):
        return refill
    targets = [each for each in enemies if asked.allows(Attack(who.id, each.id))][:MOST_TARGETS]
    attacks = [_attack(asked, weapon, target, allies) for target in targets for weapon in weapons_of(who)]
    if asked.level is BotLevel.EASY:
        options = [*attacks[:: len(weapons_of(who))], *spells.blasts(asked, enemies), *cures]
        advice = [Advice(move, reason) for move, reason, _ in options if asked.allows(move)]
    else:
        others = (
            *spells.blasts(asked, enemies),
            *spells.blessings(asked, allies),
            *cures,
            *_gifts(asked, allies),
        )
        advice = asked.best_of([*attacks, *others, *_extra_attacks(asked, attacks)])
    return advice or [Advice(EndTurn(who.id), NOTHING_TO_DO)]


def _attack(asked: Asked, weapon: Arm, target: PersonView, allies: list[PersonView]) -> Option:
    who = asked.who
    attempts, defences = play_of(who, figures.accuracy(who, weapon)), play_of(target, figures.evasion(target))
    if target.status_with(StatusEffect.CANNOT_EVADE):
        defences = ((Score(0, fumble=True), 1),)
    chance = chance_to_prevail(attempts, defences, is_fixed(who), is_fixed(target))
    # The wounded come first, and for HARD the dangerous. Even a blow that does no harm beats a miss.
    urgency = 1.5 - 0.5 * target.life_points / max(target.abilities.life, 1)
    if asked.level is BotLevel.HARD:
        urgency *= 0.8 + 0.2 * min(harm_of_hit(target, allies[0]), 3)
    if target.status_with(StatusEffect.LOSES_TURN) and target.status_with(StatusEffect.ENDS_WHEN_HURT):
        urgency *= LET_SLEEP
    worth = chance * (harm_of_blow(who, weapon, target) * urgency + 0.01)
    held = weapon.name if who.weapons or who.attacks else None
    reason = Text(
        "{attack} on {name} (life {life}) hits about {chance} of the time.",
        "{name}(生命点{life})への{attack}は、およそ{chance}で命中します。",
    ).format(
        attack=Text(f"An attack with {held}", f"{held}での攻撃") if held else Text("An attack", "攻撃"),
        name=target.name,
        life=life_in_words(target),
        chance=as_percent(round(chance, 6)),
    )
    return Attack(who.id, target.id, held), reason, worth


def _extra_attacks(asked: Asked, attacks: list[Option]) -> Iterator[Option]:
    """PBC-O4.3: each card buys one more of its best attack."""
    who = asked.who
    if not (asked.view.options.convenience_cards and attacks):
        return
    best, _, worth = max(attacks, key=lambda option: option[2])
    assert isinstance(best, Attack)
    target = asked.view.anyone(best.target)
    for cards in combinations_of(who.cards, who.suits):
        if len(cards) <= (2 if asked.level is BotLevel.HARD else 1):
            reason = Text(
                "{cards} would make it {count} attacks on {name} (level {level}).",
                "{cards}を使えば、{name}(レベル{level})に{count}回攻撃できます。",
            ).format(cards=spelled(cards), count=len(cards) + 1, name=target.name, level=target.level)
            # A later attack is worth less, since an earlier one may finish the target.
            gain = worth * (1 + len(cards) / 2) - cost_of(cards, who.cards, who)
            yield BuyAttacks(who.id, target.id, cards, ELLIPSIS), reason, gain


def _potions(asked: Asked, allies: list[PersonView]) -> Iterator[Option]:
    who = asked.who
    potions = [item for item in who.items if item.effect is Effect.HEALING and item.gauge is Gauge.LIFE]
    for item, ally in product(potions[: spells.MOST_SPELLS], spells.badly_hurt(allies)):
        points = item.bonus + (0 if item.key is None else fmean(results(item.key)))
        reason = Text(
            "{item} gives {name} (life {left}/{full}) about {points} life.",
            "{item}で{name}(生命点{left}/{full})をおよそ{points}点回復します。",
        ).format(
            item=item.name,
            name=ally.name,
            left=ally.life_points,
            full=ally.abilities.life,
            points=round(points),
        )
        yield UseItem(who.id, item.name, ally.id), reason, relief(ally, points) - AN_ITEM


def _gifts(asked: Asked, allies: list[PersonView]) -> Iterator[Option]:
    who = asked.who
    spare = [card for card in who.cards if card is not Card.ACE]
    if len(spare) <= SHORT_HAND + 1:
        return
    for ally in allies:
        if ally is not who and ally.condition is Condition.ACTIVE and ally.hand_size <= SHORT_HAND:
            card = max(spare, key=lambda card: cost_of([card], spare, ally))
            reason = Text(
                "Its own attack would do little, and {name} is short of cards.",
                "自分の攻撃はあまり効かず、{name}は手札が足りません。",
            )
            yield GiveCard(who.id, ally.id, card, ELLIPSIS), reason.format(name=ally.name), A_GIFT


def _refill(asked: Asked) -> list[Advice]:
    who = asked.who
    room = asked.view.options.hand_size - who.hand_size
    if asked.level is BotLevel.EASY or who.hand_size > SHORT_HAND or room < 1 or not who.stock:
        return []
    spend = SpendStock(who.id, min(room, who.stock))
    reason = Text(
        f"The hand is down to {who.hand_size}, and spending stock does not use the turn.",
        f"手札が残り{who.hand_size}枚です。ストックを使っても手番は減りません。",
    )
    return [Advice(spend, reason)] if asked.allows(spend) else []
