"""The commands and events that every table has, whatever is played at it."""

from hantei.kernel.common_commands import (
    bots,
    clock,
    joining,
    labelling,
    referee,
    seating,
    talk,
    timeouts,
    undo,
)

CHAPTERS = (talk, referee, undo, timeouts)
ROUTED = (seating, joining, labelling, clock, bots)
"""Their commands are journalled like any other, but are sent by routes of their own, or by the service."""
