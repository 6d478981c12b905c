"""The same notices, as a stream."""

import pytest

from hantei.store import keys
from tests.support.backends import take
from tests.support.live import graphql_socket
from tests.support.table import ok, refused

WEEK = 7 * 24 * 3600


def sessions(notices):
    return [each["data"]["session"] for each in notices]


def test_a_stream_resumes_by_cursor_or_last_event_id(backend):
    with backend.stream() as stream:
        assert next(stream)["notices"] == []
        first = backend.close_one()
        notices, cursor = take(stream, 1)
        assert sessions(notices) == [first.id]
    second = backend.close_one()
    for resumed in ({"after": cursor}, {"headers": {"Last-Event-ID": cursor}}):
        with backend.stream(**resumed) as stream:
            assert sessions(take(stream, 1)[0]) == [second.id]
    with backend.stream() as stream:
        assert sessions(take(stream, 2)[0]) == [first.id, second.id]


def test_a_subscription_has_the_notice_that_a_webhook_gets(backend, receiver, server):
    backend.add(receiver.url)
    query = (
        "subscription { notices { cursor notices { id type data { session seat outcome { winners } } } } }"
    )
    with graphql_socket(server, headers=backend.headers) as socket:
        assert socket.start(1, query)["payload"]["data"]["notices"]["notices"] == []
        table = backend.close_one()
        streamed = socket.receive()["payload"]["data"]["notices"]["notices"]
    (sent,) = receiver.wait_for(table, "session.closed")
    assert streamed == [
        {
            "id": sent.id,
            "type": "session.closed",
            "data": {"session": table.id, "seat": None, "outcome": None},
        }
    ]


def test_a_stream_subscribes_its_backend_for_a_week_and_then_its_cursor_is_refused(backend, receiver, store):
    redis, subscribed = store.client(), keys.backend(backend.name).subscribed
    with backend.stream() as stream:
        backend.close_one()
        _, cursor = take(stream, 1)
    assert WEEK - 600 < redis.ttl(subscribed) <= WEEK
    webhook = backend.add(receiver.url)
    assert redis.ttl(subscribed) == -1
    ok(backend.request("DELETE", f"/{webhook['id']}"))
    assert WEEK - 600 < redis.ttl(subscribed) <= WEEK

    redis.delete(subscribed)  # The week passes.
    with backend.request_stream(after=cursor) as response:
        response.read()
        assert refused(response) == (409, "CURSOR_EXPIRED")
    later = backend.close_one()
    with backend.stream() as stream:
        assert sessions(take(stream, 1)[0]) == [later.id]


@pytest.mark.parametrize(("cursor", "code"), [("2.0", "INVALID_INPUT"), (f"{10**14}-0", "CURSOR_EXPIRED")])
def test_a_cursor_that_the_stream_never_gave_is_refused(backend, cursor, code):
    with backend.request_stream(after=cursor) as response:
        response.read()
        assert refused(response)[1] == code
