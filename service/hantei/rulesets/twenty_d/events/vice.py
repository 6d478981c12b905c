"""The vice gauge, and society's answer to it (TD-6)."""

from hantei.kernel import Event, Text

from ..state.table import Corruption, Place
from .base import About


class ViceGaugeRose(About):
    """A vice check raised the vice gauge."""

    before: int
    """The gauge before."""
    after: int
    """The gauge now."""

    def describe(self) -> Text:
        return Text(
            f"{self.name}'s vice gauge rises to {self.after}.",
            f"{self.name}の悪徳ゲージが{self.after}マスになりました。",
        )


class ReputationChanged(About):
    """A PC's antisocial or infamy level changed."""

    antisocial_level: int
    """The antisocial level now."""
    infamy_level: int
    """The infamy level now."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} is at antisocial level {self.antisocial_level}, infamy level {self.infamy_level}.",
            f"{self.name}は反社Lv{self.antisocial_level}、悪名Lv{self.infamy_level}になりました。",
        )


class Expelled(About):
    """A PC's vice gauge is above the place's corruption. The GM says what expulsion looks like."""

    gauge: int
    """Their vice gauge."""
    corruption: Corruption

    def describe(self) -> Text:
        return Text(
            f"{self.name} is expelled from society: vice {self.gauge} is above corruption {self.corruption}.",
            f"悪徳ゲージ{self.gauge}が治安汚染度{self.corruption}を上回り、{self.name}は社会から排除されました。",
        )


class ExpulsionLifted(About):
    """The GM let a PC back into society."""

    def describe(self) -> Text:
        return Text(f"{self.name} is let back into society.", f"{self.name}は社会に復帰しました。")


class CharacterLost(About):
    """A PC's vice gauge is above 10."""

    def describe(self) -> Text:
        return Text(
            f"{self.name}'s vice is above 10: the character is lost.",
            f"悪徳ゲージが10を超え、{self.name}はキャラロストしました。",
        )


class PlaceChanged(Event):
    """The story moved."""

    place: Place
    """Where to."""

    def describe(self) -> Text:
        place = self.place
        name = Text(place.name or "another place", place.name_ja or place.name or "別の場所")
        return Text(
            "The scene moves to {name} (corruption {corruption}).",
            "舞台が{name}(治安汚染度{corruption})に移りました。",
        ).format(name=name, corruption=place.corruption)
