"""Rolling the pool (MC-17, MC-19)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, Offer, Table, Text, between

from .. import refusals
from ..events.roll import CheckRolled
from ..rules.guards import open_check
from ..rules.outcome import SIDES, judge, total_of
from ..rules.plays import spend_action
from ..rules.pool import OfferKind, pool_of
from ..rules.statuses import STATUSES, StatusUnit
from ..state import MAX_POOL, Check, MagicCircle, Stage, Throw
from ..view import MagicCircleView, PersonaView
from .base import ActorAnswer


class RollCheck(ActorAnswer):
    """Roll the pool, with any of its dice swapped for flat 2s. This spends the uses and the actions."""

    """ダイスを振ります。好きな数を固定値にできます。この時点で使用回数が増え、行動済みになります。"""

    label = Text("Roll the check", "判定のダイスを振る")
    rules = ("MC-7", "MC-12", "MC-13", "MC-14", "MC-15", "MC-16", "MC-17", "MC-19")
    stage = Stage.ROLL

    fixed: Annotated[int, Meta(ge=0, le=MAX_POOL, title="Dice to swap for a flat 2")] = 0
    """How many dice to swap for a flat 2 each."""
    """固定値にするダイス: 振らずに、1個につき 2 として数えるダイスの数。"""

    @classmethod
    def offer(cls, view: MagicCircleView, step: str, character: PersonaView) -> Offer[Self]:
        return Offer(cls(step, character.id), between("fixed", 0, open_check(view, step).pool.size))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        if self.fixed > (size := open_check(view, self.step).pool.size):
            raise refusals.TOO_MANY_FIXED(size=size, fixed=self.fixed)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check, actor = game.open_check, game.character(self.character)
        assert check.difficulty is not None
        pool = pool_of(game, check)
        dice = table.chance.dice(pool.size - self.fixed, SIDES)
        total = total_of(dice, self.fixed)
        outcome = judge(total, check.difficulty)
        check.roll = Throw(pool, dice, self.fixed, total, outcome)
        _count(game, check)
        event = CheckRolled(actor.id, actor.name, check.difficulty, pool, dice, self.fixed, total, outcome)
        table.emit("MC-17", event, to=EVERYONE)
        _spend(game, table, check)
        check.stage = Stage.HERO_POINT


def _count(game: MagicCircle, check: Check) -> None:
    """MC-7, MC-15: a use of each ordinary element, and a check for all who take part."""
    for offer in check.offers:
        if offer.kind is OfferKind.HELD:
            game.character(offer.character).element(offer.name).uses += 1
    for character in map(game.character, [check.actor, *check.help]):
        character.checks += 1


def _spend(game: MagicCircle, table: Table, check: Check) -> None:
    """MC-16: the action of each helper, and of an actor who is not just reacting."""
    for character in map(game.character, [check.actor, *check.help]):
        STATUSES.elapse(game, table, StatusUnit.CHECK, [character])
        if not (check.reaction and character.id == check.actor):
            spend_action(game, table, character)
