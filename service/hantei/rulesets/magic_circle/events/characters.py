"""Who is in the story, and in which role."""

from hantei.kernel import CharacterId, Event, Name, SeatId, Text

from ..state import CharacterRole

ROLES = {
    CharacterRole.ORDINARY: Text("no special role", "役割なし"),
    CharacterRole.EXPERT: Text("expert", "専門家"),
    CharacterRole.MASCOT: Text("mascot", "マスコット"),
}


class CharacterAdded(Event):
    """A character joined the story."""

    character: CharacterId
    name: Name
    seat: SeatId
    character_role: CharacterRole
    """Their role."""

    def describe(self) -> Text:
        return Text("{name} ({role}) joins the story.", "{name}（{role}）が登場しました。").format(
            name=self.name, role=ROLES[self.character_role]
        )


class CharacterRemoved(Event):
    """A character left the story."""

    character: CharacterId
    name: Name

    def describe(self) -> Text:
        return Text(f"{self.name} leaves the story.", f"{self.name}が退場しました。")


class RoleChanged(Event):
    """The SD changed a character's role."""

    character: CharacterId
    name: Name
    character_role: CharacterRole
    """The new role."""

    def describe(self) -> Text:
        return Text("{name}'s role is now: {role}.", "{name}の役割が「{role}」になりました。").format(
            name=self.name, role=ROLES[self.character_role]
        )
