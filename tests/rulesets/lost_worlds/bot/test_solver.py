"""The solver, against duels that are worked out by hand and against the real commands."""

from random import Random

import msgspec
import numpy as np
import pytest

from hantei import open_table
from hantei.rulesets.lost_worlds.book.format import Book
from hantei.rulesets.lost_worlds.bot import library
from hantei.rulesets.lost_worlds.bot.duel import Choice, Duel, StandIn
from hantei.rulesets.lost_worlds.bot.sealing import fronts, open_to
from hantei.rulesets.lost_worlds.bot.solver.matrix_games import against_all, equilibria
from hantei.rulesets.lost_worlds.bot.solver.solution import Solution
from hantei.rulesets.lost_worlds.options import HeightRule
from scripts.fighters.solving import PAIRS, SOLVED, duel_of
from scripts.fighters.strength import Mirror


def test_a_matrix_with_a_known_solution():
    """Rock-paper-scissors in which rock wins double: paper is played half the time."""
    rows, columns = equilibria(np.array([[[0.0, -1, 2], [1, 0, -1], [-2, 1, 0]]]))
    assert rows[0] == pytest.approx([0.25, 0.5, 0.25])
    assert columns[0] == pytest.approx([0.25, 0.5, 0.25])


@pytest.mark.parametrize("shape", [(1, 5), (5, 1), (7, 7), (18, 12)])
def test_neither_side_can_better_its_mix_even_where_payoffs_tie(shape):
    payoffs = np.random.default_rng(0).integers(0, 3, (300, *shape)) / 2
    rows, columns = equilibria(payoffs)
    assured = np.einsum("grc,gr->gc", payoffs, rows).min(axis=1)
    conceded = np.einsum("grc,gc->gr", payoffs, columns).max(axis=1)
    assert assured == pytest.approx(conceded, abs=1e-5)


def test_one_mix_meets_several_opponents():
    """Against the first alone, the top row is best. The second punishes the likelier row by more."""
    assert against_all([np.array([[1.0], [0]]), np.array([[-4.0, 0], [0, -4]])]) == pytest.approx([0.5, 0.5])


def test_a_duels_values_are_those_worked_out_by_hand(boxer):
    fighter = StandIn.fresh(msgspec.convert(boxer(2, heavy=True), Book))
    duel = Duel.between(fighter, fighter, HeightRule.TALLER)
    solution = Solution.unpacked(Solution.of(duel).packed())
    # Ahead by 2 to 1, any blow wins, their hook loses, and another levels. With v taken from each payoff, the
    # matrix is fair, and so its determinant is 0: (1 - v)³ = v (v - ½)², whose root is 0.6983.
    chances = [solution.chance(duel, duel.opening(), *points) for points in ((2, 2), (2, 1), (1, 2))]
    assert chances == pytest.approx([0.5, 0.6983, 1 - 0.6983], abs=0.003)


@pytest.mark.parametrize(
    "books", [("swordsman", "grappler"), ("skirmisher", "swordsman-2"), ("grappler",) * 2]
)
def test_the_imagined_duel_is_the_real_one_and_its_solution_has_every_stance(books):
    rng, exchanges = Random(0), 0
    while exchanges < 60:
        table = open_table("lost-worlds", options={"cards": False}, seed=rng.randrange(1000))
        for book in books:
            table.play("gm", "add-character", {"name": book, "book": book})
        table.play("gm", "start-fight", {"character": "character-1", "opponents": ["character-2"]})
        solution = Solution.unpacked(library.finding_for(duel_of(*books), {}))
        while not (before := table.view("gm")).fight.over:
            ((duel, stance, _),) = fronts(before, before.characters[0])
            assert stance in solution.turn_of
            assert list(duel.open_moves(stance)) == open_to(before.characters[0])
            moves = [rng.choice(open_to(fighter)) for fighter in before.characters]
            ((imagined,),) = duel.results(stance, [Choice(moves[0])], [Choice(moves[1])])
            for wait, move in zip(table.waiting_for, moves, strict=True):
                table.play("gm", "seal-move", {"step": wait.step, "character": wait.character, "move": move})
            while (wait := next(iter(table.waiting_for), None)) and wait.kind == "janken":
                table.play("gm", "time-out", {"step": wait.step, "character": wait.character})
            after, exchanges = table.view("gm"), exchanges + 1
            real = None if after.fight.over else fronts(after, after.characters[0])[0].stance
            assert any(
                real in (None, result.stance)
                and all(
                    now.body_points == min(then.body_points + change, then.max_body_points)
                    for then, now, change in zip(
                        before.characters, after.characters, result.changes, strict=True
                    )
                )
                for result in imagined
            )


def test_every_shipped_pair_has_a_solution_and_no_other_is_shipped():
    wanted = {library.key_of(duel_of(*pair)) + library.SUFFIX for pair in PAIRS}
    assert {file.name for file in SOLVED.iterdir()} == wanted, "Run `python -m scripts.fighters solve`."


def test_hard_meets_its_targets_in_the_smallest_mirror_match():
    mirror = Mirror("grappler")
    assert mirror.against_random().won >= 0.85
    assert mirror.against_greedy().won >= 0.5
    assert mirror.best_response(draw=0) <= 0.6
