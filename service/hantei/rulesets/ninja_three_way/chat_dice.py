"""Ninja Slayer TRPG, second edition: pools against a difficulty, with further tests, and Wasshoi!"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from hantei.dice import (
    Condition,
    DiceSystem,
    Grammar,
    LeftOut,
    NoMatch,
    Outcome,
    Parser,
    Pool,
    Roller,
    comma_separated,
    in_range,
    steps,
    too_many,
)
from hantei.kernel import Text

DIFFICULTIES = {"K": 2, "E": 3, "N": 4, "H": 5, "UH": 6, "U": 6}
"""The lowest face that succeeds, from Kids to Ultra-hard."""
FACES = range(1, 7)
MAX_CHECKS = 20
MAX_TESTS = 10

CHECK_HELP = {
    "N6": "難易度 Normal でダイス6個の判定。難易度は K、E、N、H、U(UH)",
    "N3,3,H2": "続けて判定します。難易度を省くと直前と同じです",
    "N6[S]": "サツバツ判定として6の目を数えます。[S5] なら5以上。[C] はクリティカル判定",
    "N6[S65/665+]": "6,5以上がそろえばサツバツ！、6,6,5以上ならナムアミダブツ！。[S65+] や [C65+] も使えます",
    "N6[>=5][=44+]": "追加判定。条件に合う目を数えます。+ を付けると、その目がそろったかを調べます",
}
WASSHOI_HELP = {"WS8": "Wasshoi!判定。2D6 が8以下ならニンジャスレイヤーが現れます"}
TABLES_HELP = {"SB": "表を引くコマンド(SB、WSE、NRS)は、意図的に収録していません"}

TABLES_LEFT_OUT = LeftOut(
    "SB、WSE、NRS の表は出版元の文章のため、Hantei には意図的に収録していません。"
    "ルールブックの表を使ってください"
)

_TABLE_COMMAND = re.compile(r"(SB|WSE)(@.+)?|NRS([_@].+)?")
_TEST = re.compile(r"([^]]+)]")
_COMBINATIONS = re.compile(r"([1-6]+)(?:/([1-6]+))?\+")
_NAMES = {"S": ("サツバツ判定", "サツバツ！"), "C": ("クリティカル判定", "クリティカル！")}
_OTHER_NAMES = ("追加判定", "追加判定成功！")


class Count(NamedTuple):
    """A test that reports the faces that meet a condition: `[S5]`."""

    label: str
    condition: Condition

    def report(self, faces: list[int]) -> str | None:
        met = sorted(filter(self.condition.holds, faces), reverse=True)
        return f"{self.label}:{len(met)}" + (f"[{comma_separated(met)}]" if met else "")


class Combination:
    """Conditions of one kind, each of which must be met by a die of its own: the `65+` of `[S65+]`.

    By Hall's theorem they are, unless some of them outnumber the dice that meet any of those. With one kind
    of comparison it is enough to try each condition alone, and each together with all the stricter ones.
    """

    def __init__(self, comparison: str, digits: str) -> None:
        wanted = Counter(frozenset(filter(Condition(comparison, int(d)).holds, FACES)) for d in digits)
        self._least = dict(wanted)
        """How many dice must show one of these faces."""
        so_far: frozenset[int] = frozenset()
        dice = 0
        for faces in sorted(wanted, key=len):
            so_far, dice = so_far | faces, dice + wanted[faces]
            self._least[so_far] = dice
        self._dice = dice

    def is_among(self, thrown: list[int]) -> bool:
        return len(thrown) >= self._dice and all(
            sum(map(thrown.count, faces)) >= least for faces, least in self._least.items()
        )


class Call(NamedTuple):
    """A test that calls out the first of its combinations that is there: `[S65/665+]`."""

    calls: tuple[tuple[str, Combination], ...]

    def report(self, faces: list[int]) -> str | None:
        return next((call for call, combination in self.calls if combination.is_among(faces)), None)


@dataclass(frozen=True, slots=True)
class Checks:
    pools: tuple[tuple[Pool, Condition], ...]
    tests: tuple[Count | Call, ...]

    @property
    def min_dice(self) -> int:
        return sum(pool.size for pool, _ in self.pools)

    def roll(self, roller: Roller) -> Outcome:
        throws = [(pool, difficulty, roller.roll(pool.size)) for pool, difficulty in self.pools]
        succeeded = any(self._succeeds(face, difficulty) for _, difficulty, faces in throws for face in faces)
        text = "".join(self._line(*throw) for throw in throws)
        return Outcome(text, success=succeeded, failure=not succeeded)

    def _succeeds(self, face: int, difficulty: Condition) -> bool:
        """BCDice flags a success for a face that any test counts, even one below the difficulty."""
        counts = (test.condition for test in self.tests if isinstance(test, Count))
        return any(condition.holds(face) for condition in (difficulty, *counts))

    def _line(self, pool: Pool, difficulty: Condition, faces: list[int]) -> str:
        reports = [
            f"成功数:{sum(map(difficulty.holds, faces))}",
            *(test.report(faces) for test in self.tests),
        ]
        return (
            steps(f"({pool}{difficulty})", comma_separated(faces), ", ".join(filter(None, reports))) + " \n"
        )


@dataclass(frozen=True, slots=True)
class Wasshoi:
    """Ninja Slayer appears if 2D6 is at most the target. As in BCDice, that is the roller's failure."""

    target: int
    min_dice: int = 2

    def roll(self, roller: Roller) -> Outcome:
        faces = roller.roll(2)
        total = sum(faces)
        appears = total <= self.target
        verdict = "ニンジャスレイヤーが現れる" if appears else "ニンジャスレイヤーは現れない"
        working = f"Wasshoi!判定(2D6<={self.target})", f"{total}[{comma_separated(faces)}]", total
        return Outcome(steps(*working, verdict), success=not appears, failure=appears)


def read_checks(command: str) -> Checks:
    parser = Parser(command)
    difficulty = parser.expect(*DIFFICULTIES)
    sized = [(parser.number(), difficulty)]
    while parser.accept(","):
        difficulty = parser.accept(*DIFFICULTIES) or difficulty
        sized.append((parser.number(), difficulty))
    tests = []
    while parser.accept("["):
        tests.append(_read_test(parser.match(_TEST)[1]))
    parser.finish()
    if len(sized) > MAX_CHECKS:
        raise too_many(Text("checks in a row", "続けて行う判定の数"), MAX_CHECKS)
    if len(tests) > MAX_TESTS:
        raise too_many(Text("further tests", "追加判定の数"), MAX_TESTS)
    pools = ((Pool(size, "B", 6).checked(), Condition(">=", DIFFICULTIES[name])) for size, name in sized)
    return Checks(tuple(pools), tuple(tests))


def _read_test(written: str) -> Count | Call:
    parser = Parser(written)
    kind = parser.accept(*_NAMES)
    comparison = ">=" if kind else parser.comparison()
    if not comparison:
        raise NoMatch
    label, call = _NAMES.get(kind, _OTHER_NAMES)

    test: Count | Call
    if found := parser.optional(lambda: parser.match(_COMBINATIONS)):
        if found[2] and kind != "S":
            raise NoMatch
        greater = [(f"ナムアミダブツ！[{written}]", Combination(comparison, found[2]))] if found[2] else []
        test = Call((*greater, (f"{call}[{written}]", Combination(comparison, found[1]))))
    else:
        face = 6 if kind and parser.finished else parser.number()
        before, bracket, _ = written.partition("(")
        test = Count(f"{label}[{before}{face if bracket else ''}]", Condition(comparison, face))
    parser.finish()
    return test


def read_wasshoi(command: str) -> Wasshoi:
    parser = Parser(command)
    parser.expect("WS")
    target = parser.number()
    parser.finish()
    return Wasshoi(in_range(target, 1, 12, Text("target of a Wasshoi! check", "Wasshoi!判定の目標値")))


def read_table(command: str) -> LeftOut:
    if not _TABLE_COMMAND.fullmatch(command):
        raise NoMatch
    return TABLES_LEFT_OUT


NINJA_SLAYER_2 = DiceSystem(
    id="NinjaSlayer2",
    name="ニンジャスレイヤーTRPG 2版",
    sort_key="にんしやすれいやあTRPG2",
    grammars=(
        Grammar("(UH|[KENHU])[0-9(]", read_checks, CHECK_HELP),
        Grammar("WS[0-9(]", read_wasshoi, WASSHOI_HELP),
        Grammar("SB|WSE|NRS", read_table, TABLES_HELP),
    ),
    version_note=(
        "The labels of further tests, such as サツバツ判定[S], are those of a later BCDice, as are "
        "combinations ([S65+]) and mixed difficulties (N3,H2). WS answers in Hantei's own words. "
        "SB, WSE and NRS are left out on purpose, since they quote the publisher's tables."
    ),
)
