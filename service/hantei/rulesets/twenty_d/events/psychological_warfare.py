"""Psychological warfare, and what it does to an enemy's will to fight (TD-4.2)."""

from hantei.kernel import CharacterEvent, CharacterId, Name, Text, counted

from ..rules.arithmetic.morale import Verdict


class PsychologicalWarfareWaged(CharacterEvent):
    """A PC set to work on an enemy's nerve."""

    sentence = Text("{name} works on {target_name}'s nerve.", "{name}が{target_name}に心理戦を仕掛けました。")

    target: CharacterId
    target_name: Name


class PsychologicalWarfareLapsed(CharacterEvent):
    """An enemy was out of the fight before it could resist."""

    sentence = Text(
        "{name} is already out of the fight, and the psychological warfare lapses.",
        "{name}はすでに戦えないため、心理戦は打ち切られました。",
    )


class PsychologicalWarfareResolved(CharacterEvent):
    """An enemy answered a PC's psychological warfare."""

    sentence = Text(
        "{name}'s {achievement} against {target_name}'s {target_achievement}: {verdict}.",
        "{name}から{target_name}への心理戦({achievement}対{target_achievement}): {verdict}。",
    )

    target: CharacterId
    target_name: Name
    achievement: int
    """The PC's achievement."""
    target_achievement: int
    """The enemy's achievement."""
    margin: int
    """The first less the second."""
    verdict: Verdict
    """What came of it."""


class MeteorsShakenOff(CharacterEvent):
    """Psychological warfare cost an enemy half a D6 of meteors. For those who see its figures."""

    roll: int
    """What the D6 showed, before halving."""
    before: int
    """Its meteors before."""
    after: int
    """Its meteors now."""

    def describe(self) -> Text:
        lost = self.before - self.after
        return Text(
            f"{self.name} loses {counted(lost, 'meteor')} on [{self.roll}], and has {self.after} left.",
            f"出目 [{self.roll}] で{self.name}の流星が{lost}点減り、残りは{self.after}点です。",
        )


class EnemyMayFaint(CharacterEvent):
    """The GM may make a broken enemy faint. For those who see its figures."""

    sentence = Text("The GM may have {name} faint.", "GM は{name}を気絶させることもできます。")
