"""The action list's short cuts, on a table with the cases that random play seldom meets together."""

import pytest

from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.kernel import refusal_of
from hantei.kernel.requests.actions import as_action, checked_offers, variations
from hantei.rulesets.sword_world_pbc import RULESET
from hantei.rulesets.sword_world_pbc.options import DeadSuitRule, Options
from hantei.rulesets.sword_world_pbc.state.sheet import Effect, Skill, Spell

SPELLS = [
    Spell("Spark", Skill.SORCERER, 3, Effect.DAMAGE),
    Spell("Meteor", Skill.SORCERER, 99, Effect.DAMAGE),
    Spell("Whisper", Skill.SORCERER, 9, Effect.OTHER),
    Spell("Prayer", Skill.PRIEST, 3, Effect.HEALING),
]
ALL_ON = Options(dead_stock=True, convenience_cards=True, dead_suit=DeadSuitRule.UNDRAWN)


@pytest.mark.parametrize("options", [Options(), ALL_ON])
@pytest.mark.parametrize("spells", [SPELLS, SPELLS[1:], SPELLS[2:]])
def test_every_option_is_listed_as_check_judges_it(options, spells):
    match, _ = Match.open(RULESET, Opening(options, demo=True, seed=1), b"secret")
    aldo, _, cedric, _ = match.game.characters
    cedric.spells = spells
    for who in match.game.characters:
        who.seat = "gm"

    codes = set()
    for aldo.dead, cedric.mental_points in [(False, 19), (False, 2), (True, 2), (True, 19)]:
        view = match.view("gm")
        offers = (offer for command in RULESET.commands.values() for offer in checked_offers(command, view))
        for offer in filter(lambda offer: offer.example, offers):
            for pick, choice in zip(offer.picks, as_action(offer, view, "", "en").choices, strict=True):
                for option, varied in zip(choice.options, variations(offer.example, pick), strict=False):
                    refused = refusal_of(varied, view)
                    assert option.refusal == (refused and refused.told("en")), varied
                    codes.add(refused and refused.reason.code)
    assert codes >= {None, "SKILL_NEEDED", "NO_SUCH_NUMBER"}
    assert options.convenience_cards or "NOT_ENOUGH_MENTAL_POINTS" in codes
