"""Who is at the table, and what the master changes by hand."""

from hantei.kernel import CharacterEvent, Name, SeatId, Text

from ..state.cards import Suit
from ..state.sheet import Armour, Spell, Weapon

NO_SUIT = Text("none", "なし")


class CharacterAdded(CharacterEvent):
    """A finished character came into play."""

    sentence = Text("{name} joins the table.", "{name}が卓に加わりました。")

    seat: SeatId


class CharacterRemoved(CharacterEvent):
    """A character left the table. Its cards went face down on the pile."""

    sentence = Text("{name} leaves the table.", "{name}が卓を離れました。")


class Equipped(CharacterEvent):
    """A character's weapons, armour or spells changed."""

    sentence = Text("{name} changes arms or spells.", "{name}の装備・魔法が更新されました。")

    weapons: list[Weapon]
    """Its weapons now."""
    armour: Armour
    """Its armour now."""
    spells: list[Spell]
    """Its spells now."""


class OtherSkillSet(CharacterEvent):
    """The master set the level of a skill that is not among the nine listed."""

    sentence = Text(
        "{name} now has {skill_name} {level}.", "{name}の{skill_name}技能がレベル{level}になりました。"
    )

    skill_name: Name
    """The skill."""
    level: int
    """Its new level; 0 if it is lost."""


class SuitsSet(CharacterEvent):
    """A character's good suit or dead suit was settled or changed."""

    good_suit: Suit | None
    """Its good suit."""
    dead_suit: Suit | None
    """Its dead suit."""

    def describe(self) -> Text:
        good = self.good_suit or NO_SUIT
        if self.dead_suit is None:
            return self.say("{name}'s good suit is {good}.", "{name}のグッドスートは{good}です。", good=good)
        return self.say(
            "{name}'s good suit is {good}, and the dead suit is {dead_suit}.",
            "{name}のグッドスートは{good}、デッドスートは{dead_suit}です。",
            good=good,
        )
