"""A program written against the latest release keeps working."""

import json

import graphql
import pytest

from hantei.cli.schema import contracts
from tests.compatibility.openapi_changes import breaking_changes
from tests.compatibility.release import BASELINE, public_names

NOTE = "/api/v1/magic-circle/sessions/{id}/commands/note"


@pytest.fixture(scope="module")
def present():
    return dict(contracts())


def released(name):
    return (BASELINE / name).read_text("utf-8")


def test_graphql(present):
    old, new = (
        graphql.build_schema(text) for text in (released("schema.graphql"), present["schema.graphql"])
    )
    assert graphql.find_breaking_changes(old, new) == []


def test_openapi(present):
    assert (
        list(breaking_changes(json.loads(released("openapi.json")), json.loads(present["openapi.json"])))
        == []
    )


def test_flags_variables_rule_ids_codes_and_the_kernels_names():
    now = public_names()
    assert [
        name
        for kind, names in json.loads(released("names.json")).items()
        for name in names
        if name not in now[kind]
    ] == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda paths, _: paths.pop(NOTE), f"post {NOTE} is gone"),
        (lambda paths, _: paths[NOTE]["post"]["security"].pop(), f"post {NOTE} needs other credentials"),
        (
            lambda _, types: types["NoteInput"]["properties"]["text"].update(maxLength=9),
            "NoteInput.text has a lower maxLength",
        ),
        (
            lambda _, types: types["NoteInput"]["required"].append("realDice"),
            "NoteInput.realDice is required",
        ),
        (lambda _, types: types["Wait"]["properties"].pop("kind"), "Wait.kind is gone"),
        (
            lambda _, types: types["Wait"]["properties"]["kind"].update(type="integer"),
            "Wait.kind has another type",
        ),
        (
            lambda _, types: types["Wait"]["properties"].update(
                kind={"anyOf": [{"type": "string"}, {"type": "null"}]}
            ),
            "Wait.kind can be null",
        ),
        (lambda _, types: types["Role"]["enum"].remove("GM"), "Role has lost GM"),
        (lambda _, types: types["NoteInput"]["properties"]["text"].update(maxLength=99_999), None),
        (lambda _, types: types["Wait"]["properties"].update(since={"type": "string"}), None),
    ],
)
def test_a_break_is_told_from_an_addition(change, found):
    old, new = (json.loads(released("openapi.json")) for _ in range(2))
    change(new["paths"], new["components"]["schemas"])
    assert list(breaking_changes(old, new)) == ([found] if found else [])
