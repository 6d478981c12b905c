from dataclasses import replace

import pytest

from hantei.kernel import Refused
from hantei.testing import assert_conforms
from tests.support.rulesets import ALL_RULESETS

CHO_HAN = ALL_RULESETS["cho-han"]


def test_a_sound_ruleset_passes_by_its_id_or_as_itself():
    assert assert_conforms("lost-worlds", games=1).games == 1
    assert assert_conforms(CHO_HAN, games=2).games == 2


def test_a_broken_invariant_is_named_with_its_seed():
    broken = replace(CHO_HAN, playtest=replace(CHO_HAN.playtest, audit=lambda game: ["the cup is cracked"]))
    with pytest.raises(AssertionError, match=r"cho-han does not conform:\n- seed 5, .*the cup is cracked"):
        assert_conforms(broken, seed=5)


def test_a_type_that_cannot_be_served_is_named():
    class Unbounded(CHO_HAN.options):
        """Options with one too many."""

        rounds: int = 3

    with pytest.raises(AssertionError, match=r"- Unbounded\.rounds has no stated limit"):
        assert_conforms(replace(CHO_HAN, options=Unbounded), games=1)


def test_it_does_not_pass_on_nothing():
    with pytest.raises(ValueError, match="1 or more"):
        assert_conforms(CHO_HAN, games=0)
    with pytest.raises(Refused, match="go-fish"):
        assert_conforms("go-fish")
