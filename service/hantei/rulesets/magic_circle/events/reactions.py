"""Checks that the SD calls for."""

from hantei.kernel import CharacterEvent, CharacterId, Event, Narration, Text

from ..state import Difficulty


class ReactionCalled(Event):
    """The SD called for a reaction check from some characters."""

    characters: list[CharacterId]
    """Who must react, in order."""
    names: list[str]
    """Those characters' names."""
    declaration: Narration
    difficulty: Difficulty

    def describe(self) -> Text:
        return self.say(
            "The SD calls on {who} to react, at difficulty {difficulty}: {declaration}",
            "SD が{who}に、難易度{difficulty}のリアクション判定「{declaration}」を求めました。",
            who=Text.listing(self.names),
        )


class ReactionBegun(CharacterEvent):
    """A character's reaction check opened, with its difficulty already set."""

    sentence = Text(
        "{name} reacts: {success_at} or more succeeds.",
        "{name}のリアクション判定です。合計{success_at}以上で成功します。",
    )

    declaration: Narration
    difficulty: Difficulty
    success_at: int
    """The least total that succeeds."""
