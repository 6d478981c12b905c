"""An evening in the arena with no correction, and a fighter who goes on to a second table.

The fighters are made from the drill book. Its Smash (2) has MOD 3 and its Cut (4) MOD 1, and a fighter who
stands open (22) is on a page with SCORE 2, whose critical number 5 drops the weapon.
"""

import msgspec
import pytest

from hantei import open_table
from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.kernel import Refused, read_as
from hantei.rulesets.lost_worlds.book.format import Book
from hantei.rulesets.lost_worlds.book.shelf import as_workbook

ANN = "character-1"


def fighter(table, name):
    view = table.view("gm")
    return next(each for each in view.characters + view.hidden_characters if each.name == name)


def turn(table, **moves):
    for name, move in moves.items():
        who, step = fighter(table, name), table.waiting_for[0].step
        table.play(who.seat, "seal-move", {"step": step, "character": who.id, "move": move})


def face(table, name):
    opponent = fighter(table, name).id
    table.play("gm", "reveal-character", {"character": opponent})
    table.play("seat-1", "start-fight", {"character": ANN, "opponents": [opponent]})
    turn(table, **{"Ann": 58, name: 58})


def test_an_evening(drill):
    options = {"cards": False, "carryWounds": True}
    table = open_table("lost-worlds", options=options, seed=1)
    table.add_seat("Player")

    # The GM uploads the club's book as a workbook, and stages a bestiary.
    workbook = as_workbook(read_as(Book, drill), "en")
    book = table.upload({"xlsx": workbook}).id
    table.play("gm", "add-book", {"book": book})
    bestiary = [{"name": "Thug", "book": book}, {"name": "Ogre", "book": book, "maxBodyPoints": 41}]
    bestiary.append({"name": "Ghost", "book": book})
    file = {"kind": "hantei-characters", "characters": bestiary}
    table.play("gm", "import-character", {"file": file, "hidden": True})
    table.play("seat-1", "add-character", {"name": "Ann", "book": table.view("seat-1").books[0].id})
    assert [each.name for each in table.view("seat-1").cast()] == ["Ann"]

    # They trade cuts for 3 each, and the thug's blade is poisoned. Then a smash for 5, and a cut for 3.
    face(table, "Thug")
    turn(table, Ann=4, Thug=4)
    poison = {"name": "Poison", "duration": 5, "modifiers": [{"figure": "RECOVERY", "amount": -1}]}
    table.play("gm", "add-status", {"character": ANN, "status": poison})
    turn(table, Ann=2, Thug=22)
    turn(table, Ann=4, Thug=22)
    ann = fighter(table, "Ann")
    assert (fighter(table, "Thug").body_points, ann.body_points, ann.experience, ann.statuses) == (
        -1,
        5,
        10,
        [],
    )

    # A short rest and a blessing. The ogre sleeps through his smash, takes 2 + 3 + 4, and gives up.
    table.play("gm", "rest", {"character": ANN, "amount": 2})
    blessing = {
        "name": "Blessing",
        "duration": 1,
        "unit": "FIGHT",
        "modifiers": [{"figure": "DAMAGE", "amount": 4}],
    }
    table.play("gm", "add-status", {"character": ANN, "status": blessing})
    face(table, "Ogre")
    ogre = fighter(table, "Ogre").id
    sleep = {"name": "Sleep", "duration": 1, "effects": ["LOSES_TURN"]}
    table.play("gm", "add-status", {"character": ogre, "status": sleep})
    turn(table, Ann=2, Ogre=2)
    assert (fighter(table, "Ann").body_points, fighter(table, "Ogre").body_points) == (7, 32)
    table.play("gm", "concede", {"character": ogre})

    # 10 + 41 experience pays the 50 for an advance.
    table.play("seat-1", "advance", {"character": ANN, "improve": "MOD", "move": 4})
    table.close()
    assert verify(table.ruleset, read_export(msgspec.json.encode(table.export()))).replayed
    file = table.character_file("seat-1", ANN)

    # The public transcript tells the fights, and only the GM's own tells who was waiting in the wings.
    public, staged = table.transcript("gm"), "Ghost waits unseen."
    for sentence in ("Ann hits Thug for 5.", "Thug goes from 2 to -1 body points.", "Ann hits Ogre for 9."):
        assert sentence in public
    assert "Ghost" not in public + table.transcript("seat-1", audience="mine")
    assert staged in table.transcript("gm", audience="mine")

    second = open_table("lost-worlds", options=options, seed=2)
    second.add_seat("Player")
    with pytest.raises(Refused, match=f"Upload Drill .{book}. first"):
        second.play("seat-1", "import-character", {"file": file})
    second.upload({"xlsx": workbook})
    second.play("seat-1", "import-character", {"file": file})
    ann = fighter(second, "Ann")
    assert (ann.body_points, ann.max_body_points, ann.weight, ann.experience) == (8, 11, 10, 1)
    assert (ann.move(4).mod, ann.statuses) == (2, [])
