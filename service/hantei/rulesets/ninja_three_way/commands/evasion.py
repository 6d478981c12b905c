"""Answering a blow: evasion, back to back, counters and Satsubatsu (NS-8, NS-B3 to NS-B5)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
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
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..events.evasion import Countered, DiceGiven, EvasionRolled, SatsubatsuApplied
from ..rules.abilities import MAX_DICE, MAX_POINTS, Dice, Points
from ..rules.dice import Difficulty, Roll
from ..rules.evasion import (
    COUNTER_DAMAGE,
    EVASION_DICE_PER_GIFT,
    MAX_GIVEN_DICE,
    EvasionStep,
    SatsubatsuStep,
    land,
    wound,
)
from ..state import Battle, Remark
from ..view import BattleView, EvasionView, FighterView
from .choices import DIFFICULTIES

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
        evasion = pending_evasion(view, self.step)
        defender = find(view.characters, evasion.character)
        if giver.down:
            raise refusals.CHARACTER_DOWN(name=giver.name)
        if not giver.team or giver.team != defender.team or defender.id not in giver.adjacent:
            raise refusals.NOT_BACK_TO_BACK(name=giver.name, target=defender.name)
        if self.dice > (most := _most(giver, self.pay_with, evasion)):
            raise refusals.GIFT_TOO_LARGE(name=giver.name, most=most, dice=self.dice)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        giver, defender = game.fighter(self.character), game.fighter(step.character)
        emergency = self.dice if self.pay_with is Payment.EMERGENCY_DICE else 0
        evasion = (self.dice - emergency) * EVASION_DICE_PER_GIFT
        giver.evasion_dice -= evasion
        giver.emergency_dice -= emergency
        step.given_dice += self.dice
        given = DiceGiven(giver.id, giver.name, defender.id, defender.name, self.dice, evasion, emergency)
        table.emit("NS-8", given, to=EVERYONE)


class Evade(StepAnswer[Battle, BattleView]):
    """Roll to evade a blow, with the dice spent and any given. With no dice at all, take the blow."""

    """消費したダイスと渡されたダイスで回避判定をします。1個もなければ、そのまま攻撃を受けます。"""

    label = Text("Evade", "回避する")
    rules = ("NS-8", "NS-B3", "NS-B4", "NS-B5")
    answers = "evasion"

    dice: Annotated[Dice, Meta(title="Evasion dice")]
    """The evasion dice to spend. They return as the next turn begins."""
    """回避ダイス: この判定に使う数。次のターンの始めに回復します。"""
    emergency_dice: Dice = 0
    """The character's own emergency dice to spend. They do not return."""
    """緊急回避ダイス: この判定に使う自分の緊急回避ダイスの数。回復しません。"""
    difficulty: Annotated[Difficulty | None, Meta(title="Evasion difficulty"), ADVANCED] = None
    """The difficulty, if circumstances change the blow's."""
    """回避難易度: 状況により回避難易度が変わる場合に指定します。"""

    @classmethod
    def offer(cls, view: BattleView, step: str, defender: FighterView) -> Offer[Self]:
        """The example keeps dice back for later blows, unless this one would be the last."""
        fatal = pending_evasion(view, step).blow.damage >= defender.health
        dice = min(defender.evasion_dice, USUAL_EVASION)
        return Offer(
            cls(step, defender.id, dice, defender.emergency_dice if fatal else 0),
            between("dice", 0, defender.evasion_dice),
            between("emergency_dice", 0, defender.emergency_dice),
            DIFFICULTIES,
        )

    def verify(self, view: BattleView, defender: FighterView) -> None:
        if self.dice > defender.evasion_dice:
            raise refusals.NOT_ENOUGH_EVASION_DICE(name=defender.name, left=defender.evasion_dice)
        if self.emergency_dice > defender.emergency_dice:
            raise refusals.NOT_ENOUGH_EMERGENCY_DICE(name=defender.name, left=defender.emergency_dice)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        game.steps.remove(step)
        defender, blow = game.fighter(self.character), step.blow
        defender.evasion_dice -= self.dice
        defender.emergency_dice -= self.emergency_dice
        faces = table.chance.dice(self.dice + self.emergency_dice + step.given_dice)
        roll = Roll.of(faces, self.difficulty or blow.evasion_difficulty)
        evaded = roll.successes > 0
        rolled = EvasionRolled(
            defender.id, defender.name, roll, self.dice, self.emergency_dice, step.given_dice, evaded
        )
        table.emit("NS-B4", rolled, to=EVERYONE)
        countered = game.options.counters and blow.melee and roll.successes > blow.successes
        if not evaded:
            land(game, table, defender, blow)
        elif countered and (attacker := game.standing(blow.attacker)):
            table.emit(
                "NS-B5", Countered(defender.id, defender.name, attacker.id, attacker.name), to=EVERYONE
            )
            wound(table, attacker, COUNTER_DAMAGE, "NS-B5")


class ApplySatsubatsu(Command[Battle, BattleView]):
    """Enter what the rulebook gives for the Satsubatsu die. For any other number, use `correct`."""

    """サツバツの出目に対応するルールブックの効果を入力します。ほかの数値は「数値を修正する」で変えます。"""

    label = Text("Apply the Satsubatsu", "サツバツの効果を適用する")
    rules = ("NS-B5",)
    roles = GM_ONLY

    step: StepId
    damage: Annotated[Points, Meta(title="Extra damage")] = 0
    """Damage on top of the blow's own."""
    """追加ダメージ: 攻撃そのもののダメージに加えて与えるダメージ。"""
    mind_damage: Points = 0
    """The mind that the victim loses."""
    """精神力ダメージ: 相手が失う精神力。"""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("satsubatsu"):
            yield Offer(
                cls(wait.step), between("damage", 0, MAX_POINTS), between("mind_damage", 0, MAX_POINTS)
            )

    def check(self, view: BattleView) -> None:
        view.awaited("satsubatsu", self.step)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(SatsubatsuStep, self.step)
        game.steps.remove(step)
        victim = game.fighter(step.character)
        victim.mind = max(victim.mind - self.mind_damage, 0)
        applied = SatsubatsuApplied(victim.id, victim.name, self.damage, self.mind_damage, self.reason)
        table.emit("NS-B5", applied, to=EVERYONE)
        if self.damage:
            wound(table, victim, self.damage, "NS-B5")


def pending_evasion(view: BattleView, step: str) -> EvasionView:
    for evasion in view.evasions:
        if evasion.step == step:
            return evasion
    raise common_refusals.STEP_NOT_OPEN(id=step)


@lru_cache(maxsize=256)
def _payments(evasion_dice: int, emergency_dice: int) -> Pick:
    held = {Payment.EVASION_DICE: evasion_dice, Payment.EMERGENCY_DICE: emergency_dice}
    return one_of("pay_with", [(way, way.label, Text(f"{n} left", f"残り{n}個")) for way, n in held.items()])


def _most(giver: FighterView, payment: Payment, evasion: EvasionView) -> int:
    """NS-8: how many dice the giver can pay for in one way."""
    by_evasion = giver.evasion_dice // EVASION_DICE_PER_GIFT
    affordable = by_evasion if payment is Payment.EVASION_DICE else giver.emergency_dice
    return min(affordable, MAX_GIVEN_DICE - evasion.given_dice)
