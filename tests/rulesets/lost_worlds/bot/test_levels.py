"""The three levels, through the public engine, and a study on a running server."""

from random import Random

import pytest

from hantei import open_table
from hantei.conformance.contest import contest
from hantei.conformance.invariants import bots_advise_soundly
from hantei.kernel import BotLevel, read_as
from hantei.rulesets.lost_worlds import RULESET
from hantei.rulesets.lost_worlds.book.format import Book
from hantei.rulesets.lost_worlds.book.shelf import BookUpload
from hantei.rulesets.lost_worlds.bot.duel import Duel, StandIn
from hantei.rulesets.lost_worlds.bot.solver.stances import explore
from hantei.rulesets.lost_worlds.options import HeightRule
from tests.support.servers import wait_until
from tests.support.table import Table, ok


def duel(*books, cards=False, close=True):
    """The first fighter faces the rest. Each has a seat."""
    table = open_table("lost-worlds", options={"cards": cards}, seed=1)
    for book in books:
        seat = table.add_seat("Player").id
        named = book if isinstance(book, str) else table.upload({"book": book}).id
        table.play(seat, "add-character", {"name": seat, "book": named})
    opponents = [f"character-{number + 2}" for number in range(len(books) - 1)]
    table.play("seat-1", "start-fight", {"character": "character-1", "opponents": opponents})
    for opponent in opponents if close else ():
        table.play("gm", "correct-range", {"character": "character-1", "target": opponent, "range": "CLOSE"})
    return table


def mix(table, level="HARD"):
    return {each.input["move"]: each.weight for each in table.suggestions("seat-1", level)}


def test_easy_draws_among_all_moves_and_normal_shuns_one_that_only_loses(boxer):
    table = duel(boxer(2), boxer(2))
    assert mix(table, "EASY") == dict.fromkeys((2, 4, 6, 8), 0.25)
    normal = mix(table, "NORMAL")
    assert normal[2] == normal[4] == normal[6] > normal[8]


def test_hard_says_that_a_new_duel_is_unsolved_and_plays_its_solution_once_it_is_studied(boxer):
    table = duel(*[boxer(2, heavy=True)] * 2)
    assert "has not been solved yet" in table.suggestions("seat-1")[0].reason
    table.study("seat-1")
    assert "The duel is solved" in table.suggestions("seat-1")[0].reason
    # A hook that lands gains ½ of a win, and another blow 0.198. Each move is played as often as the blow
    # between the other two is worth, apart from a small lean against careless play.
    assert mix(table) == pytest.approx({2: 0.198 / 0.896, 4: 0.198 / 0.896, 6: 0.5 / 0.896}, abs=0.02)


def test_hard_says_when_a_duel_is_too_large(boxer, monkeypatch):
    monkeypatch.setattr("hantei.rulesets.lost_worlds.bot.solver.positions.MOST_POSITIONS", 10)
    table = duel(boxer(3), boxer(3))
    table.study("seat-1")
    assert "too large to solve" in table.suggestions("seat-1")[0].reason
    assert set(mix(table)) == {2, 4, 6}


def test_shipped_fighters_are_solved_at_once_until_one_grows():
    table = duel("swordsman", "skirmisher")
    assert "The duel is solved" in table.suggestions("seat-1")[0].reason
    table.play("gm", "correct-mod", {"character": "character-2", "move": 70, "value": 5})
    assert "has not been solved yet" in table.suggestions("seat-1")[0].reason


@pytest.mark.parametrize("level", list(BotLevel))
def test_bots_finish_a_fight_of_one_against_three_with_cards(level):
    table = duel("grappler", "swordsman", "skirmisher", "grappler-2", cards=True, close=False)
    for seat in table.seats[1:]:
        table.set_bot(seat.id, level)
    table.play_bots()
    assert table.view("gm").table.outcome


@pytest.mark.parametrize(("higher", "lower"), [("NORMAL", "EASY"), ("HARD", "NORMAL")])
def test_each_level_beats_the_one_below_with_cards(higher, lower):
    assert contest(RULESET, BotLevel(higher), BotLevel(lower), games=30).rate >= 0.6


def test_a_server_solves_an_uploaded_pair_in_the_background(hantei, boxer):
    book = ok(hantei.http.post("/api/v1/lost-worlds/books", json={"book": boxer(4)}))["id"]
    table = Table.open(hantei, "lost-worlds", options={"cards": False})
    for name in ("East", "West"):
        table.play("gm", "add-character", {"name": name, "book": book})
    table.play("gm", "start-fight", {"character": "character-1", "opponents": ["character-2"]})

    def reason():
        return table.get("gm", "/suggestions")["suggestions"][0]["reason"]

    assert "has not been solved yet" in reason()
    wait_until(lambda: "The duel is solved" in reason(), "the study")


def give(table, character, **status):
    table.play("gm", "add-status", {"character": character, "status": {"name": "Charm", **status}})


def test_a_status_counts_in_this_turn_and_never_gets_into_a_solution(boxer):
    table = duel(*[boxer(2, heavy=True, name="Charmed boxer")] * 2)
    give(table, "character-1", modifiers=[{"figure": "DAMAGE", "amount": 5}])
    table.study("seat-1")
    assert "solved without statuses" in table.suggestions("seat-1")[0].reason
    # A blow lands against two of the four replies: a jab's is 1 + 5.
    assert "deals 3.0" in next(each for each in table.suggestions("seat-1") if each.input["move"] == 4).reason
    table.play("gm", "remove-status", {"character": "character-1", "name": "Charm"})
    assert mix(table) == pytest.approx({2: 0.198 / 0.896, 4: 0.198 / 0.896, 6: 0.5 / 0.896}, abs=0.02)


@pytest.mark.parametrize("level", list(BotLevel))
def test_a_bot_that_loses_the_turn_plays_no_card_and_does_not_run(rogue, level):
    table = duel("swordsman", rogue, cards=True, close=False)
    hand = {
        "step": table.waiting_for[0].step,
        "character": "character-1",
        "cards": ["mail-shirt", "sure-stroke"],
    }
    table.play("seat-1", "choose-cards", hand)
    give(table, "character-1", duration=3, effects=["LOSES_TURN"])
    for wait in table.waiting_for:
        bots_advise_soundly(table._timeline.match, wait, level, Random(1))


def test_the_solver_reaches_every_state_of_named_gear_and_of_disarming(rogue):
    fighter = StandIn.fresh(BookUpload(read_as(Book, rogue)).read())
    stances = explore(Duel.between(fighter, fighter, HeightRule.TALLER)).turn_of
    assert {stance.first.gear for stance in stances} == {
        (("WEAPON", weapon), ("staff", staff))
        for weapon in ("HELD", "DROPPED")
        for staff in ("HELD", "DROPPED")
    }
