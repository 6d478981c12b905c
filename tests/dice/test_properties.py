"""No input makes the language crash or hang, and its arithmetic agrees with exact fractions."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from hantei.dice.limits import MAX_ANSWER, MAX_DRAWS
from hantei.dice.original_table import OriginalTable
from hantei.dice.query import RollDice
from hantei.dice.roller import ChatDie, Roller
from hantei.dice.systems import SYSTEMS
from hantei.kernel import Refused

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
PIECES = [
    *"0123456789+-*/()[]<>=!@$?,{} \n　DBRUSCKHNFVM６ｄ（ー≦あ①²ßſ\ufeff",
    *("66", "200", "10000", "9" * 40, "KH", "DL", "MAX", "TY", "TZ", "x3 ", "x100 ", "choice", "(" * 20),
]


def seeded_roller(rng):
    return Roller(lambda count, sides: [rng.randint(1, sides) for _ in range(count)])


def rolls_or_refuses(system, typed, rng):
    roller = seeded_roller(rng)
    try:
        text = system.read(typed).roll(roller).text
    except Refused as refused:
        assert refused.told("en").status == refused.told("ja").status == 422
        return False
    assert 0 < len(text) <= MAX_ANSWER
    assert len(roller.rolled) <= MAX_DRAWS
    assert re.match(system.command_pattern, typed, re.IGNORECASE)
    return True


def test_mutated_commands_roll_or_are_refused():
    rng, rolled = Random(1), 0
    for _ in range(10_000):
        system = rng.choice(list(SYSTEMS.values()))
        typed = rng.choice(list(system.examples))
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(typed))
            typed = (
                typed[:at]
                + rng.choice(PIECES) * rng.choice([0, 1, 1, 1, 2, 90])
                + typed[at + rng.randint(0, 1) :]
            )
        rolled += rolls_or_refuses(system, typed, rng)
    assert 1_000 < rolled < 9_000


@seeded
@given(st.sampled_from(list(SYSTEMS.values())), st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_rolls_or_is_refused(system, typed):
    rolls_or_refuses(system, typed, Random(1))


@seeded
@given(st.lists(st.sampled_from([*PIECES, "\n1D2\n", "\nD66\n", "\n1:", "\n2:", "\r"])).map("".join))
def test_any_table_rolls_or_is_refused(written):
    with suppress(Refused):
        table = OriginalTable.read(written)
        assert table.roll(seeded_roller(Random(1))).text.startswith(table.name)


def nearest(exact):
    return int(math.copysign(math.floor(abs(exact) + Fraction(1, 2)), exact))


def combined(parts):
    (left, a), symbol, (right, b) = parts
    if symbol in "+-*":
        return f"({left}{symbol}{right})", {"+": a + b, "-": a - b, "*": a * b}[symbol]
    if b == 0:
        return f"(-{left})", -a
    rounded = {"F": math.floor, "U": math.ceil, "R": nearest}[symbol]
    return f"({left}/{right}{symbol})", rounded(Fraction(a, b))


formulas = st.recursive(
    st.integers(-20, 20).map(lambda number: (str(number), number)),
    lambda inner: st.tuples(inner, st.sampled_from("+-*FUR"), inner).map(combined),
    max_leaves=8,
)


@seeded
@given(formulas)
def test_arithmetic_is_exact(formula):
    written, value = formula
    assert RollDice(command=f"C{written}").answer().text.endswith(f" ＞ {value}")
    assert RollDice(command=f"1D1*{written}").answer().text.endswith(f" ＞ {value}")


@seeded
@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=5),
    st.sampled_from([(">=", int.__ge__), ("<", int.__lt__), ("=", int.__eq__), ("!=", int.__ne__)]),
    st.lists(st.integers(1, 6), min_size=1, max_size=4),
)
def test_a_combination_is_called_when_some_order_of_the_dice_meets_it(faces, comparison, wanted):
    symbol, holds = comparison
    command = f"N{len(faces)}[{symbol}{''.join(map(str, wanted))}+]"
    result = RollDice(system="NinjaSlayer2", command=command, dice=[ChatDie(6, f) for f in faces]).answer()
    there = any(all(map(holds, order, wanted)) for order in permutations(faces, len(wanted)))
    assert ("追加判定成功" in result.text) == there
