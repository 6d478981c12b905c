"""Hero points (MC-20). The document only names them, so all of this is our ruling."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, CharacterCommand, Narration, Offer, Table, Text, between, one_of

from .. import refusals
from ..events.hero_points import (
    HeroPointDeclined,
    HeroPointOffered,
    HeroPointsGranted,
    HeroPointSpent,
    RollKept,
)
from ..rules.outcome import Outcome
from ..state import MAX_HERO_POINTS, MagicCircle, Stage
from ..view import CheckView, MagicCircleView, PersonaView
from .base import ActorAnswer, SdAnswer

VERDICTS = {True: Text("Accept", "認める"), False: Text("Decline", "認めない")}


class KeepRoll(ActorAnswer):
    """Let the roll stand, and offer no hero point."""

    """ヒーローポイントを使わず、結果をそのまま受け入れます。"""

    label = Text("Keep the roll", "結果を受け入れる")
    rules = ("MC-20",)
    stage = Stage.HERO_POINT

    def apply(self, game: MagicCircle, table: Table) -> None:
        table.emit("MC-20", RollKept(self.character, game.character(self.character).name), to=EVERYONE)
        game.open_check.stage = Stage.NARRATION


class OfferHeroPoint(ActorAnswer):
    """After the roll, offer one hero point for another outcome. It is spent only if the SD accepts."""

    """結果を変えるために、ヒーローポイント1点の使用を申し出ます。SD が認めたときだけ消費します。"""

    label = Text("Offer a hero point", "ヒーローポイントの使用を申し出る")
    rules = ("MC-20",)
    stage = Stage.HERO_POINT

    plea: Narration | None = None
    """What the actor hopes for."""
    """望む結果: ヒーローポイントと引き換えに望むこと。"""

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        if not character.hero_points:
            raise refusals.NO_HERO_POINT(name=character.name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check, actor = game.open_check, game.character(self.character)
        check.stage = Stage.HERO_POINT_RULING
        check.plea = self.plea
        if actor.secret_figures:
            table.reveal()
        table.emit("MC-20", HeroPointOffered(actor.id, actor.name, self.plea), to=EVERYONE)


class RuleOnHeroPoint(SdAnswer):
    """Accept the offered hero point and set the outcome, or decline it."""

    """ヒーローポイントの使用を認めて結果を決めるか、認めずに結果をそのままにします。"""

    label = Text("Rule on the hero point", "ヒーローポイントを裁定する")
    rules = ("MC-20",)
    stage = Stage.HERO_POINT_RULING

    accept: bool
    """Whether the point is spent."""
    """使用を認める: 認めると、ヒーローポイントを1点消費します。"""
    outcome: Outcome = Outcome.SUCCESS
    """The check's outcome, if the point is accepted."""
    """結果: 使用を認めたときの判定の結果。"""
    reason: Narration | None = None
    """A comment on the ruling."""
    """理由: 裁定に添えるコメント。"""

    @classmethod
    def offer(cls, view: MagicCircleView, check: CheckView) -> Offer[Self]:
        picks = one_of("accept", VERDICTS.items()), one_of("outcome", Outcome.options())
        return Offer(cls(check.step, accept=True), *picks)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        actor = game.character(check.actor)
        if self.accept:
            _, roll = check.rolled()
            actor.hero_points -= 1
            spent = HeroPointSpent(
                actor.id, actor.name, roll.outcome, self.outcome, actor.known_hero_points, self.reason
            )
            roll.outcome, roll.overruled = self.outcome, True
            table.emit("MC-20", spent, to=EVERYONE)
        else:
            table.emit("MC-20", HeroPointDeclined(actor.id, actor.name, self.reason), to=EVERYONE)
        check.stage = Stage.NARRATION


class GrantHeroPoints(CharacterCommand[MagicCircle, MagicCircleView]):
    """Give a character hero points."""

    """キャラクターにヒーローポイントを与えます。"""

    label = Text("Grant hero points", "ヒーローポイントを与える")
    rules = ("MC-20",)
    roles = GM_ONLY

    points: Annotated[int, Meta(ge=1, le=MAX_HERO_POINTS)] = 1
    """How many to add to those already held."""
    """ポイント: いまのヒーローポイントに加える点数。"""
    reason: Narration | None = None
    """What earned them, for the log."""
    """理由: 何に対して与えるか。ログに残ります。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        room = MAX_HERO_POINTS - character.hero_points
        return Offer(cls(character.id), between("points", 1, max(room, 1)))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        if character.hero_points + self.points > MAX_HERO_POINTS:
            raise refusals.TOO_MANY_HERO_POINTS(name=character.name, limit=MAX_HERO_POINTS)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        character.hero_points += self.points
        event = HeroPointsGranted(
            character.id, character.name, self.points, character.hero_points, self.reason
        )
        table.emit("MC-20", event, to=character.privy)
