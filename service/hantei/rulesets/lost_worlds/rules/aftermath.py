"""Carries out an exchange that needs no more choices: damage, instructions, range, and who is left."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from hantei.kernel import EVERYONE, Table

from ..book.instructions import (
    Destroy,
    Disarm,
    Drop,
    Duration,
    GearInstruction,
    Heal,
    Hurt,
    Instruction,
    Regain,
    Standing,
    each,
)
from ..book.moves import Range
from ..events.aftermath import (
    BlowStruck,
    BodyPointsChanged,
    InstructionObeyed,
    NamedGearChanged,
    RangeChanged,
)
from ..events.choices import HoldJudged
from ..state import Effect, Exchange, Fighter, GearState, LostWorlds
from ..statuses import StatusEffect, StatusFigure
from .exchange import Clash, Half
from .fights import count_the_fallen, judge_escapes


class Order(NamedTuple):
    """An instruction, the rule under which it is given, and the opponent in whose exchange it came up."""

    instruction: Instruction
    rule: str
    opponent: str | None


def conclude(game: LostWorlds, table: Table, exchange: Exchange, met: dict[str, Clash]) -> None:
    """Everything in an exchange happens at once, so all of it is worked out before any of it is done."""
    fight = game.fight
    wounds: Counter[str] = Counter()
    orders: defaultdict[str, list[Order]] = defaultdict(list)
    ranges = {}
    for opponent, clash in met.items():
        may_close = exchange.closing_with is None or opponent in exchange.closing_with
        ranges[opponent] = clash.next_range(lone_may_close=may_close)
        for half in clash.halves:
            _announce(table, half)
            wounds[half.against.fighter.id] += half.blow.damage if half.blow else 0
            _gather_orders(orders[half.reading.fighter.id], half, clash.other(half))

    for fighter in map(game.fighter, fight.fighting()):
        told = [order.instruction for order in orders[fighter.id]]
        recovery = fighter.modifier(StatusFigure.RECOVERY)
        wounds[fighter.id] += sum(hurt.amount for hurt in each(Hurt, told)) + max(-recovery, 0)
        healed = sum(heal.amount for heal in each(Heal, told)) + max(recovery, 0)
        fighter.effects = [effect for effect in fighter.effects if effect.instruction.lasts is Duration.FIGHT]
        # Gear that is regained against one opponent and lost to another stays lost.
        for order in sorted(orders[fighter.id], key=lambda order: not isinstance(order.instruction, Regain)):
            obey(table, fighter, order)
        _change_body_points(table, fighter, wounds[fighter.id], healed)

    _change_ranges(game, table, ranges)
    fight.exchange = None
    count_the_fallen(game, table)
    running = [fighter for fighter, declared in exchange.declared.items() if declared.escape]
    judge_escapes(game, table, running, hurt=+wounds)


def obey(table: Table, fighter: Fighter, order: Order) -> None:
    """LW-B4. Instructions about pages, holds and range have done their work already."""
    instruction = replace(order.instruction, when=None)
    match instruction:
        case Drop(piece=piece) if fighter.holds(piece):
            fighter.gear[piece] = GearState.DROPPED
        case Regain(piece=piece) if fighter.gear[piece] is GearState.DROPPED:
            fighter.gear[piece] = GearState.HELD
        case Destroy(piece=piece) if fighter.gear[piece] is not GearState.DESTROYED:
            fighter.gear[piece] = GearState.DESTROYED
        case Heal() | Hurt():
            pass
        case _ if isinstance(instruction, Standing):
            effect = Effect(instruction, order.opponent)
            if instruction.lasts is Duration.FIGHT and effect in fighter.effects:
                return
            fighter.effects.append(effect)
        case _:
            return
    if isinstance(instruction, GearInstruction) and instruction.named:
        gear, state = fighter.book.named[instruction.piece], fighter.gear[instruction.piece]
        table.emit(order.rule, NamedGearChanged(fighter.id, fighter.name, gear, state), to=EVERYONE)
    else:
        table.emit(order.rule, InstructionObeyed(fighter.id, fighter.name, instruction), to=EVERYONE)


def land_blows_on(table: Table, fighter: Fighter, met: Iterable[Clash]) -> None:
    """Only the damage that one fighter suffers. A hold on them that is still deadlocked succeeds."""
    suffered = [half for clash in met for half in clash.halves if half.against.fighter is fighter]
    for half in suffered:
        _announce(table, half)
    _change_body_points(table, fighter, sum(half.blow.damage for half in suffered if half.blow), healed=0)


def _announce(table: Table, half: Half) -> None:
    fighter, target = half.reading.fighter, half.against.fighter
    pair = fighter.id, fighter.name, target.id, target.name
    if half.reading.move.is_hold:
        table.emit("LW-2.2", HoldJudged(*pair, half.holds), to=EVERYONE)
    if half.blow:
        table.emit("LW-B3", BlowStruck(*pair, half.blow, bool(half.criticals_caused())), to=EVERYONE)


def _gather_orders(orders: list[Order], half: Half, other: Half) -> None:
    """Each page gives its orders. A card gives its own once, however many opponents there are.

    LW-R2: what tells the opponent to disarm the fighter tells the fighter to drop the gear.
    """
    reading, opponent = half.reading, other.reading.fighter.id
    orders += [Order(instruction, "LW-B4", opponent) for instruction in reading.entry.instructions]
    orders += [Order(instruction, "LW-B3", opponent) for instruction in other.criticals_caused()]
    rule = "LW-6.1" if reading.side.card and reading.side.card.converts else "LW-B10"
    from_card = [Order(instruction, rule, None) for instruction in reading.card_instructions]
    orders += [order for order in from_card if order not in orders]
    if not other.reading.fighter.under(StatusEffect.LOSES_TURN):
        for disarm in each(Disarm, other.reading.instructions + half.criticals_caused()):
            orders.append(Order(Drop(disarm.gear, disarm.named), "LW-R2", opponent))


def _change_body_points(table: Table, fighter: Fighter, lost: int, healed: int) -> None:
    before, wounded = fighter.body_points, fighter.body_points - lost
    fighter.body_points = max(wounded, min(wounded + healed, fighter.max_body_points))
    if fighter.body_points != before:
        changed = BodyPointsChanged(fighter.id, fighter.name, before, fighter.body_points)
        table.emit("LW-B3", changed, to=EVERYONE)


def _change_ranges(game: LostWorlds, table: Table, ranges: dict[str, Range]) -> None:
    lone = game.fighter(game.fight.lone)
    for pair in game.fight.live_pairs:
        before, pair.range = pair.range, ranges[pair.opponent]
        if pair.range is not before:
            rule = "LW-5.1" if Range.POINT_BLANK in (before, pair.range) else "LW-B4"
            changed = RangeChanged(
                lone.id, lone.name, pair.opponent, game.fighter(pair.opponent).name, pair.range
            )
            table.emit(rule, changed, to=EVERYONE)
