"""What a matchup finds, and the words that its text and its chart share."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from hantei.kernel import Text

from ..book.moves import Move

TITLE: Final = Text("{first} v {second}", "{first} 対 {second}")
TERMS: Final = Text(
    "Best play without cards. A fight takes {turns:.1f} turns on average.",
    "カードなしで、双方が最善を尽くした場合です。戦闘は平均{turns:.1f}ターン続きます。",
)
CHANCE: Final = Text("{name}: {share:.1%} (wins {won:.1%})", "{name}: {share:.1%}(勝ち {won:.1%})")
UNDECIDED: Final = Text(
    "No winner: {undecided:.1%}, counted as half for each.", "勝者なし: {undecided:.1%}(半分ずつ数えます)。"
)
OPENING: Final = Text("opening", "初手")
WHOLE_FIGHT: Final = Text("whole fight", "戦闘全体")


class Verdict(Enum):
    NEVER_WORTH_IT = Text("Never worth playing", "使う価値がない")
    NEVER_OPEN = Text("Never open", "選べる場面がない")


@dataclass(frozen=True)
class MoveUse:
    move: Move
    opening: float
    """Its share of the first turn's mix."""
    overall: float
    """Its share of all turns."""
    verdict: Verdict | None

    @property
    def label(self) -> Text:
        return Text("{number} {title}", "{number} {title}").format(
            number=self.move.number, title=self.move.title
        )


@dataclass(frozen=True)
class Corner:
    """One fighter's part of the report."""

    name: Text
    won: float
    share: float
    """A fight with no winner counts as half."""
    moves: list[MoveUse]

    @property
    def chance(self) -> Text:
        return CHANCE.format(name=self.name, share=self.share, won=self.won)


@dataclass(frozen=True)
class Report:
    first: Corner
    second: Corner
    turns: float

    @property
    def undecided(self) -> float:
        return max(1 - self.first.won - self.second.won, 0)

    @property
    def title(self) -> Text:
        return TITLE.format(first=self.first.name, second=self.second.name)
