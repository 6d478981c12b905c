"""Shelved works, each kept once under the hash of its content."""

from hantei.store import keys
from hantei.store.link import Link


class WorkStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def put(self, ruleset: str, work_id: str, content: bytes) -> None:
        await self._link.call("SETNX", keys.work(ruleset, work_id), content)

    async def get(self, ruleset: str, work_id: str) -> bytes | None:
        content: bytes | None = await self._link.call("GET", keys.work(ruleset, work_id))
        return content
