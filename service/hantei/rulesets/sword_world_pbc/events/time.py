"""Time that passes outside a combat's turns."""

from hantei.kernel import CharacterId, Event, Name, Text, counted

from ..state.statuses import StatusUnit


class TimePassed(Event):
    """The master let time pass."""

    amount: int
    """How many of the unit."""
    unit: StatusUnit
    """Rounds, hours or days."""

    def describe(self) -> Text:
        return self.say(
            "Time passes: {span}.",
            "{amount}{unit}が経過しました。",
            span=counted(self.amount, self.unit.label.en),
        )


class NightPassed(Event):
    """A night went by, in which these characters rested."""

    characters: list[CharacterId]
    """Those who rested."""
    names: list[Name]
    """Their names, in the same order."""

    def describe(self) -> Text:
        if not self.names:
            return Text("A night passes.", "一晩が過ぎました。")
        return self.say("A night's rest for {who}.", "{who}が一晩休みました。", who=Text.listing(self.names))
