"""Transcripts as they are served. tests/engine/test_transcript.py has what they say."""

from email.message import EmailMessage

import pytest

from hantei import import_table
from tests.support.live import graphql_socket
from tests.support.rulesets import ALL_RULESETS
from tests.support.table import Table, bearer, ok, refused

MEDIA_TYPES = {"text": "text/plain", "markdown": "text/markdown", "html": "text/html"}


@pytest.fixture(scope="module")
def table(hantei):
    table = Table.open(hantei, "cho-han", demo=True, title="賭場の夜")
    table.play("seat-1", "note", {"text": 'Two lines,\n"quoted" \\ 賽'})
    table.play("seat-1", "roll", {"command": "S2D6 hush"})
    ok(table.request("gm", "POST", "/close"))
    return table


def read(table, seat, headers=None, **params):
    return table.request(seat, "GET", "/transcript", params=params, headers=headers)


def saved_as(response):
    """The plain name and the encoded one, by the standard library's parser."""
    message = EmailMessage()
    message["content-disposition"] = header = response.headers["content-disposition"]
    assert message.get_content_disposition() == "attachment"
    message.replace_header("content-disposition", "attachment;" + header.split(";")[2])
    return header.split(";")[1].strip(), message.get_filename()


@pytest.mark.parametrize("format", MEDIA_TYPES)
def test_rest_and_graphql_give_the_same_file(table, hantei, replica, format):
    response = read(table, "seat-1", format=format, audience="mine")
    assert response.headers["content-type"] == f"{MEDIA_TYPES[format]}; charset=utf-8"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert response.headers["content-security-policy"].startswith("default-src 'none'")
    assert "賭場の夜" in response.text
    assert read(table, "seat-1", format=format.upper(), audience="MINE").text == response.text
    arguments = f'session: "{table.id}", format: {format.upper()}, audience: MINE'
    query = f"{{ file: choHanTranscript({arguments}) {{ document mediaType fileName }} }}"
    file = {"document": response.text, "mediaType": MEDIA_TYPES[format], "fileName": saved_as(response)[1]}
    token = bearer(table.tokens["seat-1"])
    for server in (hantei, replica):
        assert ok(server.http.post("/graphql", json={"query": query}, headers=token))["data"]["file"] == file
    with graphql_socket(hantei, token) as socket:
        assert socket.ask(query)["data"]["file"] == file


def test_after_closing_a_secret_is_still_only_in_its_seats_own(table, hantei):
    public = read(table, "seat-1").text
    assert {read(table, seat).text for seat in table.tokens} == {public}
    assert "hush" not in public + read(table, "gm", audience="mine").text
    assert "hush" in read(table, "seat-1", audience="mine").text
    query = {"query": f'{{ choHanTranscript(session: "{table.id}") {{ document }} }}'}
    answer = ok(hantei.http.post("/graphql", json=query, headers=bearer(table.tokens["seat-1"])))
    assert answer["data"]["choHanTranscript"]["document"] == public


def test_the_language_is_the_callers_unless_it_is_named(table):
    japanese = {"Accept-Language": "ja"}
    assert "セッションを終了しました。" in read(table, "gm", japanese).text
    assert read(table, "gm", language="ja").text == read(table, "gm", japanese).text
    assert "The session is closed." in read(table, "gm", japanese, language="en").text


@pytest.mark.parametrize(
    "wrong", [{"format": "pdf"}, {"audience": "gm"}, {"timeZone": "JST"}, {"timeZone": "../../etc/passwd"}]
)
def test_a_wrong_parameter_is_named(table, wrong):
    response = read(table, "gm", **wrong)
    assert refused(response) == (422, "INVALID_INPUT")
    assert [each["field"] for each in response.json()["errors"]] == list(wrong)


@pytest.mark.parametrize(
    ("title", "plain", "name"),
    [
        (None, "cho-han-{}.md", "cho-han-{}.md"),
        ('../a"; filename="b.exe\r\nX: y', "a-filename-b-exe-X-y-{}.md", "a-filename-b-exe-X-y-{}.md"),
        ("第1話「霧の塔」", "transcript.md", "第1話-霧の塔-{}.md"),
    ],
)
def test_the_file_is_named_for_the_title(hantei, title, plain, name):
    table = Table.open(hantei, "cho-han", title=title)
    day = table.events("gm")[0]["at"][:10]
    assert saved_as(read(table, "gm", format="markdown")) == (
        f'filename="{plain.format(day)}"',
        name.format(day),
    )


def test_an_undo_is_marked_in_the_history_that_a_copy_inherits(hantei):
    table = Table.open(hantei, "cho-han", demo=True, seed=1)
    ok(table.request("gm", "PUT", "/title", json={"title": "It tells nobody, so a copy drops its entry."}))
    for text in ("Kept.", "Taken back."):
        table.play("gm", "note", {"text": text})
    table.play("gm", "undo")
    fork = Table(hantei, "cho-han", ok(table.request("gm", "POST", "/forks")))
    imported = import_table(fork.request("gm", "GET", "/export").content, ruleset=ALL_RULESETS["cho-han"])
    for text in (read(fork, "gm").text, imported.transcript()):
        notes = [line[6:] for line in text.splitlines() if "> GM: " in line]
        assert notes == ["> GM: Kept.", "[undone] > GM: Taken back."]
