"""A status comes and goes. `Statuses` makes each game's own version of these."""

from typing import Any

from hantei.kernel.bases.characters import CharacterEvent
from hantei.kernel.records.text import Text


class StatusAdded(CharacterEvent):
    """A character gained a status, in place of any of the same name."""

    status: Any
    """The status. Those outside its audience are told only of its effects and modifiers."""

    def describe(self) -> Text:
        return self.say(
            "{name} is under {what}.", "{name}に{what}が付きました。", what=self.status.described()
        )


class StatusEnded(CharacterEvent):
    """A character lost a status."""

    status: Any
    """The status as it last stood."""
    expired: bool
    """Whether its time ran out. If not, it was removed."""

    def describe(self) -> Text:
        if self.expired:
            return self.say(
                "{what} wears off {name}.", "{name}の{what}が切れました。", what=self.status.label
            )
        return self.say(
            "{name} is rid of {what}.", "{name}の{what}が解除されました。", what=self.status.label
        )
