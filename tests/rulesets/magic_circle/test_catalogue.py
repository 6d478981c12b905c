"""The served rulings say what the rules do."""

from hantei.rulesets.magic_circle import RULESET


def test_the_ruling_on_temporary_elements_leaves_declined_offers_out_of_use():
    ruling = RULESET.rules["MC-11"].ruling
    assert "offered in this check and not declined" in ruling.en
    assert "却下されていない" in ruling.ja
