"""Bots' long work. One process of one replica does each study, and its result is kept in Redis for all."""

import asyncio
import logging
import os
import pickle
import sys
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from contextvars import Context
from typing import Final

from hantei.kernel import Refused, Study
from hantei.settings import MB, Settings
from hantei.store import keys
from hantei.store.connection.client import RedisClient

log = logging.getLogger(__name__)

LARGEST_FINDING: Final = 8 * MB
CACHED_BYTES: Final = 64 * MB
KEPT_SECONDS: Final = 30 * 86400
FAILED_SECONDS: Final = 86400
"""A study that failed, or passed a limit, is not tried again for this long."""
PATIENCE: Final = 5
"""A study yields the processor to everything else, so it may take this many times its processor time."""
UNFINISHED: Final = b""


class Studies:
    def __init__(self, redis: RedisClient, settings: Settings) -> None:
        self._redis, self._settings = redis, settings
        self._cached: OrderedDict[str, bytes] = OrderedDict()
        self._running: asyncio.Task[None] | None = None

    async def findings(self, ruleset: str, studies: Iterable[Study]) -> dict[str, bytes]:
        """The results that are ready. If this process is free, it takes up a study that nobody has."""
        found = {}
        for study in studies:
            with suppress(Refused):
                if finding := await self._finding(keys.study(ruleset, study.key), study):
                    found[study.key] = finding
        return found

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _finding(self, key: str, study: Study) -> bytes | None:
        finding: bytes | None = self._cached.pop(key, None) or await self._redis.call("GET", key)
        if finding:
            self._cached[key] = finding
            while sum(map(len, self._cached.values())) > CACHED_BYTES:
                self._cached.popitem(last=False)
        elif finding is None and (not self._running or self._running.done()):
            self._running = asyncio.create_task(self._take_up(key, study), context=Context())
        return finding

    async def _take_up(self, key: str, study: Study) -> None:
        allowed = PATIENCE * self._settings.max_study_seconds
        with suppress(Refused):
            if not await self._redis.call("SET", key, UNFINISHED, "NX", "EX", allowed):
                return
            try:
                async with asyncio.timeout(allowed):
                    finding = await self._work_out(study)
            except (TimeoutError, OSError):
                finding = UNFINISHED
            except asyncio.CancelledError:
                with suppress(Refused):
                    await self._redis.call("DEL", key)  # So that another replica can take it up at once.
                raise
            if not finding:
                log.warning("The study %s failed or passed a limit, so bots will play without it.", key)
            await self._redis.call("SET", key, finding, "EX", KEPT_SECONDS if finding else FAILED_SECONDS)

    async def _work_out(self, study: Study) -> bytes:
        limits = self._settings.max_study_seconds, self._settings.max_study_bytes
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "hantei.sessions.study_process", *map(str, limits)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        )
        try:
            finding, _ = await process.communicate(pickle.dumps(study.work_out))
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return finding if process.returncode == 0 and len(finding) <= LARGEST_FINDING else UNFINISHED
