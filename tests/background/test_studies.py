"""Bots' long work, in a real process and a real Redis."""

import asyncio
import uuid
from functools import partial

import pytest

from hantei.kernel import Study
from hantei.sessions.studies import Studies
from hantei.settings import MB, Settings
from hantei.store import keys
from hantei.store.connection.client import RedisClient


def studied(redis_server, study, **limits):
    """What a replica finds at first, and what it or another finds once the study has ended."""

    async def run():
        settings = Settings(redis=redis_server.url, **limits)
        redis = RedisClient(settings)
        first, second = Studies(redis, settings), Studies(redis, settings)
        before = await first.findings("game", [study])
        await first._running
        after = await second.findings("game", [study])
        assert second._running is None
        await redis.close()
        return before, after

    return asyncio.run(run())


def test_one_replica_works_a_study_out_for_all(redis_server):
    study = Study(uuid.uuid4().hex, partial(bytes.fromhex, "cafe"))
    assert studied(redis_server, study) == ({}, {study.key: b"\xca\xfe"})
    assert redis_server.client().ttl(keys.study("game", study.key)) > 29 * 86400


@pytest.mark.parametrize(
    ("work", "limits"),
    [
        (partial(pow, 7, 10**9), {"max_study_seconds": 1}),
        (partial(eval, "bytes(300 << 20)[:1]"), {"max_study_bytes": 200 * MB}),
        (partial(bytes, 9 * MB), {}),
    ],
    ids=["time", "memory", "size"],
)
def test_a_study_past_a_limit_is_given_up_and_not_tried_again(redis_server, work, limits):
    study = Study(uuid.uuid4().hex, work)
    assert studied(redis_server, study, **limits) == ({}, {})
    assert redis_server.client().ttl(keys.study("game", study.key)) > 86000
