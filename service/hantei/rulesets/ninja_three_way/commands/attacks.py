"""Melee, shooting, jitsu and area attacks (NS-B1, NS-B3, NS-2, NS-4 to NS-6)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import Annotated, ClassVar, Final, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    CharacterId,
    Name,
    Offer,
    Pick,
    Table,
    Text,
    one_of,
    refusal_of,
    some_of,
)

from .. import refusals
from ..events.attacks import AreaAimed, AttackRolled
from ..rules.areas import Blast, blast_as_stated, blast_on_grid
from ..rules.attacks import (
    T,
    check_aim,
    check_area,
    note_target,
    others_standing,
    spend_strike,
    technique_named,
)
from ..rules.dice import Difficulty, Roll, chance_of_success, critical_in
from ..rules.evasion import Blow, threaten
from ..rules.grid import Map, Square, ripples
from ..rules.techniques import DiceModifier, Shape, Style, Technique, pool_of
from ..rules.turns import ActionStep
from ..state import Battle, CharacterIds, CharacterKind, Fighter
from ..view import BattleView, FighterView, TechniqueView
from .base import ActionCommand
from .choices import DIFFICULTIES, as_target, as_weapon

MAX_SQUARES_OFFERED: Final = 150


class Strike(ActionCommand, kw_only=True):
    """One attack of an action."""

    spreads: ClassVar[bool]
    """Whether it is made with the techniques that have an area, or with the others."""

    target: CharacterId | None = None
    technique: Name | None = None
    """The technique's name; by default the one already begun, or the character's first of this kind."""
    """攻撃手段: 省略すると、この手番で使い始めたもの。まだなければ、この種類の最初の攻撃手段。"""
    extra_dice: Annotated[DiceModifier, ADVANCED] = 0
    """Dice that circumstances add to this roll, or take from it."""
    """追加ダイス: 状況により、この判定で増減するダイスの数。"""
    difficulty: Annotated[Difficulty | None, ADVANCED] = None
    """The difficulty, if circumstances change the technique's."""
    """難易度: 状況により攻撃手段の難易度が変わる場合に指定します。"""
    extra_damage: Annotated[int, Meta(ge=-99, le=99), ADVANCED] = 0
    """Damage that circumstances add to this attack, or take from it."""
    """追加ダメージ: 状況により、この攻撃で増減するダメージ。"""

    @classmethod
    def aims(cls, view: BattleView, actor: FighterView) -> Iterator[Pick]:
        yield one_of("target", map(as_target, others_standing(view, actor)))

    @classmethod
    def offer(cls, view: BattleView, step: str, actor: FighterView) -> Offer[Self]:
        """The example is the most harmful legal attack on the weakest rival PC."""
        techniques = sorted(cls._suited(actor.techniques, actor.name), key=_promise, reverse=True)
        enemies = [other for other in others_standing(view, actor) if other.team != actor.team]
        enemies.sort(key=lambda enemy: (enemy.kind is not CharacterKind.PC, enemy.health))
        tries = [
            cls(step, actor.id, target=enemy.id, technique=technique.name)
            for technique in techniques
            for enemy in enemies
        ]
        return Offer(
            next((each for each in tries if not refusal_of(each, view)), tries[0]),
            one_of("technique", map(as_weapon, techniques)),
            *cls.aims(view, actor),
            DIFFICULTIES,
        )

    def armed(self, view: BattleView, attacker: FighterView) -> TechniqueView:
        """The technique, refused unless it can be used now."""
        action = view.open_action
        technique = self.chosen(attacker.techniques, attacker.name, action.technique)
        if bool(technique.area) != self.spreads:
            wrong = refusals.AREA_TECHNIQUE if technique.area else refusals.NOT_AN_AREA_TECHNIQUE
            raise wrong(technique=technique.label)
        if action.technique not in (None, technique.name):
            raise refusals.TECHNIQUE_BEGUN(technique=action.technique)
        if not action.technique and technique.mind_cost > attacker.mind:
            raise refusals.NOT_ENOUGH_MIND(
                technique=technique.label, cost=technique.mind_cost, name=attacker.name, mind=attacker.mind
            )
        if technique.pool + self.extra_dice < 1:
            raise refusals.NO_DICE(name=attacker.name, technique=technique.label)
        return technique

    def chosen(self, techniques: Sequence[T], owner: str, begun: str | None) -> T:
        name = self.technique or begun
        return technique_named(techniques, name) if name else self._suited(techniques, owner)[0]

    def wielded(self, game: Battle) -> tuple[Fighter, Technique]:
        attacker = game.fighter(self.character)
        return attacker, self.chosen(attacker.techniques, attacker.name, game.open_action.technique)

    def strike(
        self, game: Battle, table: Table, target: Fighter | None, blast: Blast[Fighter] | None
    ) -> None:
        """NS-B1: one roll serves for every victim, and each then evades alone."""
        attacker, technique = self.wielded(game)
        victims = blast.victims if blast else [target] if target else []
        mind_spent = spend_strike(game, attacker, technique)
        game.steps.remove(game.step(ActionStep, self.step))
        note_target(attacker, target, victims)

        melee = technique.style is Style.MELEE
        faces = table.chance.dice(pool_of(technique, attacker.abilities) + self.extra_dice)
        roll = Roll.of(faces, self.difficulty or technique.difficulty)
        critical = critical_in(faces) if melee else None
        damage = max(technique.damage + self.extra_damage, 0)
        ids, names = [victim.id for victim in victims], [victim.name for victim in victims]
        rolled = AttackRolled(
            attacker.id,
            attacker.name,
            technique.name,
            technique.name_ja,
            ids,
            names,
            roll,
            damage,
            mind_spent,
            critical,
        )
        table.emit("NS-B1", rolled, to=EVERYONE)

        for victim in victims if roll.successes else ():
            blow = Blow(
                attacker.id,
                melee,
                roll.successes,
                technique.evasion_difficulty,
                damage + (blast.added_damage(victim) if blast else 0),
                blast.added_effect(victim) if blast else None,
                critical,
            )
            threaten(game, table, victim, blow)

    @classmethod
    def _suited(cls, techniques: Sequence[T], owner: str) -> list[T]:
        if suited := [technique for technique in techniques if bool(technique.area) == cls.spreads]:
            return suited
        raise refusals.NO_SUCH_TECHNIQUE(name=owner)


class Attack(Strike):
    """Attack one character. The action ends with its technique's last strike."""

    """1人を攻撃します。攻撃手段の攻撃回数を使い切ると手番が終わります。"""

    label = Text("Attack", "攻撃する")
    rules = ("NS-2", "NS-3", "NS-B1", "NS-B3", "NS-B4", "NS-B5")
    spreads = False

    target: CharacterId
    """The enemy to attack."""
    """ターゲット: 攻撃する敵。"""

    def verify(self, view: BattleView, attacker: FighterView) -> None:
        check_aim(view, attacker, self.armed(view, attacker), self.target)

    def apply(self, game: Battle, table: Table) -> None:
        self.strike(game, table, game.fighter(self.target), None)


class AreaAttack(Strike):
    """Attack everyone in an area. Whom that targets is worked out from positions and effects."""

    """効果範囲内の全員を攻撃します。誰がターゲットになるかは、位置と効果から決まります。"""

    label = Text("Attack an area", "範囲攻撃する")
    rules = ("NS-2", "NS-4", "NS-5", "NS-6", "NS-B1", "NS-B3")
    spreads = True

    target: CharacterId | None = None
    """The character aimed at, who takes any added damage or effect. The rules may find another target."""
    """狙う相手: 追加ダメージや追加効果を受ける相手。ルール上のターゲットは別の敵になることもあります。"""
    square: Square | None = None
    """On a grid, the square aimed at, if it is not that character's."""
    """狙うマス: グリッド使用時、キャラクターではなくマスを狙う場合に指定します。"""
    caught: Annotated[CharacterIds, Meta(title="Also inside the area")] = []
    """Without a grid, who else is inside the area."""
    """範囲内の相手: グリッドを使わない卓で、狙う相手のほかに効果範囲に入る全員。"""

    @classmethod
    def aims(cls, view: BattleView, actor: FighterView) -> Iterator[Pick]:
        yield from super().aims(view, actor)
        if not view.map:
            yield some_of("caught", map(as_target, others_standing(view, actor)))
        elif squares := _squares_worth_aiming_at(view, view.map, actor):
            yield one_of("square", [(square, str(square)) for square in squares])

    def verify(self, view: BattleView, attacker: FighterView) -> None:
        check_area(view, attacker, self.armed(view, attacker), self.target, self.square, self.caught)

    def apply(self, game: Battle, table: Table) -> None:
        blast = self._blast(game)
        attacker, verdict, target = blast.attacker, blast.verdict(), blast.target()
        aimed = AreaAimed(
            attacker.id,
            attacker.name,
            caught=[victim.id for victim in blast.victims],
            caught_names=[victim.name for victim in blast.victims],
            counts_against=target.id if target else None,
            counts_against_name=verdict.target,
            basis=verdict.basis,
        )
        table.emit(verdict.rule, aimed, to=EVERYONE)
        self.strike(game, table, target, blast)

    def _blast(self, game: Battle) -> Blast[Fighter]:
        attacker, technique = self.wielded(game)
        assert technique.area
        named = game.fighter(self.target) if self.target else None
        aim = self.square or (named or attacker).square
        if game.map and aim:
            return blast_on_grid(technique.area, attacker, game.fighters, game.map, aim, named)
        inside = [game.fighter(each) for each in dict.fromkeys(self.caught)]
        return blast_as_stated(technique.area, attacker, inside, named)


def _squares_worth_aiming_at(view: BattleView, board: Map, actor: FighterView) -> list[Square]:
    """Those from which the character's widest area could catch someone, the closest to anyone first."""
    areas = [technique.area for technique in actor.techniques if technique.area]
    radius = max((area.radius for area in areas if area.shape is not Shape.SWEEP), default=-1)
    taken = (other.square for other in others_standing(view, actor) if other.square)
    near = (
        square for ripple in islice(ripples(taken, board.floor()), radius + 1) for square in sorted(ripple)
    )
    return list(islice(near, MAX_SQUARES_OFFERED))


def _promise(technique: TechniqueView) -> Fraction:
    return chance_of_success(technique.pool, technique.difficulty) * technique.damage * technique.strikes
