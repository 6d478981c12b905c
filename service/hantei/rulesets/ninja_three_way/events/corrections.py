"""What the NM changed by hand."""

from enum import auto

from hantei.kernel import Event, Term, Text

from ..state import Remark, TeamName
from .base import CharacterEvent, because


class CharacterField(Term):
    """A character's number that the NM can correct."""

    HEALTH = auto()
    MIND = auto()
    EVASION_DICE = auto()
    EMERGENCY_DICE = auto()
    KARATE = auto()
    NEURON = auto()
    WAZAMAE = auto()
    JITSU = auto()
    MAX_HEALTH = auto()
    MAX_MIND = auto()
    MAX_EVASION_DICE = auto()
    INITIATIVE = auto()
    MOVE = auto()


class StepField(Term):
    """A number of a blow that waits to be evaded."""

    DAMAGE = auto()
    SUCCESSES = auto()
    GIVEN_DICE = auto()


class TableField(Term):
    """A number of the table's own."""

    TURN = auto()


CHARACTER_FIELDS = {
    CharacterField.HEALTH: Text("health", "体力"),
    CharacterField.MIND: Text("mind", "精神力"),
    CharacterField.EVASION_DICE: Text("evasion dice", "回避ダイス"),
    CharacterField.EMERGENCY_DICE: Text("emergency dice", "緊急回避ダイス"),
    CharacterField.KARATE: Text("Karate", "カラテ"),
    CharacterField.NEURON: Text("Neuron", "ニューロン"),
    CharacterField.WAZAMAE: Text("Wazamae", "ワザマエ"),
    CharacterField.JITSU: Text("Jitsu", "ジツ"),
    CharacterField.MAX_HEALTH: Text("maximum health", "最大体力"),
    CharacterField.MAX_MIND: Text("maximum mind", "最大精神力"),
    CharacterField.MAX_EVASION_DICE: Text("evasion dice per turn", "毎ターンの回避ダイス"),
    CharacterField.INITIATIVE: Text("initiative", "イニシアチブ"),
    CharacterField.MOVE: Text("move", "脚力"),
}
STEP_FIELDS = {
    StepField.DAMAGE: Text("damage", "ダメージ"),
    StepField.SUCCESSES: Text("attack successes", "攻撃の成功数"),
    StepField.GIVEN_DICE: Text("given dice", "渡されたダイス"),
}
TABLE_FIELDS = {TableField.TURN: Text("the turn", "ターン数")}


class Corrected(CharacterEvent):
    """The NM corrected one of a character's numbers."""

    field: CharacterField
    """Which."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: Remark | None

    def describe(self) -> Text:
        what = Text("{name}'s {field}", "{name}の{field}").format(
            name=self.name, field=CHARACTER_FIELDS[self.field]
        )
        return _correction(what, self.before, self.after, self.reason)


class StepCorrected(CharacterEvent):
    """The NM corrected a blow that this character has yet to evade."""

    step_field: StepField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: Remark | None

    def describe(self) -> Text:
        what = Text("the {field} of the blow aimed at {name}", "{name}の回避判定での{field}")
        field = STEP_FIELDS[self.step_field]
        return _correction(what.format(name=self.name, field=field), self.before, self.after, self.reason)


class ActionCorrected(CharacterEvent):
    """The NM changed what is left of the action in progress."""

    strikes_left: int
    """How many more attacks the character may make."""
    may_move: bool
    """Whether it may still move."""
    reason: Remark | None

    def describe(self) -> Text:
        sentence = Text(
            "The NM rules that {name} {move} move. Attacks left: {strikes}.",
            "NM の裁定: {name}の残り攻撃回数は{strikes}回、移動は{move}。",
        )
        move = Text("may", "できます") if self.may_move else Text("may not", "できません")
        return because(sentence.format(name=self.name, move=move, strikes=self.strikes_left), self.reason)


class TableCorrected(Event):
    """The NM renumbered the turn."""

    table_field: TableField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: Remark | None

    def describe(self) -> Text:
        return _correction(TABLE_FIELDS[self.table_field], self.before, self.after, self.reason)


class BarCorrected(Event):
    """The NM set or cleared a team's bar for this turn."""

    team: TeamName
    barred: TeamName | None
    """The rival that it may not target now, if any."""
    reason: Remark | None

    def describe(self) -> Text:
        if self.barred:
            sentence = Text(
                "The NM rules that {team} is barred from {rival} this turn.",
                "NM の裁定: {team}はこのターン{rival}を狙えません。",
            )
        else:
            sentence = Text(
                "The NM rules that {team} is under no bar this turn.",
                "NM の裁定: {team}はこのターン制限を受けません。",
            )
        return because(sentence.format(team=self.team, rival=self.barred), self.reason)


def _correction(what: Text, before: int, after: int, reason: str | None) -> Text:
    sentence = Text(
        "The NM corrects {what} from {before} to {after}.", "NM が{what}を{before}から{after}に修正しました。"
    )
    return because(sentence.format(what=what, before=before, after=after), reason)
