"""Fetching the shelved works that a request needs, before the pure code runs."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import cache
from typing import Any, Generic

import msgspec

from hantei.engine import formats
from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.shelf import W, work_id
from hantei.store.works import WorkStore

KEPT_IN_MEMORY = 128


class Shelved(Model, Generic[W]):
    format: int
    work: W

    @property
    def state_version(self) -> int:
        return 0


class Library:
    def __init__(self, store: WorkStore) -> None:
        self._store = store
        self._kept: OrderedDict[tuple[str, str], Model] = OrderedDict()

    async def shelve(self, ruleset: AnyRuleset, work: Model, under: str | None = None) -> str:
        shelved_as = under or work_id(work)
        await self._store.put(ruleset.id, shelved_as, msgspec.json.encode(Shelved(formats.WORK_FORMAT, work)))
        return shelved_as

    async def fetch(self, ruleset: AnyRuleset, ids: Iterable[str]) -> dict[str, Model]:
        """Those of the works that exist. The shelf refuses the rest, when they are asked for."""
        found = {wanted: await self._fetch(ruleset, wanted) for wanted in ids}
        return {wanted: work for wanted, work in found.items() if work is not None}

    async def _fetch(self, ruleset: AnyRuleset, wanted: str) -> Model | None:
        assert ruleset.shelf
        key = (ruleset.id, wanted)
        if key not in self._kept:
            shipped: Model | None = ruleset.shelf.built_in.get(wanted)
            if shipped:
                try:  # Stored like any other, since a later release may ship a different one.
                    if not await self._store.get(ruleset.id, wanted):
                        await self.shelve(ruleset, shipped)
                except Refused:
                    return (
                        shipped  # Its node of a Cluster is down. Not cached, so the next request stores it.
                    )
                self._kept[key] = shipped
            elif stored := await self._store.get(ruleset.id, wanted):
                self._kept[key] = formats.read(stored, _decoder(ruleset), "work", ruleset).work
            else:
                return None
        self._kept.move_to_end(key)
        if len(self._kept) > KEPT_IN_MEMORY:
            self._kept.popitem(last=False)
        return self._kept[key]


@cache
def _decoder(ruleset: AnyRuleset) -> msgspec.json.Decoder[Shelved[Any]]:
    return msgspec.json.Decoder(Shelved[ruleset.shelf.work])  # type: ignore[name-defined]
