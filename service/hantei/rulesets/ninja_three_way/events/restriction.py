"""The targeting restriction coming and going."""

from hantei.kernel import Event, Text

from ..state import Remark
from .base import RivalryEvent, because


class TeamBarred(RivalryEvent):
    """A team focused on one rival, and may not target it in the coming turn."""

    def describe(self) -> Text:
        return Text(
            f"{self.team} focused on {self.rival}, and cannot target that team in the coming turn.",
            f"{self.team}は{self.rival}に攻撃を集中したため、次のターンは{self.rival}を狙えません。",
        )


class RestrictionWaived(RivalryEvent):
    """A team focused on the only rival that was open to it, so no bar follows."""

    def describe(self) -> Text:
        return Text(
            f"{self.team} had no choice of rival, and may target {self.rival} again.",
            f"{self.team}には相手を選ぶ余地がなかったため、次のターンも{self.rival}を狙えます。",
        )


class RestrictionLapsed(RivalryEvent):
    """A bar ended early, because it left a team no rival to target."""

    def describe(self) -> Text:
        return Text(
            f"{self.team} has no other rival left, and may target {self.rival} after all.",
            f"ほかに狙えるチームがないため、{self.team}は{self.rival}を狙えるようになりました。",
        )


class ReachRecorded(RivalryEvent):
    """The NM recorded whether a team can get at a rival."""

    out_of_reach: bool
    """True if it cannot."""
    reason: Remark | None

    def describe(self) -> Text:
        if self.out_of_reach:
            said = Text("{rival} is out of {team}'s reach.", "{team}は{rival}を狙えない状況です。")
        else:
            said = Text("{rival} is within {team}'s reach.", "{team}は{rival}を狙える状況です。")
        return because(said.format(team=self.team, rival=self.rival), self.reason)


class LiftAdvised(Event):
    """Enough PCs are down for the NM to be advised to lift the restriction."""

    pcs_down: int
    """How many."""

    def describe(self) -> Text:
        return Text(
            f"{self.pcs_down} PCs are down. The NM is advised to lift the targeting restriction.",
            f"戦闘不能の PC が{self.pcs_down}人になりました。ターゲット制限の解除をおすすめします。",
        )


class RestrictionLifted(Event):
    """Anyone may target any team from now on."""

    automatic: bool
    """Whether the autoLift switch did it."""

    def describe(self) -> Text:
        return Text("The targeting restriction is lifted.", "ターゲット制限が解除されました。")


class RestrictionRestored(Event):
    """The NM brought the restriction back."""

    def describe(self) -> Text:
        return Text("The targeting restriction is back in force.", "ターゲット制限が再び有効になりました。")
