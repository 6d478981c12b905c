"""Retries, failures, and endpoints that misbehave."""

import pytest
from standardwebhooks import Webhook

from tests.support.probes import metric
from tests.support.receiver import ENDLESS, HANG
from tests.support.table import ok, refused


def test_a_retry_keeps_the_id_and_the_body(backend, new_receiver):
    receiver = new_receiver(200, script=[500, 429])
    webhook = backend.add(receiver.url)
    tries = receiver.wait_for(backend.close_one(), "session.closed", 3)
    backend.wait_for(webhook, pending=0, failed=0)
    assert len({(each.id, each.body) for each in receiver.received}) == 1
    assert all(Webhook(webhook["secret"]).verify(each.body, each.headers) for each in tries)
    assert backend.get(webhook)["lastAttempt"].items() >= {"delivered": True, "status": 200}.items()


def test_failed_deliveries_are_listed_and_resent(backend, new_receiver, server):
    receiver = new_receiver(503)
    webhook = backend.add(receiver.url)
    before = metric(server, "hantei_webhook_deliveries", "failed")
    tables = [backend.close_one() for _ in range(3)]
    backend.wait_for(webhook, pending=0, failed=3)
    assert len(receiver.received) == 9
    assert metric(server, "hantei_webhook_deliveries", "failed") == before + 3

    first = backend.get(webhook, "/failures", limit=2)
    second = backend.get(webhook, "/failures", limit=2, after=first["cursor"])
    failures = first["failures"] + second["failures"]
    assert (first["hasMore"], second["hasMore"]) == (True, False)
    assert sorted(each["notice"]["data"]["session"] for each in failures) == sorted(t.id for t in tables)
    assert {(f["tries"], f["lastAttempt"]["status"], f["lastAttempt"]["error"]) for f in failures} == {
        (3, 503, "BAD_STATUS")
    }

    receiver.answer, receiver.script, ids = 204, [500], [each["notice"]["id"] for each in failures]
    assert ok(backend.post(webhook, "/resend", notices=[ids[1], "msg_unknown"])) == {"resent": 1}
    backend.wait_for(webhook, pending=0, failed=2)
    assert [each.id for each in receiver.received[9:]] == [ids[1]] * 2
    assert ok(backend.post(webhook, "/resend")) == {"resent": 2}
    backend.wait_for(webhook, pending=0, failed=0)
    assert {each.id for each in receiver.received[11:]} == {ids[0], ids[2]}


def test_410_disables_and_what_was_missed_can_be_resent(backend, new_receiver):
    receiver = new_receiver(script=[410])
    webhook = backend.add(receiver.url)
    backend.close_one()
    backend.wait_for(webhook, enabled=False, failed=1)
    missed = backend.close_one()
    backend.wait_for(webhook, failed=2)
    assert len(receiver.received) == 1
    errors = [each["lastAttempt"]["error"] for each in backend.get(webhook, "/failures")["failures"]]
    assert errors == ["BAD_STATUS", "DISABLED"]
    assert refused(backend.post(webhook, "/resend")) == (409, "WEBHOOK_DISABLED")
    assert ok(backend.post(webhook, "/enable"))["enabled"]
    ok(backend.post(webhook, "/resend"))
    receiver.wait_for(missed, "session.closed")


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_fails_and_is_not_followed(backend, new_receiver, status):
    elsewhere = new_receiver()
    webhook = backend.add(new_receiver(status, headers={"location": elsewhere.url}).url)
    tried = ok(backend.post(webhook, "/test"))
    assert (tried["delivered"], tried["status"], elsewhere.connections) == (False, status, 0)


def test_an_answer_that_never_ends_is_cut_short(backend, new_receiver):
    assert ok(backend.post(backend.add(new_receiver(ENDLESS).url), "/test"))["delivered"]


def test_an_endpoint_that_hangs_holds_up_nobody_else(new_backend, new_receiver):
    backend, neighbour = new_backend(), new_backend()
    hanging, sibling, neighbours = new_receiver(HANG), new_receiver(), new_receiver()
    stuck = backend.add(hanging.url)
    backend.add(sibling.url)
    neighbour.add(neighbours.url)
    table = backend.open()
    for number in range(30):
        table.add_seat(f"Watcher {number}", role="SPECTATOR")
    sibling.wait_for(table, "seat.joined", 30)
    neighbours.wait_for(neighbour.close_one(), "session.closed")
    hanging.wait_for(table, "seat.joined", 8)
    assert (backend.get(stuck)["pending"], hanging.connections) == (30, 8)
