"""The passing of turns."""

from hantei.kernel import CharacterEvent, CharacterId, Event, JapaneseName, Name, Text

from ..options import Options
from ..state import TeamName


class BattleBegan(Event):
    """The battle began."""

    teams: list[TeamName]
    """Who is fighting."""
    options: Options
    """The switches that it began with."""

    def describe(self) -> Text:
        notice = Text(
            " The NM may cut it short and rank the teams by health.",
            "NM はイクサを切り上げ、残り体力の割合で順位を決めることがあります。",
        )
        return Text("The battle begins: {teams}.{notice}", "{teams}のイクサが始まります。{notice}").format(
            teams=Text.listing(self.teams), notice=notice if self.options.cut_short else ""
        )


class TurnBegan(Event):
    """A turn began, and evasion dice returned."""

    sentence = Text("Turn {turn} begins.", "{turn}ターン目が始まります。")

    turn: int
    """Its number, from 1."""


class TieEvent(Event):
    characters: list[CharacterId]
    """Those of equal initiative."""
    names: list[Name]
    """The names of `characters`, in the same order."""

    def describe(self) -> Text:
        return self.sentence.format(names=Text.listing(self.names))


class TieFound(TieEvent):
    """Characters share an initiative, and the NM is to order them."""

    sentence = Text(
        "Initiative is tied among {names}. The NM orders them.",
        "{names}のイニシアチブが同値です。NM が行動順を決めます。",
    )


class TieOrdered(TieEvent):
    """Characters of equal initiative were put in order."""

    sentence = Text("They act in this order: {names}.", "{names}の順に行動します。")


class ActionBegan(CharacterEvent):
    """A character's action came up."""

    sentence = Text("{name} is to act.", "{name}の手番です。")


class ActionEnded(CharacterEvent):
    """A character gave up the rest of its action."""

    sentence = Text("{name} does no more this turn.", "{name}は手番を終えました。")


class ActionLost(CharacterEvent):
    """A character's action came up, and a status cost it that action."""

    status_name: Name
    """The status, as everyone knows it."""
    status_name_ja: JapaneseName

    def describe(self) -> Text:
        return self.say(
            "{name} is under {status_name}, and cannot act.", "{name}は{status_name_ja}のため行動できません。"
        )
