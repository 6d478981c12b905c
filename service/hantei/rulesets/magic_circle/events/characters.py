"""Who is in the story, and in which role."""

from hantei.kernel import CharacterEvent, SeatId, Text

from ..rules.pool import CharacterRole


class CharacterAdded(CharacterEvent):
    """A character joined the story."""

    sentence = Text(
        "{name} ({character_role}) joins the story.", "{name}（{character_role}）が登場しました。"
    )

    seat: SeatId
    character_role: CharacterRole
    """The role that they start with."""


class CharacterRemoved(CharacterEvent):
    """A character left the story."""

    sentence = Text("{name} leaves the story.", "{name}が退場しました。")


class RoleChanged(CharacterEvent):
    """The SD changed a character's role."""

    sentence = Text(
        "{name}'s role is now: {character_role}.", "{name}の役割が「{character_role}」になりました。"
    )

    character_role: CharacterRole
    """The new role."""


class FiguresShown(CharacterEvent):
    """The SD showed a character's elements and hero points, or made them secret."""

    shown: bool
    """Whether everyone now sees them."""

    def describe(self) -> Text:
        if self.shown:
            return self.say(
                "{name}'s elements and hero points are shown.",
                "{name}の成功要素とヒーローポイントを公開しました。",
            )
        return self.say(
            "{name}'s elements and hero points are now secret.",
            "{name}の成功要素とヒーローポイントを伏せました。",
        )
