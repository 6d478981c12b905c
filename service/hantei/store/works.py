"""Shelved works, each kept once under the hash of its content."""

from hantei.store import keys
from hantei.store.link import Link, Lua

SHELVE = Lua("shelve.lua")


class WorkStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def put(self, ruleset: str, work_id: str, content: bytes) -> None:
        await self._link.run(SHELVE, [keys.work(ruleset, work_id)], content, replicated=True)

    async def get(self, ruleset: str, work_id: str) -> bytes | None:
        content: bytes | None = await self._link.call("GET", keys.work(ruleset, work_id))
        return content
