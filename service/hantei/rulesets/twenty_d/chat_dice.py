"""The 20D System: an enemy's stance, adrenaline, a weapon's cooldown and a day's reading."""

from dataclasses import dataclass

from hantei.dice import (
    DiceSystem,
    Grammar,
    NoMatch,
    Outcome,
    Parser,
    Roller,
    comma_separated,
    in_range,
    signed,
    steps,
)
from hantei.kernel import Text

from .rules.arithmetic import adrenaline, cooldown, reading, stance

HOURS_IN_A_DAY = 24
MAX_FIGURE = 9_999
"""Of stars, vigor, meteors and books."""


@dataclass(frozen=True, slots=True)
class EnemyStance:
    """TD-10: one D6 gives an enemy's stance, and the stance its successes."""

    stars: int
    bonus: int
    vigor: int | None
    meteors: int | None
    min_dice: int = 1

    def roll(self, roller: Roller) -> Outcome:
        face = roller.die()
        rated = stance.rate_enemy(self.stars, face, vigor=self.vigor, meteors=self.meteors, bonus=self.bonus)
        rate = rated.rate
        stances = dict.fromkeys(each.label.ja for each in (rated.rolled_stance, rated.stance))
        changes = {"流星": -rate.meteor_cost, "活力": rate.vigor_regained - rate.vigor_cost}
        upkeep = "、".join(name + signed(change) for name, change in changes.items() if change)
        return Outcome(
            steps(
                f"スタンス(星{self.stars})",
                face,
                "→".join(stances) + (f"({upkeep})" if upkeep else ""),
                f"サクセス{rated.successes}{'(活力が上限)' if rated.capped else ''}{signed(self.bonus)}",
                f"達成値{rated.achievement}",
            )
        )


@dataclass(frozen=True, slots=True)
class Adrenaline:
    """TD-7: a wound buys a D6, which recovers fatigue or offers boosters."""

    min_dice: int = 1

    def roll(self, roller: Roller) -> Outcome:
        face = roller.die()
        if trade := adrenaline.TRADES.get(face):
            effect = f"疲労{trade.price}につきブースターを1回復できる({trade.limit}まで)"
        else:
            effect = f"疲労を{adrenaline.fatigue_recovered(face)}回復"
        return Outcome(steps(f"アドレナリン(負傷{adrenaline.WOUND_COST})", face, effect))


@dataclass(frozen=True, slots=True)
class Cooldown:
    """TD-2.2: a round's D6 is added to an overheated weapon's gauge."""

    gauge: int
    min_dice: int = 1

    def roll(self, roller: Roller) -> Outcome:
        face = roller.die()
        gauge = cooldown.cooled(self.gauge, face)
        cool = cooldown.is_cool(gauge)
        verdict = Outcome("次のラウンドから使用可能" if cool else "冷却中", success=cool)
        return verdict.after(f"クールダウン(ゲージ{self.gauge})", face, f"{gauge}/{cooldown.COOLDOWN_CELLS}")


@dataclass(frozen=True, slots=True)
class Reading:
    """TD-11.3: a day's hours give dice, whose total each book gains."""

    hours: int
    books: int

    @property
    def min_dice(self) -> int:
        return reading.reading_dice(self.hours)

    def roll(self, roller: Roller) -> Outcome:
        faces = roller.roll(self.min_dice)
        gain = reading.reading_gain(sum(faces), self.books)
        heading = f"読書({self.hours}時間、{self.books}冊)"
        working = f"{sum(faces)}[{comma_separated(faces)}]{signed(gain - sum(faces))}"
        return Outcome(steps(heading, working, f"{'各' if self.books > 1 else ''}{gain}マス進む"))


def read_stance(command: str) -> EnemyStance:
    parser = Parser(command)
    parser.expect("ES")
    stars, bonus = parser.number(), parser.modifier()
    figures: dict[str, int] = {}
    while (letter := parser.accept("V", "M")) and letter not in figures:
        figures[letter] = parser.number()
        bonus += parser.modifier()
    if letter:
        raise NoMatch
    parser.finish()
    for figure in (stars, *figures.values()):
        in_range(figure, 0, MAX_FIGURE, Text("stars, vigor and meteors", "星・活力・流星"))
    return EnemyStance(stars, bonus, figures.get("V"), figures.get("M"))


def read_adrenaline(command: str) -> Adrenaline:
    if command != "AD":
        raise NoMatch
    return Adrenaline()


def read_cooldown(command: str) -> Cooldown:
    parser = Parser(command)
    parser.expect("CD")
    gauge = 0 if parser.finished else parser.number()
    parser.finish()
    return Cooldown(in_range(gauge, 0, cooldown.COOLDOWN_CELLS - 1, Text("gauge", "ゲージ")))


def read_reading(command: str) -> Reading:
    parser = Parser(command)
    parser.expect("RD")
    hours = parser.number()
    books = parser.number() if parser.accept("B") else 1
    parser.finish()
    return Reading(
        in_range(hours, reading.FIRST_DIE_HOURS, HOURS_IN_A_DAY, Text("hours of reading", "読書時間")),
        in_range(books, 1, MAX_FIGURE, Text("number of books", "冊数")),
    )


STANCE_HELP = {
    "ES5+2": "星5、ボーナス2の敵のスタンスを決め、達成値を出します",
    "ES5+2V6M1": "V は残りの活力、M は残りの流星。足りなければスタンスが下がります",
}
ADRENALINE_HELP = {"AD": "アドレナリン。負傷1と引き換えに、疲労かブースターを回復します"}
COOLDOWN_HELP = {"CD2": "クールダウン。現在のゲージ(省くと0)に 1D6 を加えます"}
READING_HELP = {"RD17B2": "読書。17時間で2冊を同時に読みます。B を省くと1冊です"}

TWENTY_D = DiceSystem(
    id="TwentyD",
    name="20Dシステム",
    sort_key="にしゆうていしすてむ",
    grammars=(
        Grammar("ES[0-9(]", read_stance, STANCE_HELP),
        Grammar("AD", read_adrenaline, ADRENALINE_HELP),
        Grammar("CD", read_cooldown, COOLDOWN_HELP),
        Grammar("RD[0-9(]", read_reading, READING_HELP),
    ),
)
