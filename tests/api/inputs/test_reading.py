import gzip
import json

import pytest

from tests.support.table import Table, bearer, ok, refused

WORDS = "ソードワールドの表"
"""In Shift_JIS, the second bytes of ソ and 表 are backslashes."""


@pytest.fixture
def table(hantei):
    return Table.open(hantei, "cho-han")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_body_is_read_however_it_was_saved(table, encoding):
    body = (json.dumps({"text": WORDS}, ensure_ascii=False) + "\r\n").encode(encoding)
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    response = table.request("gm", "POST", "/commands/note", content=body, headers=as_curl_sends_it)
    assert ok(response)["events"][0]["narration"] == WORDS


def test_whole_floats_and_loosely_typed_terms_are_understood(hantei):
    table = Table.open(hantei, "cho-han", options={"purse": 3.0}, demo=True, realDice="ａｌｌｏｗｅｄ ")
    assert (table.get("gm")["view"]["gamblers"][0]["coins"], table.get("gm")["realDice"]) == (3, "ALLOWED")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"options": {"purse": 2.5}}, "options.purse"),
        ({"options": {"purse": 1001}}, "options.purse"),
        ({"options": {"purse": 10**30}}, "options.purse"),
        ({"options": {"purze": 1}}, "options.purze"),
        ({"script": {"dice": [1, "six"]}}, "script.dice[1]"),
        ({"realDice": "SOMETIMES"}, "realDice"),
        ({"demo": None}, "demo"),
        ([], ""),
    ],
)
def test_a_malformed_input_names_its_field(hantei, body, field):
    response = hantei.http.post("/api/v1/cho-han/sessions", json=body)
    assert refused(response) == (422, "INVALID_INPUT")
    assert [error["field"] for error in response.json()["errors"]] == [field]


@pytest.mark.parametrize("body", [{}, {"text": ""}, {"text": " \u3000\n"}, {"text": "x" * 2001}])
def test_a_note_needs_words_and_not_too_many(table, body):
    assert table.send("gm", "note", body).json()["errors"][0]["field"] == "text"


@pytest.mark.parametrize(
    "body", [b"{", b'{"text": "\\ud800"}', b'{"text": "\xff\xff\x81"}', b"\x00", b"NaN", b"1e999"]
)
def test_what_is_not_json_text_is_refused(table, body):
    assert refused(table.request("gm", "POST", "/commands/note", content=body)) == (422, "INVALID_INPUT")


def test_users_text_is_never_taken_for_a_template(table):
    text = "{name} {0.__class__} %s \n\ndata: x"
    for language in ("en", "ja"):
        said = table.play("gm", "note", {"text": text}, headers={"Accept-Language": language})
        assert text in said["events"][0]["text"]


def test_wrong_routes_and_methods_are_problems_too(table, hantei):
    for path in (
        "/api/v1/chess/rules",
        f"{table.path}/commands/win",
        "/api/v1/",
        "/api/v1/cho-han/sessions/{id}",
    ):
        assert refused(table.server.http.get(path)) == (404, "NO_SUCH_ROUTE")
    response = table.request("gm", "GET", "/commands/note")
    assert (*refused(response), response.headers["allow"]) == (405, "WRONG_METHOD", "POST")
    assert refused(hantei.http.get("/nowhere")) == (404, "NO_SUCH_ROUTE")


def test_large_answers_are_compressed_for_those_who_ask(hantei):
    plain = hantei.http.get("/openapi.json", headers={"Accept-Encoding": "identity"})
    with hantei.http.stream("GET", "/openapi.json", headers={"Accept-Encoding": "gzip"}) as packed:
        raw = b"".join(packed.iter_raw())
    assert gzip.decompress(raw) == plain.content
    assert len(raw) < len(plain.content) / 4


def test_latin_1_is_read_when_it_is_declared_and_never_as_kanji(table):
    body, declared = '{"name": "Amélie"}'.encode("latin-1"), "application/json; Charset=ISO-8859-1"
    assert refused(table.request("gm", "POST", "/seats", content=body)) == (422, "INVALID_INPUT")
    ok(table.request("gm", "POST", "/seats", content=body, headers={"Content-Type": declared}))

    query = f'mutation {{ seat: choHanAddSeat(session: "{table.id}", input: {{name: "Amélie"}}) {{ id }} }}'
    body = json.dumps({"query": query}, ensure_ascii=False).encode("latin-1")
    undeclared, answered = (
        table.server.http.post(
            "/graphql", content=body, headers={"Content-Type": kind, **bearer(table.tokens["gm"])}
        )
        for kind in ("application/json", declared)
    )
    assert undeclared.status_code == 400
    assert ok(answered)["data"]["seat"]["id"]
    assert [seat["name"] for seat in table.get("gm", "/seats")["seats"][1:]] == ["Amélie", "Amélie"]
