"""Scenarios, stock and experience."""

from enum import auto

from hantei.kernel import Event, Term, Text

from ..state.sheet import SKILL_NAMES, Skill
from .base import CharacterEvent


class StockCause(Term):
    """Why stock changed."""

    SPENT = auto()
    BOUGHT = auto()
    GRANTED = auto()
    CONFISCATED = auto()
    DEAD_CARDS = auto()
    DEAD_STOCK = auto()


_CAUSES = {
    StockCause.SPENT: Text("{name} spends stock", "{name}がストックを使いました"),
    StockCause.BOUGHT: Text("{name} buys stock with experience", "{name}が経験点でストックを買いました"),
    StockCause.GRANTED: Text("The master grants {name} stock", "マスターが{name}にストックを与えました"),
    StockCause.CONFISCATED: Text(
        "The master takes stock from {name}", "マスターが{name}のストックを没収しました"
    ),
    StockCause.DEAD_CARDS: Text(
        "Two dead cards earn {name} stock", "{name}がデッドカード2枚でストックを得ました"
    ),
    StockCause.DEAD_STOCK: Text(
        "Dead stock earns {name} stock", "{name}がデッドストックでストックを得ました"
    ),
}


class StockChanged(CharacterEvent):
    """A character's stock went up or down."""

    cause: StockCause
    """Why."""
    before: int
    """What it was."""
    after: int
    """What it is."""

    def describe(self) -> Text:
        cause = _CAUSES[self.cause].format(name=self.name)
        return self.say("{cause} ({before} → {after}).", "{cause}({before} → {after})。", cause=cause)


class ExperienceGained(CharacterEvent):
    """A character earned experience."""

    amount: int
    """How much."""

    def describe(self) -> Text:
        return self.say("{name} earns {amount} experience.", "{name}が経験点を{amount}点得ました。")


class SkillRaised(CharacterEvent):
    """A character bought a skill's next level."""

    skill: Skill
    """The skill."""
    level: int
    """Its new level."""
    cost: int
    """The experience spent."""

    def describe(self) -> Text:
        return self.say(
            "{name} reaches {skill} {level} for {cost} experience.",
            "{name}が経験点{cost}点で{skill}技能をレベル{level}にしました。",
            skill=SKILL_NAMES[self.skill],
        )


class ScenarioStarted(Event):
    """A scenario began: hands are dealt, and stock is base stock."""

    scenario: int
    """Its number, from 1."""

    def describe(self) -> Text:
        return Text(f"Scenario {self.scenario} begins.", f"シナリオ{self.scenario}を開始します。")


class ScenarioEnded(Event):
    """A scenario ended: all cards are back in their decks, and stock is base stock."""

    scenario: int
    """Its number, from 1."""

    def describe(self) -> Text:
        return Text(
            f"Scenario {self.scenario} ends, and stock returns to base stock.",
            f"シナリオ{self.scenario}が終了し、ストックは基本ストックに戻りました。",
        )
