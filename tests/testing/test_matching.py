import pytest

from hantei.testing import assert_matches

ACTUAL = {
    "on": True,
    "n": 1,
    "none": None,
    "cards": ["S7", "D9"],
    "folk": [{"id": "c-1", "name": "蘭", "hp": 3}],
}


def test_what_is_not_mentioned_does_not_matter():
    assert_matches({"none": None, "folk": {"蘭": {"hp": 3}, "c-1": {}, "@length": 1}}, ACTUAL)
    assert_matches({"cards": {"@has": ["D9"], "@lacks": ["D8"]}, "folk": [{"hp": 3}]}, ACTUAL)


@pytest.mark.parametrize(
    ("expected", "message"),
    [
        ({"n": 2, "none": 0}, "$.n is 1, not 2\n$.none is null, not 0"),
        ({"on": 1, "n": True}, "$.on is true, not 1\n$.n is 1, not true"),
        ({"none": {}}, "$.none is null, not {}"),
        ({"n": [1]}, "$.n is 1, not [1]"),
        ({"folk": [{"mp": 3}]}, '$.folk[0] has no mp, only ["id", "name", "hp"]'),
        ({"folk": {"蘭": {"hp": 4}}}, "$.folk.蘭.hp is 3, not 4"),
        ({"folk": {"Ran": {}}}, '$.folk has no Ran, only ["蘭"]'),
        ({"cards": {"S8": {}}}, '$.cards has no S8, only ["S7", "D9"]'),
        ({"cards": ["S7"]}, '$.cards has length 2, not 1: ["S7", "D9"]'),
        ({"cards": {"@length": 3}}, '$.cards has length 2, not 3: ["S7", "D9"]'),
        ({"cards": {"@has": ["S7", "H3"]}}, '$.cards lacks "H3": ["S7", "D9"]'),
        ({"cards": {"@lacks": "S7"}}, '$.cards has "S7": ["S7", "D9"]'),
    ],
)
def test_each_difference_is_named(expected, message):
    with pytest.raises(AssertionError) as failure:
        assert_matches(expected, ACTUAL)
    assert str(failure.value) == message


def test_a_misspelt_field_is_not_taken_for_an_absence():
    fighters = [{"name": "Kaya"}]
    assert_matches({"@lacks": [{"name": "Gensai"}]}, fighters)
    with pytest.raises(AssertionError, match="no item with a field nmae"):
        assert_matches({"@lacks": [{"nmae": "Kaya"}]}, fighters)
