"""Rounds and attacks (PBC-B6, B7, R6, R7), with the convenience cards that bear on them (O4.3, O4.6)."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    MAX_CHARACTERS,
    Barred,
    CharacterId,
    Name,
    Offer,
    Pick,
    Table,
    Text,
    one_of,
    status_with,
)

from .. import refusals
from ..events.combat import AttackDeclared, CombatEnded, EvasionDenied, HitTaken, RoundBegan, TurnEnded
from ..events.conveniences import Convenience, Covered
from ..rules import figures
from ..rules.checks import side_for
from ..rules.combat import AttackStep, HitStep
from ..state.cards import SomeCards
from ..state.sheet import Arm, Modifier, MonsterAttack, Weapon
from ..state.statuses import StatusEffect
from ..state.table import Combat, Condition, Pbc, Person
from ..view import CombatView, PbcView, PersonView
from . import base
from .base import ELLIPSIS, Answer, Narrated, PbcCommand, PersonCommand
from .conveniences import Purchase, likely_payment, pay, require_payment
from .descriptions import of_attack

COVER_PRICE: Final = 5


def combat_of(view: PbcView) -> CombatView:
    if view.combat is None:
        raise refusals.NO_COMBAT()
    return view.combat


def require_lull(view: PbcView) -> None:
    if held_by := combat_of(view).held_by:
        raise refusals.STEPS_PENDING(step=held_by)


def require_opening(view: PbcView, who: PersonView, target: str) -> PersonView:
    """It must be the attacker's turn, and the target, who is returned, must be in the combat too."""
    base.require_free(view, who)
    victim = base.other_than(who, view.character(target))
    for fighter in (who, victim):
        if fighter.id not in combat_of(view).order:
            raise refusals.NOT_IN_COMBAT(name=fighter.name)
    base.require_turn(view, who, attacking=True)
    return victim


def require_known_level(victim: PersonView) -> None:
    if victim.secret_figures:
        raise refusals.LEVEL_SECRET(name=victim.name)


def likely_targets(view: PbcView, who: PersonView) -> list[PersonView]:
    """Everyone else, with the standing members of the other side first."""
    pcs, npcs = view.standing_first
    return base.others(npcs + pcs if who.is_pc else pcs + npcs, who)


def _pick_arm(who: PersonView) -> Pick:
    if who.attacks:
        return one_of(
            "weapon", [(each.attack.name, each.attack.name, of_attack(each)) for each in who.attacks]
        )
    return base.pick_weapon(tuple(who.weapons))


def _spend_attack(game: Pbc, who: Person, arm: Arm) -> None:
    """PBC-R6: a monster's several attacks are one action, which is spent with the last of them."""
    combat = game.combat
    if combat is None or not isinstance(arm, MonsterAttack):
        base.spend_action(game, who.id)
        return
    combat.attacks_made.append(arm.name)
    if not any(game.attacks_left(who, attack) for attack in who.attacks):
        base.spend_action(game, who.id)
        combat.attacks_made = []


class StartCombat(PbcCommand):
    """Begin round 1. Turns then pass by themselves, by falling agility, and newcomers join in."""

    """第1ラウンドを始めます。手番は敏捷度の高い順に自動で回り、後から来た者も加わります。"""

    label = Text("Start a combat", "戦闘を始める")
    rules = ("PBC-B6",)
    roles = GM_ONLY

    bystanders: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)] = []
    """The characters who are not in it."""
    """戦闘に加わらない者: 行動せず、武器で攻撃もされないキャラクター。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), base.pick_characters("bystanders", view.in_play()))

    def check(self, view: PbcView) -> None:
        base.require_scenario(view)
        if view.combat:
            raise refusals.COMBAT_RUNNING()
        for bystander in self.bystanders:
            view.character(bystander)

    def apply(self, game: Pbc, table: Table) -> None:
        game.combat, game.outcome = Combat(bystanders=list(self.bystanders)), None
        table.emit("PBC-B6", RoundBegan(1), to=EVERYONE)


class Blow(PersonCommand):
    """What any attack is made with."""

    target: CharacterId
    weapon: Name | None = None
    """One of the attacker's weapons, or of a monster's attacks; by default the first, or else bare hands."""
    """武器: 武器かモンスターの攻撃手段。省略すると先頭のもの、なければ素手です。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """Added to the attack's base value."""
    """修正: 攻撃の基準値に足します。"""

    def chosen(self, arms: Sequence[Arm]) -> Arm | None:
        return base.called(arms, self.weapon) if self.weapon else next(iter(arms), None)

    def require_means(self, view: PbcView, who: PersonView, victim: PersonView) -> None:
        """The attacker must have the weapon, and any extra attacks must cover the target."""
        if view.combat and (covered := view.combat.covered_level) is not None:
            require_known_level(victim)
            if victim.level > covered:
                raise refusals.LEVEL_NOT_COVERED(name=victim.name, level=victim.level, covered=covered)
        if not self.weapon:
            return
        left = {each.attack: each.left for each in who.attacks}
        arm = self.chosen(list(left) or [held.weapon for held in who.weapons])
        if arm is None:
            raise refusals.UNKNOWN_WEAPON(name=who.name, weapon=self.weapon)
        if isinstance(arm, MonsterAttack) and not left[arm]:
            raise refusals.ATTACK_SPENT(name=who.name, attack=arm.name)

    def swing(self, game: Pbc, table: Table, evasion_modifier: int = 0) -> None:
        who, victim = game.character(self.character), game.character(self.target)
        held = self.chosen([each for each in who.attacks if game.attacks_left(who, each)] or who.weapons)
        arm = held or figures.BARE_HANDS
        _spend_attack(game, who, arm)
        declared = AttackDeclared(who.id, who.name, victim.id, victim.name, held.name if held else None)
        table.emit("PBC-B6", declared, to=EVERYONE)
        step = AttackStep(
            table.new_id("step"),
            actor=side_for(who, figures.accuracy(who, arm).plus(self.modifier)),
            weapon=arm if isinstance(arm, Weapon) else figures.BARE_HANDS,
            attack=arm if isinstance(arm, MonsterAttack) else None,
        )
        if victim.can_act and not status_with(victim.statuses, StatusEffect.CANNOT_EVADE):
            step.opponent = side_for(victim, figures.evasion(victim).plus(evasion_modifier))
        else:
            step.helpless = victim.id
            table.emit("PBC-R7", EvasionDenied(victim.id, victim.name), to=EVERYONE)
        step.begin(game, table)


class Attack(Blow):
    """Spend an action on an attack. Steps then ask for each card, from the evasion to any death check."""

    """行動を1回使って攻撃します。回避から生死判定まで、必要なカードは順に求められます。"""

    label = Text("Attack", "攻撃する")
    rules = ("PBC-B6", "PBC-B7", "PBC-B9", "PBC-R6", "PBC-R7")

    target: CharacterId
    """Someone in the combat who can still act."""
    """目標: 戦闘に参加していて、まだ行動できる相手。"""
    target_modifier: Annotated[Modifier, Meta(title="Evasion modifier"), ADVANCED] = 0
    """Added to the evasion's base value."""
    """目標の修正: 目標の回避の基準値に足します。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        combat_of(view)
        return super().ready(view)

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        targets = likely_targets(view, who)
        return Offer(
            cls(who.id, base.first(targets).id), base.pick_targets(one_of, "target", targets), _pick_arm(who)
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        victim = require_opening(view, who, self.target)
        base.require_active(victim)
        self.require_means(view, who, victim)

    def apply(self, game: Pbc, table: Table) -> None:
        self.swing(game, table, self.target_modifier)


class FinishingBlow(Blow):
    """Strike someone who is down or unconscious, in a combat or after it. Only a fumble misses."""

    """倒れたり気絶したりした相手を攻撃します。戦闘の後でも行え、外れるのはファンブルのときだけです。"""

    label = Text("Strike a downed foe", "とどめを刺す")
    rules = ("PBC-R7", "PBC-B6", "PBC-B9")

    target: CharacterId
    """Someone who is out of action, and not dead."""
    """目標: 行動不能で、まだ死亡していない相手。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        base.first(view.fallen)
        return super().ready(view)

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        targets = sorted(view.fallen, key=lambda other: other.is_pc == who.is_pc)
        return Offer(cls(who.id, targets[0].id), base.pick_targets(one_of, "target", targets), _pick_arm(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        victim = require_opening(view, who, self.target) if view.combat else view.character(self.target)
        base.require_living(victim)
        if victim.condition is Condition.ACTIVE:
            raise refusals.STILL_STANDING(name=victim.name)
        self.require_means(view, who, victim)

    def apply(self, game: Pbc, table: Table) -> None:
        self.swing(game, table)


class BuyAttacks(PersonCommand):
    """Before attacking, play convenience cards worth the target's level, for one more attack with each."""

    """攻撃の前に、目標のレベル以上のご都合カードを切ります。1枚につき攻撃が1回増えます。"""

    label = Text("Buy extra attacks", "複数攻撃を宣言する")
    rules = ("PBC-O4.1", "PBC-O4.3")
    pcs_only = True

    target: CharacterId
    """The character whose level the cards must be worth."""
    """目標: この相手のレベルがご都合値になります。"""
    cards: SomeCards
    narration: Narrated

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        base.require_option(view.options.convenience_cards, "convenienceCards")
        combat_of(view)
        return super().ready(view)

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        base.require_cards(who)
        target = base.first(targets := likely_targets(view, who))
        example = cls(who.id, target.id, likely_payment(who, target.level), ELLIPSIS)
        return Offer(example, base.pick_targets(one_of, "target", targets), base.pick_cards(who))

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_option(view.options.convenience_cards, "convenienceCards")
        victim = require_opening(view, who, self.target)
        base.require_active(victim)
        base.require_turn(view, who)
        require_known_level(victim)
        require_payment(view, who, self.cards, victim.level)
        least = min(card.points for card in self.cards)
        if view.options.extra_attacks_per_card and least < victim.level:
            raise refusals.PRICE_NOT_MET(price=victim.level, worth=least)

    def apply(self, game: Pbc, table: Table) -> None:
        assert game.combat
        who = game.character(self.character)
        game.combat.actions_left += len(self.cards)
        points = [card.points for card in self.cards]
        game.combat.quarry = self.target
        game.combat.covered_level = min(points) if game.options.extra_attacks_per_card else sum(points)
        pay(game, table, who, Convenience.EXTRA_ATTACKS, self.cards, self.narration)


class Cover(Purchase):
    """Take a hit in another's place, for convenience cards worth 5."""

    """ご都合値5を払い、仲間の代わりに攻撃を受けます。"""

    label = Text("Cover", "かばう")
    rules = ("PBC-O4.1", "PBC-O4.6")
    answers = "cover"

    @staticmethod
    def price(view: PbcView, step: str) -> int:
        return COVER_PRICE

    def apply(self, game: Pbc, table: Table) -> None:
        who, hit = game.character(self.character), game.step(HitStep, self.step)
        spared = game.character(hit.target)
        pay(game, table, who, Convenience.COVER, self.cards, self.narration)
        table.emit("PBC-O4.6", Covered(who.id, who.name, spared.id, spared.name), to=EVERYONE)
        hit.land(game, table, who)


class TakeHit(Answer):
    """Let a hit land on its target, uncovered. The master may do so for anyone."""

    """かばわれずに、そのまま攻撃を受けます。マスターは誰の分でも行えます。"""

    label = Text("Take the hit", "攻撃を受ける")
    rules = ("PBC-O4.6",)
    answers = "hit"
    gm_may = True

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        table.emit("PBC-O4.6", HitTaken(who.id, who.name), to=EVERYONE)
        game.step(HitStep, self.step).land(game, table, who)


class EndTurn(PbcCommand):
    """Give up what is left of a turn, or spend it on something narrated. The master may end anyone's."""

    """手番の残りを放棄するか、演出だけの行動に使います。マスターは誰の手番でも終えられます。"""

    label = Text("End the turn", "手番を終える")
    rules = ("PBC-B6",)

    character: CharacterId

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        turn = combat_of(view).turn
        for who in view.in_play():
            if who.seat == view.me.id or (view.me.is_gm and who.id == turn):
                yield Offer(cls(who.id))

    def check(self, view: PbcView) -> None:
        who = view.character(self.character) if view.me.is_gm else view.my(self.character)
        require_lull(view)
        if combat_of(view).turn != who.id:
            raise refusals.NOT_YOUR_TURN(name=who.name)

    def apply(self, game: Pbc, table: Table) -> None:
        assert game.combat
        who, game.combat.actions_left = game.character(self.character), 0
        table.emit("PBC-B6", TurnEnded(who.id, who.name), to=EVERYONE)


class EndCombat(PbcCommand):
    """End the combat, whether or not a side has won."""

    """勝敗がついたかどうかにかかわらず、戦闘を終えます。"""

    label = Text("End the combat", "戦闘を終える")
    rules = ("PBC-B6",)
    roles = GM_ONLY

    def check(self, view: PbcView) -> None:
        require_lull(view)

    def apply(self, game: Pbc, table: Table) -> None:
        game.combat = None
        table.emit("PBC-B6", CombatEnded(), to=EVERYONE)
