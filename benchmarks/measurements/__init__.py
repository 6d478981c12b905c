"""Each measurement starts its own servers, and says how it stands against its targets."""

from collections.abc import Callable, Coroutine
from typing import Final

from ..findings import Findings
from ..plan import Plan
from ..servers import Servers
from . import (
    actions,
    clocks,
    commands,
    dice,
    footprint,
    games,
    growth,
    long_logs,
    queries,
    subscribers,
    webhooks,
)

MEASUREMENTS: Final[dict[str, Callable[[Servers, Plan], Coroutine[None, None, Findings]]]] = {
    "commands": commands.measure,
    "games": games.measure,
    "dice": dice.measure,
    "history": growth.measure_history,
    "sessions": growth.measure_sessions,
    "subscribers": subscribers.measure,
    "footprint": footprint.measure,
    "queries": queries.measure,
    "actions": actions.measure,
    "exports": long_logs.measure_exports,
    "copies": long_logs.measure_copies,
    "clocks": clocks.measure,
    "webhooks": webhooks.measure,
}
