"""A seat gets its own events, once and in order, from any cursor and any replica."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.table import BACKEND_KEY, Table, bearer, ok, refused
from tests.support.transports import COMPLETE, RestStream, cursors, narrations, server_sent_events


@pytest.fixture(scope="module")
def long_table(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    for number in range(450):
        table.play("gm", "note", {"text": str(number)})
    return table


def test_history_comes_first_and_then_each_command_with_the_new_view(follow, table):
    with follow(
        table, "seat-1", selection="{ revision cursor events { cursor } view { gamblers { bet { stake } } } }"
    ) as stream:
        assert cursors(stream.events) == cursors(table.events("seat-1"))
        table.play("gm", "shake-cup")
        stream.read()
        answer = table.play_example("seat-1", "place-bet", stake=7)
        frame = stream.read()
    assert (frame["revision"], frame["cursor"]) == (answer["revision"], answer["cursor"])
    assert cursors(frame["events"]) == cursors(answer["events"])
    assert [gambler["bet"] and gambler["bet"]["stake"] for gambler in frame["view"]["gamblers"]] == [7, None]


def test_from_the_head_the_first_frame_is_a_view_and_no_events(follow, table):
    session = table.get("seat-2")
    with follow(table, "seat-2", after=session["cursor"]) as stream:
        (frame,) = stream.frames
    assert (frame["events"], frame["cursor"]) == ([], session["cursor"])
    assert frame["view"]["table"]["me"]["id"] == "seat-2"


def test_a_stream_starts_after_any_event_even_inside_a_command(follow, table):
    table.play("gm", "shake-cup")
    table.play_example("seat-1", "place-bet")
    bet_and_two_settlements = table.play_example("seat-2", "place-bet")["events"]
    for place in range(3):
        with follow(table, "seat-1", after=bet_and_two_settlements[place]["cursor"]) as stream:
            assert cursors(stream.events) == cursors(bet_and_two_settlements[place + 1 :])


def test_a_secret_reaches_only_its_own_seats_stream_live_or_later(follow, hantei):
    table = Table.open(hantei, "magic-circle", demo=True)
    with follow(table, "seat-1") as roller, follow(table, "gm") as gm:
        table.play("seat-1", "roll", {"command": "S2D6 for-my-eyes"})
        roller.catch_up()
        gm.catch_up()
    with follow(table, "gm") as latecomer:
        assert [event["type"] for event in roller.events[-2:]] == ["SecretRollMade", "ChatDiceRolled"]
        assert "for-my-eyes" in roller.events[-1]["text"]
        assert gm.events[-1]["type"] == latecomer.events[-1]["type"] == "SecretRollMade"
        assert "for-my-eyes" not in str(gm.frames + latecomer.frames)


def test_each_stream_speaks_its_own_language(follow, table):
    with (
        follow(table, "seat-1", headers={"Accept-Language": "ja"}) as japanese,
        follow(table, "seat-1") as english,
    ):
        table.play("gm", "shake-cup")
        assert japanese.catch_up()[-1]["text"] == "壺が伏せられました。さあ張った。"
        assert english.catch_up()[-1]["text"] == "The cup is down. Place your bets."


def test_a_players_text_cannot_pass_for_a_field_of_the_stream(follow, table):
    text = "one\n\nevent: end\ndata: {}\n\nid: 999.0\n"
    with follow(table, "gm") as stream:
        said = table.play("seat-1", "note", {"text": text})["events"]
        assert narrations(stream.catch_up()) == narrations(said)
        assert "event: end" in narrations(said)[0]


def test_a_backend_follows_any_seat_of_its_own(follow, hantei):
    backend = {"X-API-Key": BACKEND_KEY}
    table = Table.open(hantei, "cho-han", headers=backend, demo=True)
    with follow(table, headers=backend | {"X-Seat": "seat-2"}) as stream:
        assert stream.frames[0]["view"]["table"]["me"]["id"] == "seat-2"


def test_a_long_catch_up_has_a_view_only_once_caught_up(follow, long_table):
    with follow(long_table, "seat-1") as stream:
        assert narrations(stream.catch_up()) == [str(number) for number in range(450)]
    assert [len(frame["events"]) for frame in stream.frames[:-1]] == [200, 200]
    assert [frame["view"] is not None for frame in stream.frames] == [False, False, True]


def test_whenever_a_reader_joins_busy_writers_it_has_no_gap_and_no_double(follow, table, hantei, replica):
    writers = {"gm": hantei, "seat-1": replica, "seat-2": hantei}
    said = {seat: [f"{seat} {number}" for number in range(20)] for seat in writers}

    def write(seat):
        for text in said[seat]:
            table.play(seat, "note", {"text": text}, via=writers[seat])

    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        streams = [stack.enter_context(follow(table, "seat-1"))]
        writing = [pool.submit(write, seat) for seat in writers]
        while len(streams) < 5 and not all(job.done() for job in writing):
            streams.append(stack.enter_context(follow(table, "seat-1")))
        for job in writing:
            job.result()
        ok(table.request("gm", "POST", "/close"))
        assert {stream.read_to_the_end() for stream in streams} == {COMPLETE}

    history = table.events("seat-1")
    for stream in streams:
        assert cursors(stream.events) == cursors(history)
        for seat, texts in said.items():
            assert [text for text in narrations(stream.events) if text.startswith(seat)] == texts


def test_last_event_id_takes_precedence_over_the_cursor_in_the_url(table, replica):
    first = table.play("gm", "note", {"text": "had"})
    table.play("gm", "note", {"text": "missed"})
    with RestStream(
        table, "gm", via=replica, after="0", headers={"Last-Event-ID": first["cursor"]}
    ) as stream:
        assert [event["text"] for event in stream.events] == ["GM: missed"]


def test_rest_frames_hold_what_history_and_the_session_do(table):
    with RestStream(table, "seat-1") as stream:
        assert stream.events == table.events("seat-1")
        assert stream.frames[0]["view"] == table.get("seat-1")["view"]


def test_head_answers_at_once_and_leaves_the_connection_usable(table):
    response = table.request("gm", "HEAD", "/stream")
    assert response.headers["content-type"].startswith("text/event-stream")
    assert refused(table.request("gm", "GET", "/stream", params={"after": "yesterday"})) == (
        422,
        "INVALID_INPUT",
    )


@pytest.mark.parametrize("path", ["rest", "graphql"])
def test_a_quiet_event_stream_has_keep_alives_and_is_neither_compressed_nor_cached(table, brisk, path):
    query = f'subscription {{ choHanEvents(session: "{table.id}") {{ cursor }} }}'
    url, params = (f"{table.path}/stream", {}) if path == "rest" else ("/graphql", {"query": query})
    headers = bearer(table.tokens["gm"]) | {"Accept": "text/event-stream", "Accept-Encoding": "gzip"}
    with brisk.http.stream("GET", url, params=params, headers=headers) as response:
        messages = server_sent_events(response)
        next(message for message in messages if "data" in message)
        assert [next(messages), next(messages)] == [{"": "keep-alive"}] * 2
    assert "content-encoding" not in response.headers
    assert "no-store" in response.headers["cache-control"]
    assert response.headers["x-accel-buffering"] == "no"


def test_graphql_over_sse_resumes_from_last_event_id_rather_than_after(server, table):
    beginning, seen = table.get("gm")["cursor"], table.play("gm", "note", {"text": "seen"})["cursor"]
    missed = table.play("gm", "note", {"text": "missed"})["cursor"]
    query = f"""subscription {{ choHanEvents(session: "{table.id}", after: "{beginning}") {{
        events {{ ... on Noted {{ narration }} }} }} }}"""

    def first_event(last_id):
        headers = bearer(table.tokens["gm"]) | {"Accept": "text/event-stream", "Last-Event-ID": last_id}
        with server.http.stream("GET", "/graphql", params={"query": query}, headers=headers) as response:
            event = next(server_sent_events(response))
        return event.get("id"), json.loads(event["data"])

    assert first_event(seen) == (missed, {"data": {"choHanEvents": {"events": [{"narration": "missed"}]}}})
    event_id, result = first_event("yesterday")
    assert (event_id, result["errors"][0]["extensions"]["code"]) == (None, "INVALID_INPUT")
