"""Seats and their tokens."""

from collections.abc import Iterator
from enum import auto
from functools import partial

from hantei.api import answers
from hantei.api.answers import ExternalId
from hantei.api.operation import Call, Operation, session_path
from hantei.kernel import GM_SEAT, BotLevel, Model, Name, Role, Term
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions import labels, seating
from hantei.sessions.commands import Played
from hantei.sessions.snapshot import AnySnapshot


class GuestRole(Term):
    """What a new seat can be. A session has one GM, from the start."""

    PLAYER = auto()
    SPECTATOR = auto()


class AddSeat(Model):
    """A new seat."""

    name: Name
    role: GuestRole = GuestRole.PLAYER
    """Whether it plays or only watches."""
    external_id: ExternalId | None = None
    bot: BotLevel | None = None
    """Have the computer play the seat, at this level."""


class LabelSeat(Model):
    """A seat's label. Without one, the label is removed."""

    external_id: ExternalId | None = None


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    prefix = ruleset.prefix
    change = partial(Operation, ruleset=ruleset, mutates=True, cost=10)
    yield Operation(
        name=f"{prefix}Seats",
        description="The table's seats.",
        run=_list,
        result=answers.Seats,
        ruleset=ruleset,
        path=session_path(ruleset, "/seats"),
        in_graphql=False,
    )
    yield change(
        name=f"{prefix}AddSeat",
        description="The GM adds a player or a spectator.",
        run=_add,
        result=answers.NewToken,
        method="POST",
        path=session_path(ruleset, "/seats"),
        status=201,
        body=AddSeat,
    )
    yield change(
        name=f"{prefix}RemoveSeat",
        description="The GM removes a seat that has no character. Its token dies, and its streams end.",
        run=_remove,
        result=answers.Receipt,
        method="DELETE",
        path=session_path(ruleset, "/seats/{seat}"),
        status=204,
    )
    yield change(
        name=f"{prefix}LabelSeat",
        description="The GM or a backend sets the user id that goes with a seat.",
        run=_label,
        result=answers.Receipt,
        method="PUT",
        path=session_path(ruleset, "/seats/{seat}/label"),
        body=LabelSeat,
    )
    yield change(
        name=f"{prefix}IssueToken",
        description=(
            "Replace a seat's token. Sent by the seat itself, this rotates it. Sent by the GM or a backend, "
            "it is a public reissue, and withdraws the seat's unrevealed move."
        ),
        run=_issue,
        result=answers.NewToken,
        method="POST",
        path=session_path(ruleset, "/seats/{seat}/token"),
    )
    yield change(
        name=f"{prefix}RevokeToken",
        description="The GM, or the seat itself, leaves a seat with no token, and ends its streams.",
        run=_revoke,
        result=answers.Receipt,
        method="DELETE",
        path=session_path(ruleset, "/seats/{seat}/token"),
        status=204,
    )


def labelled_seats(snapshot: AnySnapshot, onlooker: str) -> list[answers.LabelledSeat]:
    users, characters = snapshot.envelope.external_ids, snapshot.envelope.character_labels
    labelled = [each for each in snapshot.game.cast() if each.id in characters] if characters else []
    return [
        answers.LabelledSeat(
            seat.id,
            seat.name,
            seat.role,
            seat.custody,
            seat.bot,
            external_id=users.get(seat.id) if onlooker in (GM_SEAT, seat.id) else None,
            character_labels=[
                answers.CharacterLabel(each.id, characters[each.id])
                for each in labelled
                if each.seat == seat.id and onlooker in (GM_SEAT, seat.id)
            ],
        )
        for seat in snapshot.table.seats
    ]


def _new_token(done: Played) -> answers.NewToken:
    (seat,) = done.record.seats
    return answers.NewToken(seat, done.attempt.token(done.record, seat), done.entry.revision, done.replayed)


async def _list(call: Call) -> answers.Seats:
    seated = await call.open_seat()
    return answers.Seats(labelled_seats(seated.session.snapshot, seated.seat))


async def _add(call: Call) -> answers.NewToken:
    new: AddSeat = call.input
    return _new_token(
        await seating.add_seat(call.service, call.request, new.name, Role(new.role), new.external_id, new.bot)
    )


async def _remove(call: Call) -> answers.Receipt:
    done = await seating.remove_seat(call.service, call.request, call.path["seat"])
    return answers.Receipt(done.replayed)


async def _label(call: Call) -> answers.Receipt:
    done = await labels.label_seat(call.service, call.request, call.path["seat"], call.input.external_id)
    return answers.Receipt(done.replayed)


async def _issue(call: Call) -> answers.NewToken:
    return _new_token(await seating.issue_token(call.service, call.request, call.path["seat"]))


async def _revoke(call: Call) -> answers.Receipt:
    return answers.Receipt(
        (await seating.revoke_token(call.service, call.request, call.path["seat"])).replayed
    )
