"""The commands and events that every table has, whatever is played at it."""

from hantei.kernel.common_commands import referee, seating, talk, timeouts, undo

CHAPTERS = (talk, referee, undo, timeouts)

__all__ = ["CHAPTERS", "seating"]
