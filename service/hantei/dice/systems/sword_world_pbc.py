"""Sword World PBC: a check and a rating, each played from the top of a fresh players' deck (operation 2)."""

from collections.abc import Iterator
from dataclasses import dataclass

from hantei.dice.cup import Cup
from hantei.dice.reader import Mismatch, Reader
from hantei.dice.refusals import within
from hantei.dice.rolls import FAILURE, SUCCESS, Outcome, listed, signed, steps
from hantei.dice.system import Grammar, System
from hantei.dice.systems.dice_bot import common_grammars
from hantei.dice.systems.sword_world import AUTOMATIC_FAILURE, AUTOMATIC_SUCCESS, USUAL_CRITICAL
from hantei.kernel import Text
from hantei.rulesets.sword_world_pbc import arithmetic
from hantei.rulesets.sword_world_pbc.arithmetic import NO_CRITICAL, Suits
from hantei.rulesets.sword_world_pbc.cards import CARD_NAMES, SUIT_NAMES, Card, Suit, pack
from hantei.rulesets.sword_world_pbc.options import Options
from hantei.rulesets.sword_world_pbc.rating_table import MAX_KEY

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


def fresh_deck(cup: Cup) -> Iterator[Card]:
    """PBC-0.2: the players' 96 cards in random order, each picked by a die with a side per card left."""
    deck = pack(2, _USUAL.aces, _USUAL.fumbles)
    while deck:
        yield deck.pop(cup.die(len(deck)) - 1)


@dataclass(frozen=True, slots=True)
class Check:
    """PBC-3: base value + card against a target."""

    base_value: int
    suits: Suits
    target: int | None
    fewest_dice: int = 1

    def roll(self, cup: Cup) -> Outcome:
        card = next(fresh_deck(cup))
        score = arithmetic.score(self.base_value, [card], self.suits)
        against = [] if self.target is None else [f"目標値{self.target}"]
        working = [
            _heading("判定", f"基準値{self.base_value}", *against, suits=self.suits),
            CARD_NAMES[card].ja,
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
    fewest_dice: int = 1

    def roll(self, cup: Cup) -> Outcome:
        names, results = [], []
        for card in fresh_deck(cup):
            read = arithmetic.read(self.key, card, self.critical, self.suits)
            names.append(CARD_NAMES[card].ja)
            results.append(read.result)
            if not read.critical:
                break

        figures = f"キー{self.key}{signed(self.bonus)}", f"C値{self.critical}"
        working = [_heading("レーティング", *figures, suits=self.suits), listed(names)]
        total, criticals = arithmetic.rating_total(results, self.bonus), len(results) - 1
        if total is None:
            return Outcome(steps(*working, AUTOMATIC_FAILURE.text), fumble=True)
        if criticals or self.bonus:
            working.append(
                listed("**" if result is None else result for result in results) + signed(self.bonus)
            )
        if criticals:
            working.append(f"{criticals}回転")
        return Outcome(steps(*working, total), critical=criticals > 0)


def _heading(title: str, *figures: str, suits: Suits) -> str:
    kinds = {"グッドスート": suits.good, "デッドスート": suits.dead}
    named = [f"{kind}:{SUIT_NAMES[suit].ja}" for kind, suit in kinds.items() if suit]
    return f"{title}({'、'.join([*figures, *named])})"


def read_check(command: str) -> Check:
    reader = Reader(command)
    reader.expect("PC")
    base_value, suits = reader.amount(), _read_suits(reader)
    target = reader.amount() if reader.take(">=") else None
    reader.finish()
    return Check(base_value, suits, target)


def read_rating(command: str) -> Rating:
    reader = Reader(command)
    reader.expect("PR")
    key, bonus, suits = reader.number(), reader.modifier(), _read_suits(reader)
    critical = reader.number() if reader.take("@") else USUAL_CRITICAL
    bonus += reader.modifier()
    if suits == Suits():
        suits = _read_suits(reader)
    reader.finish()
    within(key, 0, MAX_KEY, Text("key", "キーナンバー"))
    within(critical, 3, NO_CRITICAL, Text("critical value", "クリティカル値"))
    return Rating(key, bonus, critical, suits)


def _read_suits(reader: Reader) -> Suits:
    good, dead = (_SUITS[reader.expect(*_SUITS)] if reader.take(mark) else None for mark in "GX")
    if good and good is dead:
        raise Mismatch
    return Suits(good, dead)


SWORD_WORLD_PBC = System(
    id="SwordWorldPBC",
    name="ソード・ワールドPBC",
    sort_key="そおとわあるとPBC",
    grammars=(
        Grammar("PC[-+0-9(]", read_check, CHECK_HELP),
        Grammar("PR[0-9(]", read_rating, RATING_HELP),
        *common_grammars(),
    ),
)
