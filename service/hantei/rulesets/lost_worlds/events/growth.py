"""What a fighter gained between fights (LW-B8, LW-R3)."""

from hantei.kernel import CharacterEvent, Text

from ..rules.growth import Improvement


class Advanced(CharacterEvent):
    """A fighter spent experience and grew."""

    improved: Improvement
    """What rose by 1 besides body points."""
    move_number: int | None
    """The move whose MOD rose."""
    max_body_points: int
    """Their maximum body points now."""

    def describe(self) -> Text:
        mod = Text(f"the MOD of move {self.move_number}", f"行動{self.move_number}の修整値")
        return self.say(
            "{name} advances to {max_body_points} body points, and raises {what}.",
            "{name}が成長しました(最大体力{max_body_points}、上昇した能力: {what})。",
            what=mod if self.move_number else self.improved.label,
        )


class Rested(CharacterEvent):
    """A fighter recovered between fights."""

    sentence = Text(
        "{name} rests, and goes from {before} to {after} body points.",
        "{name}は休息し、体力が{before}から{after}になりました。",
    )

    before: int
    """Body points before."""
    after: int
    """Body points now."""
