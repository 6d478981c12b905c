"""Who is at the table."""

from hantei.kernel import CharacterEvent, SeatId, Text

from ..rules.profiles import Profile
from ..rules.techniques import Technique
from ..state import TeamName


class CharacterAdded(CharacterEvent):
    """A character joined."""

    seat: SeatId
    side: TeamName | None
    """Its team; null for an NPC of the NM's own side."""

    def describe(self) -> Text:
        if self.side:
            return Text(f"{self.name} joins {self.side}.", f"{self.name}が{self.side}に加わりました。")
        return Text(f"{self.name} joins the NM's side.", f"{self.name}が NM 側に加わりました。")


class CharacterRemoved(CharacterEvent):
    """The NM took a character off the table."""

    sentence = Text("{name} leaves the table.", "{name}が卓から外れました。")


class TechniquesSet(CharacterEvent):
    """A character's ways of attacking were replaced."""

    techniques: list[Technique]
    """What they are now."""

    def describe(self) -> Text:
        return self.say(
            "{name} now attacks with: {list}.",
            "{name}の攻撃手段は{list}になりました。",
            list=Text.listing(technique.label for technique in self.techniques),
        )


class ProfileSet(CharacterEvent):
    """A character's abilities and other lasting numbers were replaced, as when it grows."""

    profile: Profile
    """What they are now."""

    def describe(self) -> Text:
        return self.say(
            "{name} now has Karate {a.karate}, Neuron {a.neuron}, Wazamae {a.wazamae} and Jitsu {a.jitsu}.",
            "{name}の能力値はカラテ{a.karate}、ニューロン{a.neuron}、ワザマエ{a.wazamae}、ジツ{a.jitsu}になりました。",
            a=self.profile.abilities,
        )


class BossMarked(CharacterEvent):
    """The NM changed an NPC's class."""

    boss: bool
    """Whether it is boss-class now."""

    def describe(self) -> Text:
        if self.boss:
            return Text(f"{self.name} is boss-class.", f"{self.name}をボス級の敵として扱います。")
        return Text(f"{self.name} is not boss-class.", f"{self.name}はボス級の敵として扱いません。")
