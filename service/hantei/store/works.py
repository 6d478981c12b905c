"""Works, such as Lost Worlds' books. Each is stored once, under the hash of its content."""

from hantei.store import keys
from hantei.store.connection.client import RedisClient, Script

PUT_WORK = Script(__package__, "put_work.lua")


class WorkStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def put(self, ruleset: str, work_id: str, content: bytes) -> None:
        await self._redis.run(PUT_WORK, [keys.work(ruleset, work_id)], content, replicated=True)

    async def get(self, ruleset: str, work_id: str) -> bytes | None:
        content: bytes | None = await self._redis.call("GET", keys.work(ruleset, work_id))
        return content
