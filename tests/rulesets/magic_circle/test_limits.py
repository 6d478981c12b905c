"""The service's own limits, which are too large to reach in a scenario, and the audit of imports."""

import pytest

from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.kernel import GM_SEAT, Refused
from hantei.rulesets.magic_circle import RULESET
from hantei.rulesets.magic_circle.commands.characters import AddCharacter
from hantei.rulesets.magic_circle.commands.declaration import Declare, SetDifficulty
from hantei.rulesets.magic_circle.commands.offers import OfferElements, OfferHelp, RuleOnOffers
from hantei.rulesets.magic_circle.commands.roll import RollCheck
from hantei.rulesets.magic_circle.commands.scene import AddAdverse
from hantei.rulesets.magic_circle.commands.universal import RuleUniversal
from hantei.rulesets.magic_circle.playtest.audit import audit
from hantei.rulesets.magic_circle.state import Stage

TWENTY = list("あいうえおかきくけこさしすせそたちつてと")


@pytest.fixture
def match():
    return Match.open(RULESET, Opening(seed=1), b"secret")[0]


def offer_everything(match, characters):
    for number in range(characters):
        match.play(GM_SEAT, AddCharacter(f"PC{number}", elements=TWENTY))
    actor, *helpers = [character.id for character in match.game.characters]
    match.play(GM_SEAT, Declare(actor, "総力戦"))
    match.play(GM_SEAT, SetDifficulty("step-1", 100))
    match.play(
        GM_SEAT, OfferElements(step="step-1", character=actor, elements=TWENTY, temporary=["一", "二"])
    )
    for helper in helpers:
        match.play(GM_SEAT, OfferHelp(step="step-1", character=helper, elements=TWENTY, how="加勢"))
    match.play(GM_SEAT, RuleOnOffers("step-1", [offer.id for offer in match.game.check.offers]))


@pytest.mark.parametrize(
    ("command", "limit", "code"),
    [
        (AddCharacter, 32, "TABLE_FULL"),
        (AddAdverse, 100, "TOO_MANY_ADVERSE"),
        (RuleUniversal, 500, "TOO_MANY_UNIVERSAL"),
    ],
)
def test_a_list_fills_to_its_limit_and_no_further(match, command, limit, code):
    for number in range(limit):
        match.play(GM_SEAT, command(f"name {number}"))
    with pytest.raises(Refused) as refused:
        match.play(GM_SEAT, command("one more"))
    assert refused.value.reason.code == code


def test_a_full_table_can_throw_all_it_has_into_one_check(match):
    offer_everything(match, characters=32)
    match.play(GM_SEAT, RollCheck("step-1", "character-1"))
    assert len(match.game.last_result.roll.dice) == 32 * 20 + 2
    assert list(audit(match.game)) == []


def test_a_name_that_normalising_makes_too_long_is_refused(match):
    match.play(GM_SEAT, AddCharacter("Aoi", elements=["㍿" * 15]))
    with pytest.raises(Refused) as refused:
        match.play(GM_SEAT, AddCharacter("Ren", elements=["㍿" * 16]))
    assert [error.field for error in refused.value.told("en").errors] == ["elements"]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda game: game.universal.append("あ"), "PC0 holds a universal element"),
        (lambda game: game.banned.append("あ"), "あ is offered, and banned"),
        (lambda game: game.characters.pop(), "the check names character-2, who is not at the table"),
        (lambda game: game.characters[0].elements.pop(), "と is not held"),
        (lambda game: game.steps.clear(), "the check and its step disagree"),
        (lambda game: setattr(game.check, "stage", Stage.NARRATION), "the roll is out of step"),
    ],
)
def test_the_audit_names_what_is_wrong(match, tamper, complaint):
    offer_everything(match, characters=2)
    tamper(match.game)
    assert complaint in audit(match.game)
