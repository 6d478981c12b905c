"""Hero points (MC-20). The document only names them, so all of this is our ruling."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    StepId,
    Table,
    Text,
    between,
    find,
    one_of,
)

from .. import refusals
from ..events.hero_points import (
    HeroPointDeclined,
    HeroPointOffered,
    HeroPointsGranted,
    HeroPointSpent,
    RollKept,
)
from ..rules.guards import check_at, my_check, the_actor
from ..rules.outcome import OUTCOMES, Outcome
from ..state import MAX_HERO_POINTS, MagicCircle, Stage
from ..view import MagicCircleView

VERDICTS = {True: Text("Accept", "認める"), False: Text("Decline", "認めない")}


class KeepRoll(Command[MagicCircle, MagicCircleView]):
    """Let the roll stand, and offer no hero point."""

    label = Text("Keep the roll", "結果を受け入れる")
    rules = ("MC-20",)

    step: StepId
    character: CharacterId

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        return (Offer(cls(check.step, check.character)) for check in my_check(view, Stage.HERO_POINT))

    def check(self, view: MagicCircleView) -> None:
        the_actor(view, check_at(view, self.step, Stage.HERO_POINT), self.character)

    def apply(self, game: MagicCircle, table: Table) -> None:
        table.emit("MC-20", RollKept(self.character, game.character(self.character).name), to=EVERYONE)
        game.open_check.stage = Stage.NARRATION


class OfferHeroPoint(Command[MagicCircle, MagicCircleView]):
    """After the roll, offer one hero point for another outcome. It is spent only if the SD accepts."""

    label = Text("Offer a hero point", "ヒーローポイントの使用を申し出る")
    rules = ("MC-20",)

    step: StepId
    character: CharacterId
    plea: Narration | None = None
    """What the actor hopes for."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        return (Offer(cls(check.step, check.character)) for check in my_check(view, Stage.HERO_POINT))

    def check(self, view: MagicCircleView) -> None:
        the_actor(view, check_at(view, self.step, Stage.HERO_POINT), self.character)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check, actor = game.open_check, game.character(self.character)
        check.stage = Stage.HERO_POINT_RULING
        check.plea = self.plea
        table.emit("MC-20", HeroPointOffered(actor.id, actor.name, self.plea), to=EVERYONE)


class RuleOnHeroPoint(Command[MagicCircle, MagicCircleView]):
    """Accept the offered hero point and set the outcome, or decline it."""

    label = Text("Rule on the hero point", "ヒーローポイントを裁定する")
    rules = ("MC-20",)
    roles = GM_ONLY

    step: StepId
    accept: bool
    """Whether the point is spent."""
    outcome: Outcome = Outcome.SUCCESS
    """The check's outcome, if it is."""
    reason: Narration | None = None
    """A comment on the ruling."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("rule-on-hero-point"):
            picks = one_of("accept", VERDICTS.items()), one_of("outcome", OUTCOMES.items())
            yield Offer(cls(wait.step, accept=True), *picks)

    def check(self, view: MagicCircleView) -> None:
        check_at(view, self.step, Stage.HERO_POINT_RULING)

    def apply(self, game: MagicCircle, table: Table) -> None:
        check = game.open_check
        actor = game.character(check.actor)
        if self.accept:
            _, roll = check.rolled()
            actor.hero_points -= 1
            spent = HeroPointSpent(
                actor.id, actor.name, roll.outcome, self.outcome, actor.hero_points, self.reason
            )
            roll.outcome, roll.overruled = self.outcome, True
            table.emit("MC-20", spent, to=EVERYONE)
        else:
            table.emit("MC-20", HeroPointDeclined(actor.id, actor.name, self.reason), to=EVERYONE)
        check.stage = Stage.NARRATION


class GrantHeroPoints(Command[MagicCircle, MagicCircleView]):
    """Give a character hero points."""

    label = Text("Grant hero points", "ヒーローポイントを与える")
    rules = ("MC-20",)
    roles = GM_ONLY

    character: CharacterId
    points: Annotated[int, Meta(ge=1, le=MAX_HERO_POINTS)] = 1
    """How many."""
    reason: Narration | None = None
    """What for."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for character in view.characters:
            room = MAX_HERO_POINTS - character.hero_points
            yield Offer(cls(character.id), between("points", 1, max(room, 1)))

    def check(self, view: MagicCircleView) -> None:
        character = find(view.characters, self.character)
        if character.hero_points + self.points > MAX_HERO_POINTS:
            raise refusals.TOO_MANY_HERO_POINTS(name=character.name, limit=MAX_HERO_POINTS)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        character.hero_points += self.points
        event = HeroPointsGranted(
            character.id, character.name, self.points, character.hero_points, self.reason
        )
        table.emit("MC-20", event, to=EVERYONE)
