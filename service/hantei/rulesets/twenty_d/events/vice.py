"""The vice gauge, and society's answer to it (TD-6)."""

from hantei.kernel import CharacterEvent, Event, Text

from ..state.table import Corruption, Place


class ViceGaugeRose(CharacterEvent):
    """A vice check raised the vice gauge."""

    sentence = Text("{name}'s vice gauge rises to {after}.", "{name}の悪徳ゲージが{after}マスになりました。")

    before: int
    """The gauge before."""
    after: int
    """The gauge now."""


class ReputationChanged(CharacterEvent):
    """A PC's antisocial or infamy level changed."""

    sentence = Text(
        "{name} is at antisocial level {antisocial_level}, infamy level {infamy_level}.",
        "{name}は反社Lv{antisocial_level}、悪名Lv{infamy_level}になりました。",
    )

    antisocial_level: int
    """The antisocial level now."""
    infamy_level: int
    """The infamy level now."""


class Expelled(CharacterEvent):
    """A PC's vice gauge is above the place's corruption. The GM says what expulsion looks like."""

    sentence = Text(
        "{name} is expelled from society: vice {gauge} is above corruption {corruption}.",
        "悪徳ゲージ{gauge}が治安汚染度{corruption}を上回り、{name}は社会から排除されました。",
    )

    gauge: int
    """Their vice gauge."""
    corruption: Corruption


class ExpulsionLifted(CharacterEvent):
    """The GM let a PC back into society."""

    sentence = Text("{name} is let back into society.", "{name}は社会に復帰しました。")


class CharacterLost(CharacterEvent):
    """A PC's vice gauge is above 10."""

    sentence = Text(
        "{name}'s vice is above 10: the character is lost.",
        "悪徳ゲージが10を超え、{name}はキャラロストしました。",
    )


class PlaceChanged(Event):
    """The story moved."""

    place: Place
    """Where the story is now."""

    def describe(self) -> Text:
        place = self.place
        name = Text(place.name or "another place", place.name_ja or place.name or "別の場所")
        return Text(
            "The scene moves to {name} (corruption {corruption}).",
            "舞台が{name}(治安汚染度{corruption})に移りました。",
        ).format(name=name, corruption=place.corruption)
