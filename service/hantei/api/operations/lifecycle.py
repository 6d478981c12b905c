"""A session's beginning and end: create, import, fork, close, export and delete."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, to_builtins

from hantei.api import answers, downloads
from hantei.api.answers import for_ruleset
from hantei.api.operation import Access, Call, Operation, session_path
from hantei.api.operations.play import result
from hantei.api.quotas import RateKind
from hantei.engine import fixtures, formats
from hantei.engine.export import Export, ExportInput
from hantei.engine.opening import Seed, opening_type
from hantei.kernel import GM_SEAT, Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import Script, fingerprint
from hantei.sessions import creation, export, seating
from hantei.sessions.hosting import Hosting

AtRevision = Annotated[
    int, Meta(ge=0, le=2**31 - 1, description="In a test session, the revision to go back to.")
]


class ExportRequest(Model):
    whole: bool | None = None
    """Every secret, or only what the seat has seen. By default, as much as the seat may have."""
    revision: AtRevision | None = None


class ForkSession(Model):
    """Where to fork from; by default, the latest revision."""

    revision: AtRevision | None = None


class ImportSession(Model):
    """A whole export."""

    document: str
    """The text of its file."""
    seed: Seed | None = None
    """Makes the copy a test session, which plays alike every time."""
    script: Script | None = None
    """Makes the copy a test session with these dice and cards."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    prefix = ruleset.prefix
    change = partial(Operation, ruleset=ruleset, method="POST", mutates=True, cost=10)
    begin = partial(change, result=answers.NewSession, status=201, rate_kinds=(RateKind.CREATIONS,))
    yield begin(
        name=f"{prefix}CreateSession",
        description='Open a table: empty, or with `{"demo": true}` ready to play.',
        run=_create,
        access=Access.CREATOR,
        path=f"/api/v1/{ruleset.id}/sessions",
        body=opening_type(ruleset, Hosting),
        cost=50,
    )
    importing: dict[str, Any] = {
        "name": f"{prefix}ImportSession",
        "description": "Verify a whole export, and go on from it with new tokens and a new secret.",
        "access": Access.CREATOR,
        "path": f"/api/v1/{ruleset.id}/imports",
        "cost": 500,
        "rate_kinds": (RateKind.CREATIONS, RateKind.UPLOADS),
    }
    yield begin(**importing, run=_import, body=ExportInput, reads_own_body=True, in_graphql=False)
    yield begin(**importing, run=_import_file, body=ImportSession, in_rest=False)
    yield begin(
        name=f"{prefix}ForkSession",
        description="The GM copies a test session as it stood at a revision, with the chance that lay ahead.",
        run=_fork,
        path=session_path(ruleset, "/forks"),
        body=ForkSession,
        cost=500,
    )
    yield change(
        name=f"{prefix}CloseSession",
        description="The GM ends the session for good. Any seat can then export it whole.",
        run=_close,
        result=for_ruleset(answers.CommandResult, ruleset),
        path=session_path(ruleset, "/close"),
        takes_view_mode=True,
    )
    yield change(
        name=f"{prefix}DeleteSession",
        description="The GM or a backend deletes the session and its history.",
        run=_delete,
        result=answers.Receipt,
        method="DELETE",
        path=session_path(ruleset),
        status=204,
    )
    exporting = partial(
        Operation,
        name=f"{prefix}Export",
        description="What the seat has seen; or, once closed or for a test session's GM, the whole session.",
        ruleset=ruleset,
        path=session_path(ruleset, "/export"),
        parameters=ExportRequest,
        cost=100,
    )
    seen = for_ruleset(answers.SeatExport, ruleset)
    yield exporting(run=_export, result=Export, other_results=(seen,), in_graphql=False)
    yield exporting(run=_export_file, result=answers.ExportFile, field_costs={"document": 400}, in_rest=False)
    reading_state = partial(
        Operation,
        name=f"{prefix}State",
        description="A test session's state, secrets and all, for its GM to edit and create a session from.",
        ruleset=ruleset,
        path=session_path(ruleset, "/state"),
        cost=50,
    )
    yield reading_state(run=_state, result=fixtures.EditableState, in_graphql=False)
    yield reading_state(run=_state_as_json, result=answers.StateDocument, in_rest=False)


def _new_session(created: creation.Created) -> answers.NewSession:
    table, tokens = created.session.snapshot.table, created.tokens
    return answers.NewSession(
        id=created.session.id,
        token=tokens[GM_SEAT],
        seats=[
            answers.SeatWithToken(seat.id, seat.name, seat.role, tokens[seat.id])
            for seat in table.seats
            if seat.id in tokens and not seat.is_gm
        ],
        test=table.test,
        secret_hash=fingerprint(table.chance.secret),
        replayed=created.replayed,
    )


async def _create(call: Call) -> answers.NewSession:
    return _new_session(await creation.create(call.service, call.ruleset, call.caller, call.key, call.input))


async def _import(call: Call) -> answers.NewSession:
    return _new_session(
        await creation.import_session(
            call.service, call.ruleset, call.caller, call.key, call.input.content, charset=call.input.charset
        )
    )


async def _import_file(call: Call) -> answers.NewSession:
    sent: ImportSession = call.input
    file = sent.document.removeprefix("\ufeff").encode()
    return _new_session(
        await creation.import_session(
            call.service, call.ruleset, call.caller, call.key, file, sent.seed, sent.script
        )
    )


async def _fork(call: Call) -> answers.NewSession:
    return _new_session(await creation.fork(call.service, call.request, call.input.revision))


async def _close(call: Call) -> answers.CommandResult:
    return result(call, await seating.close(call.service, call.request))


async def _delete(call: Call) -> answers.Receipt:
    return answers.Receipt(replayed=await seating.delete(call.service, call.request))


async def _export(call: Call) -> export.Download:
    seated = await call.open_seat()
    wanted: ExportRequest = call.input
    if wanted.revision is not None or (
        export.may_export_whole(seated) if wanted.whole is None else wanted.whole
    ):
        return await export.whole(call.service, seated, wanted.revision)
    session = seated.session
    seen = partial(
        answers.SeatExport,
        format=formats.FORMAT,
        whole=False,
        ruleset=call.ruleset.id,
        session=session.id,
        revision=session.revision,
        secret_hash=fingerprint(session.snapshot.table.chance.secret),
        view=seated.view(),
    )
    return export.as_seen(call.service, seated, lambda events: seen(events=events))


async def _export_file(call: Call) -> answers.ExportFile:
    download = await _export(call)
    return answers.ExportFile(download.whole, await downloads.in_graphql(download, call.attachments))


async def _state(call: Call) -> fixtures.EditableState:
    seated = await call.open_seat()
    return fixtures.state_of(seated.session.match, seated.seat)


async def _state_as_json(call: Call) -> answers.StateDocument:
    return answers.StateDocument(to_builtins(await _state(call)))
