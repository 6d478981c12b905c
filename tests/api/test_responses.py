"""Responses as they are on the wire, whether they leave in one write or by uvicorn's own way."""

import json
import socket
from http.client import parse_headers

from tests.support.servers import PATIENCE
from tests.support.table import BACKEND_KEY, Table


def request(method, path, body=b"", *headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: hantei", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*lines, "", ""]).encode() + body


def read_response(stream, *, has_body=True):
    status, head = int(stream.readline().split()[1]), parse_headers(stream)
    return status, head, stream.read(int(head["content-length"])) if has_body else b""


def test_responses_of_every_kind_follow_each_other_on_one_connection(hantei):
    roll = ("POST", "/api/v1/dice/roll", b'{"command": "C(1+2)"}')
    sent = [
        request(*roll),
        request("HEAD", "/api/v1/rulesets"),
        request("GET", "/api/v1/rulesets"),
        request("GET", "/api/v1/cho-han/openapi.json"),
        request(*roll, "Connection: close"),
    ]
    with (
        socket.create_connection(("127.0.0.1", hantei.port), PATIENCE) as line,
        line.makefile("rb") as stream,
    ):
        line.sendall(b"".join(sent))
        answers = [read_response(stream, has_body=not each.startswith(b"HEAD")) for each in sent]
        assert stream.read() == b""
    assert [status for status, _, _ in answers] == [200] * 5
    (_, kept, first), (_, head_only, _), (_, _, listed), (_, _, large), (_, closing, last) = answers
    assert first == last
    assert closing["connection"] == "close"
    assert sorted(kept.keys()) == sorted(set(closing.keys()) - {"connection"})
    assert int(head_only["content-length"]) == len(listed)
    assert len(large) > 65_536
    assert "openapi" in json.loads(large)


def test_a_line_break_in_a_header_never_reaches_the_client(guarded):
    table = Table.open(guarded, "cho-han", {"X-API-Key": BACKEND_KEY})
    token = f"Authorization: Bearer {table.tokens['gm']}"
    with socket.create_connection(("127.0.0.1", guarded.port), PATIENCE) as line:
        line.sendall(request("POST", f"{table.path}/commands/note", b'{"text": "split the head"}', token))
        assert line.recv(65_536) == b""
