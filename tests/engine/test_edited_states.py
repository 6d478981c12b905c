"""A mid-game state with one careless edit is refused with its fault named, or else it plays on."""

import json
from collections import defaultdict
from copy import deepcopy
from random import Random

import pytest

from hantei import open_table
from hantei.conformance.player import choose
from hantei.kernel import Refused
from hantei.kernel.records.model import through_json
from hantei.registry import RULESETS

GAMES, MOVES_BEFORE, EDITS, MOVES_AFTER = 3, 40, 120, 4
UNNAMED = "refers to something that is not there"
"""What the engine says when a ruleset's audit has let a fault through, or has tripped over it."""


def play_at_random(table, rng):
    match = table._timeline.match
    if chosen := choose(match, rng, aside=rng.random() < 0.2) or choose(match, rng, aside=True):
        through_json(table.play(*chosen).view, table.ruleset.view)


def mid_game_states(ruleset, rng):
    """The latest state for each combination of things awaited."""
    states = {}
    for _ in range(GAMES):
        table = open_table(
            ruleset, demo=True, seed=rng.randrange(1000), options=ruleset.playtest.options(rng)
        )
        for _ in range(MOVES_BEFORE):
            play_at_random(table, rng)
            states[frozenset(wait.kind for wait in table.waiting_for)] = table.state()
    return list(states.values())


def places(holder, field="game"):
    """Every value in a document, as its field, what holds it and its key there."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = f"{field}.{key}" if isinstance(holder, dict) else f"{field}[]"
        yield inner, holder, key
        if isinstance(value, dict | list):
            yield from places(value, inner)


def mistakes(value, rng):
    """What a value might be changed to, by its type."""
    match value:
        case bool():
            return [not value]
        case int():
            return [-1, 0, value + 1, 1000, 2**31 - 1]
        case str():
            return ["", "character-99", "character-1", "x" * 300]
        case [_, *_]:
            place = rng.randrange(len(value))
            return [[], [*value, value[place]], value[:place] + value[place + 1 :], value[::-1]]
        case dict() if value:
            dropped = rng.choice(list(value))
            rest = {key: each for key, each in value.items() if key != dropped}
            return [rest, rest | {"character-99": value[dropped]}]
    return [["character-99"], "character-99", -1]


def edit(state, known, rng):
    """Change one value, and say how. Each field is as likely as another, however often it occurs."""
    by_field = defaultdict(list)
    for field, holder, key in places(state["game"]):
        by_field[field].append((holder, key))
    field = rng.choice(list(by_field))
    holder, key = rng.choice(by_field[field])
    elsewhere = [json.loads(rng.choice(known[field])) for _ in range(2)]
    holder[key] = rng.choice([None, *elsewhere, *mistakes(holder[key], rng)])
    return f"{field} = {holder[key]!r:.80}"


def failures(ruleset, rng):
    states, known = mid_game_states(ruleset, rng), defaultdict(dict)
    for state in states:
        for field, holder, key in places(state["game"]):
            known[field][json.dumps(holder[key])] = None
    known = {field: list(values) for field, values in known.items()}
    refused = 0
    for _ in range(EDITS):
        state = deepcopy(rng.choice(states))
        change = edit(state, known, rng)
        try:
            table = open_table(ruleset, state=state, seed=1)
        except Refused as refusal:
            refused += 1
            told = refusal.told("en")
            if not told.errors or any(UNNAMED in fault.message for fault in told.errors):
                yield f"{change}: {told.detail}"
            continue
        try:
            for _ in range(MOVES_AFTER):
                play_at_random(table, rng)
        except Exception as error:
            yield f"{change}: accepted, and then {error!r:.200}"
    assert 0 < refused < EDITS


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_edited_state_is_refused_by_name_or_plays_on(ruleset):
    assert list(failures(RULESETS[ruleset], Random(1))) == []
