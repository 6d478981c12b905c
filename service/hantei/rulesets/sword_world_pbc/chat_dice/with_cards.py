"""Sword World PBC: a check and a rating, each played from the top of a fresh players' deck (operation 2)."""

from collections.abc import Iterator
from dataclasses import dataclass

from hantei.dice import (
    FAILURE,
    SUCCESS,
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

from ..options import Options
from ..rules import arithmetic
from ..rules.arithmetic import NO_CRITICAL, Suits
from ..rules.rating_table import MAX_KEY
from ..state.cards import Card, Suit, pack
from .with_dice import AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, LOWEST_CRITICAL, USUAL_CRITICAL

CHECK_HELP = {
    "PC4>=12": "基準値4、目標値12の判定。毎回、新しい96枚の山札から1枚めくります。目標値は省けます",
    "PC4XC>=12": "X でデッドスートを指定します。スートは S、H、D、C",
}
RATING_HELP = {
    "PR20+5GH": "キーナンバー20、ボーナス5、グッドスートがハートのレーティング",
    "PR20+5GHXS@9": "@ はクリティカル値(省くと10、13でなし)。エースかグッドスートでだけ回ります",
}

_USUAL = Options()
_SUITS = {suit[0]: suit for suit in Suit}


def fresh_deck(roller: Roller) -> Iterator[Card]:
    """PBC-0.2: the players' 96 cards in random order, each picked by a die with a side per card left."""
    deck = pack(2, _USUAL.aces, _USUAL.fumbles)
    while deck:
        yield deck.pop(roller.die(len(deck)) - 1)


@dataclass(frozen=True, slots=True)
class Check:
    """PBC-3: base value + card against a target."""

    base_value: int
    suits: Suits
    target: int | None
    min_dice: int = 1

    def roll(self, roller: Roller) -> Outcome:
        card = next(fresh_deck(roller))
        score = arithmetic.score(self.base_value, [card], self.suits)
        against = [] if self.target is None else [f"目標値{self.target}"]
        working = [
            _heading("判定", f"基準値{self.base_value}", *against, suits=self.suits),
            card.label.ja,
        ]
        if score.ace or score.fumble:
            return (AUTOMATIC_SUCCESS if score.ace else AUTOMATIC_FAILURE).after(*working)
        if self.target is None:
            return Outcome(steps(*working, score.total))
        return (SUCCESS if score.reaches(self.target) else FAILURE).after(*working, score.total)


@dataclass(frozen=True, slots=True)
class Rating:
    """PBC-4: a card stands for the roll, and each critical turns up another."""

    key: int
    bonus: int
    critical: int
    suits: Suits
    min_dice: int = 1

    def roll(self, roller: Roller) -> Outcome:
        names, results = [], []
        for card in fresh_deck(roller):
            read = arithmetic.read(self.key, card, self.critical, self.suits)
            names.append(card.label.ja)
            results.append(read.result)
            if not read.critical:
                break

        figures = f"キー{self.key}{signed(self.bonus)}", f"C値{self.critical}"
        working = [_heading("レーティング", *figures, suits=self.suits), comma_separated(names)]
        total, criticals = arithmetic.rating_total(results, self.bonus), len(results) - 1
        if total is None:
            return Outcome(steps(*working, AUTOMATIC_FAILURE.text), fumble=True)
        if criticals or self.bonus:
            working.append(
                comma_separated("**" if result is None else result for result in results) + signed(self.bonus)
            )
        if criticals:
            working.append(f"{criticals}回転")
        return Outcome(steps(*working, total), critical=criticals > 0)


def _heading(title: str, *figures: str, suits: Suits) -> str:
    kinds = {"グッドスート": suits.good, "デッドスート": suits.dead}
    named = [f"{kind}:{suit.label.ja}" for kind, suit in kinds.items() if suit]
    return f"{title}({'、'.join([*figures, *named])})"


def read_check(command: str) -> Check:
    parser = Parser(command)
    parser.expect("PC")
    base_value, suits = parser.amount(), _read_suits(parser)
    target = parser.amount() if parser.accept(">=") else None
    parser.finish()
    return Check(base_value, suits, target)


def read_rating(command: str) -> Rating:
    parser = Parser(command)
    parser.expect("PR")
    key, bonus, suits = parser.number(), parser.modifier(round_up=True), _read_suits(parser)
    critical = parser.number() if parser.accept("@") else USUAL_CRITICAL
    bonus += parser.modifier(round_up=True)
    if suits == Suits():
        suits = _read_suits(parser)
    parser.finish()
    in_range(key, 0, MAX_KEY, Text("key", "キーナンバー"))
    in_range(critical, LOWEST_CRITICAL, NO_CRITICAL, Text("critical value", "クリティカル値"))
    return Rating(key, bonus, critical, suits)


def _read_suits(parser: Parser) -> Suits:
    good, dead = (_SUITS[parser.expect(*_SUITS)] if parser.accept(mark) else None for mark in "GX")
    if good and good is dead:
        raise NoMatch
    return Suits(good, dead)


SWORD_WORLD_PBC = DiceSystem(
    id="SwordWorldPBC",
    name="ソード・ワールドPBC",
    sort_key="そおとわあるとPBC",
    grammars=(
        Grammar("PC[-+0-9(]", read_check, CHECK_HELP),
        Grammar("PR[0-9(]", read_rating, RATING_HELP),
    ),
)
