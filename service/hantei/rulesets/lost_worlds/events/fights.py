"""How fights begin and end."""

from hantei.kernel import CharacterEvent, CharacterId, Event, Text

from ..state import Ending, Health
from .base import PairEvent

ENDINGS = {
    Ending.DEFEAT: Text("{name} has beaten {target_name}.", "{name}が{target_name}を倒しました。"),
    Ending.DRAW: Text(
        "{name} and {target_name} fall together.", "{name}と{target_name}は相打ちで、引き分けです。"
    ),
    Ending.CONCESSION: Text("{target_name} concedes to {name}.", "{target_name}は{name}に降参しました。"),
    Ending.FORFEIT: Text("{target_name} forfeits to {name}.", "{target_name}は{name}に不戦敗となりました。"),
    Ending.ESCAPE: Text(
        "{name} and {target_name} have parted.", "{name}と{target_name}の戦いは逃走で終わりました。"
    ),
    Ending.CALLED_OFF: Text(
        "The GM parts {name} and {target_name}.", "GM が{name}と{target_name}の戦いを止めました。"
    ),
}


class FightStarted(CharacterEvent):
    """A fighter faces one to four opponents, at extended range."""

    targets: list[CharacterId]
    """The ids of the fighter's opponents."""
    target_names: list[str]
    """The names of `targets`, in the same order."""

    def describe(self) -> Text:
        return self.say(
            "{name} faces {targets}, at extended range.",
            "{name}対{targets}の戦闘が、遠距離から始まります。",
            targets=Text.listing(self.target_names),
        )


class FighterFell(CharacterEvent):
    """A fighter is out of the fight."""

    health: Health
    """Beaten or dead."""

    def describe(self) -> Text:
        if self.health is Health.DEAD:
            return self.say("{name} is dead.", "{name}は死亡しました。")
        return self.say("{name} can fight no more.", "{name}は戦闘不能になりました。")


class EscapeJudged(CharacterEvent):
    """A fighter got away, or did not."""

    succeeded: bool
    """Whether they got away."""

    def describe(self) -> Text:
        if self.succeeded:
            return self.say("{name} escapes.", "{name}は逃走しました。")
        return self.say("{name} fails to escape.", "{name}は逃げきれませんでした。")


class PairEnded(PairEvent):
    """Two fighters' part of the fight is over. If either won, it is `character`."""

    ending: Ending
    """How it ended."""
    winner: CharacterId | None
    """Who won the pair; nobody after a draw, an escape or a fight called off."""

    def describe(self) -> Text:
        return self.say(ENDINGS[self.ending].en, ENDINGS[self.ending].ja)


class ExperienceEarned(CharacterEvent):
    """A fighter earned experience."""

    sentence = Text(
        "{name} earns {earned} experience, and has {experience}.",
        "{name}は経験点を{earned}点得ました(計{experience}点)。",
    )

    earned: int
    """The experience that this pair or escape gave."""
    experience: int
    """What they have now."""


class FightEnded(Event):
    """The fight is over."""

    winners: list[CharacterId]
    """Who won; nobody after a draw, an escape or a fight called off."""
    winner_names: list[str]
    """The names of `winners`, in the same order."""

    def describe(self) -> Text:
        if not self.winners:
            return Text("The fight is over, and nobody has won.", "戦闘終了。勝者はいません。")
        return Text("The fight is won by {names}.", "戦闘終了。{names}の勝利です。").format(
            names=Text.listing(self.winner_names)
        )
