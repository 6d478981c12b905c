"""The end of the battle."""

from hantei.kernel import Event, Name, Text

from ..rules.ranking import Standing
from ..state import Ending, TeamName


class BattleEnded(Event):
    """The battle ended. A correction that changes the ranking repeats this event."""

    ending: Ending
    """Whether it was fought out, or the NM cut it short."""
    standings: list[Standing]
    """The teams, best first."""

    def describe(self) -> Text:
        places = Text.listing(
            Text(
                f"{each.rank}. {each.name} ({each.health}/{each.max_health})",
                f"{each.rank}位 {each.name}({each.health}/{each.max_health})",
            )
            for each in self.standings
        )
        if self.ending is Ending.CUT_SHORT:
            sentence = Text(
                "The NM cuts the battle short: {places}.", "NM がイクサを切り上げました。{places}。"
            )
        else:
            sentence = Text("The battle is over: {places}.", "イクサが決着しました。{places}。")
        return sentence.format(places=places)


class ObjectiveTaken(Event):
    """The first team took the objective."""

    team: TeamName
    objective: Name | None
    """What they were fighting for, if the table named it."""
    withdrawing: list[TeamName]
    """The other teams that still stand."""

    def describe(self) -> Text:
        retreat = Text(" Withdrawing: {teams}.", "{teams}は撤退します。")
        return Text("{team} takes {prize}.{retreat}", "{team}が{prize}を勝ち取りました。{retreat}").format(
            team=self.team,
            prize=self.objective or Text("the objective", "目的のもの"),
            retreat=retreat.format(teams=Text.listing(self.withdrawing)) if self.withdrawing else "",
        )


class BattleResumed(Event):
    """A correction put a second team back on its feet."""

    sentence = Text(
        "Two teams stand again: the battle goes on.", "戦えるチームが戻ったため、イクサを再開します。"
    )


class NextBattleCalled(Event):
    """The table went back to setting up, for another battle or for growth."""

    rested: bool
    """Whether the PCs, and the NPCs who still stand, recovered in full."""

    def describe(self) -> Text:
        called = Text("The table prepares for another battle.", "次のイクサの準備に入ります。")
        if self.rested:
            return called.then(
                Text("The characters rest, and recover.", "キャラクターは休息し、回復しました。")
            )
        return called.then(Text("Wounds carry over.", "負傷はそのまま持ち越します。"))
