"""When a session's bots may move. Times are milliseconds since 1970."""

from typing import Any, Final

from hantei.kernel.common_commands.bots import SetBot
from hantei.kernel.common_commands.undo import Undo
from hantei.kernel.records.model import Model
from hantei.kernel.requests.command import Command
from hantei.settings import Settings

AFTER_UNDO_MS: Final = 20_000
"""Bots leave this long for the table to do otherwise, unless someone moves first."""
AT_FULL_SPEED: Final = 60
"""How many moves in a row bots make at once, which is enough for a round of a GM's NPCs."""


class BotPace(Model, omit_defaults=True):
    moves: dict[str, int] = {}
    """By seat, how many its bot has made."""
    in_a_row: int = 0
    """How many bots have made since a person last sent a command."""
    not_before: int = 0

    def after_bot(self, seat: str, now: int, settings: Settings) -> None:
        self.moves[seat] = self.moves.get(seat, 0) + 1
        self.in_a_row += 1
        if self.in_a_row >= AT_FULL_SPEED:
            self.not_before = now + int(settings.bot_move_seconds * 1000)

    def after_person(self, command: Command[Any, Any], now: int) -> None:
        self.in_a_row = 0
        if isinstance(command, Undo):
            self.not_before = now + AFTER_UNDO_MS
        elif isinstance(command, SetBot) or not command.aside:
            self.not_before = 0

    def next_move_at(self, now: int, settings: Settings) -> int | None:
        """None once they have played alone for so long that they wait for a person."""
        return max(now, self.not_before) if self.in_a_row < settings.max_bot_moves_in_a_row else None
