import msgspec
import pytest

from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.kernel import Refused
from hantei.kernel.state.chance import secret_from
from hantei.rulesets.sword_world_pbc import RULESET
from hantei.rulesets.sword_world_pbc.commands.combat import Attack
from hantei.rulesets.sword_world_pbc.commands.corrections import Correct
from hantei.rulesets.sword_world_pbc.events.corrections import CharacterField
from hantei.rulesets.sword_world_pbc.state.table import Combat

STORED_BY_VERSION_1 = """{"round": 1, "bystanders": [], "acted": ["character-2"], "turn": "character-2",
    "actionsLeft": 2, "quarry": "character-1"}"""


def test_attacks_bought_under_version_1_cover_their_targets_level():
    match, _ = Match.open(RULESET, Opening(demo=True, seed=1), secret_from(1))
    match.game.combat = msgspec.json.decode(STORED_BY_VERSION_1, type=Combat)
    match.play("gm", Correct("character-3", CharacterField.SORCERER, value=4))

    with pytest.raises(Refused, match=r"Cedric is of level 4, .* up to 3"):
        match.play("seat-2", Attack("character-2", "character-3"))
    match.play("seat-2", Attack("character-2", "character-4"))
    assert match.game.combat.actions_left == 1
