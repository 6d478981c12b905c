"""The numbers that the master can correct by hand, and the record of it."""

from enum import auto
from typing import Final

from hantei.kernel import Event, StepId, Term, Text

from ..state.sheet import ABILITY_NAMES, SKILL_NAMES
from .base import CharacterEvent, aside


class CharacterField(Term):
    """A number on a sheet: a gauge, an ability, a skill's level, or one of a monster's figures."""

    LIFE_POINTS = auto()
    MENTAL_POINTS = auto()
    STOCK = auto()
    EXPERIENCE = auto()
    MONEY = auto()
    DEAD_CARDS_PLAYED = auto()

    DEXTERITY = auto()
    AGILITY = auto()
    INTELLIGENCE = auto()
    STRENGTH = auto()
    LIFE = auto()
    MIND = auto()

    FIGHTER = auto()
    THIEF = auto()
    RANGER = auto()
    SAGE = auto()
    BARD = auto()
    SORCERER = auto()
    PRIEST = auto()
    SHAMAN = auto()
    MERCHANT = auto()

    LEVEL = auto()
    ACCURACY = auto()
    STRIKE = auto()
    EVASION = auto()
    DEFENCE = auto()
    LIFE_RESISTANCE = auto()
    MENTAL_RESISTANCE = auto()


class StepField(Term):
    """A number in a pending check, rating read or convenience."""

    TARGET_VALUE = auto()
    BASE_VALUE = auto()
    OPPOSING_BASE_VALUE = auto()
    KEY = auto()
    BONUS = auto()
    CRITICAL_VALUE = auto()
    DAMAGE = auto()
    PRICE = auto()


class TableField(Term):
    """A number of the table's own."""

    SCENARIO = auto()
    ROUND = auto()
    ACTIONS_LEFT = auto()


FIELD_NAMES: Final[dict[str, Text]] = {
    **{ability.value: name for ability, name in ABILITY_NAMES.items()},
    **{skill.value: name for skill, name in SKILL_NAMES.items()},
    CharacterField.LIFE_POINTS: Text("life points", "生命点"),
    CharacterField.MENTAL_POINTS: Text("mental points", "精神点"),
    CharacterField.STOCK: Text("stock", "ストック"),
    CharacterField.EXPERIENCE: Text("experience", "経験点"),
    CharacterField.MONEY: Text("money", "所持金"),
    CharacterField.DEAD_CARDS_PLAYED: Text("tally of dead cards", "デッドカードの使用枚数"),
    CharacterField.LEVEL: Text("monster level", "モンスターレベル"),
    CharacterField.ACCURACY: Text("fixed attack", "攻撃点"),
    CharacterField.STRIKE: Text("fixed damage", "打撃点"),
    CharacterField.EVASION: Text("fixed evasion", "回避点"),
    CharacterField.DEFENCE: Text("fixed defence", "防御点"),
    CharacterField.LIFE_RESISTANCE: Text("fixed life resistance", "生命抵抗値"),
    CharacterField.MENTAL_RESISTANCE: Text("fixed mental resistance", "精神抵抗値"),
    StepField.TARGET_VALUE: Text("target value", "目標値"),
    StepField.BASE_VALUE: Text("base value", "基準値"),
    StepField.OPPOSING_BASE_VALUE: Text("opponent's base value", "相手の基準値"),
    StepField.KEY: Text("key", "キーナンバー"),
    StepField.BONUS: Text("bonus", "追加値"),
    StepField.CRITICAL_VALUE: Text("critical value", "クリティカル値"),
    StepField.DAMAGE: Text("damage", "ダメージ"),
    StepField.PRICE: Text("price", "ご都合値"),
    TableField.SCENARIO: Text("scenario number", "シナリオ番号"),
    TableField.ROUND: Text("round", "ラウンド"),
    TableField.ACTIONS_LEFT: Text("actions left", "残り行動回数"),
}


class Corrected(CharacterEvent):
    """The master corrected a number on a sheet."""

    field: CharacterField
    """Which."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why, in the master's words."""

    def describe(self) -> Text:
        return self.say(
            "The master corrects {name}'s {field} from {before} to {after}{reason}.",
            "マスターが{name}の{field}を{before}から{after}に修正しました{reason}。",
            field=FIELD_NAMES[self.field],
            reason=aside(self.reason),
        )


class StepCorrected(Event):
    """The master corrected a number in a pending step. A secret target value follows for the master alone."""

    step: StepId
    step_field: StepField
    """Which."""
    value: int | None
    """What it now is; null if that is secret."""
    reason: str | None
    """Why, in the master's words."""

    def describe(self) -> Text:
        return Text(
            "The master corrects the {field} of {step}{to}{reason}.",
            "マスターが {step} の{field}を{to}修正しました{reason}。",
        ).format(
            step=self.step,
            field=FIELD_NAMES[self.step_field],
            to="" if self.value is None else Text(f" to {self.value}", f"{self.value}に"),
            reason=aside(self.reason),
        )


class TableCorrected(Event):
    """The master corrected one of the table's numbers."""

    table_field: TableField
    """Which."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why, in the master's words."""

    def describe(self) -> Text:
        return Text(
            "The master corrects the {field} from {before} to {after}{reason}.",
            "マスターが{field}を{before}から{after}に修正しました{reason}。",
        ).format(
            field=FIELD_NAMES[self.table_field],
            before=self.before,
            after=self.after,
            reason=aside(self.reason),
        )
