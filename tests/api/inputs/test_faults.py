"""A fault in an input is told in the caller's language, with what would have been right."""

import pytest

from tests.support.table import Table, ok, refused

RATING = "/api/v1/sword-world-pbc/queries/rating"
JAPANESE = {"Accept-Language": "ja"}


def faults(response):
    assert refused(response) == (422, "INVALID_INPUT")
    return [f"{error['field']}: {error['message']}" for error in response.json()["errors"]]


@pytest.mark.parametrize(
    ("body", "english", "japanese"),
    [
        (
            {"options": {"purse": 0}},
            "options.purse: it must be a whole number from 1 to 1000, not 0",
            "options.purse: 0ではなく、1以上1000以下の整数を指定してください",
        ),
        (
            {"realDice": "たまに"},
            'realDice: it must be one of OFF, ALLOWED, REQUIRED, not "たまに"',
            "realDice: 「たまに」ではなく、OFF、ALLOWED、REQUIRED のいずれかを指定してください",
        ),
        (
            {"demo": "yes\x1b"},
            'demo: it must be true or false, not "yes<U+001B>"',
            "demo: 「yes<U+001B>」ではなく、真偽値(true か false)を指定してください",
        ),
        (
            {"options": {"purze": 1}},
            "options.purze: there is no such field; did you mean purse?",
            "options.purze: この項目はありません。purse ですか?",
        ),
        (
            {"options": [1]},
            "options: it must be an object, not a list of 1 item",
            "options: 1件の配列ではなく、オブジェクトを指定してください",
        ),
    ],
)
def test_a_body(hantei, body, english, japanese):
    assert faults(hantei.http.post("/api/v1/cho-han/sessions", json=body)) == [english]
    assert faults(hantei.http.post("/api/v1/cho-han/sessions", json=body, headers=JAPANESE)) == [japanese]


def test_a_missing_field_says_what_it_takes(hantei):
    assert faults(hantei.http.post(RATING, json={"value": 7})) == [
        "key: it is missing, and must be a whole number from 0 to 100"
    ]


@pytest.mark.parametrize("nothing", [b"", b"\xef\xbb\xbf\r\n"])
def test_an_empty_file_says_so(hantei, nothing):
    books, empty = "/api/v1/lost-worlds/books", "it is empty, and must hold a JSON object"
    assert faults(hantei.http.post(RATING, content=nothing)) == [f": {empty}"]
    assert faults(hantei.http.post(books, content=nothing)) == [
        "book: it is missing, and so is `xlsx`: send one of them"
    ]
    assert faults(hantei.http.post(books, files={"book": nothing})) == [f"book: {empty}"]


def test_every_faulty_parameter_of_a_query(hantei):
    table = Table.open(hantei, "cho-han")
    response = table.request("gm", "GET", "/events?limit=0&after=last&other=%FF", headers=JAPANESE)
    assert sorted(faults(response)) == [
        "after: 「last」は ^(0|[0-9]{1,9}\\.[0-9]{1,9})$ の形式ではありません",
        "limit: 「0」ではなく、1以上1000以下の整数を指定してください",
    ]


@pytest.mark.parametrize("server", ["hantei", "replica"], ids=["compiled", "graphql-core"])
def test_graphql_variables(request, server):
    query = """mutation ($input: ChoHanCreateSessionInput, $key: String!) {
        choHanCreateSession(input: $input, idempotencyKey: $key) { id } }"""
    given = {"demoo": True, "script": {"dice": [1, "six", 2**40]}, "realDice": "SOMETIMES"}
    sent = {"query": query, "variables": {"input": given}}
    answer = ok(request.getfixturevalue(server).http.post("/graphql", json=sent, headers=JAPANESE))
    assert "data" not in answer
    assert {error["extensions"]["code"] for error in answer["errors"]} == {"INVALID_GRAPHQL"}
    assert {error["message"] for error in answer["errors"]} == {
        "$input.demoo: この項目はありません。demo ですか?",
        "$input.script.dice[1]: 「six」ではなく、整数を指定してください",
        "$input.script.dice[2]: 数値が GraphQL の Int の範囲を超えています",
        "$input.realDice: 「SOMETIMES」ではなく、OFF、ALLOWED、REQUIRED のいずれかを指定してください",
        "$key: 必須です。文字列を指定してください",
    }
