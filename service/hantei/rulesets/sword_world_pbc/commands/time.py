"""A night's rest, and other time that passes outside a combat's turns (PBC-R2)."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    MAX_CHARACTERS,
    CharacterId,
    Offer,
    Table,
    Text,
    between,
    invalid,
    one_of,
)

from .. import refusals
from ..events.time import NightPassed, TimePassed
from ..rules import rounds, time
from ..rules.secrecy import hint_at
from ..rules.wounds import restore
from ..state.sheet import MAX_POINTS, Gauge, Points
from ..state.statuses import StatusUnit
from ..state.table import Pbc
from ..view import PbcView
from . import base
from .base import PbcCommand

MOST_AT_ONCE: Final = 9999
SPAN: Final = between("amount", 1, MOST_AT_ONCE), one_of("unit", StatusUnit.options()[:-1])


class Rest(PbcCommand):
    """Let a night pass, in which characters regain their points. Hands and stock stay as they are."""

    """一晩休ませ、生命点と精神点を回復させます。手札とストックは戻りません。"""

    label = Text("Rest for the night", "一晩休む")
    rules = ("PBC-R2",)
    roles = GM_ONLY

    targets: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS, title="Who rests")] = []
    """Those who rest; by default every living PC."""
    """休む者: 省略すると、生きている PC 全員です。"""
    life_points: Annotated[Points | None, Meta(title="Life points regained")] = None
    """How many life points each regains; by default all. Mental points always come back in full."""
    """回復する生命点: 省略すると全快します。精神点は必ず全快します。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        living = [who for who in view.in_play() if who.id not in view.dead]
        yield Offer(cls([who.id for who in living if who.is_pc]), base.pick_characters("targets", living))

    def check(self, view: PbcView) -> None:
        if view.combat:
            raise refusals.COMBAT_RUNNING()
        for step in [each.step for each in view.checks] or [each.step for each in view.readings]:
            raise refusals.STEPS_PENDING(step=step)
        for who in base.require_targets(view, self.targets):
            base.require_living(who)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        resting = list(map(game.character, self.targets)) or [who for who in game.party() if not who.dead]
        night = NightPassed([who.id for who in resting], [who.name for who in resting])
        table.emit("PBC-R2", night, to=EVERYONE)
        hint_at(table, *resting)
        regained = 2 * MAX_POINTS if self.life_points is None else self.life_points
        for who in resting:
            if regained and who.life_points < who.abilities.life:
                restore(game, table, who, Gauge.LIFE, regained, "PBC-R2")
            if who.mental_points < who.abilities.mind:
                restore(game, table, who, Gauge.MIND, MAX_POINTS, "PBC-R2")
        time.pass_night(game, table)


class PassTime(PbcCommand):
    """Let time pass, so that statuses run down. In a combat, only rounds in which nobody can take a turn."""

    """時間を進め、状態の持続を減らします。戦闘中は、誰も手番を行えないときにラウンドだけを進められます。"""

    label = Text("Let time pass", "時間を進める")
    rules = ("PBC-R2",)
    roles = GM_ONLY

    amount: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] = 1
    """How many of the unit."""
    """長さ: 進める時間の数。"""
    unit: StatusUnit = StatusUnit.ROUND
    """Rounds, hours or days. An hour is 360 rounds, and a day 24 hours."""
    """単位: ラウンド、時間、日のどれか。1時間は360ラウンド、1日は24時間です。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), *SPAN)

    def check(self, view: PbcView) -> None:
        if self.unit is StatusUnit.SCENARIO:
            raise invalid("unit", Text("end-scenario ends a scenario", "シナリオは end-scenario で終えます"))
        combat = view.combat
        if combat and (combat.turn or combat.held_by or self.unit is not StatusUnit.ROUND):
            raise refusals.COMBAT_RUNNING()

    def apply(self, game: Pbc, table: Table) -> None:
        table.emit("PBC-R2", TimePassed(self.amount, self.unit), to=EVERYONE)
        time.pass_time(game, table, self.unit, self.amount)
        if game.combat:
            rounds.begin_round(table, game.combat, later_by=self.amount)
