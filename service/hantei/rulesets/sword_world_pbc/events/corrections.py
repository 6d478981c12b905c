"""The numbers that the master can correct by hand, and the record of it."""

from typing import Any, Final

from hantei.kernel import CharacterId, CorrectionEvent, Figure, Name, NumberCorrected, StepId, Text, labelled

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating_table import MAX_KEY
from ..state.sheet import MAX_COUNT, MAX_LEVEL, MAX_MONSTER_LEVEL, MAX_POINTS, Ability, Skill

POINTS: Final = (0, MAX_POINTS)
SIGNED: Final = (-MAX_POINTS, MAX_POINTS)
COUNT: Final = (0, MAX_COUNT)


def _figure(term: Ability | Skill) -> Any:
    return labelled(term.label.en, term.label.ja, (0, MAX_LEVEL) if isinstance(term, Skill) else POINTS)


class CharacterField(Figure):
    """A number on a sheet: a gauge, an ability, a skill's level, or one of a monster's figures."""

    LIFE_POINTS = labelled("life points", "生命点", SIGNED)
    MENTAL_POINTS = labelled("mental points", "精神点", POINTS)
    STOCK = labelled("stock", "ストック", COUNT)
    EXPERIENCE = labelled("experience", "経験点", COUNT)
    MONEY = labelled("money", "所持金", COUNT)
    DEAD_CARDS_PLAYED = labelled("tally of dead cards", "デッドカードの使用枚数", (0, 1))

    DEXTERITY = _figure(Ability.DEXTERITY)
    AGILITY = _figure(Ability.AGILITY)
    INTELLIGENCE = _figure(Ability.INTELLIGENCE)
    STRENGTH = _figure(Ability.STRENGTH)
    LIFE = _figure(Ability.LIFE)
    MIND = _figure(Ability.MIND)

    FIGHTER = _figure(Skill.FIGHTER)
    THIEF = _figure(Skill.THIEF)
    RANGER = _figure(Skill.RANGER)
    SAGE = _figure(Skill.SAGE)
    BARD = _figure(Skill.BARD)
    SORCERER = _figure(Skill.SORCERER)
    PRIEST = _figure(Skill.PRIEST)
    SHAMAN = _figure(Skill.SHAMAN)
    MERCHANT = _figure(Skill.MERCHANT)

    LEVEL = labelled("monster level", "モンスターレベル", (0, MAX_MONSTER_LEVEL))
    ACCURACY = labelled("fixed attack", "攻撃点", POINTS)
    STRIKE = labelled("fixed damage", "打撃点", POINTS)
    EVASION = labelled("fixed evasion", "回避点", POINTS)
    DEFENCE = labelled("fixed defence", "防御点", POINTS)
    LIFE_RESISTANCE = labelled("fixed life resistance", "生命抵抗値", POINTS)
    MENTAL_RESISTANCE = labelled("fixed mental resistance", "精神抵抗値", POINTS)


class StepField(Figure):
    """A number in a pending check, rating read or convenience."""

    TARGET_VALUE = labelled("target value", "目標値", SIGNED)
    BASE_VALUE = labelled("base value", "基準値", SIGNED)
    OPPOSING_BASE_VALUE = labelled("opponent's base value", "相手の基準値", SIGNED)
    KEY = labelled("key", "キーナンバー", (0, MAX_KEY))
    BONUS = labelled("bonus", "追加値", SIGNED)
    CRITICAL_VALUE = labelled("critical value", "クリティカル値", (3, NO_CRITICAL))
    DAMAGE = labelled("damage", "ダメージ", POINTS)
    PRICE = labelled("price", "ご都合値", (1, MAX_POINTS))


class TableField(Figure):
    """A number of the table's own."""

    SCENARIO = labelled("scenario number", "シナリオ番号", COUNT)
    ROUND = labelled("round", "ラウンド", (1, MAX_COUNT))
    ACTIONS_LEFT = labelled("actions left", "残り行動回数", POINTS)


class MasterCorrected(NumberCorrected, kw_only=True):
    referee = Text("The master", "マスター")

    reason: str | None  # Not `Narration`: a stored one may be blank.
    """Why, in the master's words."""


class Corrected(MasterCorrected):
    """The master corrected a number on a sheet."""

    subject = Text("{name}'s {field}", "{name}の{field}")

    character: CharacterId
    name: Name
    field: CharacterField
    """The number that was corrected."""


class StepCorrected(CorrectionEvent, kw_only=True):
    """The master corrected a number in a pending step. A secret target value follows for the master alone."""

    step: StepId
    step_field: StepField
    """The number that was corrected."""
    value: int | None
    """What it now is; null if that is secret."""
    reason: str | None
    """Why, in the master's words."""

    def describe(self) -> Text:
        return self.say(
            "The master corrects the {step_field} of {step}{to}.",
            "マスターが {step} の{step_field}を{to}修正しました。",
            to="" if self.value is None else Text(f" to {self.value}", f"{self.value}に"),
        ).aside(self.reason)


class TableCorrected(MasterCorrected):
    """The master corrected one of the table's numbers."""

    subject = Text("the {table_field}", "{table_field}")

    table_field: TableField
    """The number that was corrected."""
