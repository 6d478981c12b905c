"""The conformance suite finds the faults that it is for. Each case breaks the example ruleset in one way."""

import re
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from examples import cho_han
from examples.cho_han import betting, cup, view
from hantei.cli import main
from hantei.conformance import simulate, simulation
from hantei.kernel import EVERYONE, Chance
from hantei.kernel.common_commands import undo
from hantei.registry import RULESETS


def faults(ruleset=cho_han.RULESET):
    return "\n".join(simulate(ruleset, games=100).faults)


def test_a_view_that_shows_anothers_bet():
    def look(game, table):
        seen = view.look(game, table)
        for step in game.steps_of(cup.BetStep):
            for gambler in seen.gamblers:
                gambler.bet = step.bets.get(gambler.id)
        return seen

    assert "turns on a secret" in faults(replace(cho_han.RULESET, look=look))


def test_an_event_that_tells_a_secret(monkeypatch):
    def apply(self, game, table):
        sealed = [bet.call for step in game.steps_of(cup.BetStep) for bet in step.bets.values() if bet]
        table.emit("CH-2", betting.BetSealed(self.character, " ".join(["Called:", *sealed])), to=EVERYONE)
        honest(self, game, table)

    honest = betting.PlaceBet.apply
    monkeypatch.setattr(betting.PlaceBet, "apply", apply)
    assert "without table.reveal()" in faults()


def test_a_sealed_bet_that_is_not_withdrawn_when_its_gambler_changes_hands(monkeypatch):
    monkeypatch.setattr(cup.BetStep, "withdraw", lambda self, game, table, characters: None)
    assert "can still tell PlaceBet" in faults()


def test_an_undo_that_restores_a_bet_which_another_seat_could_see(monkeypatch):
    monkeypatch.setattr(undo, "_exposed_since", lambda game, table: set())
    assert re.search(r"Undo.* can still tell PlaceBet", faults())


def test_a_rule_that_rolls_dice_of_its_own(monkeypatch):
    faces = Random(1)
    monkeypatch.setattr(Chance, "dice", lambda self, count: [faces.randint(1, 6) for _ in range(count)])
    monkeypatch.setattr(simulation, "INSPECTION_RATE", 0)
    assert "the game does not play or import again" in faults()


def test_a_check_that_lets_a_late_answer_through(monkeypatch):
    monkeypatch.setattr(betting.PlaceBet, "check", lambda self, view: None)
    assert "whose actions do not allow it" in faults()


def test_a_step_that_nobody_can_answer(monkeypatch):
    monkeypatch.setattr(betting.PlaceBet, "ready", classmethod(lambda cls, view: []))
    assert "no allowed action answers" in faults()


def test_a_command_that_is_never_reached(monkeypatch):
    monkeypatch.setattr(betting.ShakeCup, "ready", classmethod(lambda cls, view: []))
    assert "shake-cup was never played" in faults()


def test_coins_that_vanish(monkeypatch):
    def lift_cup(game, table, bets):
        honest(game, table, bets)
        game.house = 0

    honest = betting.lift_cup
    monkeypatch.setattr(betting, "lift_cup", lift_cup)
    assert "coins are not conserved" in faults()


@pytest.mark.parametrize(("audit", "status"), [(lambda game: [], 0), (lambda game: ["a card is lost"], 1)])
def test_the_command_exits_with_1_on_a_broken_invariant(monkeypatch, audit, status):
    name, ruleset = next(iter(RULESETS.items()))
    monkeypatch.setitem(RULESETS, name, replace(ruleset, playtest=replace(ruleset.playtest, audit=audit)))
    ended = CliRunner().invoke(main, ["simulate", name, "--games", "1", "--seed", "4"])
    assert (ended.exit_code, "seed 4, move 0: a card is lost" in ended.output) == (status, bool(status))
