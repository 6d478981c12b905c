"""The language in which names are told."""

import pytest

from tests.rulesets.twenty_d.demo import CHIYO, demo


@pytest.mark.parametrize(
    ("command", "body", "en", "ja"),
    [
        (
            "grant-book",
            {"effect": "killing-hand"},
            "Chiyo receives “Killing Hand”.",
            "Chiyoが『キリングハンド』を得ました。",
        ),
        (
            "grant-book",
            {"effect": "overheat", "title": "熱"},
            "Chiyo receives “熱”.",
            "Chiyoが『熱』を得ました。",
        ),
        (
            "stamp",
            {"cell": "find-book"},
            "Chiyo gets a stamp: Find a book.",
            "Chiyoの「本を手に入れる」にスタンプが押されました。",
        ),
    ],
)
def test_our_names_are_told_in_the_readers_language_and_a_tables_as_typed(command, body, en, ja):
    table, _ = demo()
    told = table.play("gm", command, {"character": CHIYO, **body}).events[0].describe()
    assert (told.en, told.ja) == (en, ja)
