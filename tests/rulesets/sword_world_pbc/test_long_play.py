"""What only shows over many cards."""

import msgspec
import pytest

from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.kernel import Refused
from hantei.kernel.state.chance import secret_from
from hantei.rulesets.sword_world_pbc import RULESET
from hantei.rulesets.sword_world_pbc.commands.characters import AddCharacter
from hantei.rulesets.sword_world_pbc.commands.checks import MakeCheck
from hantei.rulesets.sword_world_pbc.options import Options, Race
from hantei.rulesets.sword_world_pbc.playtest.audit import audit
from hantei.rulesets.sword_world_pbc.state.cards import Suit
from hantei.rulesets.sword_world_pbc.state.sheet import Abilities


@pytest.fixture
def six_characters():
    match, _ = Match.open(RULESET, Opening(demo=True, seed=1), secret_from(1))
    for name in ("Edda", "Finn"):
        match.play("seat-1", AddCharacter(name, Abilities(*[12] * 6), Suit.HEARTS))
    return match


def test_unskilled_checks_go_on_through_the_deck_and_round_again(six_characters):
    match = six_characters
    moves = [match.play("seat-1", MakeCheck("character-1", target_value=7)) for _ in range(3 * 66)]
    events = [emitted.event for move in moves for emitted in move.events]
    # Six hands leave 66 cards, 8 of them fumbles; the pile goes back for the 67th and the 133rd check.
    assert [type(event).__name__ for event in events].count("PileShuffledBack") == 2
    assert match.game.character("character-1").experience == 1000 + 3 * 8 * 10
    assert list(audit(match.game)) == []
    assert len(msgspec.json.encode(match.game)) < 4096


def test_a_bad_formula_is_named_when_a_table_opens():
    options = Options(races=[Race("Imp", ["2D"] * 7 + ["2D*2"])])
    with pytest.raises(Refused) as caught:
        Match.open(RULESET, Opening(options), b"secret")
    assert [error.field for error in caught.value.told("en").errors] == ["options.races[0].formulas[7]"]
