"""A ruleset's commands, and its queries about a session."""

from collections.abc import Iterator

from msgspec import UNSET, Raw, to_builtins

from hantei.api import answers
from hantei.api.answers import for_ruleset, later
from hantei.api.operation import Call, Operation, session_path
from hantei.api.operations.clock import clock_of
from hantei.api.operations.rules import described
from hantei.api.patches import ViewMode, patch_between
from hantei.engine.log import Cursor
from hantei.kernel.records.shapes import result_of
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions import commands


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    for name, command in ruleset.commands.items():
        yield Operation(
            name=ruleset.prefix + command.__name__,
            description=described(command),
            run=_play,
            result=for_ruleset(answers.CommandResult, ruleset),
            ruleset=ruleset,
            method="POST",
            path=session_path(ruleset, f"/commands/{name}"),
            body=command,
            mutates=True,
            takes_view_mode=True,
            cost=10,
        )
    for name, query in ruleset.session_queries.items():
        yield Operation(
            name=ruleset.prefix + query.__name__,
            description=described(query),
            run=_ask,
            result=result_of(query),
            ruleset=ruleset,
            method="POST",
            path=session_path(ruleset, f"/queries/{name}"),
            body=query,
            cost=query.cost + 1,
        )


def result(call: Call, done: commands.Played) -> answers.CommandResult:
    seated, entry, log = done.seated, done.entry, done.seated.log
    call.seated = seated
    answer = answers.CommandResult(
        revision=entry.revision,
        cursor=str(Cursor.after(entry.revision)),
        replayed=done.replayed,
        events=later(lambda: list(log.tell(entry, log.inherited + entry.revision))),
        view=later(seated.view),
        clock=clock_of(call.service, seated.session) or UNSET,
    )
    if not done.replayed and (call.graphql or call.view_mode is ViewMode.CHANGES):
        answer.base_revision = entry.revision - 1
        answer.patch = later(
            lambda: patch_between(to_builtins(done.view_before()), to_builtins(seated.view()))
        )
    if call.view_mode is ViewMode.NONE or (call.view_mode is ViewMode.CHANGES and not done.replayed):
        answer.view = UNSET
    return answer


async def _play(call: Call) -> answers.CommandResult | Raw:
    return await commands.play_and_answer(
        call.service, call.request, call.input, lambda done: call.finish(result(call, done))
    )


async def _ask(call: Call) -> object:
    seated = await call.open_seat()
    session = await call.service.with_works(call.ruleset, seated.session.snapshot, call.input.needs())
    return await call.run_query(lambda: session.match.ask(seated.seat, call.input))
