"""Hero points granted, offered and spent."""

from hantei.kernel import CharacterEvent, Text

from ..rules.outcome import Outcome
from .base import PersonaEvent


class HeroPointsGranted(PersonaEvent):
    """The SD granted hero points."""

    sentence = Text(
        "{name} is granted hero points: {points} more, {hero_points} in all.",
        "{name}がヒーローポイントを{points}点得て、{hero_points}点になりました。",
    )

    points: int
    """How many were added."""
    hero_points: int
    """How many the character now holds."""
    reason: str | None
    """What earned them."""


class HeroPointOffered(PersonaEvent):
    """The actor offered a hero point to change the outcome."""

    sentence = Text("{name} offers a hero point.", "{name}がヒーローポイントの使用を申し出ました。")
    own_words = "plea"

    plea: str | None
    """What they hope for."""


class RollKept(CharacterEvent):
    """The actor let the roll stand."""

    sentence = Text("{name} lets the roll stand.", "{name}はヒーローポイントを使いません。")


class HeroPointSpent(PersonaEvent):
    """The SD accepted a hero point, and set the outcome."""

    sentence = Text(
        "{name} spends a hero point, and the SD sets the outcome: {outcome} (rolled: {rolled_outcome}).",
        "{name}がヒーローポイントを1点使い、結果は「{outcome}」です（出目は{rolled_outcome}）。",
    )

    rolled_outcome: Outcome
    """What the roll had come to."""
    outcome: Outcome
    """What the SD made it."""
    hero_points: int
    """How many the character has left; 0 if that is secret."""
    reason: str | None
    """The SD's comment."""


class HeroPointDeclined(PersonaEvent):
    """The SD declined a hero point, which the character keeps."""

    sentence = Text(
        "The SD declines {name}'s hero point, and the roll stands.",
        "SD は{name}のヒーローポイントの使用を認めませんでした。結果は変わりません。",
    )

    reason: str | None
    """The SD's comment."""


class HeroPointsBrought(CharacterEvent):
    """A character joined with hero points from another table."""

    sentence = Text(
        "{name} brings hero points: {hero_points}.", "{name}はヒーローポイントを{hero_points}点持っています。"
    )

    hero_points: int
    """How many the character holds."""
