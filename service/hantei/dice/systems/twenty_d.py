"""The 20D System: an enemy's stance, adrenaline, a weapon's cooldown and a day's reading."""

from dataclasses import dataclass

from hantei.dice.cup import Cup
from hantei.dice.reader import Mismatch, Reader
from hantei.dice.refusals import within
from hantei.dice.rolls import Outcome, listed, signed, steps
from hantei.dice.system import Grammar, System
from hantei.dice.systems.dice_bot import common_grammars
from hantei.kernel import Text
from hantei.rulesets.twenty_d.arithmetic import adrenaline, cooldown, reading, stance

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
    fewest_dice: int = 1

    def roll(self, cup: Cup) -> Outcome:
        face = cup.die()
        rated = stance.rate_enemy(self.stars, face, vigor=self.vigor, meteors=self.meteors, bonus=self.bonus)
        rate = rated.rate
        stances = dict.fromkeys(stance.RATES[each].name.ja for each in (rated.rolled_stance, rated.stance))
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

    fewest_dice: int = 1

    def roll(self, cup: Cup) -> Outcome:
        face = cup.die()
        if trade := adrenaline.TRADES.get(face):
            effect = f"疲労{trade.price}につきブースターを1回復できる({trade.limit}まで)"
        else:
            effect = f"疲労を{adrenaline.fatigue_recovered(face)}回復"
        return Outcome(steps(f"アドレナリン(負傷{adrenaline.WOUND_COST})", face, effect))


@dataclass(frozen=True, slots=True)
class Cooldown:
    """TD-2.2: a round's D6 is added to an overheated weapon's gauge."""

    gauge: int
    fewest_dice: int = 1

    def roll(self, cup: Cup) -> Outcome:
        face = cup.die()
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
    def fewest_dice(self) -> int:
        return reading.reading_dice(self.hours)

    def roll(self, cup: Cup) -> Outcome:
        faces = cup.roll(self.fewest_dice)
        gain = reading.reading_gain(sum(faces), self.books)
        heading = f"読書({self.hours}時間、{self.books}冊)"
        working = f"{sum(faces)}[{listed(faces)}]{signed(gain - sum(faces))}"
        return Outcome(steps(heading, working, f"{'各' if self.books > 1 else ''}{gain}マス進む"))


def read_stance(command: str) -> EnemyStance:
    reader = Reader(command)
    reader.expect("ES")
    stars, bonus = reader.number(), reader.modifier()
    figures: dict[str, int] = {}
    while (letter := reader.take("V", "M")) and letter not in figures:
        figures[letter] = reader.number()
        bonus += reader.modifier()
    if letter:
        raise Mismatch
    reader.finish()
    for figure in (stars, *figures.values()):
        within(figure, 0, MAX_FIGURE, Text("stars, vigor and meteors", "星・活力・流星"))
    return EnemyStance(stars, bonus, figures.get("V"), figures.get("M"))


def read_adrenaline(command: str) -> Adrenaline:
    if command != "AD":
        raise Mismatch
    return Adrenaline()


def read_cooldown(command: str) -> Cooldown:
    reader = Reader(command)
    reader.expect("CD")
    gauge = 0 if reader.finished else reader.number()
    reader.finish()
    return Cooldown(within(gauge, 0, cooldown.COOLDOWN_CELLS - 1, Text("gauge", "ゲージ")))


def read_reading(command: str) -> Reading:
    reader = Reader(command)
    reader.expect("RD")
    hours = reader.number()
    books = reader.number() if reader.take("B") else 1
    reader.finish()
    return Reading(
        within(hours, reading.FIRST_DIE_HOURS, HOURS_IN_A_DAY, Text("hours of reading", "読書時間")),
        within(books, 1, MAX_FIGURE, Text("number of books", "冊数")),
    )


STANCE_HELP = {
    "ES5+2": "星5、ボーナス2の敵のスタンスを決め、達成値を出します",
    "ES5+2V6M1": "V は残りの活力、M は残りの流星。足りなければスタンスが下がります",
}
ADRENALINE_HELP = {"AD": "アドレナリン。負傷1と引き換えに、疲労かブースターを回復します"}
COOLDOWN_HELP = {"CD2": "クールダウン。現在のゲージ(省くと0)に 1D6 を加えます"}
READING_HELP = {"RD17B2": "読書。17時間で2冊を同時に読みます。B を省くと1冊です"}

TWENTY_D = System(
    id="TwentyD",
    name="20Dシステム",
    sort_key="にしゆうていしすてむ",
    grammars=(
        Grammar("ES[0-9(]", read_stance, STANCE_HELP),
        Grammar("AD", read_adrenaline, ADRENALINE_HELP),
        Grammar("CD", read_cooldown, COOLDOWN_HELP),
        Grammar("RD[0-9(]", read_reading, READING_HELP),
        *common_grammars(),
    ),
)
