import hashlib
import hmac
from collections import Counter

import pytest

from hantei.kernel import Chance, Refused
from hantei.kernel.state.chance import ChanceState, Script

SECRET = b"a secret"


def block(position):
    return int(hmac.new(SECRET, f"draw:{position}".encode(), hashlib.sha256).hexdigest()[:16], 16)


def test_the_stream_is_as_documented():
    assert Chance(ChanceState(SECRET)).dice(20, 100) == [block(position) % 100 + 1 for position in range(20)]


def test_a_block_beyond_the_last_whole_multiple_is_passed_over():
    sides = 2**63 + 1
    fair = [block(position) + 1 for position in range(40) if block(position) < sides]
    assert 10 < len(fair) < 30
    assert Chance(ChanceState(SECRET)).dice(len(fair), sides) == fair


def test_each_face_comes_up_about_as_often():
    counts = Counter(Chance(ChanceState(SECRET)).dice(12_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # χ², 5 degrees, p = 0.001


def test_a_deck_has_no_order():
    decks = [list("ABCDEFG"), list("GCEABFD")]
    drawn = [
        [chance.card(deck) for _ in range(7)] for deck in decks for chance in [Chance(ChanceState(SECRET))]
    ]
    assert drawn[0] == drawn[1]
    assert (sorted(drawn[0]), decks) == (list("ABCDEFG"), [[], []])


def test_a_scripted_card_that_is_not_in_the_deck_is_not_named():
    chance = Chance(ChanceState(SECRET, script=Script(cards=["KING", "KING"])))
    deck = ["KING", "JACK"]
    assert chance.card(deck) == "KING"
    with pytest.raises(Refused, match="Item 2") as misfit:
        chance.card(deck)
    assert "KING" not in str(misfit.value)


def test_one_command_draws_at_most_ten_thousand_times():
    chance = Chance(ChanceState(b"secret"))
    chance.dice(10_000)
    chance.settle()
    chance.die()
    with pytest.raises(Refused, match="dice and cards in one command"):
        chance.settle()
