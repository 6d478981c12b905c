"""The choices that an exchange can call for once it is shown (LW-2.3, LW-B9, LW-5.1)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, CharacterId, Command, Offer, StepId, Table, Text, one_of, some_of

from .. import refusals
from ..events.choices import SIGNS, Sign
from ..events.exchange import Sealed
from ..rules.choices import show_signs
from ..rules.turns import JankenStep, TargetsStep
from ..state import MAX_OPPONENTS, LostWorlds
from ..view import LostWorldsView, TargetChoice


class SealSign(Command[LostWorlds, LostWorldsView]):
    """Seal rock, paper or scissors. Only the winner's hold succeeds, and a draw is not played again."""

    label = Text("Rock, paper, scissors", "じゃんけんの手を決める")
    rules = ("LW-2.3",)

    step: StepId
    character: CharacterId
    sign: Sign
    """The sign."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for wait in view.waits("janken"):
            fighter = view.fighter(wait.character)
            yield Offer(cls(wait.step, fighter.id, Sign.ROCK), one_of("sign", SIGNS.items()))

    def check(self, view: LostWorldsView) -> None:
        view.awaited("janken", self.step, view.own_fighter(self.character).id)

    def apply(self, game: LostWorlds, table: Table) -> None:
        step = game.step(JankenStep, self.step)
        step.sealed[self.character] = self.sign
        table.emit("LW-2.3", Sealed(self.character, game.fighter(self.character).name), to=EVERYONE)
        if not any(step.awaits(game)):
            game.steps.remove(step)
            show_signs(game, table, step)


class ChooseTargets(Command[LostWorlds, LostWorldsView]):
    """Say which opponents to damage, or to close with, when there are more than the fighter has attacks."""

    label = Text("Choose opponents", "相手を選ぶ")
    rules = ("LW-B9", "LW-5.1")

    step: StepId
    character: CharacterId
    targets: Annotated[list[CharacterId], Meta(max_length=MAX_OPPONENTS)]
    """As many opponents as `fight.targetChoice` asks for."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        for wait in view.waits("targets"):
            choice = _choice(view)
            among = [(target, view.fighter(target).name) for target in choice.among]
            yield Offer(
                cls(wait.step, view.fighter(wait.character).id, choice.among[: choice.count]),
                some_of("targets", among, least=choice.count, most=choice.count),
            )

    def check(self, view: LostWorldsView) -> None:
        view.awaited("targets", self.step, view.own_fighter(self.character).id)
        choice = _choice(view)
        if not len(self.targets) == len(set(self.targets) & set(choice.among)) == choice.count:
            among = Text.listing(view.fighter(target).name for target in choice.among)
            raise refusals.WRONG_TARGETS(count=choice.count, among=among)

    def apply(self, game: LostWorlds, table: Table) -> None:
        step = game.step(TargetsStep, self.step)
        game.steps.remove(step)
        step.settle(game, table, self.targets)


def _choice(view: LostWorldsView) -> TargetChoice:
    assert view.fight is not None
    assert view.fight.target_choice is not None
    return view.fight.target_choice
