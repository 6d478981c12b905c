"""What the log says, and what neither it, the metrics nor an error ever says."""

import json
import os
import random
import re
import socket
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.live import frames, graphql_socket
from tests.support.probes import ask, logged, metric
from tests.support.rulesets import ALL_RULESETS
from tests.support.servers import PATIENCE, wait_until
from tests.support.table import BACKEND_KEY, OTHER_BACKEND_KEY, Table, bearer, long_key, ok, refused

OWNER = {"X-API-Key": BACKEND_KEY}


def test_a_request_has_one_line_under_the_id_that_it_was_answered_with(guarded):
    response = guarded.http.post("/api/v1/cho-han/sessions", json={})
    (line,) = logged(guarded, response.headers["x-request-id"])
    assert datetime.fromisoformat(line.pop("time")).tzinfo == UTC
    assert line.pop("ms") > 0
    assert line == {
        "level": "info",
        "message": "request",
        "requestId": response.headers["x-request-id"],
        "client": "127.0.0.1",
        "method": "POST",
        "operation": "choHanCreateSession",
        "status": 401,
        "refusal": "API_KEY_REQUIRED",
    }


@pytest.mark.parametrize(
    ("sent", "kept"),
    [(long_key(), True), ("x" * 128, True), ("x" * 129, False), ('a" b', False), ("", False), ("é", False)],
    ids=["uuid", "long", "too long", "quote", "empty", "accent"],
)
def test_a_sane_request_id_is_honoured(guarded, sent, kept):
    answered = guarded.http.get("/v2/version", headers={"X-Request-Id": sent.encode()}).headers[
        "x-request-id"
    ]
    assert answered == sent if kept else re.fullmatch("[0-9a-f]{16}", answered)
    assert [line["operation"] for line in logged(guarded, answered)] == ["/v2/version"]


def test_a_socket_is_logged_when_it_ends_and_a_healthy_probe_is_not(guarded):
    with graphql_socket(guarded) as line:
        request_id = line.connection.response.headers["x-request-id"]
    assert [each["status"] for each in wait_until(lambda: logged(guarded, request_id))] == [101]
    assert logged(guarded, guarded.http.get("/readyz").headers["x-request-id"]) == []


def test_the_log_can_be_text(strict):
    strict.http.get("/api/v1/no-such-game/rules", headers={"X-Request-Id": "mine"})
    line = r"^\d\d:\d\d:\d\d INFO +127.0.0.1 GET \S+ 404 NO_SUCH_ROUTE [\d.]+ ms \[mine\]$"
    assert re.search(line, strict.whole_log(), re.MULTILINE)


def test_a_bug_is_logged_with_its_place_and_request_but_not_its_message(guarded):
    table, secret = Table.open(guarded, "cho-han", OWNER), f"crash {long_key()}"
    note = f'choHanNote(session: "{table.id}", input: {{text: "{secret}"}}) {{ refusal {{ code }} }}'
    answers = [
        table.send("gm", "note", {"text": secret}),
        ask(guarded, f"mutation {{ {note} }}", OWNER),
        ask(guarded, f"mutation {{ __typename {note} }}", OWNER),
        guarded.http.get("/v2/game_system/DiceBot/roll", params={"command": secret}),
    ]
    for response in answers:
        assert "INTERNAL_ERROR" in response.text
        assert secret not in response.text
        error, request = logged(guarded, response.headers["x-request-id"])
        assert (error["level"], request["refusal"]) == ("error", "INTERNAL_ERROR")
        assert re.search(r"(Value|Key)Error.*_or_crash", error["message"], re.DOTALL)
    assert secret[6:] not in guarded.whole_log()


def misplace(server, table, secret):
    """Send a secret to every wrong place. Returns the answers that may not repeat it."""
    http, path = server.http, table.path
    ask(server, f'{{ "{secret}" }}')
    ask(server, "query ($a: Int!) { sessions(limit: $a) { cursor } }", a=secret)
    http.post("/graphql", json={"query": f"query {secret.replace('-', '_')} {{ __typename }}"})
    http.post(f"{path}/commands/note", content=f'{{"{secret}"', headers=OWNER)
    multipart = {"Content-Type": "multipart/form-data; boundary=x"}
    http.post("/v2/original_table", content=secret, headers=multipart)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(f"{secret} / HTTP/1.1\r\n\r\n".encode())
        line.recv(100)
    for message in (secret, json.dumps({"type": secret}), json.dumps({"type": "subscribe", "id": [secret]})):
        with (
            graphql_socket(server, bearer(secret), query=f"?ticket={secret}") as line,
            suppress(ConnectionClosed),
        ):
            line.connection.send(message)
            line.receive()
    with graphql_socket(server, bearer(secret)) as line, suppress(ConnectionClosed):
        line.connection.send(secret.encode() + b"\xff", text=True)
        line.receive()
    return [
        http.get(f"/{secret}"),
        http.get(f"/api/v1/cho-han/sessions/{secret}", headers=OWNER),
        http.get(path, headers=bearer(secret + "x")),
        http.get(path, headers={"X-API-Key": secret + "x"}),
        http.get(f"{path}/stream", params={"ticket": secret + "x"}),
        ask(server, f'{{ choHanSession(id: "{table.id}") {{ id }} }}', bearer(secret + "x")),
    ]


def test_no_secret_reaches_the_log_the_metrics_or_an_error(guarded):
    secrets = {BACKEND_KEY, OTHER_BACKEND_KEY}
    for ruleset in ALL_RULESETS:
        table = Table.open(guarded, ruleset, OWNER, demo=True, seed=7)
        table.play_at_random(random.Random(7), 12)
        table.play("gm", "note", {"text": (words := long_key())}, key=(key := long_key()))
        ticket = ok(table.request("gm", "POST", "/stream-tickets"))["ticket"]
        with guarded.http.stream("GET", f"{table.path}/stream", params={"ticket": ticket}) as stream:
            assert next(frames(stream))["events"]
        secrets |= {*table.tokens.values(), words, key, ticket, table.get("gm", "/export")["secret"]}
    misplaced = (table.tokens["gm"], ticket, BACKEND_KEY)
    errors = [response.text for secret in misplaced for response in misplace(guarded, table, secret)]

    wait_until(lambda: not metric(guarded, "hantei_streams"), "the streams to end")
    log = guarded.whole_log()
    said = "\n".join([log, guarded.http.get("/metrics").text, *errors])
    assert [secret for secret in secrets if secret in said or secret.replace("-", "_") in said] == []
    # Nor is there any room in a request's line for a hand, or for the rule that tells of one.
    requests = [line for line in map(json.loads, log.splitlines()) if line["message"] == "request"]
    fields = {"time", "level", "message", "requestId", "client", "method", "operation", "status", "ms"}
    assert {field for line in requests for field in line} == fields | {"refusal"}
    assert {line["refusal"] for line in requests if line["status"] == 409} <= {"RULES"}


def test_a_refusal_by_the_rules_is_logged_without_its_cause(guarded):
    table = Table.open(guarded, "cho-han", OWNER)
    ok(table.request("gm", "POST", "/close"))
    response = table.send("gm", "note", {"text": "Too late."})
    assert refused(response) == (409, "SESSION_CLOSED")
    assert [line["refusal"] for line in logged(guarded, response.headers["x-request-id"])] == ["RULES"]


PRELUDE = """
import asyncio, logging, sys
from hantei.api.telemetry import logs
from hantei.settings import Settings
logs.install(Settings())
"""
LIBRARIES = """
import graphql
secret = sys.argv[1]
def fail(*_):
    raise ValueError(secret)
async def main():
    asyncio.get_running_loop().call_soon(fail, secret)
    asyncio.create_task(asyncio.to_thread(fail))
    await asyncio.sleep(0)
    await asyncio.get_running_loop().shutdown_default_executor()
asyncio.run(main())
try:
    fail()
except ValueError as error:
    logging.getLogger("uvicorn.error").error("Exception in ASGI application\\n", exc_info=error)
    logging.getLogger("strawberry.execution").error(graphql.GraphQLError(secret), exc_info=error)
    logging.getLogger("websockets.server").warning("failed on %r", secret)
"""


def run(script, *arguments, **streams):
    command = [sys.executable, "-c", PRELUDE + script, *arguments]
    return subprocess.run(command, timeout=PATIENCE, text=True, check=True, **streams)


def test_other_libraries_errors_are_logged_without_what_they_quote():
    secret = long_key()[:8]
    output = run(LIBRARIES, secret, capture_output=True).stderr
    assert secret not in output
    lines = [json.loads(line) for line in output.splitlines()]
    failed = {
        line["logger"] for line in lines if line.get("error") == "ValueError" and "in fail" in line["stack"]
    }
    assert failed == {"asyncio", "uvicorn.error", "strawberry.execution"}


def test_on_a_terminal_the_log_is_text():
    screen, terminal = os.openpty()
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal, "wb") as stderr:
        run("logging.getLogger('hantei').warning('Mind the gap.')", stderr=stderr)
        assert re.fullmatch(rb"\d\d:\d\d:\d\d WARNING Mind the gap.\s+", shown.read(100))


def test_a_log_that_nobody_reads_stops_nothing():
    unread, pipe = os.pipe()
    script = "for _ in range(3): logging.getLogger('hantei').warning('x' * 100_000)\nprint('done')"
    with os.fdopen(unread, "rb"), os.fdopen(pipe, "wb") as stderr:
        assert run(script, stdout=subprocess.PIPE, stderr=stderr).stdout == "done\n"
