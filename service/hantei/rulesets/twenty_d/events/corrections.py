"""What the GM changed by hand."""

from enum import auto

from hantei.kernel import CharacterId, Event, Id, JapaneseName, Name, Narration, Term, Text

from ..state.abilities import ABILITIES
from .base import About


class Figure(Term):
    """A character's number. An ability stands for its stars; STARS to METEORS are an enemy's."""

    LIFE = auto()
    ACTIVE = auto()
    FATIGUED = auto()
    WOUNDED = auto()
    BOOSTERS = auto()
    IDEA_GAUGE = auto()
    VICE_GAUGE = auto()
    COOLDOWN = auto()
    SUB_WEAPON_STARS = auto()
    UNSPENT_STARS = auto()
    MELEE = auto()
    ATHLETICS = auto()
    RAPPORT = auto()
    VICE = auto()
    RANGED = auto()
    SENSES = auto()
    MACHINES_AND_BEASTS = auto()
    INTELLECT = auto()
    SOCIETY = auto()
    STARS = auto()
    BONUS = auto()
    VIGOR = auto()
    MAX_VIGOR = auto()
    METEORS = auto()


PC_FIGURES = {
    Figure.LIFE: Text("life", "生命力"),
    Figure.ACTIVE: Text("active dice", "アクティブダイス"),
    Figure.FATIGUED: Text("fatigue", "疲労"),
    Figure.WOUNDED: Text("wounds", "負傷"),
    Figure.BOOSTERS: Text("boosters", "ブースター"),
    Figure.IDEA_GAUGE: Text("combat-idea gauge", "戦闘発想力ゲージ"),
    Figure.VICE_GAUGE: Text("vice gauge", "悪徳ゲージ"),
    Figure.COOLDOWN: Text("cooldown gauge", "クールダウンゲージ"),
    Figure.SUB_WEAPON_STARS: Text("sub-weapon's stars", "サブの射撃武器のスター"),
    Figure.UNSPENT_STARS: Text("unspent stars", "未使用のスター"),
    **{Figure(each): Text(f"{name.en} stars", f"【{name.ja}】のスター") for each, name in ABILITIES.items()},
}
ENEMY_FIGURES = {
    Figure.STARS: Text("stars", "スター"),
    Figure.BONUS: Text("bonus", "達成ボーナス"),
    Figure.VIGOR: Text("vigor", "活力"),
    Figure.MAX_VIGOR: Text("maximum vigor", "活力の最大値"),
    Figure.METEORS: Text("meteors", "流星"),
}
FIGURES = PC_FIGURES | ENEMY_FIGURES


class StepField(Term):
    """The PC's ACHIEVEMENT in psychological warfare that has yet to be resisted."""

    ACHIEVEMENT = auto()


class TableField(Term):
    """One of the table's two counts of time."""

    DAY = auto()
    ROUND = auto()


STEP_FIELDS = {StepField.ACHIEVEMENT: Text("achievement", "達成度")}
TABLE_FIELDS = {TableField.DAY: Text("the day", "日数"), TableField.ROUND: Text("the round", "ラウンド数")}


class CorrectionEvent(Event, kw_only=True):
    before: int
    """The number before."""
    after: int
    """The number now."""
    reason: Narration | None
    """Why, in the GM's words."""

    def worded(self, what: Text) -> Text:
        why = f" ({self.reason})" if self.reason else ""
        return Text(
            f"The GM corrects {what.en} from {self.before} to {self.after}{why}.",
            f"GM が{what.ja}を{self.before}から{self.after}に修正しました{why}。",
        )


class Corrected(CorrectionEvent):
    """The GM corrected a character's number. A hidden enemy's is for those who see its figures."""

    character: CharacterId
    name: Name
    field: Figure
    """Which number."""

    def describe(self) -> Text:
        figure = FIGURES[self.field]
        return self.worded(Text(f"{self.name}'s {figure.en}", f"{self.name}の{figure.ja}"))


class ReadingCorrected(CorrectionEvent):
    """The GM corrected a reading gauge."""

    character: CharacterId
    name: Name
    effect: Id
    """The effect's id."""
    effect_name: Name
    effect_name_ja: JapaneseName | None

    @property
    def effect_label(self) -> Text:
        return Text.named(self.effect_name, self.effect_name_ja)

    def describe(self) -> Text:
        return self.worded(
            Text(
                f"{self.name}'s reading gauge for {self.effect_label.en}",
                f"{self.name}の『{self.effect_label.ja}』の読書ゲージ",
            )
        )


class StepCorrected(CorrectionEvent):
    """The GM corrected a PC's psychological warfare before it was resisted."""

    character: CharacterId
    name: Name
    step_field: StepField
    """Which number."""

    def describe(self) -> Text:
        what = Text("{name}'s {field} in psychological warfare", "{name}の心理戦の{field}")
        return self.worded(what.format(name=self.name, field=STEP_FIELDS[self.step_field]))


class TableCorrected(CorrectionEvent):
    """The GM corrected the day or the round."""

    table_field: TableField
    """Which."""

    def describe(self) -> Text:
        return self.worded(TABLE_FIELDS[self.table_field])


class FigureCapped(About):
    """A number fell because its limit did. A hidden enemy's is for those who see its figures."""

    field: Figure
    """The number that fell."""
    before: int
    """The number before."""
    after: int
    """The number now."""

    def describe(self) -> Text:
        return Text(
            "A lower limit cuts {name}'s {figure} from {before} to {after}.",
            "上限が下がったため、{name}の{figure}が{before}から{after}になりました。",
        ).format(name=self.name, figure=FIGURES[self.field], before=self.before, after=self.after)
