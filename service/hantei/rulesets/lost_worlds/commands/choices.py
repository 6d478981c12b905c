"""The choices that an exchange can call for once it is shown (LW-2.3, LW-B9, LW-5.1)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    CharacterId,
    Offer,
    StepAnswer,
    Table,
    Text,
    one_of,
    some_of,
)

from .. import refusals
from ..events.choices import Sign
from ..events.exchange import Sealed
from ..rules.choices import show_signs
from ..rules.turns import JankenStep, TargetsStep
from ..state import MAX_OPPONENTS, LostWorlds
from ..view import FighterView, LostWorldsView, TargetChoice
from .picks import opponent_option


class SealSign(StepAnswer[LostWorlds, LostWorldsView]):
    """Seal rock, paper or scissors. Only the winner's hold succeeds, and a draw is not played again."""

    """グー、チョキ、パーのどれかを伏せます。勝ったほうの技だけが成功し、あいこでもやり直しません。"""

    label = Text("Rock, paper, scissors", "じゃんけんの手を決める")
    rules = ("LW-2.3",)
    answers = "janken"

    sign: Sign
    """The sign to show once both have sealed."""
    """じゃんけんの手: 2人とも決めた時点で公開されます。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        return Offer(cls(step, fighter.id, Sign.ROCK), one_of("sign", Sign.options()))

    def apply(self, game: LostWorlds, table: Table) -> None:
        step = game.step(JankenStep, self.step)
        step.sealed[self.character] = self.sign
        table.emit("LW-2.3", Sealed(self.character, game.fighter(self.character).name), to=EVERYONE)
        if not any(step.awaits(game)):
            game.steps.remove(step)
            show_signs(game, table, step)


class ChooseTargets(StepAnswer[LostWorlds, LostWorldsView]):
    """Say which opponents to damage, or to close with, when there are more than the fighter has attacks."""

    """相手が攻撃数より多いとき、ダメージを与える相手や接近する相手を選びます。"""

    label = Text("Choose opponents", "相手を選ぶ")
    rules = ("LW-B9", "LW-5.1")
    answers = "targets"

    targets: Annotated[list[CharacterId], Meta(title="Opponents", max_length=MAX_OPPONENTS)]
    """As many opponents as `fight.targetChoice` asks for."""
    """相手: 候補の中から、攻撃数と同じ人数を選びます。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        choice = _choice(view)
        among = [opponent_option(target, target.body_points) for target in map(view.fighter, choice.among)]
        targets = some_of("targets", among, least=choice.count, most=choice.count)
        return Offer(cls(step, fighter.id, choice.among[: choice.count]), targets)

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        choice = _choice(view)
        if not len(self.targets) == len(set(self.targets) & set(choice.among)) == choice.count:
            among = Text.listing(view.fighter(target).name for target in choice.among)
            raise refusals.WRONG_TARGETS(count=choice.count, among=among)

    def apply(self, game: LostWorlds, table: Table) -> None:
        step = game.step(TargetsStep, self.step)
        game.steps.remove(step)
        step.settle(game, table, self.targets)


def _choice(view: LostWorldsView) -> TargetChoice:
    choice = view.ongoing_fight().target_choice
    assert choice is not None
    return choice
