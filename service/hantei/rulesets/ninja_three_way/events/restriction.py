"""The targeting restriction coming and going."""

from hantei.kernel import Event, Text

from ..state import Remark, TeamName


class RivalryEvent(Event):
    team: TeamName
    rival: TeamName


class TeamBarred(RivalryEvent):
    """A team focused on one rival, and may not target it in the coming turn."""

    sentence = Text(
        "{team} focused on {rival}, and cannot target that team in the coming turn.",
        "{team}は{rival}に攻撃を集中したため、次のターンは{rival}を狙えません。",
    )


class RestrictionWaived(RivalryEvent):
    """A team focused on the only rival that was open to it, so no bar follows."""

    sentence = Text(
        "{team} had no choice of rival, and may target {rival} again.",
        "{team}には相手を選ぶ余地がなかったため、次のターンも{rival}を狙えます。",
    )


class RestrictionLapsed(RivalryEvent):
    """A bar ended early, because it left a team no rival to target."""

    sentence = Text(
        "{team} has no other rival left, and may target {rival} after all.",
        "ほかに狙えるチームがないため、{team}は{rival}を狙えるようになりました。",
    )


class ReachRecorded(RivalryEvent):
    """The NM recorded whether a team can get at a rival."""

    out_of_reach: bool
    """True if it cannot."""
    reason: Remark | None

    def describe(self) -> Text:
        if self.out_of_reach:
            said = self.say("{rival} is out of {team}'s reach.", "{team}は{rival}を狙えない状況です。")
        else:
            said = self.say("{rival} is within {team}'s reach.", "{team}は{rival}を狙える状況です。")
        return said.aside(self.reason)


class LiftAdvised(Event):
    """Enough PCs are down for the NM to be advised to lift the restriction."""

    sentence = Text(
        "{pcs_down} PCs are down. The NM is advised to lift the targeting restriction.",
        "戦闘不能の PC が{pcs_down}人になりました。ターゲット制限の解除をおすすめします。",
    )

    pcs_down: int
    """The PCs at 0 health, over all the teams."""


class RestrictionLifted(Event):
    """Anyone may target any team from now on."""

    sentence = Text("The targeting restriction is lifted.", "ターゲット制限が解除されました。")

    automatic: bool
    """Whether the autoLift switch did it."""


class RestrictionRestored(Event):
    """The NM brought the restriction back."""

    sentence = Text("The targeting restriction is back in force.", "ターゲット制限が再び有効になりました。")
