"""Rolling the pool, and what the roll spends (MC-7, MC-16, MC-17, MC-19)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, CharacterId, Command, Event, Name, Offer, StepId, Table, Text, between

from .. import refusals
from ..guards import check_at, my_check, the_actor
from ..outcome import OUTCOMES, SIDES, Outcome, judge, notation, total_of
from ..pool import pool_of
from ..state import MAX_POOL, Check, Difficulty, MagicCircle, OfferKind, Pool, Stage, Throw
from ..steps import settle
from ..view import MagicCircleView


class CheckRolled(Event):
    """The actor rolled. A hero point may yet change the outcome."""

    character: CharacterId
    name: Name
    difficulty: Difficulty
    pool: Pool
    """Where the dice came from."""
    dice: list[int]
    """The faces rolled."""
    fixed: int
    """How many dice were swapped for a flat 2."""
    total: int
    """The faces and the flat 2s together."""
    outcome: Outcome
    """What the total comes to."""

    def describe(self) -> Text:
        if self.dice:
            sentence = Text(
                "{name} rolls {split} {faces} for {total} against difficulty {difficulty}: {outcome}.",
                "{name}の判定は {split} {faces} で合計{total}。難易度{difficulty}に対して{outcome}です。",
            )
        else:
            sentence = Text(
                "{name} rolls no dice and has {total} against difficulty {difficulty}: {outcome}.",
                "{name}の判定はダイスを振らずに合計{total}。難易度{difficulty}に対して{outcome}です。",
            )
        return sentence.format(
            name=self.name,
            split=notation(len(self.dice), self.fixed),
            faces=self.dice,
            total=self.total,
            difficulty=self.difficulty,
            outcome=OUTCOMES[self.outcome],
        )


class RollCheck(Command[MagicCircle, MagicCircleView]):
    """Roll the pool, with any of its dice swapped for flat 2s. This spends the uses and the actions."""

    label = Text("Roll the check", "判定のダイスを振る")
    rules = ("MC-7", "MC-12", "MC-13", "MC-14", "MC-15", "MC-16", "MC-17", "MC-19")

    step: StepId
    character: CharacterId
    fixed: Annotated[int, Meta(ge=0, le=MAX_POOL)] = 0
    """How many dice to swap for a flat 2 each."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for check in my_check(view, Stage.ROLL):
            yield Offer(cls(check.step, check.character), between("fixed", 0, check.pool.size))

    def check(self, view: MagicCircleView) -> None:
        check = check_at(view, self.step, Stage.ROLL)
        the_actor(view, check, self.character)
        if self.fixed > check.pool.size:
            raise refusals.TOO_MANY_FIXED(size=check.pool.size, fixed=self.fixed)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check, actor = game.open_check, game.character(self.character)
        assert check.difficulty is not None
        pool = pool_of(game, check)
        dice = table.chance.dice(pool.size - self.fixed, SIDES)
        total = total_of(dice, self.fixed)
        outcome = judge(total, check.difficulty)
        check.roll = Throw(pool, dice, self.fixed, total, outcome)
        spend(game, check)
        event = CheckRolled(actor.id, actor.name, check.difficulty, pool, dice, self.fixed, total, outcome)
        table.emit("MC-17", event, to=EVERYONE)
        if actor.hero_points:
            check.stage = Stage.HERO_POINT
        else:
            settle(game, table)


def spend(game: MagicCircle, check: Check) -> None:
    """MC-7, MC-15, MC-16: a use of each ordinary element, and the action of the actor and of each helper."""
    for offer in check.offers:
        if offer.kind is OfferKind.HELD:
            game.character(offer.character).element(offer.name).uses += 1
    for character in map(game.character, [check.actor, *check.help]):
        character.acted = True
        character.checks += 1
