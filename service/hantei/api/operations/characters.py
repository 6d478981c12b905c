"""Character files, which `import-character` takes at another table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import to_builtins

from hantei.api.operation import Call, Operation, session_path
from hantei.kernel import Model, SeatId
from hantei.kernel.ruleset import AnyRuleset


class TableFileRequest(Model):
    seat: SeatId | None = None
    """Only the characters that this seat plays. The GM's are a bestiary."""


class FiledCharacters(Model):
    """A character file, whole, so that it needs no selection and gains no `__typename`."""

    file: Any
    """What `ImportCharacter` takes as its `file`."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    if ruleset.character_file is None:
        return
    one = partial(
        Operation,
        name=f"{ruleset.prefix}CharacterFile",
        description="One character as a file that another table imports.",
        path=session_path(ruleset, "/characters/{character}"),
    )
    whole = partial(
        Operation,
        name=f"{ruleset.prefix}TableFile",
        description="Every character whose figures the seat knows, and the table's own data, as one file.",
        path=session_path(ruleset, "/characters"),
        parameters=TableFileRequest,
    )
    for operation in (one, whole):
        yield operation(ruleset=ruleset, run=_file, result=ruleset.character_file, in_graphql=False)
        yield operation(ruleset=ruleset, run=_wrapped, result=FiledCharacters, in_rest=False, cost=10)


async def _file(call: Call) -> object:
    seated = await call.open_seat()
    of_seat = call.input.seat if call.input else None
    return seated.session.match.character_file(seated.seat, call.path.get("character"), of_seat=of_seat)


async def _wrapped(call: Call) -> FiledCharacters:
    return FiledCharacters(to_builtins(await _file(call)))
