"""A whole book as .xlsx. The tests edit the files with openpyxl, as a person would in a spreadsheet."""

import struct
from base64 import b64decode, b64encode
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner
from msgspec import to_builtins
from openpyxl import Workbook, load_workbook

from hantei.cli import main
from hantei.kernel import Refused, read_as, work_id
from hantei.rulesets.lost_worlds.book.shelf import XLSX, BookUpload, as_workbook, shipped
from tests.support.table import ok, refused

BOOKS = "/api/v1/lost-worlds/books"
TYPED = {
    "Sheet": [["Field", "Value"], ["Name", "Page"], ["Height", 3], ["Body points", 8], ["Gear", "weapon"]],
    "Moves": [
        ["Number", "Name", "Group", "Colour", "MOD", "X", "Uses", "Locked"],
        [2, "Cut", "swing", "red", 1, 50, "weapon"],
        [4, "Chop", "swing", "orange", -1, 50, "weapon, Axe", "yes"],
        [50, "Step", "walk", "brown", "S"],
    ],
    "Pages": [
        ["Number", "Name", "SCORE", "Critical", "Instruction", "Value", "Moves", "On a critical"],
        [1, "Hit", 0, 3, "Forbid", None, "red, swing, Step, 4"],
        [None, None, None, None, "Drop", "Axe", None, "yes"],
        [57, "Far off", None, None, "SetRange", "extended"],
    ],
    "Gear": [["Name"], ["Axe"]],
    "Matrix": [
        [None, 2, 4, 50],
        *([row, 1, 57] for row in range(2, 49, 2)),
        *([row, None, None, 1] for row in range(50, 65, 2)),
    ],
}
AS_JSON = {
    "name": "Page",
    "height": 3,
    "bodyPoints": 8,
    "gear": ["WEAPON"],
    "namedGear": [{"name": "Axe"}],
    "moves": [
        {
            "number": 2,
            "name": "Cut",
            "group": "swing",
            "colour": "RED",
            "mod": 1,
            "x": 50,
            "uses": ["WEAPON"],
        },
        {"number": 4, "name": "Chop", "group": "swing", "colour": "ORANGE", "mod": -1, "x": 50}
        | {"uses": ["WEAPON"], "usesNamed": ["Axe"], "locked": True},
        {"number": 50, "name": "Step", "group": "walk", "colour": "BROWN", "mod": None},
    ],
    "pages": [
        {
            "number": 1,
            "name": "Hit",
            "score": 0,
            "instructions": [
                {
                    "type": "Forbid",
                    "moves": {"colours": ["RED"], "groups": ["swing"], "names": ["Step"], "numbers": [4]},
                }
            ],
            "critical": {"damage": 3, "instructions": [{"type": "Drop", "named": "Axe"}]},
        },
        {"number": 57, "name": "Far off", "instructions": [{"type": "SetRange", "range": "EXTENDED"}]},
    ],
    "matrix": [{"row": row, "pages": [1, 57] if row < 50 else [1]} for row in range(2, 65, 2)],
}


def stored(book):
    return read_as(BookUpload, {"book": book}).read()


def typed(edit=None, **cells):
    """`Moves_B2="x"` types into that cell."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, lines in TYPED.items():
        tab = workbook.create_sheet(name)
        for line in lines:
            tab.append(line)
    for address, value in cells.items():
        name, cell = address.split("_")
        workbook[name][cell] = value
    if edit:
        edit(workbook)
    workbook.save(file := BytesIO())
    return file.getvalue()


def read(raw):
    book, warnings = BookUpload(xlsx=raw).read_with_warnings()
    return book, [f"{place}: {warning.en}" for place, warning in warnings]


def faults(raw):
    with pytest.raises(Refused) as caught:
        read(raw)
    refusal = caught.value.told("en")
    assert refusal.code == "FAULTY_BOOK"
    return [f"{error.field}: {error.message}" for error in refusal.errors]


def rezipped(raw, compression=ZIP_DEFLATED, **more):
    with ZipFile(BytesIO(raw)) as old, ZipFile(file := BytesIO(), "w", compression) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | more).items():
            new.writestr(name, content)
    return file.getvalue()


def with_titles_and_margins(workbook):
    for tab in workbook:
        tab.insert_rows(1, 2)
        tab.insert_cols(1)
        tab["A1"], tab["B1"] = "My book", date(2026, 1, 2)


def renamed(workbook):
    workbook["Moves"].title, workbook["Matrix"].title = "行動", " MATRIX"


AS_PEOPLE_TYPE = {
    "plainly": {},
    "titles and margins": {"edit": with_titles_and_margins},
    "other names for tabs and columns": {"edit": renamed, "Moves_D1": "Color", "Moves_E1": "修整値"},
    "numbers as text": {
        "Moves_E2": "＋１",
        "Moves_E3": "−1",
        "Moves_E4": "ｓ",
        "Sheet_B3": " 3.0 ",
        "Matrix_B2": "01",
    },
    "Japanese words": {"Moves_D2": "赤色", "Moves_G3": "武器、Axe", "Moves_H3": "○", "Pages_E2": "禁止"},
    "dashes for nothing": {"Moves_G4": "－", "Moves_H2": False, "Pages_C4": "-", "Matrix_D2": "—"},
    "a merged group": {"edit": lambda workbook: workbook["Moves"].merge_cells("C2:C3")},
    "a page's number on each of its rows": {"Pages_A3": 1, "Pages_B3": "Hit"},
    "prefixes and line breaks": {"Pages_G2": "RED;\ngroup: swing\n名前：Step，4,"},
}


@pytest.mark.parametrize("how", AS_PEOPLE_TYPE)
def test_a_workbook_is_the_book_that_its_json_is(how):
    assert read(typed(**AS_PEOPLE_TYPE[how])) == (stored(AS_JSON), [])


@pytest.mark.parametrize(
    ("name", "language"), [("swordsman", "en"), ("grappler", "ja"), ("skirmisher", "ja")]
)
def test_a_shipped_book_comes_back_from_its_workbook_with_its_id(name, language):
    book, warnings = read(as_workbook(shipped()[name], language))
    assert (work_id(book), warnings) == (work_id(shipped()[name]), [])


def test_so_does_a_book_with_every_kind_of_field(rogue, drill):
    rogue |= {
        "humanoid": False,
        "clawLike": True,
        "weight": 0,
        "throwLimits": {},
        "grabLimits": {"minHeight": 0},
    }
    when = {
        "ownMove": {"names": ["Stab"]},
        "opponentMove": {"groups": ["red"]},
        "has": "WEAPON",
        "hasNamed": "Staff",
    }
    rogue["pages"][0] |= {"critical": {"damage": 2, "instructions": []}}
    rogue["cards"] = [
        {"id": "a", "name": "B", "cost": 0, "instructions": [{"type": "Deal", "amount": 1, "when": when}]}
    ]
    for book in map(stored, (rogue, drill)):
        assert work_id(read(as_workbook(book, "en"))[0]) == work_id(book)


def test_what_users_wrote_stays_text(rogue):
    words = ["=1+1", "+A1", "-", "@SUM(A1)", "{=A1}", "http://a.example", "007", 'a, "b"', "<r>&</r>", "#N/A"]
    for move, word in zip(rogue["moves"], words, strict=True):
        move["name"] = word
    rogue["pages"][1]["instructions"] = [{"type": "Only", "moves": {"names": words}}]
    rogue["notes"] = "=HYPERLINK(A1)\r\n\x07"
    raw = as_workbook(stored(rogue), "en")
    workbook = load_workbook(BytesIO(raw))
    assert [cell.value for cell in workbook["Moves"]["B"][1:11]] == words
    assert {cell.data_type for tab in workbook for row in tab for cell in row} == {"s", "n"}
    assert read(raw)[0] == stored(rogue)


def test_the_blank_template_asks_for_what_a_book_needs():
    assert faults(as_workbook(None, "ja")) == [
        "シート!B2: The cell is empty, and Name is needed.",
        "シート!B4: The cell is empty, and Height is needed.",
        "シート!B5: The cell is empty, and Body points is needed.",
    ]


def test_cells_that_cannot_be_read_are_all_named():
    raw = typed(
        Sheet_B3="1,000",
        Sheet_B5="weapon, bow",
        Moves_B2=date(2026, 1, 2),
        Moves_E2=1.5,
        Moves_B3="Swing",
        Moves_E3=None,
        Moves_H3="x",
        Moves_A4=4,
        Moves_C4="#REF!",
        Moves_F4="=1+1",
        Pages_G2="swing",
        Pages_G3="red",
        Pages_H4="yes",
        Matrix_C3="l9",
    )
    assert faults(raw) == [
        'Sheet!B3: "1,000" is not a whole number.',
        'Sheet!B5: "bow" is not the weapon or the shield. List other gear on the tab Gear.',
        "Moves!B2: The spreadsheet has made a date or a time of this. "
        "Format the cell as text, and type it again.",
        'Moves!E2: "1.5" is not a whole number.',
        "Moves!E3: The cell is empty, and MOD is needed.",
        'Moves!H3: "x" is none of: yes, no.',
        "Moves!A4: 4 is given twice.",
        "Moves!C4: The cell holds the error #REF!.",
        "Moves!F4: The formula has no saved result. Open the file in a spreadsheet, and save it again.",
        'Pages!G2: Say which "swing" is: write "group: swing" or "name: swing".',
        "Pages!G3: Drop takes nothing here.",
        "Pages!H4: The page has no critical number.",
        'Matrix!C3: "l9" is not a page number.',
    ]


@pytest.mark.parametrize(
    ("cells", "places"),
    [
        (
            {"Sheet_B4": 500, "Moves_E3": 100, "Pages_D2": 0, "Pages_F4": None},
            "Sheet!B4 Moves!E3 Pages!D2 Pages!F4",
        ),
        (
            {
                "Moves_F2": 52,
                "Moves_G3": "shield, Bow",
                "Pages_G2": 6,
                "Pages_F3": "Bow",
                "Matrix_B3": 9,
                "Matrix_C4": None,
            },
            "Moves!F2 Moves!G3 Moves!G3 Pages!G2 Pages!F3 Matrix!B3 Matrix!C4",
        ),
        ({"Moves_E1": "Modifier", "Pages_G2": "red"}, "Moves!A1"),
        ({"Sheet_A3": "Hieght"}, "Sheet Sheet!A3"),
        ({"Sheet_A1": None}, "Sheet!A1"),
        ({"Matrix_A2": 3}, "Matrix!A2 Matrix[row 2]"),
    ],
)
def test_a_books_own_faults_are_named_by_cell_too(cells, places):
    assert " ".join(fault.partition(": ")[0] for fault in faults(typed(**cells))) == places


def test_whatever_is_not_read_is_a_warning():
    cells = {
        "Moves_I1": "Lokced",
        "Moves_I2": "yes",
        "Sheet_A6": "Atacks",
        "Sheet_B6": 2,
        "Matrix_E1": 6,
        "Matrix_E2": 1,
    }
    assert read(typed(lambda workbook: workbook.create_sheet("Crads"), **cells)) == (
        stored(AS_JSON),
        [
            'xlsx: The tab "Crads" was not read.',
            'Sheet!A6: "Atacks" is not on a sheet, and was not read.',
            "Moves!I1: This column has no heading that we know, and was not read.",
            "Matrix!E1: The sheet has no move 6, so its column is left out.",
        ],
    )


def understated(raw):
    """The last part says that it unzips to 1 byte."""
    at = raw.rindex(b"PK\1\2") + 24
    return raw[:at] + struct.pack("<I", 1) + raw[at + 4 :]


ENTITIES = b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet>&b;</worksheet>'
UNSOUND = {
    "empty": (lambda: b"", "not an .xlsx workbook"),
    "cut short": (lambda: typed()[:-40], "not an .xlsx workbook"),
    "bzip2": (lambda: rezipped(typed(), ZIP_BZIP2), "not an .xlsx workbook"),
    "XML entities": (
        lambda: rezipped(typed(), **{"xl/worksheets/sheet1.xml": ENTITIES}),
        "not an .xlsx workbook",
    ),
    "large when unzipped": (lambda: rezipped(typed(), padding=bytes(8 * 2**20)), "over 8 MiB"),
    "larger than it says": (lambda: understated(rezipped(typed(), padding=bytes(8 * 2**20))), "damaged"),
    "many tags": (lambda: rezipped(typed(), padding=b"<c/>" * 300_000), "300000 XML tags"),
    "a far cell": (lambda: typed(Matrix_XFD1048576=1), "128 columns"),
    "no matrix": (lambda: typed(lambda workbook: workbook.remove(workbook["Matrix"])), "no tab named Matrix"),
}


@pytest.mark.parametrize("how", UNSOUND)
def test_an_unsound_file_gets_one_clear_fault(how):
    make, cause = UNSOUND[how]
    (fault,) = faults(make())
    assert cause in fault


def test_rest_takes_a_workbook_and_gives_it_back(hantei):
    # Some clients give every part a charset, which must not make text of this one.
    uploaded = ok(hantei.http.post(BOOKS, files={"xlsx": ("page.xlsx", typed(), f"{XLSX}; charset=utf-8")}))
    assert uploaded["id"] == work_id(stored(AS_JSON))
    response = hantei.http.get(f"{BOOKS}/{uploaded['id']}/xlsx", headers={"accept-language": "ja"})
    assert response.headers["content-type"] == XLSX
    assert load_workbook(BytesIO(response.content)).sheetnames[0] == "シート"
    assert read(response.content)[0] == stored(AS_JSON)
    assert refused(hantei.http.get(f"{BOOKS}/knight/xlsx")) == (404, "UNKNOWN_WORK")
    for body in ({}, {"book": AS_JSON, "xlsx": to_builtins(typed())}):
        assert refused(hantei.http.post(BOOKS, json=body)) == (422, "INVALID_INPUT")


def test_graphql_does_too(hantei):
    def ask(query, **variables):
        return ok(hantei.http.post("/graphql", json={"query": query, "variables": variables}))["data"]["it"]

    blank = ask('{ it: lostWorldsBookXlsx(id: "blank") { base64 fileName } }')
    assert (b64decode(blank["base64"]), blank["fileName"]) == (
        hantei.http.get(f"{BOOKS}/blank/xlsx").content,
        "book-blank.xlsx",
    )
    upload = "mutation ($it: String) {it: lostWorldsUploadBook(input: {xlsx: $it}) {id warnings {field}}}"
    uploaded = ask(upload, it=b64encode(typed(Moves_F2=None)).decode())
    assert uploaded["warnings"] == [{"field": "Moves"}]
    book = ask(f'{{ it: lostWorldsBook(id: "{uploaded["id"]}") {{ moves {{ usesNamed }} }} }}')
    assert [move["usesNamed"] for move in book["moves"]] == [None, ["Axe"], None]


def test_the_command_line_writes_and_checks_a_workbook_and_overwrites_none(tmp_path):
    path = str(tmp_path / "mine.xlsx")
    assert CliRunner().invoke(main, ["book-template", path, "--from", "grappler"]).exit_code == 0
    assert CliRunner().invoke(main, ["book-template", path]).exit_code == 1
    assert CliRunner().invoke(main, ["check-book", path]).stdout.split()[:2] == [
        "OK",
        work_id(shipped()["grappler"]),
    ]
    (tmp_path / "mine.xlsx").write_bytes(typed(Moves_F2=None))
    assert (
        "Warning: Moves: There is no X number for move 2"
        in CliRunner().invoke(main, ["check-book", path]).stderr
    )


def test_groups_that_differ_only_in_punctuation_are_a_warning():
    assert read(typed(Moves_C3="ＳＷＩＮＧ"))[1] == []
    assert read(typed(Moves_C3="swing."))[1] == ['Moves!C3: "swing." and "swing" are taken as two groups.']
