"""How the conformance suite plays Sword World PBC, and what must hold of any table."""

from .play import PLAYTEST

__all__ = ["PLAYTEST"]
