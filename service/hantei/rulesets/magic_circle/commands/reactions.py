"""Checks that the SD calls for, which take no action (MC-16)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    MAX_CHARACTERS,
    CharacterId,
    Command,
    Narration,
    Offer,
    Table,
    Text,
    between,
    find,
    some_of,
)

from .. import refusals
from ..events.reactions import ReactionCalled
from ..rules.guards import require_playing
from ..rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, USUAL_DIFFICULTY
from ..state import Difficulty, MagicCircle, QueuedCheck
from ..view import MagicCircleView


class CallReaction(Command[MagicCircle, MagicCircleView]):
    """Call for a check from each of these characters in turn, acted or not. It takes no action of theirs."""

    """選んだキャラクターに、順に判定を求めます。行動済みでも行え、行動は消費しません。"""

    label = Text("Call for a reaction check", "リアクション判定を求める")
    rules = ("MC-2", "MC-16")
    roles = GM_ONLY

    characters: Annotated[
        list[CharacterId], Meta(min_length=1, max_length=MAX_CHARACTERS, title="Who reacts")
    ]
    """Who must react, in the order of their checks."""
    """対象: 判定を行うキャラクター。この順に判定します。"""
    declaration: Annotated[Narration, Meta(title="What they must do")]
    """What the situation demands of them, such as dodging a rockfall."""
    """判定の内容: 落石を避けるなど、その状況で求められる行動。"""
    difficulty: Difficulty

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if view.characters:
            yield Offer(
                cls([view.characters[0].id], "…", USUAL_DIFFICULTY),
                some_of("characters", [(each.id, each.name) for each in view.characters], least=1),
                between("difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY),
            )

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        waiting = {each.character for each in view.queue if each.reaction}
        for character in self.characters:
            name = find(view.characters, character).name
            if character in waiting:
                raise refusals.REACTION_WAITING(name=name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        """Reactions go after those called for earlier, and before any declaration that is waiting."""
        characters = list(dict.fromkeys(self.characters))
        place = sum(each.reaction for each in game.queue)
        game.queue[place:place] = [
            QueuedCheck(each, self.declaration, self.difficulty) for each in characters
        ]
        names = [game.character(each).name for each in characters]
        table.emit("MC-16", ReactionCalled(characters, names, self.declaration, self.difficulty), to=EVERYONE)
