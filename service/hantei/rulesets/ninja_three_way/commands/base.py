"""What several commands have in common."""

from collections.abc import Iterable, Iterator
from typing import Self

from hantei.kernel import GM_ONLY, Barred, CharacterId, Command, Offer, Refused, StepId, Text, find

from .. import refusals
from ..rules.dice import Difficulty
from ..state import Battle, Phase
from ..view import ActionView, BattleView, FighterView

ON_OFF = [(True, Text("On", "オン")), (False, Text("Off", "オフ"))]
DIFFICULTIES = [(difficulty, difficulty.label) for difficulty in Difficulty]


class BattleCommand(Command[Battle, BattleView]):
    """Any command of this ruleset."""


class Ruling(BattleCommand):
    """Something that the NM may do at any point, and that no battle needs."""

    roles = GM_ONLY
    aside = True


class ActionCommand(BattleCommand):
    """Something that a character does in its own action."""

    step: StepId
    character: CharacterId

    @classmethod
    def offer(cls, view: BattleView, step: str, actor: FighterView, action: ActionView) -> Offer[Self]:
        raise NotImplementedError

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self] | Barred]:
        view.require_battle()
        steps = {wait.character: wait.step for wait in view.waits("action")}
        for actor in view.mine(view.characters):
            if actor.id not in steps or not view.action:
                yield Barred(_not_acting(actor), actor.id)
                continue
            try:
                yield cls.offer(view, steps[actor.id], actor, view.action)
            except Refused as refused:
                yield Barred(refused, actor.id)

    def acting(self, view: BattleView) -> tuple[FighterView, ActionView]:
        """The character and its action, refused unless this step waits for it."""
        actor = view.own(view.characters, self.character)
        view.require_battle()
        if not view.action or view.action.character != actor.id:
            raise _not_acting(actor)
        view.awaited("action", self.step, actor.id)
        return actor, view.action


def labelled(characters: Iterable[FighterView]) -> list[tuple[str, str]]:
    return [(character.id, character.name) for character in characters]


def editable(view: BattleView, character_id: str) -> FighterView:
    """A character that this seat may rewrite: the NM any, and a player their own until the battle begins."""
    if view.me.is_gm:
        return find(view.characters, character_id)
    character = view.own(view.characters, character_id)
    if view.phase is not Phase.SETUP:
        raise refusals.GM_DECIDES()
    return character


def in_care(view: BattleView) -> list[FighterView]:
    return view.characters if view.me.is_gm else view.mine(view.characters)


def _not_acting(actor: FighterView) -> Refused:
    return (refusals.CHARACTER_DOWN if actor.down else refusals.NOT_YOUR_ACTION)(name=actor.name)
