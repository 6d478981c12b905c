"""Melee, shooting, jitsu and area attacks (NS-B1, NS-B3, NS-2, NS-4 to NS-6)."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    CharacterId,
    Offer,
    Pick,
    Table,
    Text,
    between,
    one_of,
    some_of,
)

from ..events.attacks import AreaAimed, AttackRolled
from ..events.secrecy import SecretAttackRolled
from ..rules.areas import Blast, blast_as_stated, blast_on_grid
from ..rules.attacks import can_aim, check_aim, check_area, note_target, others_standing, span
from ..rules.dice import chance_of_success, critical_in
from ..rules.evasion import Blow, threaten
from ..rules.grid import Map, Square, ripples
from ..rules.pools import ExtraDamage, Share, damage_dealt, pool_left
from ..rules.rolling import roll
from ..rules.secrecy import tell
from ..rules.techniques import Shape, Style, Use
from ..state import Battle, CharacterIds, CharacterKind, Fighter
from ..view import BattleView, FighterView, TechniqueView
from .choices import as_target, as_weapon, roll_picks
from .techniques import TechniqueCommand

MAX_SQUARES_OFFERED: Final = 150


class Strike(TechniqueCommand, kw_only=True):
    """One attack of an action."""

    extra_damage: ExtraDamage = 0
    share: Share = None

    def dice_share(self) -> int | None:
        return self.share

    @classmethod
    def aims(cls, view: BattleView, actor: FighterView) -> Iterator[Pick]:
        yield one_of("target", (as_target(view.options, each) for each in others_standing(view, actor)))

    @classmethod
    def offer(cls, view: BattleView, step: str, actor: FighterView) -> Offer[Self]:
        techniques = sorted(cls.suited(actor.techniques, actor.name), key=_promise, reverse=True)
        usable = [
            each
            for each in techniques
            if cls(step, actor.id, target=actor.id, technique=each.name).is_armed(view, actor)
        ]
        technique, target = _most_telling_attack(view, actor, usable or techniques)
        picks = [
            one_of("technique", (as_weapon(view.options, actor, each) for each in techniques)),
            *cls.aims(view, actor),
            *roll_picks(view.options, actor),
        ]
        if technique.split and (left := pool_left(actor, technique, view.action)):
            picks.append(between("share", 1, left))
        return Offer(cls(step, actor.id, target=target.id, technique=technique.name), *picks)

    def strike(
        self, game: Battle, table: Table, target: Fighter | None, blast: Blast[Fighter] | None
    ) -> None:
        """NS-B1: one roll serves for every victim, and each then evades alone."""
        attacker, technique = self.wielded(game)
        victims = blast.victims if blast else [target] if target else []
        pool, mind_spent = self.spend(game)
        note_target(attacker, target, victims)

        melee = technique.style is Style.MELEE
        rolled = roll(game, table, attacker, pool, self.response_dice)
        critical = critical_in(rolled) if melee else None
        damage = damage_dealt(attacker, technique, self.extra_damage)
        ids, names = [victim.id for victim in victims], [victim.name for victim in victims]
        who = attacker.id, attacker.name, technique.name, technique.name_ja, ids, names
        outcome = SecretAttackRolled(*who, rolled.successes > 0, critical)
        tell(
            game, table, "NS-B1", attacker, AttackRolled(*who, rolled, damage, mind_spent, critical), outcome
        )

        for victim in victims if rolled.successes else ():
            blow = Blow(
                attacker.id,
                melee,
                rolled.successes,
                technique.evasion_difficulty,
                damage + (blast.added_damage(victim) if blast else 0),
                blast.added_effect(victim) if blast else None,
                critical,
                technique.harm,
            )
            threaten(game, table, victim, blow)


class Attack(Strike):
    """Attack one character. The action ends with its technique's last strike."""

    """1人を攻撃します。攻撃手段の攻撃回数を使い切ると手番が終わります。"""

    label = Text("Attack", "攻撃する")
    rules = ("NS-2", "NS-3", "NS-B1", "NS-B3", "NS-B4", "NS-B5", "NS-U1", "NS-U2", "NS-U3", "NS-U4")
    use = Use.ATTACK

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
    rules = ("NS-2", "NS-4", "NS-5", "NS-6", "NS-B1", "NS-B3", "NS-U1", "NS-U2", "NS-U3", "NS-U4")
    use = Use.AREA_ATTACK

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
        if view.map and (squares := _squares_worth_aiming_at(view, view.map, actor)):
            yield one_of("square", [(square, str(square)) for square in squares])
        stated = [] if view.map else others_standing(view, actor)
        yield some_of("caught", (as_target(view.options, each) for each in stated))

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


def _most_telling_attack(
    view: BattleView, actor: FighterView, techniques: list[TechniqueView]
) -> tuple[TechniqueView, FighterView]:
    """An example's technique and target. Each field's options are judged with the other as it stands.

    So the technique is the first that reaches every legal target, and the target is the one that the most
    techniques reach: then neither list bars what the right choice in the other would allow.
    """

    def gap(enemy: FighterView) -> int:
        if actor.square and enemy.square:
            return actor.square.distance(enemy.square)
        return 1 if enemy.id in actor.adjacent else 2

    enemies = [other for other in others_standing(view, actor) if other.team != actor.team]
    spans = [span(each) for each in techniques]
    enemies.sort(
        key=lambda enemy: (
            sum(each < gap(enemy) for each in spans),
            enemy.kind is not CharacterKind.PC,
            enemy.health,
        )
    )
    for widest in sorted(techniques, key=span, reverse=True):
        if legal := [enemy for enemy in enemies if can_aim(view, actor, widest, enemy.id)]:
            farthest = max(map(gap, legal))
            covering = (each for each in techniques if span(each) >= min(farthest, span(widest)))
            return next(each for each in covering if can_aim(view, actor, each, legal[0].id)), legal[0]
    return techniques[0], enemies[0]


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
