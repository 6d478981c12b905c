"""Blows, and other checks that have a target (TD-R1). None of these holds an enemy's figures."""

from hantei.kernel import CharacterEvent, CharacterId, Name, Text

from .checks import RolledBy


class Aimed(CharacterEvent):
    target: CharacterId
    target_name: Name


class TargetChosen(Aimed):
    """A character aimed a check at another, who is to defend."""

    blow: bool
    """Whether it deals damage if it hits."""

    def describe(self) -> Text:
        if self.blow:
            return self.say("{name} attacks {target_name}.", "{name}が{target_name}を攻撃します。")
        return self.say("{name} challenges {target_name}.", "{name}が{target_name}に対抗判定を挑みます。")


class OpposedCheckLapsed(Aimed):
    """A check's target was dead or lost before it could defend."""

    sentence = Text(
        "{target_name} is already gone, and {name}'s check lapses.",
        "{target_name}はすでにいないため、{name}の判定は打ち切られました。",
    )


class Opposed(Aimed):
    achievement: int
    """The attacker's achievement."""
    target_achievement: int
    """The defence's achievement; 0 if there was none."""
    defended: bool
    """Whether the target made a defence."""
    won: bool
    """Whether the blow hit, or the check was won."""

    def tell(self, verdict: Text) -> Text:
        return self.say(
            "{name}'s {achievement} against {target_name}'s {defence}: {verdict}.",
            "{name}の{achievement}対{target_name}の{defence}: {verdict}。",
            defence=self.target_achievement if self.defended else Text("0 (no defence)", "0(防御なし)"),
            verdict=verdict,
        )


class OpposedCheckResolved(Opposed):
    """A check that deals no damage was answered. A tie goes to its target."""

    def describe(self) -> Text:
        winner = self.name if self.won else self.target_name
        return self.tell(Text(f"{winner} wins", f"{winner}の勝ち"))


class BlowResolved(Opposed):
    """A blow hit or missed."""

    damage: int
    """What it deals, however much the target has left to lose."""
    by_example: bool
    """Whether it went by Hantei's example recipe, which is not the author's rule."""

    def describe(self) -> Text:
        hit = Text(f"a hit for {self.damage} damage", f"命中、ダメージ{self.damage}")
        recipe = RolledBy.EXAMPLE_RECIPE if self.by_example else RolledBy.TABLE_RECIPE
        return self.tell((hit if self.won else Text("a miss", "外れ")).aside(recipe.label))
