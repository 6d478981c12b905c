"""Server-sent events, from bytes."""


class EventParser:
    """It splits bytes, since httpx's lines also end at U+2028 and the like, which players' text can hold."""

    def __init__(self) -> None:
        self._unfinished = b""
        self._event = b""
        self._data: list[bytes] = []

    def feed(self, chunk: bytes) -> list[tuple[bytes, bytes]]:
        """The name and the data of each message that the chunk completes."""
        *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
        messages = []
        for line in (line.removesuffix(b"\r") for line in lines):
            name, _, value = line.partition(b":")
            if name == b"event":
                self._event = value.strip()
            elif name == b"data":
                self._data.append(value.removeprefix(b" "))
            elif not line:
                if self._data:
                    messages.append((self._event, b"\n".join(self._data)))
                self._event, self._data = b"", []
        return messages
