"""Character files, and Cocofolia's sheets read back (LW-R4)."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec import to_builtins

from hantei import open_table
from hantei.kernel import Refused
from tests.support.table import Table, ok

FROZEN = Path(__file__).with_name("characters-1.json")
"""Every later release must read it. Never edit it."""


def file_of(*fighters, **more):
    return {
        "kind": "hantei-characters",
        "characters": [{"name": "Ann", "book": "swordsman"} | each for each in fighters],
    } | more


def imported(file, seat="gm", **options):
    table = open_table("lost-worlds", options=options, seed=1)
    table.add_seat("Player")
    events = table.play(seat, "import-character", {"file": file}).events
    return table, [
        label for event in events if event.type == "ImportIncomplete" for label in event.passed_over
    ]


def test_a_file_of_version_1_is_read_and_written_the_same():
    file = json.loads(FROZEN.read_bytes())
    table, passed_over = imported(file, carryWounds=True)
    (gensai,) = table.view("gm").characters
    assert (gensai.book_name, gensai.body_points, gensai.max_body_points) == ("Bridge Warden", 9, 17)
    assert (gensai.experience, gensai.attacks, gensai.weight, gensai.move(50).mod) == (12, 2, 15, 3)
    assert (to_builtins(table.character_file("gm")), passed_over) == (file, [])


@pytest.mark.parametrize(
    ("carry", "filed", "arrives", "refiled"),
    [(True, 4, 4, 4), (False, 4, 15, None), (True, -4, -4, -4), (False, -4, 15, None), (False, -5, -5, -5)],
)
def test_wounds_travel_between_tables_that_carry_them_and_death_always(carry, filed, arrives, refiled):
    table, passed_over = imported(file_of({"bodyPoints": filed}), carryWounds=carry)
    assert table.view("gm").characters[0].body_points == arrives
    assert passed_over == ([] if arrives == filed else ["bodyPoints: Ann"])
    assert table.character_file("gm").characters[0].body_points == refiled


def test_a_file_from_the_midst_of_a_fight_has_nothing_of_it():
    table = open_table("lost-worlds", demo=True, seed=1)
    before = table.character_file("seat-2", "character-2")
    table.play("gm", "correct", {"character": "character-2", "field": "BODY_POINTS", "value": 3})
    table.play("gm", "add-status", {"character": "character-2", "status": {"name": "Sleep"}})
    assert table.character_file("seat-1", "character-2") == before
    assert b"mail-shirt" not in msgspec.json.encode(before)


@pytest.mark.parametrize(
    ("fighter", "cause"),
    [
        ({"book": "a" * 32, "bookName": "Knight"}, f"Upload Knight \\({'a' * 32}\\) first"),
        ({"mods": [{"move": 84, "mod": 1}]}, "Ann has no move 84"),
        ({"mods": [{"move": 2, "mod": 1}] * 2}, "move 2 is given twice"),
        ({"bodyPoints": 16}, "above the maximum"),
        ({"attacks": 0}, r"characters\[0\].attacks"),
        ({"hand": ["mail-shirt"]}, r"characters\[0\].hand"),
    ],
)
def test_a_file_is_held_to_its_book(fighter, cause):
    with pytest.raises(Refused, match=cause):
        imported(file_of(fighter))


def test_only_the_gm_takes_a_files_books():
    file = file_of({}, books=[{"id": "grappler", "name": "Wrestler"}])
    assert [book.name for book in imported(file)[0].view("gm").books] == ["Quarry Wrestler"]
    table, passed_over = imported(file, "seat-1")
    assert (table.view("gm").books, passed_over) == ([], ["books: Wrestler"])


def test_a_table_holds_16_books(boxer):
    table = open_table("lost-worlds", seed=1)
    *books, last = (table.upload({"book": boxer(points)}).id for points in range(1, 18))
    table.play(
        "gm", "import-character", {"file": file_of(books=[{"id": each, "name": "Boxer"} for each in books])}
    )
    table.play("gm", "add-book", {"book": books[0]})
    with pytest.raises(Refused, match="16 books at most"):
        table.play("gm", "add-book", {"book": last})


def test_our_cocofolia_sheet_comes_back_the_same(drill):
    first, second = (open_table("lost-worlds", options={"carryWounds": True}, seed=1) for _ in range(2))
    book, _ = (table.upload({"book": drill}).id for table in (first, second))
    grown = {"book": book, "maxBodyPoints": 12, "bodyPoints": 5, "cardPoints": 3, "experience": 7}
    first.play("gm", "import-character", {"file": file_of(grown | {"mods": [{"move": 4, "mod": 2}]})})
    sheet = to_builtins(first.ask("gm", "cocofolia", {"character": "character-1"}))
    events = second.play("gm", "import-character", {"file": json.dumps(sheet)}).events
    assert [event.type for event in events] == ["FileImported", "CharacterAdded"]
    assert to_builtins(second.ask("gm", "cocofolia", {"character": "character-1"})) == sheet
    assert second.character_file("gm") == first.character_file("gm")


def test_someones_own_sheet_needs_a_book_by_its_label_or_its_name():
    data = {"name": "Gob", "status": [{"label": "ＨＰ", "value": 9, "max": 9}, {"label": "MP", "value": 1}]}
    with pytest.raises(Refused, match="the sheet names no book"):
        imported({"kind": "character", "data": data})
    for more in ({"memo": "石切り場の組み手・改"}, {"params": [{"label": "book", "value": "Grappler-2"}]}):
        table, passed_over = imported({"kind": "character", "data": data | more})
        (gob,) = table.view("gm").characters
        assert (gob.book_name, gob.max_body_points, passed_over) == ("Quarry Wrestler II", 9, ["MP"])


def test_the_book_of_a_fighter_who_was_never_revealed_is_in_the_export(hantei, boxer):
    book = ok(hantei.http.post("/api/v1/lost-worlds/books", json={"book": boxer(7)}))["id"]
    table = Table.open(hantei, "lost-worlds", seed=1)
    file = json.dumps(file_of({"book": book}))
    (hidden,) = table.play("gm", "import-character", {"file": file, "hidden": True})["view"][
        "hiddenCharacters"
    ]
    table.play("gm", "remove-character", {"character": hidden["id"]})
    assert list(table.get("gm", "/export")["works"]) == [book]
