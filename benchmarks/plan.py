"""How large a run is."""

from dataclasses import dataclass
from typing import Final

CONNECTIONS: Final = 32


@dataclass(frozen=True, kw_only=True)
class Plan:
    name: str
    repeats: int
    """How often a fixed piece of work is measured."""
    rounds: int
    seconds: float
    """Of one contestant's turn. It is short, since a shared machine's speed changes within seconds."""
    node_warm_up_seconds: float = 8
    """V8 needs thousands of moves to reach its best speed, where Python needs a few."""
    sessions: int = 1000
    fewer_sessions: int
    """What ten times the sessions are compared with."""
    long_history: int = 100_000
    """In events."""
    subscribers: int = 2000
    commands_a_second: int = 200
    listening_seconds: float
    clocked_sessions: int = 100_000
    timeouts_a_second: int = 200


FULL: Final = Plan(name="full", repeats=7, rounds=28, seconds=1, fewer_sessions=1000, listening_seconds=30)
QUICK: Final = Plan(
    name="quick",
    repeats=3,
    rounds=9,
    seconds=0.5,
    fewer_sessions=200,
    listening_seconds=6,
    clocked_sessions=10_000,
)
