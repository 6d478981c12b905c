"""Turns that statuses took away (LW-R1)."""

from hantei.kernel import CharacterEvent, Event, Text


class TurnLost(CharacterEvent):
    """A fighter's shown move does nothing to their opponents."""

    cause: str
    """The name of the status, as everyone may know it."""
    cause_ja: str
    """The same in Japanese."""

    def describe(self) -> Text:
        return self.say(
            "{name} loses the turn ({why}).",
            "{name}は{why}のため行動できません。",
            why=Text(self.cause, self.cause_ja),
        )


class NobodyCanAct(Event):
    """Every fighter has lost all the turns that are left, so the fight is called off."""

    sentence = Text("Nobody can take another turn in this fight.", "この戦闘では、もう誰も行動できません。")
