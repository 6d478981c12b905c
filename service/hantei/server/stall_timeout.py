"""Dropping a client that has stopped reading."""

import asyncio
from typing import Any

from hantei.settings import Settings


class StallTimeout(asyncio.Protocol):
    """Cuts off a reader that has stalled. Merely closing would wait, for ever, to send what is buffered."""

    app_state: dict[str, Any]
    loop: asyncio.AbstractEventLoop
    transport: asyncio.Transport
    _stall_timer: asyncio.TimerHandle | None = None

    @property
    def settings(self) -> Settings:
        settings: Settings = self.app_state["runtime"].service.settings
        return settings

    def pause_writing(self) -> None:
        super().pause_writing()
        self._start_stall_timer(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall_timer:
            self._stall_timer.cancel()

    def _start_stall_timer(self, unsent: int) -> None:
        def check_progress() -> None:
            if (left := self.transport.get_write_buffer_size()) >= unsent:
                self.transport.abort()
            elif left:
                self._start_stall_timer(left)

        self._stall_timer = self.loop.call_later(self.settings.send_timeout, check_progress)
