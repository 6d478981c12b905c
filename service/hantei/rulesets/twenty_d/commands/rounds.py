"""Combat rounds, at whose end weapons cool (TD-2.2) and PCs may try adrenaline (TD-7)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, Offer, StepAnswer, StepId, Table, Text, between

from .. import refusals
from ..events.enemies import NerveSet
from ..events.rounds import (
    AdrenalineDeclined,
    AdrenalineRolled,
    BoostersTaken,
    CombatBegan,
    CombatEnded,
    RoundEnded,
)
from ..events.weapons import CooldownRolled, MainWeaponChanged
from ..rules.arithmetic.adrenaline import TRADES, WOUND_COST, fatigue_recovered
from ..rules.arithmetic.cooldown import cooled
from ..rules.consequences import judge_now
from ..rules.rounds import ADRENALINE, BOOSTERS, NEXT_ROUND, RoundEndStep, begin_round
from ..rules.turns import finish_remaining_turns
from ..state.enemies import Nerve
from ..state.pcs import MainWeapon
from ..state.statuses import STATUSES, StatusUnit
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from ..view.pcs import booster_offer
from .base import TableCommand


def require_trades_settled(view: TwentyDView) -> None:
    """A wound has been paid for those boosters, so only cancelling the step makes them lapse."""
    for wait in view.table.pending:
        if wait.kind == BOOSTERS and wait.character:
            raise refusals.BOOSTERS_UNDECIDED(name=view.pc(wait.character).name)


class StartCombat(TableCommand):
    """Begin combat, at round 1."""

    """第1ラウンドから戦闘を開始します。"""

    label = Text("Start combat", "戦闘を開始する")
    rules = ("TD-B1",)

    def check(self, view: TwentyDView) -> None:
        view.require_peace()

    def apply(self, game: TwentyD, table: Table) -> None:
        game.outcome = None
        for enemy in game.enemies:
            enemy.latest_action = None
        table.emit(None, CombatBegan(), to=EVERYONE)
        begin_round(game, table)


class EndRound(TableCommand):
    """End the round: roll every cooldown, and offer every PC adrenaline."""

    """ラウンドを終えます。クールダウンチャレンジを振り、各 PC にアドレナリンチャレンジの機会を与えます。"""

    label = Text("End the round", "ラウンドを終える")
    rules = ("TD-2.2", "TD-7.1")

    def check(self, view: TwentyDView) -> None:
        view.require_combat()
        view.require_time_to_act()
        for pending in view.opposed_checks:
            raise refusals.STILL_DEFENDING(name=view.character(pending.target).name)

    def apply(self, game: TwentyD, table: Table) -> None:
        assert game.round is not None
        finish_remaining_turns(game, table)
        table.emit("TD-7.1", RoundEnded(game.round), to=EVERYONE)
        pcs = game.pcs_in_play()
        for pc in (pc for pc in pcs if pc.main_weapon is MainWeapon.OVERHEATED):
            roll = table.chance.die()
            pc.cooldown = cooled(pc.cooldown, roll)
            table.emit("TD-2.2", CooldownRolled(pc.id, pc.name, roll, pc.cooldown), to=EVERYONE)
            judge_now(game, table, pc)
        step = RoundEndStep(table.new_id("step"), undecided=[pc.id for pc in pcs])
        game.steps.append(step)
        step.close_if_answered(game, table)


class TryAdrenaline(StepAnswer[TwentyD, TwentyDView]):
    """Pay a wound and roll a D6: 1 to 4 recover that much fatigue, and 5 and 6 offer boosters."""

    """負傷1個を支払って1D6を振ります。1〜4なら出目だけ疲労を回復し、5と6ならブースターを回復できます。"""

    label = Text("Try adrenaline", "アドレナリンチャレンジをする")
    rules = ("TD-7.1", "TD-7.2")
    answers = ADRENALINE

    def apply(self, game: TwentyD, table: Table) -> None:
        step, pc = game.step(RoundEndStep, self.step), game.pc(self.character)
        step.undecided.remove(pc.id)
        pc.pool.wound(WOUND_COST)
        roll = table.chance.die()
        rolled = AdrenalineRolled(pc.id, pc.name, roll, pc.pool.refresh(fatigue_recovered(roll)))
        table.emit("TD-7.2" if roll in TRADES else "TD-7.1", rolled, to=EVERYONE)
        if roll in TRADES:
            step.trading[pc.id] = roll
        if (offer := booster_offer(game, pc)) and not offer.most:
            del step.trading[pc.id]
            table.emit("TD-7.2", BoostersTaken(pc.id, pc.name, boosters=0, fatigue=0), to=EVERYONE)
        step.close_if_answered(game, table)


class DeclineAdrenaline(StepAnswer[TwentyD, TwentyDView]):
    """Let this round's adrenaline go. The next round begins once every PC has answered."""

    """このラウンドのアドレナリンチャレンジを見送ります。全員が決めると、次のラウンドが始まります。"""

    label = Text("Pass on adrenaline", "アドレナリンチャレンジを見送る")
    rules = ("TD-7.1",)
    answers = ADRENALINE

    def apply(self, game: TwentyD, table: Table) -> None:
        step, pc = game.step(RoundEndStep, self.step), game.pc(self.character)
        step.undecided.remove(pc.id)
        table.emit("TD-7.1", AdrenalineDeclined(pc.id, pc.name), to=EVERYONE)
        step.close_if_answered(game, table)


class TakeBoosters(StepAnswer[TwentyD, TwentyDView]):
    """After an adrenaline die of 5 or 6, pay fatigue for boosters, or take none."""

    """アドレナリンチャレンジの出目が5か6のとき、疲労を支払ってブースターを回復します。回復しなくてもかまいません。"""

    label = Text("Take boosters", "ブースターを回復する")
    rules = ("TD-7.2",)
    answers = BOOSTERS

    boosters: Annotated[int, Meta(ge=0, le=99)]
    """How many to take. Each costs 1 fatigue after a 5, and 2 after a 6."""
    """ブースター: 回復する数。1マスにつき、出目が5なら疲労1個、6なら疲労2個を支払います。"""

    @classmethod
    def offer(cls, view: TwentyDView, step: str, pc: PcView) -> Offer[Self]:
        most = _most_boosters(pc)
        return Offer(cls(step, pc.id, min(most, 1)), between("boosters", 0, most))

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if self.boosters > _most_boosters(pc):
            raise refusals.TOO_MANY_BOOSTERS(name=pc.name, most=_most_boosters(pc))

    def apply(self, game: TwentyD, table: Table) -> None:
        step, pc = game.step(RoundEndStep, self.step), game.pc(self.character)
        fatigue = pc.pool.tire(self.boosters * TRADES[step.trading.pop(pc.id)].price)
        pc.boosters += self.boosters
        table.emit("TD-7.2", BoostersTaken(pc.id, pc.name, self.boosters, fatigue), to=EVERYONE)
        step.close_if_answered(game, table)


def _most_boosters(pc: PcView) -> int:
    return pc.booster_offer.most if pc.booster_offer else 0


class NextRound(TableCommand):
    """Begin the next round without waiting for those who have not answered the offer of adrenaline."""

    """アドレナリンチャレンジをまだ決めていない PC を待たずに、次のラウンドを始めます。"""

    label = Text("Begin the next round", "次のラウンドを始める")
    rules = ("TD-7.1",)

    step: StepId

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        require_trades_settled(view)
        return (Offer(cls(wait.step)) for wait in view.waits(NEXT_ROUND))

    def check(self, view: TwentyDView) -> None:
        require_trades_settled(view)
        view.awaited(NEXT_ROUND, self.step)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.step(RoundEndStep, self.step).close(game, table)


class EndCombat(TableCommand):
    """Return to peace. Overheated weapons are back, and any leave for psychological warfare lapses."""

    """平時に戻ります。オーバーヒートした武器は使用可能になり、戦闘中の心理戦の許可は切れます。"""

    label = Text("End combat", "戦闘を終了する")
    rules = ("TD-2.2",)

    def check(self, view: TwentyDView) -> None:
        view.require_combat()
        require_trades_settled(view)

    def apply(self, game: TwentyD, table: Table) -> None:
        game.round, game.acted, game.gm_order = None, [], []
        game.steps = [step for step in game.steps if not isinstance(step, RoundEndStep)]
        table.emit(None, CombatEnded(), to=EVERYONE)
        for pc in (pc for pc in game.pcs if pc.main_weapon is MainWeapon.OVERHEATED):
            pc.mark_weapon(MainWeapon.READY)
            table.emit("TD-2.2", MainWeaponChanged(pc.id, pc.name, pc.main_weapon), to=EVERYONE)
        for enemy in (enemy for enemy in game.enemies if enemy.nerve is Nerve.WAVERING):
            enemy.nerve = Nerve.STEADY
            table.emit("TD-4.1", NerveSet(enemy.id, enemy.name, enemy.nerve), to=EVERYONE)
        STATUSES.outlast(game, table, [StatusUnit.ROUND], game.cast())
