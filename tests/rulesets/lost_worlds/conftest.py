import json

import pytest

from tests.support.rulesets import ROOT


@pytest.fixture
def drill():
    """The scenarios' book, as JSON values that a test may spoil."""
    return json.loads((ROOT / "tests/scenarios/lost-worlds/drill.json").read_bytes())["book"]


@pytest.fixture
def rogue():
    """The scenarios' book with named gear, disarming, a throw's own limits and no X numbers."""
    return json.loads((ROOT / "tests/scenarios/lost-worlds/rogue.json").read_bytes())["book"]


@pytest.fixture
def grid(drill):
    """Its matrix as a spreadsheet's lines: a close block, then an extended one with its own header."""
    lines = [[str(cell) for cell in (line["row"], *line["pages"])] for line in drill["matrix"]]
    close = ["", *map(str, range(2, 49, 2))]
    distant = ["", *map(str, [*range(50, 65, 2), *range(70, 85, 2)])]
    return [close, *lines[:24], distant, *lines[24:]]


@pytest.fixture
def boxer():
    """Makes a book that can be solved by hand. Move 2 beats 4, 4 beats 6, 6 beats 2, and all beat 8.

    The winner deals 1, or 2 with move 2 if it is `heavy`. Equal moves do nothing, and 50 closes the range.
    """
    beats = {2: (4, 8), 4: (6, 8), 6: (2, 8), 8: ()}

    def book(body_points, *, heavy=False, name="Boxer"):
        close = [
            {
                "row": row,
                "pages": [0 if own > 8 else 1 if own in beats.get(row, ()) else 3 for own in range(2, 49, 2)],
            }
            for row in range(2, 49, 2)
        ]
        distant = [{"row": row, "pages": [3] + [0] * 15} for row in range(50, 65, 2)]
        names = {2: "Hook", 4: "Jab", 6: "Cross", 8: "Yawn", 50: "Step in"}
        moves = [
            {
                "number": number,
                "name": title,
                "group": "box",
                "colour": "BLUE",
                "mod": int(heavy and number == 2),
            }
            | ({"x": 50} if number < 50 else {"colour": "WHITE"})
            for number, title in names.items()
        ]
        pages = [
            {"number": 1, "name": "Hit", "score": 1},
            {"number": 3, "name": "Untouched"},
            {"number": 57, "name": "Far off", "instructions": [{"type": "SetRange", "range": "EXTENDED"}]},
        ]
        sheet = {"name": name, "height": 4, "bodyPoints": body_points}
        return sheet | {"moves": moves, "pages": pages, "matrix": close + distant}

    return book
