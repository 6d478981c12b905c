"""The exact odds of an attack, an evasion or a check, as its form stands (NS-B1, NS-B5)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import CharacterId, Model, Name, Odds, SessionQuery, StepId, find

from ..rules.abilities import CheckAbility, Dice
from ..rules.attacks import checked_pool, technique_named
from ..rules.dice import (
    NAMUAMIDABUTSU_SIXES,
    SATSUBATSU_SIXES,
    Difficulty,
    chance_of_counter,
    chance_of_sixes,
    chance_of_success,
    chance_of_successes,
    chances_by_successes,
)
from ..rules.evasion import Blow
from ..rules.pools import (
    ExtraDamage,
    ExtraDice,
    OtherDifficulty,
    OtherEvasionDifficulty,
    Pool,
    ResponseDice,
    Share,
    check_pool,
    damage_dealt,
    damage_taken,
    evasion_pool,
    own_dice,
    pool_left,
)
from ..rules.rolling import check_evasion, check_roll
from ..rules.techniques import Style, Technique
from ..view import BattleView, EvasionView, FighterView
from .dice import EvasionChances


class SuccessCount(Model):
    """One column of a roll's distribution."""

    successes: int
    """A number of successes."""
    """成功数: 難易度を満たしたダイスの数。"""
    exactly: Odds
    """That the roll has just so many."""
    """ちょうどの確率: 成功数がちょうどこの数になる確率。"""
    at_least: Odds
    """That it has so many or more."""
    """以上の確率: 成功数がこの数以上になる確率。"""


class RollChances(Model):
    """The exact odds of one roll."""

    """判定の確率: 1回の判定についての厳密な確率。"""

    dice: int
    """The dice that would be rolled, with every bonus and status."""
    """ダイスの数: 修正や状態をすべて含めた、実際に振るダイスの数。"""
    difficulty: Difficulty
    """What they would be rolled against, statuses included."""
    """難易度: 状態による修正を含めた難易度。"""
    success: Annotated[Odds, Meta(title="Chance of success")]
    """That the roll succeeds."""
    """成功率: 判定が成功する確率。"""
    distribution: list[SuccessCount]
    """Every number of successes, from none to all the dice."""
    """成功数の分布: 0からダイスの数までの、すべての成功数の確率。"""

    @classmethod
    def of(cls, pool: Pool) -> Self:
        distribution, at_least = [], Fraction(1)
        for successes, exactly in enumerate(chances_by_successes(*pool)):
            distribution.append(SuccessCount(successes, Odds.of(exactly), Odds.of(at_least)))
            at_least -= exactly
        return cls(*pool, Odds.of(chance_of_success(*pool)), distribution)


class AttackChances(Model):
    """The exact odds of one use of a technique."""

    """攻撃の見込み: 入力どおりに攻撃手段を使った場合の厳密な確率。"""

    roll: RollChances | None
    """The roll; null for an aid that needs none."""
    """判定: 振るダイスとその確率。判定なしの支援では空です。"""
    pool_left: int
    """The technique's pool before this strike: the most that `share` can be."""
    """残りの判定ダイス: この攻撃の前に残っている判定ダイス。割り振れる数の上限です。"""
    damage: int
    """What a hit takes from the target, before anything rolled and an area's centre or added damage."""
    """ダメージ: 命中した場合に失う体力。ダイスで決まる分と、中心点や追加のダメージは含みません。"""
    satsubatsu: Odds | None
    """That it is at least a Satsubatsu; null unless it is a melee attack."""
    """サツバツの確率: サツバツ以上になる確率。近接攻撃でなければ空です。"""
    namuamidabutsu: Odds | None
    """The same for a Namuamidabutsu."""
    """ナムアミダブツの確率: ナムアミダブツになる確率。近接攻撃でなければ空です。"""
    evasion: list[EvasionChances]
    """For each number of dice that the target could spend; empty with no target, or a secret one."""
    """回避: 相手が使える自分のダイスの数ごとの確率。相手を指定しない場合と、非公開の場合は空です。"""


class AttackOdds(SessionQuery[BattleView, AttackChances]):
    """The odds of `attack`, `area-attack` or `assist` with these fields, whoever is to act."""

    """攻撃の見込み: 入力どおりに攻撃や支援をした場合の確率を求めます。手番以外でも使えます。"""

    rules = ("NS-B1", "NS-B3", "NS-B5", "NS-R1", "NS-U1", "NS-U2", "NS-U3")
    cost = 100

    character: CharacterId
    technique: Name | None = None
    """The technique's name; by default the one already begun, or the character's first."""
    """攻撃手段: 省略すると、この手番で使い始めたもの。まだなければ最初の攻撃手段。"""
    target: CharacterId | None = None
    """Whom it is aimed at. Whether it can be is for a dry run to say."""
    """ターゲット: 狙う相手。狙えるかどうかは調べません。"""
    share: Share = None
    extra_dice: ExtraDice = 0
    response_dice: ResponseDice = 0
    difficulty: OtherDifficulty = None
    extra_damage: ExtraDamage = 0

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [cls(each.id, target=view.characters[-1].id) for each in view.characters]

    def answer(self, view: BattleView) -> AttackChances:
        user = view.known(self.character)
        action = view.action_of(user)
        name = self.technique or (action.technique if action else None)
        technique = technique_named(user.techniques, name) if name else user.techniques[0]
        pool = checked_pool(view, user, technique, self, self.share)
        target = find(view.characters, self.target) if self.target and not technique.aid else None
        damage = 0 if technique.aid else damage_dealt(user, technique, self.extra_damage)
        melee = technique.style is Style.MELEE and not technique.aid
        return AttackChances(
            roll=None if technique.automatic else RollChances.of(pool),
            pool_left=pool_left(user, technique, action),
            damage=damage_taken(target, damage) if target else damage,
            satsubatsu=Odds.of(chance_of_sixes(*pool, SATSUBATSU_SIXES)) if melee else None,
            namuamidabutsu=Odds.of(chance_of_sixes(*pool, NAMUAMIDABUTSU_SIXES)) if melee else None,
            evasion=_answers(view, target, technique, pool) if target and target.profile else [],
        )


class EvasionChoice(Model):
    """What comes of spending so many dice on a blow that has been struck."""

    spent: int
    """The character's own dice: evasion, emergency and response dice together."""
    """使うダイス: 自分の回避ダイス、緊急回避ダイス、即応ダイスの合計。"""
    dice: int
    """The dice that are then rolled, with those given and any status."""
    """ダイスの数: 渡されたダイスと状態による修正を含めた、実際に振る数。"""
    difficulty: Difficulty
    """What they are rolled against, statuses included."""
    """回避難易度: 状態による修正を含めた難易度。"""
    evade: Annotated[Odds, Meta(title="Chance to evade")]
    """That the blow is evaded."""
    """回避率: この回避判定が成功する確率。"""
    counter: Annotated[Odds, Meta(title="Chance to counter")]
    """That it is countered as well; 0 if it cannot be."""
    """カウンターカラテの確率: カウンターカラテになる確率。起こりえない場合は0です。"""


class EvasionForecast(Model):
    """The exact odds of evading one blow."""

    """回避の見込み: 回避待ちの攻撃1つについての厳密な確率。"""

    blow: Blow
    """What is coming."""
    """攻撃: 回避できなかった場合に受けるもの。"""
    damage: int
    """The health that it would take from this character, before anything rolled."""
    """ダメージ: 状態による修正を含めて失う体力。ダイスで決まる分は含みません。"""
    chosen: EvasionChoice
    """With the dice that were asked about."""
    """入力どおりの場合: 指定したダイスを使った場合の確率。"""
    choices: list[EvasionChoice]
    """For every number of dice that the character could spend, from none up."""
    """ダイスの数ごと: 使えるダイスの数すべてについての確率。0個から順に並びます。"""


class EvasionOdds(SessionQuery[BattleView, EvasionForecast]):
    """The odds of `evade` with these fields, and with every other number of dice."""

    """回避の見込み: 入力どおりに回避した場合の確率と、ダイスの数ごとの確率を求めます。"""

    rules = ("NS-8", "NS-B4", "NS-B5", "NS-R1", "NS-U2", "NS-U3")
    cost = 100

    step: StepId
    dice: Annotated[Dice, Meta(title="Evasion dice")] = 0
    """The evasion dice to spend."""
    """回避ダイス: この判定に使う数。"""
    emergency_dice: Dice = 0
    """The character's own emergency dice to spend."""
    """緊急回避ダイス: この判定に使う自分の緊急回避ダイスの数。"""
    response_dice: ResponseDice = 0
    difficulty: OtherEvasionDifficulty = None

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [cls(evasion.step) for evasion in view.evasions]

    def answer(self, view: BattleView) -> EvasionForecast:
        evasion = view.evasion(self.step)
        defender = view.known(evasion.character)
        check_evasion(view.options, defender, self)
        choices = [
            self._choice(view, evasion, defender, spent)
            for spent in range(own_dice(view.options, defender) + 1)
        ]
        chosen = choices[self.dice + self.emergency_dice + self.response_dice]
        return EvasionForecast(evasion.blow, damage_taken(defender, evasion.blow.damage), chosen, choices)

    def _choice(
        self, view: BattleView, evasion: EvasionView, defender: FighterView, spent: int
    ) -> EvasionChoice:
        blow = evasion.blow
        difficulty = self.difficulty or blow.evasion_difficulty
        pool = evasion_pool(view.options, defender, spent + evasion.given_dice, difficulty)
        counters = view.options.counters and blow.melee and blow.attacker in view.order
        counter = chance_of_successes(*pool, blow.successes + 1) if counters else Fraction(0)
        return EvasionChoice(spent, *pool, Odds.of(chance_of_success(*pool)), Odds.of(counter))


class CheckOdds(SessionQuery[BattleView, RollChances]):
    """The odds of `make-check` with these fields."""

    """能力値判定の見込み: 入力どおりに能力値判定をした場合の確率を求めます。"""

    rules = ("NS-B1", "NS-R5", "NS-U2", "NS-U3")
    cost = 25

    character: CharacterId
    ability: CheckAbility
    """What to roll. Jitsu rolls Neuron + Jitsu."""
    """能力値: 判定に使う能力値。ジツはニューロンとジツの合計で判定します。"""
    difficulty: Difficulty = Difficulty.NORMAL
    """What the NM has set."""
    """難易度: NM が指定した難易度。"""
    extra_dice: ExtraDice = 0
    response_dice: ResponseDice = 0

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [cls(each.id, CheckAbility.KARATE) for each in reversed(view.characters)]

    def answer(self, view: BattleView) -> RollChances:
        roller = view.known(self.character)
        check_roll(view.options, roller, self.response_dice, self.difficulty)
        return RollChances.of(check_pool(roller, self))


def _answers(
    view: BattleView, target: FighterView, technique: Technique, attack: Pool
) -> list[EvasionChances]:
    hit, counters = chance_of_success(*attack), view.options.counters and technique.style is Style.MELEE
    answers = []
    for spent in range(own_dice(view.options, target) + 1):
        pool = evasion_pool(view.options, target, spent, technique.evasion_difficulty)
        evade = chance_of_success(*pool)
        counter = chance_of_counter(*attack, *pool) if counters else Fraction(0)
        answers.append(EvasionChances(spent, Odds.of(evade), Odds.of(hit * (1 - evade)), Odds.of(counter)))
    return answers
