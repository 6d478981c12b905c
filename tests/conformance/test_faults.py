"""The conformance suite finds the faults that it is for. Each case breaks the example ruleset in one way."""

import re
from dataclasses import replace
from enum import auto
from random import Random

import pytest
from click.testing import CliRunner

from examples import cho_han
from examples.cho_han import betting, cup, state, view
from hantei.cli import main
from hantei.conformance import invariants, predates_labels, presentation, simulate, simulation
from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel import EVERYONE, Chance, GameOutcome, Offer, Term, Tracked
from hantei.kernel.common_commands import undo
from hantei.kernel.common_commands.talk import Note
from hantei.kernel.state.chance import secret_from
from hantei.registry import RULESETS


def faults(ruleset=cho_han.RULESET):
    return "\n".join(simulate(ruleset, games=100).faults)


def omissions(ruleset=cho_han.RULESET):
    report = simulate(ruleset, games=10)
    assert report.faults == []
    return "\n".join(report.omissions)


def with_bet(**changes):
    return replace(cho_han.RULESET, waits=(replace(betting.BET, **changes),))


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
    table = Timeline(Match.open(cho_han.RULESET, Opening(demo=True, seed=1), secret_from(1))[0])
    late = betting.PlaceBet("step-1", "character-1", state.Call.CHO, 1)
    with pytest.raises(invariants.Broken, match="whose actions do not allow it"):
        invariants.check_guards_all(table, "seat-1", [late])
    assert "PlaceBet" in faults()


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


def test_the_example_as_it_stands_omits_nothing():
    assert omissions() == ""
    assert not predates_labels(cho_han.RULESET)


class Mat(Term):
    WHITE = auto()


class UnlabelledView(view.ChoHanView):
    """A table."""

    mat: Mat
    """What the cup stands on."""
    dealer: str
    """Who shakes the cup."""
    """客: 壺を振る人。"""


def test_missing_and_repeated_labels():
    assert presentation.missing_labels(replace(cho_han.RULESET, view=UnlabelledView)) == [
        "Mat.WHITE has no label",
        "UnlabelledView has no Japanese docstring",
        "UnlabelledView.mat has no Japanese title and help",
        "two fields of UnlabelledView have the title 客",
    ]


def test_a_wait_that_is_not_declared():
    assert omissions(replace(cho_han.RULESET, waits=())) == "the wait bet is not among the ruleset's waits"


@pytest.mark.parametrize("missing", ["default", "ruling"])
def test_a_wait_with_no_stated_default(missing):
    assert "the wait bet has no default move, or no ruling" in omissions(with_bet(**{missing: None}))


def test_a_figure_that_is_not_tracked(monkeypatch):
    monkeypatch.setattr(state.Gambler, "tracked_figures", Tracked())
    assert "coins changes, and no event has its before and after" in omissions()
    excused = replace(cho_han.RULESET.playtest, derived_figures=("coins",))
    assert omissions(replace(cho_han.RULESET, playtest=excused)) == ""


def test_a_tracked_figure_that_the_view_hides():
    def look(game, table):
        seen = view.look(game, table)
        for gambler in seen.gamblers:
            gambler.coins *= table.me.role != "SPECTATOR"
        return seen

    assert "coins is tracked, and is not what a spectator sees" in omissions(
        replace(cho_han.RULESET, look=look)
    )


def test_a_tracked_figure_that_no_view_has(monkeypatch):
    monkeypatch.setattr(state.ChoHan, "tracked_figures", Tracked("house"))
    assert "house is tracked, and is not what a spectator sees" in omissions()


def test_an_example_that_does_not_hold_the_present_values():
    playtest = replace(cho_han.RULESET.playtest, restating=(betting.ShakeCup,))
    assert "shake-cup does not hold the present values" in omissions(
        replace(cho_han.RULESET, playtest=playtest)
    )


def test_an_example_that_fills_in_an_advanced_field(monkeypatch):
    ready = classmethod(lambda cls, view: [Offer(cls(real_dice=[6]))])
    monkeypatch.setattr(betting.ShakeCup, "ready", ready)
    table = Timeline(Match.open(cho_han.RULESET, Opening(demo=True), b"secret")[0])
    assert list(presentation.untrustworthy_examples(table, "gm")) == [
        "the example of shake-cup fills in the advanced field realDice"
    ]


def test_a_default_move_that_leaves_its_wait():
    assert "is still there after DEFAULT" in faults(with_bet(default=lambda view, wait, rng: Note("…")))


def test_a_forfeit_that_leaves_its_wait():
    assert "is still there after FORFEIT" in faults(replace(cho_han.RULESET, forfeit=lambda *_: None))


def test_a_forfeit_that_wins():
    def forfeit(game, table, character):
        game.steps.clear()

    def outcome(game):
        return GameOutcome([gambler.id for gambler in game.gamblers], [])

    assert "forfeited, and won" in faults(replace(cho_han.RULESET, forfeit=forfeit, outcome=outcome))


@pytest.mark.parametrize(("audit", "status"), [(lambda game: [], 0), (lambda game: ["a card is lost"], 1)])
def test_the_command_exits_with_1_on_a_broken_invariant(monkeypatch, audit, status):
    name, ruleset = next(iter(RULESETS.items()))
    monkeypatch.setitem(RULESETS, name, replace(ruleset, playtest=replace(ruleset.playtest, audit=audit)))
    ended = CliRunner().invoke(main, ["simulate", name, "--games", "1", "--seed", "4"])
    assert (ended.exit_code, "seed 4, move 0: a card is lost" in ended.output) == (status, bool(status))
