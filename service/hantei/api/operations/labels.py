"""A session's title and metadata, and a backend's ids for its characters."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import Meta

from hantei.api import answers
from hantei.api.operation import Call, Operation, session_path
from hantei.kernel import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions import labels
from hantei.sessions.hosting import Title


class SetSessionTitle(Model):
    """A session's title. Without one, the title is removed."""

    title: Annotated[Title, Meta(examples=["Friday's game"])] | None = None
    """What every seat sees the table called."""


class SetSessionMetadata(Model):
    """A session's metadata, which replaces what it had. Without any, it is removed."""

    metadata: Annotated[Any, Meta(examples=[{"league": "spring"}])] = None
    """A JSON object of up to 4,096 bytes."""


class LabelCharacter(Model):
    """A character's label. Without one, the label is removed."""

    external_id: answers.CharacterExternalId | None = None


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    change = partial(Operation, ruleset=ruleset, result=answers.Receipt, method="PUT", mutates=True, cost=10)
    yield change(
        name=f"{ruleset.prefix}SetSessionTitle",
        description="The GM names the table.",
        run=_set_title,
        path=session_path(ruleset, "/title"),
        body=SetSessionTitle,
    )
    yield change(
        name=f"{ruleset.prefix}SetSessionMetadata",
        description="The backend replaces the data that it keeps with the session, which no seat can read.",
        run=_set_metadata,
        path=session_path(ruleset, "/metadata"),
        body=SetSessionMetadata,
    )
    yield change(
        name=f"{ruleset.prefix}LabelCharacter",
        description="The GM or a backend sets the backend's own id for a character.",
        run=_label_character,
        path=session_path(ruleset, "/characters/{character}/label"),
        body=LabelCharacter,
    )


async def _set_title(call: Call) -> answers.Receipt:
    return answers.Receipt((await labels.set_title(call.service, call.request, call.input.title)).replayed)


async def _set_metadata(call: Call) -> answers.Receipt:
    done = await labels.set_metadata(call.service, call.request, call.input.metadata)
    return answers.Receipt(done.replayed)


async def _label_character(call: Call) -> answers.Receipt:
    character, external_id = call.path["character"], call.input.external_id
    done = await labels.label_character(call.service, call.request, character, external_id)
    return answers.Receipt(done.replayed)
