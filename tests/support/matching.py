"""Partial matching of expected data against an answer."""

PICKED_BY = ("name", "id", "field", "value")


def assert_matches(expected, actual, path="$"):
    if isinstance(expected, dict) and isinstance(actual, list):
        for key, wanted in expected.items():
            _assert_of_list(key, wanted, actual, path)
    elif isinstance(expected, dict):
        assert isinstance(actual, dict), f"{path} is {actual!r}"
        for key, wanted in expected.items():
            assert key in actual, f"{path} has no {key}: {actual}"
            assert_matches(wanted, actual[key], f"{path}.{key}")
    elif isinstance(expected, list):
        assert isinstance(actual, list), f"{path} is {actual!r}"
        assert len(actual) == len(expected), f"{path} is {actual!r}, not {expected!r}"
        for place, (wanted, item) in enumerate(zip(expected, actual, strict=True)):
            assert_matches(wanted, item, f"{path}[{place}]")
    else:
        same_kind = isinstance(expected, bool) == isinstance(actual, bool)
        assert same_kind, f"{path} is {actual!r}, not {expected!r}"
        assert actual == expected, f"{path} is {actual!r}, not {expected!r}"


def matches(expected, actual):
    try:
        assert_matches(expected, actual)
    except AssertionError:
        return False
    return True


def assert_in_order(expected, actual):
    rest = iter(actual)
    for wanted in expected:
        assert any(matches(wanted, item) for item in rest), f"{wanted} is not next among {actual}"


def assert_among(expected, actions):
    for wanted in expected:
        alike = [action for action in actions if action["command"] == wanted["command"]]
        assert any(matches(wanted, action) for action in alike), f"{wanted} is not among {alike}"


def _assert_of_list(key, wanted, items, path):
    if key == "@length":
        assert len(items) == wanted, f"{path} is {items!r}"
    elif key in ("@has", "@lacks"):
        for each in wanted:
            assert any(matches(each, item) for item in items) == (key == "@has"), f"{path} is {items!r}"
    else:
        picked = [item for item in items if any(str(item.get(by)) == key for by in PICKED_BY if by in item)]
        assert picked, f"{path} has no {key}: {items}"
        assert_matches(wanted, picked[0], f"{path}.{key}")
