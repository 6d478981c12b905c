"""What must hold of a Lost Worlds table, and how the conformance suite plays at one."""

from .play import PLAYTEST

__all__ = ["PLAYTEST"]
