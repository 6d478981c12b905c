"""Clocked Lost Worlds duels by the hundred thousand: one is laid through the API, and copied in Redis."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final, Self, cast

import msgspec

from hantei.engine.journal import Entry, read_entry
from hantei.rulesets.lost_worlds import RULESET
from hantei.sessions.snapshot import AnySnapshot, read_snapshot
from hantei.store import keys
from hantei.store.alarms import Alarm
from hantei.store.compression import decompress

from ..servers import Server, Store
from . import http

DAY: Final = 86_400
WAITS: Final = 2
"""Both fighters are to choose a move."""


@dataclass(frozen=True)
class Duels:
    store: Store
    snapshot: AnySnapshot
    fields: dict[bytes, bytes]
    opening: bytes

    @classmethod
    async def like_one_from(cls, server: Server, store: Store) -> Self:
        request = http.post("/api/v1/lost-worlds/sessions", {"demo": True, "clock": {"seconds": DAY}})
        async with http.connections(server.port, 1) as (connection,):
            where = keys.session((await connection.json(request))["id"])
        fields = cast(dict[bytes, bytes], store.client.hgetall(where.state))
        opening = cast(bytes, store.client.lindex(where.journal, 0))
        store.client.delete(*where, keys.alarms(0))
        return cls(store, read_snapshot(fields[b"snapshot"], RULESET), fields, opening)

    def lay(self, deadlines: Iterable[tuple[str, int]]) -> None:
        """Each is a session's id, and when its waits time out in milliseconds since 1970."""
        envelope, remaining = self.snapshot.envelope, iter(deadlines)
        assert envelope.timing
        while batch := list(islice(remaining, 1000)):
            with self.store.client.pipeline(transaction=False) as writes:
                alarms = {}
                for envelope.id, deadline in batch:
                    for wait in envelope.timing.waits:
                        wait.since, wait.due = deadline - 1000 * DAY, deadline
                    alarm = str(Alarm(envelope.id, 0, deadline - 1000 * DAY, "copy"))
                    own: dict[Any, bytes] = {
                        **self.fields,
                        b"snapshot": msgspec.json.encode(self.snapshot),
                        b"alarm": alarm.encode(),
                    }
                    writes.hset(keys.session(envelope.id).state, mapping=own)
                    writes.rpush(keys.session(envelope.id).journal, self.opening)
                    alarms[alarm] = deadline
                writes.zadd(keys.alarms(0), alarms).execute()  # type: ignore[union-attr]

    def entries(self, session: str) -> list[Entry]:
        """All but the opening."""
        stored = cast(list[bytes], self.store.client.lrange(keys.session(session).journal, 1, -1))
        return [read_entry(decompress(each), RULESET) for each in stored]
