"""Scenarios, stock and experience."""

from hantei.kernel import CharacterEvent, Event, Term, Text, labelled

from ..state.sheet import Skill


class StockCause(Term):
    """Why stock changed."""

    SPENT = labelled("spent", "使用")
    BOUGHT = labelled("bought with experience", "経験点で購入")
    GRANTED = labelled("granted by the master", "マスターが付与")
    CONFISCATED = labelled("confiscated by the master", "マスターが没収")
    DEAD_CARDS = labelled("earned by two dead cards", "デッドカード2枚で獲得")
    DEAD_STOCK = labelled("earned by dead stock", "デッドストックで獲得")


class StockChanged(CharacterEvent):
    """A character's stock went up or down."""

    sentence = Text(
        "{name}'s stock is {cause} ({before} → {after}).", "{name}のストック: {cause}({before} → {after})。"
    )

    cause: StockCause
    """What changed the stock."""
    before: int
    """What it was."""
    after: int
    """What it is."""


class ExperienceGained(CharacterEvent):
    """A character earned experience."""

    sentence = Text("{name} earns {amount} experience.", "{name}が経験点を{amount}点得ました。")

    amount: int
    """How many experience points were earned."""


class SkillRaised(CharacterEvent):
    """A character bought a skill's next level."""

    sentence = Text(
        "{name} reaches {skill} {level} for {cost} experience.",
        "{name}が経験点{cost}点で{skill}技能をレベル{level}にしました。",
    )

    skill: Skill
    """The skill that went up a level."""
    level: int
    """Its new level."""
    cost: int
    """The experience spent."""


class ScenarioStarted(Event):
    """A scenario began: hands are dealt, and stock is base stock."""

    sentence = Text("Scenario {scenario} begins.", "シナリオ{scenario}を開始します。")

    scenario: int
    """Its number, from 1."""


class ScenarioEnded(Event):
    """A scenario ended: all cards are back in their decks, and stock is base stock."""

    sentence = Text(
        "Scenario {scenario} ends, and stock returns to base stock.",
        "シナリオ{scenario}が終了し、ストックは基本ストックに戻りました。",
    )

    scenario: int
    """Its number, from 1."""
