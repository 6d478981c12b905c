"""Hero points granted, offered and spent."""

from hantei.kernel import CharacterId, Event, Name, Text

from ..rules.outcome import OUTCOMES, Outcome
from .wording import remark


class HeroPointsGranted(Event):
    """The SD granted hero points."""

    character: CharacterId
    name: Name
    points: int
    """How many."""
    hero_points: int
    """How many the character now holds."""
    reason: str | None
    """What for."""

    def describe(self) -> Text:
        return Text(
            "{name} is granted hero points: {points} more, {held} in all.{reason}",
            "{name}がヒーローポイントを{points}点得て、{held}点になりました。{reason}",
        ).format(name=self.name, points=self.points, held=self.hero_points, reason=remark(self.reason))


class HeroPointOffered(Event):
    """The actor offered a hero point to change the outcome."""

    character: CharacterId
    name: Name
    plea: str | None
    """What they hope for."""

    def describe(self) -> Text:
        return Text(
            "{name} offers a hero point.{plea}", "{name}がヒーローポイントの使用を申し出ました。{plea}"
        ).format(name=self.name, plea=remark(self.plea))


class RollKept(Event):
    """The actor let the roll stand."""

    character: CharacterId
    name: Name

    def describe(self) -> Text:
        return Text(f"{self.name} lets the roll stand.", f"{self.name}はヒーローポイントを使いません。")


class HeroPointSpent(Event):
    """The SD accepted a hero point, and set the outcome."""

    character: CharacterId
    name: Name
    rolled_outcome: Outcome
    """What the roll had come to."""
    outcome: Outcome
    """What the SD made it."""
    hero_points: int
    """How many the character has left."""
    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return Text(
            "{name} spends a hero point, and the SD sets the outcome: {after} (rolled: {before}).{reason}",
            "{name}がヒーローポイントを1点使い、結果は「{after}」です（出目は{before}）。{reason}",
        ).format(
            name=self.name,
            before=OUTCOMES[self.rolled_outcome],
            after=OUTCOMES[self.outcome],
            reason=remark(self.reason),
        )


class HeroPointDeclined(Event):
    """The SD declined a hero point, which the character keeps."""

    character: CharacterId
    name: Name
    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return Text(
            "The SD declines {name}'s hero point, and the roll stands.{reason}",
            "SD は{name}のヒーローポイントの使用を認めませんでした。結果は変わりません。{reason}",
        ).format(name=self.name, reason=remark(self.reason))
