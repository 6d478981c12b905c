"""A live seat gets each event once, and a view that is the server's, whatever happens to its stream."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from hantei_client import OutcomeUnknown, Refused
from tests.official_clients.drivers import DRIVERS
from tests.official_clients.proxy import answered, message, problem, streamed
from tests.support.servers import PATIENCE, Hantei
from tests.support.table import Table, ok


@pytest.fixture
def statuses():
    return []


@pytest.fixture
def follow(connect, statuses):
    def on_status(status, _):
        statuses.append(status)
        assert len(statuses) < 100

    with ExitStack() as stack:
        yield lambda seat, **options: stack.enter_context(closing(seat.live(on_status=on_status, **options)))


def note(table, text):
    return table.play("gm", "note", {"text": text})


def texts(update):
    return [event["text"] for event in update["events"]]


def test_patches_give_the_servers_view_through_random_play_and_undo(connect, follow, proxy, hantei):
    table, rng = Table.open(hantei, "sword-world-pbc", demo=True, seed=1), random.Random(1)
    updates = follow(connect().game(table.ruleset).seat(table.id, table.tokens["seat-1"]))
    events = next(updates)["events"]
    for move in range(8):
        table.play("gm", "undo") if move % 4 == 3 else table.play_at_random(rng, 1)
        update = next(updates)
        assert update["view"] == table.get("seat-1")["view"]
        events += update["events"]
        update["view"].clear()
    ok(table.request("gm", "POST", "/close"))
    assert events + [event for update in updates for event in update["events"]] == table.events("seat-1")
    (stream,) = proxy.seen
    assert stream.path.endswith("view=changes")


def cut(exchange, frame):
    exchange.wfile.write(message(frame)[:-9])


def silent(exchange, frame):
    exchange.server.closing.wait(PATIENCE)


def shut_down(exchange, frame):
    exchange.wfile.write(message(problem(503, "SHUTTING_DOWN"), "error"))


def wrong_base(exchange, frame):
    misleading = [{"op": "replace", "path": "/table/undoDepth", "value": 99}]
    exchange.wfile.write(message(frame | {"baseRevision": 7, "patch": misleading}))


def unfit_patch(exchange, frame):
    exchange.wfile.write(message(frame | {"patch": [{"op": "replace", "path": "/characters/9", "value": 1}]}))


@pytest.mark.parametrize("mishap", [cut, silent, shut_down, wrong_base, unfit_patch])
def test_it_resumes_from_its_cursor(mishap, gm, follow, proxy, table, statuses):
    def edit(exchange, number, frame):
        mishap(exchange, frame) if number else exchange.wfile.write(message(frame))
        return number > 0

    proxy.faults.extend([streamed(edit), answered(502, {"message": "Bad gateway"})])
    updates = follow(gm, silence=0.3 if mishap is silent else PATIENCE)
    assert next(updates)["revision"] == 0
    view = note(table, "Missed?")["view"]
    update = next(updates)
    assert (texts(update), update["view"], update["resynced"]) == (["SD: Missed?"], view, False)
    assert [each for each in statuses if each != "reconnecting"] == ["connecting", "live", "live"]
    assert len(proxy.seen) >= 3


def test_it_reads_any_text_in_any_pieces_and_what_later_releases_add(gm, follow, proxy, table):
    text = "扉\u2028は\u0085🚪\u2029"
    later = {"type": "MeteorFell", "text": text, "size": "HUGE"}

    def edit(exchange, _, frame):
        frame = {"revision": 0, "cursor": "1.0", "events": [later], "view": None, "weather": "FINE"}
        sent = (b": keep-alive\n\n" + message({}, "advice") + message(frame)).replace(b"\n", b"\r\n")
        for start in range(0, len(sent), 5):
            exchange.wfile.write(sent[start : start + 5])
            time.sleep(0.001)
        exchange.wfile.write(message({}, "end"))
        return True

    proxy.faults.append(streamed(edit))
    assert [(update["events"], update["weather"]) for update in follow(gm)] == [([later], "FINE")]


def test_a_cursor_that_is_ahead_goes_on_from_the_sessions_and_says_so(gm, follow, table):
    updates = follow(gm, after="50.0", language="ja")
    update = next(updates)
    assert (update["resynced"], update["events"], update["view"]["table"]["me"]["id"]) == (True, [], "gm")
    ok(table.request("gm", "POST", "/close"))
    (last,) = updates
    japanese = table.get("gm", "/events", headers={"Accept-Language": "ja"})["events"][-1]
    assert (last["resynced"], last["events"]) == (False, [japanese])


def test_a_replaced_token_ends_it_with_the_refusal(gm, follow):
    updates = follow(gm)
    next(updates)
    gm.issue_token("gm")
    with pytest.raises(Refused) as refused:
        list(updates)
    assert refused.value.code == "BAD_TOKEN"


def test_every_client_plays_on_across_a_replicas_restart(
    drivers, hantei, redis_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    table = Table.open(hantei, "magic-circle")
    with Hantei(tmp_path, "--redis", redis_server.url) as replica, ExitStack() as stack:

        def seat(name, retries):
            client = stack.enter_context(
                closing(drivers(name)(replica.url, retries=retries, retry_delay=0.002))
            )
            return client.game(table.ruleset).seat(table.id, table.tokens["gm"])

        streams = [seat(name, 0).live(on_status=lambda *_: None) for name in DRIVERS]
        assert [next(stack.enter_context(closing(each)))["revision"] for each in streams] == [0] * 4
        replica.kill()
        note(table, "Meanwhile.")
        attempts = {}
        for name in DRIVERS:
            with pytest.raises(OutcomeUnknown) as unknown:
                seat(name, 1).play("note", {"text": name})
            attempts[name] = unknown.value.attempt

        with ThreadPoolExecutor() as pool:
            starting = pool.submit(replica.start)
            assert [texts(next(each)) for each in streams] == [["SD: Meanwhile."]] * 4
            starting.result()
        for name, attempt in attempts.items():
            seat(name, 0).resend(attempt)
        ok(table.request("gm", "POST", "/close"))
        for each in streams:
            assert [text for update in each for text in texts(update)][:-1] == [
                f"SD: {name}" for name in DRIVERS
            ]
