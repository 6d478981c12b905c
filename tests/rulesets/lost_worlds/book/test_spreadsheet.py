import json

import msgspec
import pytest
from click.testing import CliRunner

from hantei.cli import main
from hantei.kernel import Refused
from hantei.rulesets.lost_worlds.book.format import Book
from hantei.rulesets.lost_worlds.book.shelf import BookUpload

FULL_WIDTH = str.maketrans("0123456789,", "０１２３４５６７８９，")


def joined(grid, delimiter=",", end="\n"):
    return "".join(delimiter.join(line) + end for line in grid)


def with_empty_cells_as(grid, empty):
    return joined([[empty if cell == "0" else cell for cell in line] for line in grid])


def as_one_table(grid):
    close = [line + [""] * 16 for line in grid[1:25]]
    distant = [[line[0], *[""] * 24, *line[1:]] for line in grid[26:]]
    return [["row", *grid[0][1:], *grid[25][1:]], *close, *distant]


def read(drill, raw):
    return BookUpload(msgspec.convert(drill | {"matrix": []}, Book), raw).read()


def faults(drill, raw):
    with pytest.raises(Refused) as caught:
        read(drill, raw)
    return [f"{error.field}: {error.message}" for error in caught.value.told("en").errors]


SAVED = {
    "plain": lambda grid: joined(grid).encode(),
    "BOM and CRLF": lambda grid: joined(grid, end="\r\n").encode("utf-8-sig"),
    "CR": lambda grid: joined(grid, end="\r").encode(),
    "Shift_JIS with a title": lambda grid: ("剣士の対応表,第2版,,\n" + joined(grid)).encode("cp932"),
    "Latin-1 with a title": lambda grid: ("Épée d'Amélie, José\n" + joined(grid)).encode("latin-1"),
    "numbered notes beside the row numbers": lambda grid: joined(
        [[line[0], "9" if line[0].isdigit() else "day", *line[1:]] for line in grid]
    ).encode(),
    "UTF-16 and tabs": lambda grid: joined(grid, "\t").encode("utf-16"),
    "semicolons": lambda grid: ("sep=;\nDrill, typed by me\n" + joined(grid, ";")).encode(),
    "full-width": lambda grid: joined(grid).translate(FULL_WIDTH).encode("cp932"),
    "blank rows": lambda grid: joined(grid, end="\n,,,\n\n").encode(),
    "00": lambda grid: with_empty_cells_as(grid, "00").encode(),
    "blank cells": lambda grid: with_empty_cells_as(grid, "").encode(),
    "dashes": lambda grid: with_empty_cells_as(grid, "－").encode(),
    "quotes and padding": lambda grid: joined(
        [[f' "{cell:0>2}"' for cell in line] for line in grid]
    ).encode(),
    "one table": lambda grid: joined(as_one_table(grid)).encode(),
    "a margin": lambda grid: joined([["", *line, "checked"] for line in grid]).encode(),
    "columns reversed": lambda grid: joined([[line[0], *line[:0:-1]] for line in grid]).encode(),
    "a caption between the blocks": lambda grid: joined([*grid[:25], ["遠距離"], *grid[25:]]).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_matrix_reads_the_same_however_it_was_saved(drill, grid, form):
    assert msgspec.to_builtins(read(drill, SAVED[form](grid)).matrix) == drill["matrix"]


def test_every_fault_is_named_once_with_its_place(drill, grid):
    grid[1][1:4] = ["l3", "", "12"]
    grid[2][0] = ""
    grid[3].append("7")
    grid.append(grid[-1])
    assert faults(drill, joined(grid).encode()) == [
        'matrixCsv[row 2, column 2]: "l3" is not a page number.',
        "matrixCsv[line 3]: The line has pages, but no row number.",
        'matrixCsv[line 4]: "7" stands under no column number.',
        "matrixCsv[line 35]: 64 is given twice.",
        "matrixCsv[row 2, column 4]: The cell is empty, but the sheet has move 4.",
        "matrixCsv[row 2, column 6]: Result pages are odd, and 12 is not.",
        "matrixCsv[row 4]: The row is missing.",
    ]


def test_a_slip_in_the_header_is_named(drill, grid):
    grid[25][2], grid[25][10] = "53", "70"
    assert faults(drill, joined(grid).encode())[:2] == [
        'matrixCsv[line 26]: "53" is not a move number.',
        "matrixCsv[line 26]: 70 is given twice.",
    ]


@pytest.mark.parametrize(("position", "column"), [(1, 2), (2, 4), (24, 48)])
def test_a_heading_that_a_formula_spoiled_is_quoted_once(drill, grid, position, column):
    for line in grid[1:25]:
        line[position] = "1"
    grid[0][position] = "#DIV/0!"
    first, *rest = faults(drill, joined(grid).encode())
    assert first == 'matrixCsv[line 1]: "#DIV/0!" is not a move number.'
    assert set(rest) <= {
        f"matrixCsv[column {column}]: The column is missing, but the sheet has move {column}."
    }


def test_a_first_column_in_scientific_format_is_quoted(drill, grid):
    for line in grid[:25]:
        line[1] = f"{int(line[1]):.1E}"
    assert faults(drill, joined(grid).encode())[0] == 'matrixCsv[line 1]: "2.0E+00" is not a move number.'


def test_a_page_where_the_ranges_cross_is_a_fault(drill, grid):
    table = as_one_table(grid)
    table[1][25] = "3"
    (fault,) = faults(drill, joined(table).encode())
    assert fault.startswith("matrixCsv[row 2, column 50]: The cell must be empty")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "The file is empty"),
        (b"\xef\xbb\xbf\r\n", "The file is empty"),
        (b"2,1,3\n", "No line lists"),
        (b"PK\3\4\0\0", "Save the sheet as CSV"),
    ],
)
def test_what_is_no_matrix_gets_one_clear_fault(drill, raw, cause):
    (fault,) = faults(drill, raw)
    assert cause in fault


@pytest.fixture
def check_book(tmp_path):
    def run(book, grid, *more):
        (tmp_path / "book.json").write_text(book if isinstance(book, str) else json.dumps(book), "utf-8-sig")
        (tmp_path / "matrix.csv").write_text(joined(grid))
        files = [str(tmp_path / "book.json"), "--matrix", str(tmp_path / "matrix.csv")]
        return CliRunner().invoke(main, ["check-book", *files, *more])

    return run


def test_the_command_line_prints_a_sound_book_whole(drill, grid, check_book):
    result = check_book(drill | {"matrix": []}, grid, "--json")
    assert (result.exit_code, json.loads(result.stdout)["matrix"]) == (0, drill["matrix"])


def test_the_command_line_lists_faults_and_fails(drill, grid, check_book):
    grid[1][1] = "99"
    result = check_book(drill, grid, "--language", "ja")
    assert result.exit_code == 1
    assert "matrixCsv[row 2, column 2]: 99ページがこのブックにありません。" in result.stderr


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        ("", "it is empty"),
        ('{\n "name": "剣士",\n}', "at line 2, column 14, a comma follows the last item"),
        ('{"name": 3}', "name: it must be text of 1 to 60 characters, not 3"),
    ],
)
def test_the_command_line_names_a_fault_in_the_json(grid, check_book, book, cause):
    result = check_book(book, grid)
    assert (result.exit_code, cause in result.stderr) == (1, True)
