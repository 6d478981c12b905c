from itertools import combinations, product

import pytest

from hantei.kernel import work_id
from hantei.rulesets.lost_worlds.book.instructions import Rejudge, SetRange, each
from hantei.rulesets.lost_worlds.book.moves import MoveKind, Range
from hantei.rulesets.lost_worlds.book.numbers import SPECIAL, is_distant
from hantei.rulesets.lost_worlds.book.shelf import SHORT_NAMES, BookUpload, shipped
from hantei.rulesets.lost_worlds.queries.exchange import Duellist, LookUpExchange
from scripts.fighters.balance import record
from scripts.fighters.binding import SHIPPED, bind, typeset
from scripts.fighters.sheets import SHEETS


def exchange(book, move, other_book, other_move, **more):
    return LookUpExchange(Duellist(book, move), Duellist(other_book, other_move), **more).answer()


@pytest.mark.parametrize("name", SHORT_NAMES)
def test_a_shipped_book_is_what_the_model_generates(name):
    assert (SHIPPED / f"{name}.json").read_text("utf-8") == typeset(bind(SHEETS[name]))
    assert shipped()[name] == bind(SHEETS[name])


@pytest.mark.parametrize("name", SHORT_NAMES)
def test_a_shipped_book_can_be_uploaded_and_keeps_its_id(name):
    assert work_id(BookUpload(shipped()[name]).read()) == work_id(shipped()[name])


@pytest.mark.parametrize(("first", "second"), list(combinations(("swordsman", "grappler", "skirmisher"), 2)))
def test_the_first_three_fighters_are_balanced_for_random_play(first, second):
    assert 0.4 <= record(first, second, fights=300).share <= 0.6


@pytest.mark.parametrize(
    ("attack", "answer", "lands"),
    [
        (4, 28, False),
        (6, 28, True),
        (2, 28, True),
        (4, 24, False),
        (6, 24, True),
        (6, 26, False),
        (2, 32, False),
    ],
)
def test_results_make_sense(attack, answer, lands):
    """A high cut misses a duck, a guard covers only its line, and a thrust forestalls a smash."""
    assert bool(exchange("swordsman", attack, "swordsman", answer).first.blow) is lands


def test_every_pair_of_moves_reads_the_same_from_either_side():
    for (one, book), (other, other_book) in product(shipped().items(), repeat=2):
        for move, answer in product(book.move, other_book.move):
            if is_distant(move) == is_distant(answer):
                there, back = exchange(one, move, other, answer), exchange(other, answer, one, move)
                assert (there.first, there.next_range) == (back.second, back.next_range)


def test_the_fighters_use_every_kasu_rule_between_them():
    books = shipped().values()
    moves = [move for book in books for move in book.moves]
    told = [instruction for book in books for page in book.pages for instruction in page.instructions]
    assert any(book.weight for book in books)
    assert {move.kind for move in moves} == set(MoveKind)
    assert exchange("grappler", 38, "grappler", 40).janken
    assert any(move.number in SPECIAL for move in moves)
    assert any(each(Rejudge, told))
    assert Range.POINT_BLANK in {instruction.range for instruction in each(SetRange, told)}
    assert any(move.point_blank_only for move in moves)
    assert any(move.point_blank_exempt for move in moves)
    assert any(book.claw_like for book in books)
    assert any(card.converts == 70 for card in shipped()["skirmisher"].cards)
