"""Playing in process, with no server and no Redis."""

from collections.abc import Iterable, Mapping
from typing import Any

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


def open_table(
    ruleset: str | Ruleset[G, V],
    *,
    options: Input | Model | None = None,
    demo: bool = False,
    seed: Seed | None = None,
    script: Input | Script | None = None,
    state: Input | None = None,
    real_dice: RealDice | str = RealDice.OFF,
    uploads: Iterable[Input] = (),
    language: Language = "en",
) -> LocalTable[G, V]:
    """Open a table of an installed ruleset, or of a `Ruleset`. The arguments are those of REST's creation.

    >>> table = open_table("lost-worlds", demo=True, seed=1)
    >>> [wait.seat for wait in table.waiting_for]
    ['seat-1', 'seat-2']

    `uploads` are the works, such as books, that a `state` refers to.
    """
    chosen = registry.resolve(ruleset)
    sent = {
        "options": options,
        "demo": demo,
        "seed": seed,
        "script": script,
        "state": state,
        "realDice": real_dice,
    }
    opening = read_as(opening_type(chosen), msgspec.to_builtins(sent))
    works = [read_upload(chosen, upload) for upload in uploads]
    return LocalTable.open(chosen, opening, {work_id(work): work for work in works}, language)


def import_table(
    export: bytes | Export | Mapping[str, Any],
    *,
    ruleset: AnyRuleset | None = None,
    seed: Seed | None = None,
    script: Input | Script | None = None,
    language: Language = "en",
) -> LocalTable[Any, Any]:
    """Verify a whole export, from a server or another table, and go on from it."""
    document = read_export(export if isinstance(export, bytes) else msgspec.json.encode(export))
    chance = read_as(Opening, msgspec.to_builtins({"seed": seed, "script": script}))
    copy = copies.imported(
        registry.resolve(ruleset or document.ruleset), document, chance.seed, chance.script
    )
    return LocalTable(copy.match, copy.first_entry, copy.inherited, language)
