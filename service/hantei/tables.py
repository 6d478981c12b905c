"""Playing in process, with no server and no Redis."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, Unpack, overload

import msgspec

from hantei import registry
from hantei.engine import copies
from hantei.engine.export import Export, read_export
from hantei.engine.local import Input, LocalTable, read_upload
from hantei.engine.opening import Opening, Seed, opening_type
from hantei.kernel.inputs import read_as
from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Language
from hantei.kernel.requests.command import V
from hantei.kernel.ruleset import AnyRuleset, Ruleset
from hantei.kernel.state.chance import RealDice, Script
from hantei.kernel.state.game import G
from hantei.kernel.state.shelf import work_id


class TableArguments(TypedDict, total=False):
    """Those of REST's creation, and two more."""

    options: Input | Model | None
    demo: bool
    seed: Seed | None
    script: Input | Script | None
    state: Input | None
    real_dice: RealDice | str
    suggestions: bool
    uploads: Iterable[Input]
    """The works, such as books, that a `state` refers to."""
    language: Language


@overload
def open_table(ruleset: str, **arguments: Unpack[TableArguments]) -> LocalTable[Any, Any]: ...
@overload
def open_table(ruleset: Ruleset[G, V], **arguments: Unpack[TableArguments]) -> LocalTable[G, V]: ...
def open_table(
    ruleset: str | AnyRuleset,
    *,
    options: Input | Model | None = None,
    demo: bool = False,
    seed: Seed | None = None,
    script: Input | Script | None = None,
    state: Input | None = None,
    real_dice: RealDice | str = RealDice.OFF,
    suggestions: bool = True,
    uploads: Iterable[Input] = (),
    language: Language = "en",
) -> LocalTable[Any, Any]:
    """Open a table of an installed ruleset, or of a `Ruleset`. The latter's views are typed.

    >>> table = open_table("lost-worlds", demo=True, seed=1)
    >>> [wait.seat for wait in table.waiting_for]
    ['seat-1', 'seat-2']
    """
    chosen = registry.resolve(ruleset)
    sent = {
        "options": options,
        "demo": demo,
        "seed": seed,
        "script": script,
        "state": state,
        "realDice": real_dice,
        "suggestions": suggestions,
    }
    opening = read_as(opening_type(chosen), msgspec.to_builtins(sent))
    works = [read_upload(chosen, upload) for upload in uploads]
    return LocalTable.open(chosen, opening, {work_id(work): work for work in works}, language)


def import_table(
    export: bytes | str | Export | Mapping[str, Any],
    *,
    ruleset: AnyRuleset | None = None,
    seed: Seed | None = None,
    script: Input | Script | None = None,
    language: Language = "en",
) -> LocalTable[Any, Any]:
    """Verify a whole export, from a server or another table, and go on from it."""
    if isinstance(export, str):
        export = export.encode()
    document = read_export(export if isinstance(export, bytes) else msgspec.json.encode(export))
    chance = read_as(Opening, msgspec.to_builtins({"seed": seed, "script": script}))
    copy = copies.imported(
        registry.resolve(ruleset or document.ruleset), document, chance.seed, chance.script
    )
    return LocalTable(copy.match, copy.first_entry, copy.inherited, language)
