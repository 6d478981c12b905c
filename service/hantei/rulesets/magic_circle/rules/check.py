"""A check (行動判定): its opening, whom each stage waits for, and its end (MC-1, MC-17, MC-18, MC-20)."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Step, Table, Wait

from ..events.check import CheckAbandoned, CheckEnded
from ..events.corrections import RollRejudged
from ..events.declaration import ActionDeclared, DeclarationDropped
from ..events.reactions import ReactionBegun
from ..state import HERO_POINT_STAGES, NEGOTIATING, Check, MagicCircle, Persona, QueuedCheck, Result, Stage
from .outcome import Outcome, judge, success_at
from .statuses import can_act, can_help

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
    yield
    if game.check and game.check.roll:
        _settle_roll(game, table, game.check)
    if game.queue:
        _move_queue(game, table)


def begin_check(game: MagicCircle, table: Table, due: QueuedCheck) -> None:
    actor = game.character(due.actor)
    game.steps.append(CheckStep(table.new_id("step")))
    if due.difficulty is None:
        game.check = Check(actor.id, due.declaration)
        table.emit("MC-1", ActionDeclared(actor.id, actor.name, due.declaration), to=EVERYONE)
    else:
        game.check = Check(actor.id, due.declaration, Stage.OFFER, due.difficulty, reaction=True)
        event = ReactionBegun(
            actor.id, actor.name, due.declaration, due.difficulty, success_at(due.difficulty)
        )
        table.emit("MC-16", event, to=EVERYONE)


def drop_declaration(game: MagicCircle, table: Table, character: Persona, *, lapsed: bool) -> None:
    game.queue = [each for each in game.queue if each.reaction or each.actor != character.id]
    table.emit("MC-R4", DeclarationDropped(character.id, character.name, lapsed), to=EVERYONE)


def _move_queue(game: MagicCircle, table: Table) -> None:
    """MC-R4: a declaration lapses with its character's action, and the first check that is left opens."""
    for character in [game.character(each.actor) for each in game.queue if not each.reaction]:
        if not can_act(character):
            drop_declaration(game, table, character, lapsed=True)
    if game.queue and not game.check:
        begin_check(game, table, game.queue.pop(0))


def _settle_roll(game: MagicCircle, table: Table, check: Check) -> None:
    """A rolled check is judged on its numbers as they stand, and passes any stage with nothing to decide."""
    difficulty, roll = check.rolled()
    if not roll.overruled and (outcome := judge(roll.total, difficulty)) is not roll.outcome:
        roll.outcome = outcome
        table.emit("MC-17", RollRejudged(outcome), to=EVERYONE)
    actor = game.character(check.actor)
    # MC-20: an actor with none is not asked, unless that would give their secret away (MC-R5).
    if not (actor.hero_points or (actor.secret_figures and check.stage is Stage.HERO_POINT)):
        check.stage = Stage.NARRATION
    if check.stage is Stage.NARRATION and roll.outcome is not Outcome.INTERMEDIATE:  # MC-18.
        end_check(game, table)


def end_check(game: MagicCircle, table: Table, narration: str | None = None) -> None:
    check = game.open_check
    actor = game.character(check.actor)
    difficulty, roll = check.rolled()
    game.check = None
    game.steps = [step for step in game.steps if not isinstance(step, CheckStep)]
    game.last_result = Result(
        actor.id, actor.name, check.declaration, difficulty, roll, narration, check.reaction
    )
    table.emit("MC-1", CheckEnded(actor.id, actor.name, roll.outcome), to=EVERYONE)
