"""Answering a blow: evasion, back to back and counters (NS-8, NS-B3 to NS-B5)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    CharacterId,
    Command,
    Offer,
    Pick,
    StepAnswer,
    StepId,
    Table,
    Term,
    Text,
    between,
    find,
    labelled,
    one_of,
)

from .. import refusals
from ..events.evasion import DiceGiven, EvasionRolled
from ..events.secrecy import RollPurpose, SecretDiceGiven, SecretPoolRolled
from ..rules.abilities import MAX_DICE, Dice
from ..rules.evasion import EVASION_DICE_PER_GIFT, MAX_GIVEN_DICE, EvasionStep, counter, land
from ..rules.pools import OtherEvasionDifficulty, ResponseDice, damage_taken, evasion_pool, own_dice
from ..rules.rolling import check_evasion, require_free_of, roll
from ..rules.secrecy import tell
from ..rules.statuses import StatusEffect
from ..state import Battle
from ..view import BattleView, EvasionView, FighterView
from .choices import as_blow, roll_picks

USUAL_EVASION: Final = 2


class Payment(Term):
    """What a given die is paid for with: two EVASION_DICE, or one of the giver's EMERGENCY_DICE."""

    EVASION_DICE = labelled("2 evasion dice each", "1個につき回避ダイス2個")
    EMERGENCY_DICE = labelled("1 emergency die each", "1個につき緊急回避ダイス1個")


class GiveDice(Command[Battle, BattleView]):
    """Back to back: give an adjacent team-mate emergency dice for one evasion. It may be sent again."""

    """隣接するチームメンバーに、1回の回避判定で使う緊急回避ダイスを渡します。何度でも渡せます。"""

    label = Text("Give dice, back to back", "背中を預ける")
    rules = ("NS-8",)

    step: StepId
    character: CharacterId
    dice: Annotated[int, Meta(ge=1, le=MAX_DICE)] = 1
    """The emergency dice to give. They serve this one roll."""
    """渡すダイス: 渡す緊急回避ダイスの数。この回避判定でだけ使えます。"""
    pay_with: Payment = Payment.EVASION_DICE
    """What to spend on them."""
    """支払い: 渡すダイスの代わりに消費するもの。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for evasion in view.evasions:
            defender = find(view.characters, evasion.character)
            for giver in view.mine(view.characters):
                if giver.team and giver.team == defender.team and giver is not defender:
                    payment = next(
                        (each for each in Payment if _most(giver, each, evasion)), Payment.EVASION_DICE
                    )
                    yield Offer(
                        cls(evasion.step, giver.id, 1, payment),
                        between("dice", 1, max(_most(giver, payment, evasion), 1)),
                        _payments(giver.evasion_dice, giver.emergency_dice),
                    )

    def check(self, view: BattleView) -> None:
        giver = view.own(view.characters, self.character)
        if not view.options.back_to_back:
            raise refusals.BACK_TO_BACK_OFF()
        evasion = view.evasion(self.step)
        defender = find(view.characters, evasion.character)
        if giver.down:
            raise refusals.CHARACTER_DOWN(name=giver.name)
        if not giver.team or giver.team != defender.team or defender.id not in giver.adjacent:
            raise refusals.NOT_BACK_TO_BACK(name=giver.name, target=defender.name)
        for each in (giver, defender):
            require_free_of(each, StatusEffect.CANNOT_EVADE)
        if self.dice > (most := _most(giver, self.pay_with, evasion)):
            raise refusals.GIFT_TOO_LARGE(name=giver.name, most=most, dice=self.dice)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        giver, defender = game.fighter(self.character), game.fighter(step.character)
        emergency = self.dice if self.pay_with is Payment.EMERGENCY_DICE else 0
        evasion = (self.dice - emergency) * EVASION_DICE_PER_GIFT
        giver.spend(evasion, emergency)
        step.given_dice += self.dice
        given = DiceGiven(giver.id, giver.name, defender.id, defender.name, self.dice, evasion, emergency)
        unpriced = SecretDiceGiven(giver.id, giver.name, defender.id, defender.name, self.dice)
        tell(game, table, "NS-8", giver, given, unpriced)


class Evade(StepAnswer[Battle, BattleView]):
    """Roll to evade a blow, with the dice spent and any given. With no dice at all, take the blow."""

    """消費したダイスと渡されたダイスで回避判定をします。1個もなければ、そのまま攻撃を受けます。"""

    label = Text("Evade", "回避する")
    rules = ("NS-8", "NS-B3", "NS-B4", "NS-B5", "NS-U2", "NS-U3", "NS-U5", "NS-U6")
    answers = "evasion"

    step: Annotated[StepId, Meta(title="Blow")]
    """The blow's pending step, as `waitingFor` lists it."""
    """受ける攻撃: 回避を待っている攻撃のステップの ID。"""
    dice: Annotated[Dice, Meta(title="Evasion dice")]
    """The evasion dice to spend. They return as the next turn begins."""
    """回避ダイス: この判定に使う数。次のターンの始めに回復します。"""
    emergency_dice: Dice = 0
    """The character's own emergency dice to spend. They do not return."""
    """緊急回避ダイス: この判定に使う自分の緊急回避ダイスの数。回復しません。"""
    difficulty: OtherEvasionDifficulty = None
    response_dice: ResponseDice = 0

    @classmethod
    def offer(cls, view: BattleView, step: str, defender: FighterView) -> Offer[Self]:
        """The example keeps dice back for later blows, unless this one would be the last."""
        evasion = view.evasion(step)
        if not own_dice(view.options, defender):
            defender = replace(defender, evasion_dice=0, emergency_dice=0, response_dice=0)
        fatal = damage_taken(defender, evasion.blow.damage) >= defender.health
        dice = min(defender.evasion_dice, USUAL_EVASION)
        return Offer(
            cls(step, defender.id, dice, defender.emergency_dice if fatal else 0),
            between("dice", 0, defender.evasion_dice),
            between("emergency_dice", 0, defender.emergency_dice),
            *roll_picks(view.options, defender),
            one_of("step", [as_blow(view, evasion, defender)]),
        )

    def verify(self, view: BattleView, defender: FighterView) -> None:
        check_evasion(view.options, defender, self)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        game.steps.remove(step)
        defender, blow = game.fighter(self.character), step.blow
        dice = self.dice + self.emergency_dice + self.response_dice + step.given_dice
        pool = evasion_pool(game.options, defender, dice, self.difficulty or blow.evasion_difficulty)
        defender.spend(self.dice, self.emergency_dice)
        rolled = roll(game, table, defender, pool, self.response_dice)
        evaded = rolled.successes > 0
        answer = EvasionRolled(
            defender.id, defender.name, rolled, self.dice, self.emergency_dice, step.given_dice, evaded
        )
        outcome = SecretPoolRolled(defender.id, defender.name, RollPurpose.EVASION, evaded)
        tell(game, table, "NS-B4", defender, answer, outcome)
        countered = game.options.counters and blow.melee and rolled.successes > blow.successes
        if not evaded:
            land(game, table, defender, blow)
        elif countered and (attacker := game.standing(blow.attacker)):
            counter(game, table, defender, attacker)


@lru_cache(maxsize=256)
def _payments(evasion_dice: int, emergency_dice: int) -> Pick:
    held = {Payment.EVASION_DICE: evasion_dice, Payment.EMERGENCY_DICE: emergency_dice}
    return one_of("pay_with", [(way, way.label, Text(f"{n} left", f"残り{n}個")) for way, n in held.items()])


def _most(giver: FighterView, payment: Payment, evasion: EvasionView) -> int:
    """NS-8: how many dice the giver can pay for in one way."""
    by_evasion = giver.evasion_dice // EVASION_DICE_PER_GIFT
    affordable = by_evasion if payment is Payment.EVASION_DICE else giver.emergency_dice
    return min(affordable, MAX_GIVEN_DICE - evasion.given_dice)
