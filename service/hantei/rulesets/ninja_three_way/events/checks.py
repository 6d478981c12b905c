"""Rolls that are neither attacks nor evasions, and the response dice that any roll can spend."""

from hantei.kernel import CharacterEvent, CharacterId, JapaneseName, Name, Text

from ..rules.abilities import CheckAbility
from ..rules.dice import Roll
from ..state import Remark


def verdict(succeeded: bool) -> Text:
    return Text("A success.", "成功。") if succeeded else Text("A failure.", "失敗。")


class ResponseDiceSpent(CharacterEvent):
    """A character added response dice to the roll that follows."""

    response_dice: int
    """How many."""

    def describe(self) -> Text:
        dice = "a response die" if self.response_dice == 1 else f"{self.response_dice} response dice"
        return Text(f"{self.name} adds {dice}.", f"{self.name}は即応ダイスを{self.response_dice}個使います。")


class CheckRolled(CharacterEvent):
    """A character rolled one of its abilities."""

    ability: CheckAbility
    """What was rolled."""
    roll: Roll
    """The dice. One success is enough."""
    reason: Remark | None

    def describe(self) -> Text:
        rolled = self.say("{name} rolls {ability}: {roll}.", "{name}の{ability}判定: {roll}。")
        return rolled.then(verdict(self.roll.successes > 0)).aside(self.reason)


class AidBegun(CharacterEvent):
    """A character used a technique on itself or on a friend."""

    technique: Name
    technique_ja: JapaneseName | None
    target: CharacterId
    target_name: Name

    def describe(self) -> Text:
        return self.say(
            "{name} uses {technique} on {target_name}.",
            "{name}が{target_name}に{technique}を使います。",
            technique=Text.named(self.technique, self.technique_ja),
        )


class AidRolled(CharacterEvent):
    """The roll for that technique. With no success, it does nothing."""

    roll: Roll
    """The dice."""

    def describe(self) -> Text:
        return self.say("{name} rolls: {roll}.", "{name}の判定: {roll}。").then(
            verdict(self.roll.successes > 0)
        )
