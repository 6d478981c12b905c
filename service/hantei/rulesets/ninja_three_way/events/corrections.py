"""What the NM changed by hand."""

from hantei.kernel import CharacterEvent, CharacterId, Event, Name, NumberCorrected, Text

from ..rules.corrections import CharacterField, StepField, TableField
from ..state import Remark, TeamName


class NmCorrected(NumberCorrected, kw_only=True):
    referee = Text("The NM", "NM ")

    reason: Remark | None


class Corrected(NmCorrected):
    """The NM corrected one of a character's numbers."""

    subject = Text("{name}'s {field}", "{name}の{field}")

    character: CharacterId
    name: Name
    field: CharacterField
    """The number that was corrected."""


class StepCorrected(NmCorrected):
    """The NM corrected a blow that this character has yet to evade."""

    subject = Text("the {step_field} of the blow aimed at {name}", "{name}の回避判定での{step_field}")

    character: CharacterId
    name: Name
    step_field: StepField
    """The number that was corrected."""


class ActionCorrected(CharacterEvent):
    """The NM changed what is left of the action in progress."""

    strikes_left: int
    """How many more attacks the character may make."""
    may_move: bool
    """Whether it may still move."""
    reason: Remark | None

    def describe(self) -> Text:
        return self.say(
            "The NM rules that {name} {move} move. Attacks left: {strikes_left}.",
            "NM の裁定: {name}の残り攻撃回数は{strikes_left}回、移動は{move}。",
            move=Text("may", "できます") if self.may_move else Text("may not", "できません"),
        ).aside(self.reason)


class TableCorrected(NmCorrected):
    """The NM renumbered the turn."""

    subject = Text("the {table_field}", "{table_field}")

    table_field: TableField
    """The number that was corrected."""


class BarCorrected(Event):
    """The NM set or cleared a team's bar for this turn."""

    team: TeamName
    barred: TeamName | None
    """The rival that it may not target now, if any."""
    reason: Remark | None

    def describe(self) -> Text:
        if self.barred:
            ruled = self.say("barred from {barred}", "{barred}を狙えません")
        else:
            ruled = Text("under no bar", "制限を受けません")
        return self.say(
            "The NM rules that {team} is {ruled} this turn.",
            "NM の裁定: {team}はこのターン{ruled}。",
            ruled=ruled,
        ).aside(self.reason)
