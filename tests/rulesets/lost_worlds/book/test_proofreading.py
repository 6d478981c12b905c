import msgspec
import pytest

from hantei import open_table
from hantei.kernel import Refused, work_id
from hantei.rulesets.lost_worlds.book.moves import Colour, MoveSet
from hantei.rulesets.lost_worlds.book.shelf import BookUpload


def read(book):
    return msgspec.convert({"book": book}, BookUpload).read()


def faults(book):
    with pytest.raises(Refused) as caught:
        read(book)
    refusal = caught.value.told("en")
    assert (refusal.code, refusal.status) == ("FAULTY_BOOK", 422)
    return [f"{error.field}: {error.message}" for error in refusal.errors]


def numbered(parts, number):
    return next(part for part in parts if part["number"] == number)


def test_a_book_read_back_in_any_order_of_rows_keeps_its_id(drill):
    stored = read(drill)
    again = msgspec.to_builtins(stored)
    again["matrix"].reverse()
    assert work_id(read(again)) == work_id(stored)


def test_every_fault_of_the_matrix_is_named_with_its_row_and_column(drill):
    rows = drill["matrix"]
    rows[0]["pages"][:3] = [0, 4, 99]
    rows[2]["pages"].append(1)
    rows[1]["row"] = 5
    assert faults(drill) == [
        "book.matrix[row 5]: 5 is not a row: those are even, from 2 to 64.",
        "book.matrix[row 6]: The row has 25 cells, and only 24 columns.",
        "book.matrix[row 2, column 2]: The cell is empty, but the sheet has move 2.",
        "book.matrix[row 2, column 4]: Result pages are odd, and 4 is not.",
        "book.matrix[row 2, column 6]: The book has no page 99.",
        "book.matrix[row 4]: The row is missing.",
    ]


@pytest.mark.parametrize(
    ("instruction", "fault"),
    [
        ({"type": "TurnTo", "page": 99}, "The book has no page 99."),
        ({"type": "TurnTo", "page": 15}, "Turning pages from here leads back here."),
        ({"type": "Rejudge", "move": 68}, "No move on the sheet matches 68."),
        ({"type": "Rejudge", "move": 50}, "re-judges with 50, but column 40 leads here"),
        ({"type": "Forbid", "moves": {"groups": ["smsah"]}}, "No move on the sheet matches smsah."),
        ({"type": "Only", "moves": {}}, "It names no colour, group, name or number."),
        ({"type": "Bonus", "amount": 1, "on": {"names": ["Slash"]}}, "No move on the sheet matches Slash."),
    ],
)
def test_an_instruction_that_could_not_be_followed_is_a_fault_of_its_page(drill, instruction, fault):
    numbered(drill["pages"], 15)["instructions"] = [instruction]
    assert [found for found in faults(drill) if found.startswith("book.pages[page 15]") and fault in found]


def test_a_rejudge_is_checked_through_the_pages_that_lead_to_it(drill):
    numbered(drill["pages"], 41)["instructions"] = [{"type": "TurnTo", "page": 29}]
    assert faults(drill) == [
        "book.pages[page 29]: It re-judges with 6, but column 56 leads here and is of the other range."
    ]


def test_faults_of_the_sheet_pages_and_cards_come_together(drill):
    numbered(drill["moves"], 2)["x"] = 52
    drill["moves"].append(numbered(drill["moves"], 4))
    drill["cards"][1] |= {"mod": 1, "instructions": [{"type": "Success"}]}
    drill["gear"] = ["WEAPON"]
    del drill["matrix"]
    assert [fault.partition(": ")[0] for fault in faults(drill)] == [
        "book.moves",
        "book.moves[move 2].x",
        "book.moves[move 24].uses",
        "book.pages[page 5].critical.instructions[0]",
        "book.pages[page 21].instructions[1]",
        "book.cards[card oath].mod",
        "book.cards[card oath].instructions[0]",
        "book.matrix",
    ]


@pytest.mark.parametrize(("kept", "lacking"), [(range(50), "extended"), (range(50, 85), "close")])
def test_a_sheet_needs_a_move_at_each_range(drill, kept, lacking):
    drill["moves"] = [move for move in drill["moves"] if move["number"] in kept]
    assert f"book.moves: The sheet needs a move at {lacking} range." in faults(drill)


def test_a_book_needs_its_opening_page(drill):
    drill["pages"].remove(numbered(drill["pages"], 57))
    assert "book.pages: Page 57, on which a fight opens, is missing." in faults(drill)


def test_a_book_may_have_32_different_instructions_that_last_the_fight(drill):
    def bonus(amount):
        return {"type": "Bonus", "amount": amount, "lasts": "FIGHT"}

    # Page 9 has one already, and a repeat is not counted again.
    drill["pages"] += [
        {"number": 101 + 2 * amount, "name": "Inspired", "instructions": [bonus(amount), bonus(0)]}
        for amount in range(31)
    ]
    assert len(read(drill).pages) == 22 + 31
    drill["cards"][0]["instructions"].append(bonus(31))
    assert faults(drill) == ["book: 33 different instructions last for the fight, and 32 is the most."]


def test_a_set_is_faulted_for_just_those_entries_that_the_sheet_lacks(drill):
    moves = {"groups": ["ＣＵＴ", "swing"], "names": ["smash", "Smush"], "numbers": [2, 52, 72]}
    numbered(drill["pages"], 3)["instructions"] = [{"type": "Only", "moves": moves}]
    assert faults(drill) == [
        "book.pages[page 3].instructions[0].moves: No move on the sheet matches swing, Smush, move 52 or 72."
    ]


def test_a_set_of_moves_reads_as_one_phrase_in_both_languages():
    phrase = MoveSet(colours=[Colour.ORANGE], numbers=[70, 74]).describe()
    assert (phrase.en, phrase.ja) == ("orange, move 70 or 74", "橙・行動70・74")


def test_a_filled_column_for_a_move_that_the_sheet_lacks_is_left_out_with_one_warning(drill):
    clean = work_id(read(drill))
    drill["matrix"][24]["pages"][1], drill["matrix"][25]["pages"][1] = 3, 998
    uploaded = open_table("lost-worlds").upload({"book": drill})
    assert uploaded.id == clean
    assert [(each.field, each.message) for each in uploaded.warnings] == [
        ("book.matrix[column 52]", "The sheet has no move 52, so its column is left out.")
    ]


def test_missing_x_numbers_are_a_warning(drill):
    assert open_table("lost-worlds").upload({"book": drill}).warnings == []
    del numbered(drill["moves"], 4)["x"]
    (warning,) = open_table("lost-worlds", language="ja").upload({"book": drill}).warnings
    assert warning.message == "行動4に X 番号がないため、1人で複数の相手とは戦えません。"


def test_a_later_field_that_says_nothing_leaves_the_id_alone(drill):
    clean = work_id(read(drill))
    drill["namedGear"] = []
    drill["moves"][0] |= {"usesNamed": None, "disarmedOnly": False, "limits": None}
    drill["cards"][0]["instructions"][0]["named"] = None
    numbered(drill["pages"], 17)["instructions"][0]["when"] |= {"hasNamed": None, "lacksNamed": None}
    assert work_id(read(drill)) == clean


def test_faults_of_named_gear_disarming_and_a_moves_limits(rogue):
    rogue["gear"].append("NAMED")
    rogue["namedGear"] += [{"name": "ＳＴＡＦＦ"}, {"name": "Shield"}]
    numbered(rogue["moves"], 2)["disarmedOnly"] = True
    numbered(rogue["moves"], 4)["usesNamed"] = ["Stave"]
    numbered(rogue["moves"], 6)["limits"] = {}
    numbered(rogue["moves"], 18)["limits"] = {"minHeight": 5, "maxHeight": 4}
    numbered(rogue["pages"], 3)["instructions"] = [
        {"type": "Drop"},
        {"type": "Drop", "gear": "WEAPON", "named": "Staff"},
        {"type": "Destroy", "named": "Bow", "when": {"has": "NAMED", "lacksNamed": "Bow"}},
        {"type": "Disarm", "named": "Bow"},
        {"type": "Disarm", "gear": "SHIELD"},
    ]
    assert [fault.partition(": ")[0].removeprefix("book.") for fault in faults(rogue)] == [
        "moves[move 2].disarmedOnly",
        "moves[move 4].usesNamed",
        "moves[move 6].limits",
        "moves[move 18].limits",
        "gear",
        "namedGear",
        "namedGear[2].name",
        "pages[page 3].instructions[0]",
        "pages[page 3].instructions[1]",
        "pages[page 3].instructions[2].when.has",
        "pages[page 3].instructions[2].when.lacksNamed",
        "pages[page 3].instructions[2].named",
    ]
