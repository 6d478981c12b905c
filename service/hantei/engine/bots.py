"""Asking a ruleset's bot. It is handed a seat's view and events, and so knows only what the seat does."""

import hmac
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Final

from hantei.kernel import refusals
from hantei.kernel.bot import Advice, Situation, Study
from hantei.kernel.records.model import CharacterId, Model, StepId, kebab
from hantei.kernel.records.text import Language
from hantei.kernel.requests.actions import AnyCommand, as_input, refusal_of
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import BotLevel
from hantei.kernel.state.shelf import using_works
from hantei.kernel.state.table import Status
from hantei.kernel.view import View

if TYPE_CHECKING:
    from hantei.engine.match import AnyMatch

MOST_SUGGESTIONS: Final = 40
"""For one wait."""


class Suggestion(Model):
    """A move that the computer would consider."""

    command: str
    """The command's name in its REST path."""
    mutation: str
    """The command's GraphQL mutation."""
    label: str
    """The command in words."""
    step: StepId
    """The wait that it answers."""
    character: CharacterId | None
    input: Any
    """An input that is accepted as it stands."""
    weight: float
    """How often the computer would play it. One wait's weights add up to 1."""
    reason: str
    """Why, in the caller's language."""


@dataclass(frozen=True, slots=True)
class Player:
    """The computer at one seat."""

    match: "AnyMatch"
    seat: str
    level: BotLevel
    events: Sequence[Event] = ()
    """What the seat was told by as many of the latest commands as the bot `remembers`."""
    findings: Mapping[str, bytes] = field(default_factory=dict)

    def move(self, moves_made: int) -> AnyCommand | None:
        """Its next command, if any. Its chance depends only on the secret and on how many it has made."""
        rng = own_chance(self.match, f"bot:{self.seat}:{moves_made}")
        with using_works(self.match.works):
            view = self.match.look(self.seat)
            return next(filter(None, (self.answer(view, wait, rng) for wait in _waits(view))), None)

    def answer(self, view: View, wait: Wait, rng: Random) -> AnyCommand | None:
        if advice := self.advice(view, wait, rng):
            return rng.choices(advice, [each.weight for each in advice])[0].command
        return None

    def suggestions(self, language: Language) -> list[Suggestion]:
        match = self.match
        if not match.state.suggestions:
            raise refusals.SUGGESTIONS_OFF()
        rng = own_chance(match, f"suggestions:{self.seat}:{match.state.revision}")
        with using_works(match.works):
            view = match.look(self.seat)
            return [
                suggestion
                for wait in _waits(view)
                for suggestion in _as_suggestions(match.ruleset, wait, self.advice(view, wait, rng), language)
            ]

    def advice(self, view: View, wait: Wait, rng: Random) -> list[Advice]:
        """What is legal of the bot's advice; or, for a character whom a step needs, else the default move."""
        advice = [each for each in self.unchecked_advice(view, wait, rng) if is_sound(each, view)]
        kind = self.match.ruleset.wait_kind(wait.kind)
        needed = wait.character and not (wait.optional or wait.is_turn)
        if not advice and needed and kind and kind.default and kind.ruling:
            return [Advice(kind.default(view, wait, rng), kind.ruling)]
        return advice

    def unchecked_advice(self, view: View, wait: Wait, rng: Random) -> Iterable[Advice]:
        ruleset = self.match.ruleset
        commands = [command for command in ruleset.commands.values() if not command.aside]
        return ruleset.bot.advise(
            Situation(view, wait, self.level, rng, commands, self.events, self.findings)
        )


def is_sound(advice: Advice, view: View) -> bool:
    return advice.weight > 0 and not refusal_of(advice.command, view)


def awaited_bots(match: "AnyMatch") -> list[tuple[str, BotLevel]]:
    """The seats that the computer plays and the game is waiting for, in the order in which to ask them."""
    bots = {seat.id: seat.bot for seat in match.state.seats if seat.bot}
    if not bots or match.state.status is Status.CLOSED:
        return []
    awaited = dict.fromkeys(wait.seat for wait in _helpers_first(match.waiting_for()))
    return [(seat, bots[seat]) for seat in awaited if seat in bots]


def studies_for(match: "AnyMatch", seat: str, level: BotLevel) -> list[Study]:
    with using_works(match.works):
        return list(match.ruleset.bot.studies(match.look(seat))) if level is BotLevel.HARD else []


def own_chance(match: "AnyMatch", purpose: str) -> Random:
    """As unforeseeable as the session's chance, and as repeatable in a test. It uses up none of that."""
    return Random(hmac.digest(match.state.chance.secret, purpose.encode(), "sha256"))


def _waits(view: View) -> list[Wait]:
    return _helpers_first(wait for wait in view.table.waiting_for if wait.seat == view.me.id)


def _helpers_first(waits: Iterable[Wait]) -> list[Wait]:
    """A step's optional answers come first, because its needed ones close it."""
    return sorted(waits, key=lambda wait: wait.is_turn or not wait.optional)


def _as_suggestions(
    ruleset: AnyRuleset, wait: Wait, advice: list[Advice], language: Language
) -> list[Suggestion]:
    best = sorted(advice, key=lambda each: -each.weight)[:MOST_SUGGESTIONS]
    total = sum(each.weight for each in best)
    return [
        Suggestion(
            command=kebab(type(command).__name__),
            mutation=ruleset.prefix + type(command).__name__,
            label=command.label[language],
            step=wait.step,
            character=wait.character,
            input=as_input(command),
            weight=weight / total,
            reason=reason[language],
        )
        for command, reason, weight in best
    ]
