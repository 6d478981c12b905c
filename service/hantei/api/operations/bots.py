"""Computer players: handing them a seat, and asking their advice."""

from collections.abc import Iterator
from functools import partial

from hantei.api import answers
from hantei.api.graphql.examples import as_graphql_input
from hantei.api.operation import Call, Operation, session_path
from hantei.engine.bots import Suggestion
from hantei.kernel import BotLevel, Model
from hantei.kernel.records.shapes import struct_shape
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions import bots


class SetBot(Model):
    """Who is to play a seat."""

    level: BotLevel | None
    """How well the computer plays it. Null gives it back to whoever holds its token."""


class SetSuggestions(Model):
    """Whether the table uses suggestions."""

    allowed: bool
    """False refuses them to every seat."""


class SuggestionRequest(Model):
    level: BotLevel = BotLevel.HARD
    """Whose advice to give."""


class Suggestions(Model):
    """What the computer would do in the seat's place."""

    revision: answers.Revision
    suggestions: list[Suggestion]
    """For each move that is awaited from the seat, the likeliest first."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    change = partial(Operation, ruleset=ruleset, result=answers.Receipt, method="PUT", mutates=True, cost=10)
    yield change(
        name=f"{ruleset.prefix}SetBot",
        description="A player or the GM hands a seat to the computer, or takes it back. The GM's plays NPCs.",
        run=_set_bot,
        path=session_path(ruleset, "/seats/{seat}/bot"),
        body=SetBot,
    )
    yield Operation(
        name=f"{ruleset.prefix}Suggestions",
        description="The computer's advice, with weights and reasons, from what the seat may know.",
        run=_suggest,
        result=Suggestions,
        ruleset=ruleset,
        path=session_path(ruleset, "/suggestions"),
        parameters=SuggestionRequest,
        cost=200,
    )
    yield change(
        name=f"{ruleset.prefix}SetSuggestions",
        description="The GM turns suggestions off or on.",
        run=_set_suggestions,
        path=session_path(ruleset, "/suggestions"),
        body=SetSuggestions,
    )


async def _set_bot(call: Call) -> answers.Receipt:
    done = await bots.set_bot(call.service, call.request, call.path["seat"], call.input.level)
    return answers.Receipt(done.replayed)


async def _set_suggestions(call: Call) -> answers.Receipt:
    done = await bots.set_suggestions(call.service, call.request, allowed=call.input.allowed)
    return answers.Receipt(done.replayed)


async def _suggest(call: Call) -> Suggestions:
    seated = await call.open_seat()
    suggestions = await bots.suggestions(call.service, seated, call.input.level, call.caller.address)
    for each in suggestions if call.graphql else ():
        each.input = as_graphql_input(each.input, struct_shape(call.ruleset.commands[each.command]))
    return Suggestions(seated.session.revision, suggestions)
