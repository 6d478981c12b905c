"""Reading a session's server-sent events."""

import json
from contextlib import contextmanager

from tests.support.table import bearer


@contextmanager
def listening(table, seat="gm", via=None, after=None):
    """Each message as (event, data), starting after the frame that catches up."""
    params = {"after": after or table.get(seat, via=via)["cursor"]}
    http = (via or table.server).http
    with http.stream(
        "GET", table.path + "/stream", headers=bearer(table.tokens[seat]), params=params
    ) as stream:
        assert stream.status_code == 200
        messages = _messages(stream.iter_lines())
        next(messages)
        yield messages


def narrations(messages, count):
    """The next so many notes."""
    heard = []
    while len(heard) < count:
        event, frame = next(messages)
        assert event == "message", frame
        heard += [each["narration"] for each in frame["events"]]
    return heard


def _messages(lines):
    event = "message"
    for line in lines:
        name, _, value = line.partition(": ")
        if name == "event":
            event = value
        elif name == "data":
            yield event, json.loads(value)
            event = "message"
