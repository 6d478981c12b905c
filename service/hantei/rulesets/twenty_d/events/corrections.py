"""What the GM changed by hand."""

from typing import Any

from hantei import kernel
from hantei.kernel import CharacterId, Id, JapaneseName, Name, NumberCorrected, Text, labelled

from ..options import MAX_LIFE
from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..rules.arithmetic.gauges import IDEA_CELLS
from ..state.abilities import MAX_ACHIEVEMENT, MAX_BONUS, MAX_STARS, Ability
from ..state.enemies import MAX_METEORS, MAX_VIGOR
from ..state.pcs import MIN_LIFE
from ..state.table import MAX_COUNT


def _stars_in(ability: Ability) -> Any:
    return labelled(f"{ability.label.en} stars", f"【{ability.label.ja}】のスター", (0, MAX_STARS))


class Figure(kernel.Figure):
    """A character's number. An ability stands for its stars; STARS to METEORS are an enemy's."""

    LIFE = labelled("life", "生命力", (MIN_LIFE, MAX_LIFE))
    ACTIVE = labelled("active dice", "アクティブダイス")
    FATIGUED = labelled("fatigue", "疲労")
    WOUNDED = labelled("wounds", "負傷")
    BOOSTERS = labelled("boosters", "ブースター")
    IDEA_GAUGE = labelled("combat-idea gauge", "戦闘発想力ゲージ", (0, IDEA_CELLS))
    VICE_GAUGE = labelled("vice gauge", "悪徳ゲージ", (0, MAX_COUNT))
    COOLDOWN = labelled("cooldown gauge", "クールダウンゲージ", (0, COOLDOWN_CELLS))
    SUB_WEAPON_STARS = labelled("sub-weapon's stars", "サブの射撃武器のスター")
    UNSPENT_STARS = labelled("unspent stars", "未使用のスター", (0, MAX_COUNT))
    MELEE = _stars_in(Ability.MELEE)
    ATHLETICS = _stars_in(Ability.ATHLETICS)
    RAPPORT = _stars_in(Ability.RAPPORT)
    VICE = _stars_in(Ability.VICE)
    RANGED = _stars_in(Ability.RANGED)
    SENSES = _stars_in(Ability.SENSES)
    MACHINES_AND_BEASTS = _stars_in(Ability.MACHINES_AND_BEASTS)
    INTELLECT = _stars_in(Ability.INTELLECT)
    SOCIETY = _stars_in(Ability.SOCIETY)
    STARS = labelled("stars", "スター", (0, MAX_STARS))
    BONUS = labelled("bonus", "達成ボーナス", (0, MAX_BONUS))
    VIGOR = labelled("vigor", "活力")
    MAX_VIGOR = labelled("maximum vigor", "活力の最大値", (1, MAX_VIGOR))
    METEORS = labelled("meteors", "流星", (0, MAX_METEORS))


ENEMY_FIGURES = (Figure.STARS, Figure.BONUS, Figure.VIGOR, Figure.MAX_VIGOR, Figure.METEORS)
PC_FIGURES = tuple(figure for figure in Figure if figure not in ENEMY_FIGURES)


class StepField(kernel.Figure):
    """The PC's ACHIEVEMENT in psychological warfare that has yet to be resisted."""

    ACHIEVEMENT = labelled("achievement", "達成度", (0, MAX_ACHIEVEMENT))


class TableField(kernel.Figure):
    """One of the table's two counts of time."""

    DAY = labelled("the day", "日数", (1, MAX_COUNT))
    ROUND = labelled("the round", "ラウンド数", (1, MAX_COUNT))


class CharacterCorrected(NumberCorrected):
    character: CharacterId
    name: Name


class Corrected(CharacterCorrected):
    """The GM corrected a character's number. A hidden enemy's is for those who see its figures."""

    subject = Text("{name}'s {field}", "{name}の{field}")

    field: Figure
    """Which of the character's numbers was corrected."""
    capped: bool = False
    """Whether it fell only because the GM lowered its limit."""

    def describe(self) -> Text:
        if not self.capped:
            return super().describe()
        return self.say(
            "A lower limit cuts {name}'s {field} from {before} to {after}.",
            "上限が下がったため、{name}の{field}が{before}から{after}になりました。",
        )


class ReadingCorrected(CharacterCorrected):
    """The GM corrected a reading gauge."""

    subject = Text("{name}'s reading gauge for {effect_name}", "{name}の『{effect_name}』の読書ゲージ")

    effect: Id
    """The effect's id."""
    effect_name: Name
    effect_name_ja: JapaneseName | None

    def say(self, en: str, ja: str, **values: object) -> Text:
        return super().say(en, ja, effect_name=Text.named(self.effect_name, self.effect_name_ja), **values)


class StepCorrected(CharacterCorrected):
    """The GM corrected a PC's psychological warfare before it was resisted."""

    subject = Text("{name}'s {step_field} in psychological warfare", "{name}の心理戦の{step_field}")

    step_field: StepField
    """Which of the step's numbers was corrected."""


class TableCorrected(NumberCorrected):
    """The GM corrected the day or the round."""

    subject = Text.of("{table_field}")

    table_field: TableField
    """Whether the day or the round was corrected."""
