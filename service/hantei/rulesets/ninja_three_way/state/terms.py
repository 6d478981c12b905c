"""The terms and field types that the state shares with commands, events and views."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import (
    MAX_CHARACTERS,
    CharacterId,
    Model,
    Name,
    Term,
    in_japanese,
    labelled,
)

from ..rules.ranking import Standing

TeamName = Annotated[Name, Meta(description="A team's name."), in_japanese("チーム: チームの名前。")]
Remark = Annotated[
    str,
    Meta(min_length=1, max_length=200, description="Why, for the log."),
    in_japanese("理由: ログに残す理由。"),
]
CharacterIds = Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)]


class Phase(Term):
    """How far the battle has got."""

    SETUP = labelled("setting up", "準備中")
    BATTLE = labelled("in battle", "イクサ中")
    OVER = labelled("the battle is over", "イクサ終了")


class CharacterKind(Term):
    """A PC, a boss-class NPC, or any other NPC."""

    PC = labelled("PC", "PC")
    BOSS = labelled("Boss-class NPC", "ボス級の NPC")
    MINION = labelled("Other NPC", "ボス級でない NPC")


class Ending(Term):
    """Whether the battle was fought until no two teams stood, or was cut short by the NM."""

    FOUGHT_OUT = labelled("fought out", "決着")
    CUT_SHORT = labelled("cut short", "切り上げ")


class Outcome(Model):
    """How the battle ended."""

    ending: Ending
    """Whether it was fought out, or the NM cut it short."""
    """終わり方: 決着がついたのか、NM が切り上げたのか。"""
    standings: list[Standing]
    """The final ranking."""
    """最終順位: イクサが終わった時点の順位。"""
    winner: TeamName | None = None
    """The team that takes the objective; null while the NM has not chosen among equals."""
    """勝利チーム: 目的を達成したチーム。同率1位から NM が選ぶまでは空です。"""
