"""One kind of command."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hantei.dice.rolls import Rollable


class Grammar(NamedTuple):
    prefix: str
    """A pattern for how the command begins, in upper-case ASCII."""
    read: Callable[[str], Rollable]
    """Reads a whole normalized command, or raises `NoMatch`."""
    help: Mapping[str, str]
    """Examples, each with what it does."""
