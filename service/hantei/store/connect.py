"""Opening a client on whichever Redis the settings name."""

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.maint_notifications import MaintNotificationsConfig

from hantei.settings import Settings


def connect(settings: Settings) -> Redis:
    if settings.memory:
        from fakeredis import FakeAsyncRedis, FakeServer  # Slow to import, and rarely wanted.

        return FakeAsyncRedis(server=FakeServer(), protocol=2)
    # One immediate retry replaces a connection that died while idle. All that we send is safe to repeat.
    client: Redis = Redis.from_url(
        settings.redis,
        protocol=2,
        retry=Retry(NoBackoff(), 1),
        socket_timeout=None,
        socket_connect_timeout=settings.redis_timeout,
        maint_notifications_config=MaintNotificationsConfig(enabled=False),
    )
    return client
