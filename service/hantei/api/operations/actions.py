"""What a seat can do: its action list, and one action tried out."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import Meta

from hantei.api import answers
from hantei.api.graphql.examples import as_graphql_input, in_graphql_shape
from hantei.api.operation import Call, Operation, session_path
from hantei.engine.refusals import request_named
from hantei.kernel import Model, Text, invalid, read_as
from hantei.kernel.records.shapes import struct_shape
from hantei.kernel.records.text import speaking
from hantei.kernel.requests import dry_run
from hantei.kernel.requests.actions import Action, AnyCommand, as_input
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.shelf import using_works


class ActionsRequest(Model):
    allowed: bool | None = None
    """Only the actions that are allowed, or only those that are not."""


class DryRun(Model):
    """A command that is not to be played, with the fields that have been filled in so far."""

    command: Annotated[str, Meta(max_length=64, examples=["note"])]
    """Its name, as the action list gives it."""
    input: Any = None
    """Some or all of its fields. The rest are taken from the action's example."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    operation = partial(Operation, ruleset=ruleset)
    prefix = ruleset.prefix
    yield operation(
        name=f"{prefix}Actions",
        description="What the seat can do now, with its choices, and why not the rest.",
        run=_actions,
        result=answers.Actions,
        path=session_path(ruleset, "/actions"),
        parameters=ActionsRequest,
        in_graphql=False,
    )
    yield operation(
        name=f"{prefix}DryRun",
        description="Whether a command would be accepted, and its choices, given some of its fields.",
        run=_dry_run,
        result=Action,
        method="POST",
        path=session_path(ruleset, "/dry-runs"),
        body=DryRun,
        cost=30,
    )


async def _actions(call: Call) -> answers.Actions:
    """A full table's list is megabytes, so each action is encoded while the processor has it in its cache."""
    seated = await call.open_seat()
    encoded: list[Any] = seated.session.match.actions_as(
        call.finish, seated.seat, seated.language, allowed=call.input.allowed
    )
    return answers.Actions(encoded)


async def _dry_run(call: Call) -> Action:
    seated, ruleset = await call.open_seat(), call.ruleset
    command = request_named(ruleset, ruleset.commands, call.input.command)
    given = {} if call.input.input is None else call.input.input
    if not isinstance(given, dict):
        raise invalid("input", Text("it must be an object", "オブジェクトで指定してください"))

    def complete(example: AnyCommand | None) -> AnyCommand:
        fields = as_input(example) if example else {}
        if call.graphql:
            fields = as_graphql_input(fields, struct_shape(command))
        return read_as(command, fields | given, graphql=call.graphql)

    with using_works(seated.session.match.works), speaking(seated.language):
        view = seated.session.match.look(seated.seat)
        offer = dry_run.completed(command, view, given.get("character"), given.get("step"), complete)
    needs = offer.example.needs() if offer.example else ()
    with using_works((await call.service.with_works(ruleset, seated.session.snapshot, needs)).match.works):
        action = dry_run.judged(offer, given, view, ruleset.prefix, seated.language)
    return in_graphql_shape(action, ruleset) if call.graphql else action
