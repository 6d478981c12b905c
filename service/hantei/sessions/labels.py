"""What a host keeps beside a game: a title, a backend's metadata, and its ids for users and characters."""

from typing import Any, Final

from hantei.kernel.common_commands.labelling import LabelCharacter, LabelSession
from hantei.kernel.common_commands.seating import LabelSeat
from hantei.sessions import refusals
from hantei.sessions.access import Caller
from hantei.sessions.commands import CommandRequest, Played, reseat
from hantei.sessions.hosting import check_metadata
from hantei.sessions.service import Service
from hantei.sessions.snapshot import AnySnapshot

MAX_DEPARTED: Final = 32
"""How many labels are kept for characters that have left the table, since an undo may bring them back."""


async def set_title(service: Service, request: CommandRequest, title: str | None) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        snapshot.envelope.title = title
        return []

    return await reseat(service, request, ("set-title", title), lambda *_: LabelSession(), amend)


async def set_metadata(service: Service, request: CommandRequest, metadata: Any) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        if request.caller.token:
            raise refusals.BACKEND_ONLY()
        snapshot.envelope.metadata = metadata
        return []

    check_metadata(metadata)
    return await reseat(service, request, ("set-metadata", metadata), lambda *_: LabelSession(), amend)


def metadata_for(caller: Caller, snapshot: AnySnapshot) -> Any:
    """For a caller who has been let in. What a backend reads as a seat, it may pass on to that seat."""
    return None if caller.token or caller.acting_as else snapshot.envelope.metadata


async def label_seat(service: Service, request: CommandRequest, seat: str, external_id: str | None) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        set_label(snapshot.envelope.external_ids, seat, external_id)
        return []

    content = ("label-seat", seat, external_id)
    return await reseat(service, request, content, lambda *_: LabelSeat(seat), amend)


async def label_character(
    service: Service, request: CommandRequest, character: str, external_id: str | None
) -> Played:
    def amend(snapshot: AnySnapshot) -> list[str]:
        labels, present = snapshot.envelope.character_labels, {each.id for each in snapshot.game.cast()}
        for departed in [each for each in labels if each not in present][:-MAX_DEPARTED]:
            del labels[departed]
        set_label(labels, character, external_id)
        return []

    content = ("label-character", character, external_id)
    return await reseat(service, request, content, lambda *_: LabelCharacter(character), amend)


def set_label(labels: dict[str, str], labelled: str, external_id: str | None) -> None:
    if external_id is None:
        labels.pop(labelled, None)
    else:
        labels[labelled] = external_id
