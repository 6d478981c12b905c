"""The kinds of wait that a game has, and the move that is made for someone who lets one time out."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any, Generic

from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command, V
from hantei.kernel.state.game import Game, Wait
from hantei.kernel.view import View


@dataclass(frozen=True)
class WaitKind(Generic[V]):
    """One `kind` of `Wait`. A kind that is always optional never times out, and needs no default."""

    id: str
    label: Text
    _: KW_ONLY
    ruling: Text | None = None
    """The default move in words. It is served as our ruling."""
    default: Callable[[V, Wait, Random], Command[Any, V] | Command[Game, View]] | None = None
    """The default move, from the awaited seat's view. It is asked again until the wait has gone.

    It should spend nothing, and gain the absentee nothing. A sealed move is drawn with the `Random`, which
    nobody can foresee, so that the timeout does not tell what was sealed. `CancelStep` serves for any seat.
    """
