"""A check (行動判定): whom each stage waits for, and how it ends (MC-1, MC-17, MC-18, MC-20)."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Step, Table, Wait

from ..events.check import CheckAbandoned, CheckEnded
from ..events.corrections import RollRejudged
from ..state import HERO_POINT_STAGES, NEGOTIATING, MagicCircle, Result, Stage
from .outcome import Outcome, judge
from .statuses import can_help

AWAITED = {
    Stage.DIFFICULTY: "set-difficulty",
    Stage.OFFER: "offer-elements",
    Stage.RULING: "rule-on-offers",
    Stage.ROLL: "roll-check",
    Stage.HERO_POINT: "hero-point",
    Stage.HERO_POINT_RULING: "rule-on-hero-point",
    Stage.NARRATION: "narrate-result",
}
ACTORS_STAGES = (Stage.OFFER, Stage.ROLL, Stage.HERO_POINT)


class CheckStep(Step[MagicCircle]):
    """The open check. It keeps one id through its stages, so that offers sent at once never conflict."""

    def awaits(self, game: MagicCircle) -> Iterator[Wait]:
        check = game.open_check
        actor, kind = game.character(check.actor), AWAITED[check.stage]
        yield self.wait_for(actor, kind) if check.stage in ACTORS_STAGES else self.wait_for_gm(kind)
        if check.stage in NEGOTIATING:
            if check.stage is not Stage.OFFER:
                yield self.wait_for(actor, "offer-elements", optional=True)
            for helper in game.characters:
                if helper is not actor and can_help(helper):
                    yield self.wait_for(helper, "offer-help", optional=True)

    def cancel(self, game: MagicCircle, table: Table) -> None:
        """While a hero point is in question, the roll stands without it. Otherwise the check is abandoned."""
        check = game.open_check
        if check.stage in HERO_POINT_STAGES:
            game.steps.append(CheckStep(table.new_id("step")))
            check.stage = Stage.NARRATION
        else:
            actor = game.character(check.actor)
            game.check = None
            table.emit("MC-7", CheckAbandoned(actor.id, actor.name, check.roll is not None), to=EVERYONE)


def consequences(game: MagicCircle, table: Table) -> Iterator[None]:
    """A rolled check is judged on its numbers as they stand, and passes any stage with nothing to decide."""
    yield
    if not (check := game.check) or not check.roll:
        return
    difficulty, roll = check.rolled()
    if not roll.overruled and (outcome := judge(roll.total, difficulty)) is not roll.outcome:
        roll.outcome = outcome
        table.emit("MC-17", RollRejudged(outcome), to=EVERYONE)
    if not game.character(check.actor).hero_points:  # MC-20: an actor with none is not asked.
        check.stage = Stage.NARRATION
    if check.stage is Stage.NARRATION and roll.outcome is not Outcome.INTERMEDIATE:  # MC-18.
        end_check(game, table)


def end_check(game: MagicCircle, table: Table, narration: str | None = None) -> None:
    check = game.open_check
    actor = game.character(check.actor)
    difficulty, roll = check.rolled()
    game.check = None
    game.steps = [step for step in game.steps if not isinstance(step, CheckStep)]
    game.last_result = Result(actor.id, actor.name, check.declaration, difficulty, roll, narration)
    table.emit("MC-1", CheckEnded(actor.id, actor.name, roll.outcome), to=EVERYONE)
