"""Entering characters as they stand, arming them and removing them (PBC-1.1, 7.2)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    Admission,
    CancelStep,
    CharacterCommand,
    Name,
    Offer,
    Removal,
    Table,
    Text,
    folded,
    localised,
    one_of,
)

from .. import refusals
from ..events.characters import NO_SUIT, CharacterAdded, CharacterRemoved, Equipped
from ..options import DeadSuitRule, Options
from ..rules import dealing
from ..rules.races import is_human, require_allowed, require_distinct
from ..state.cards import Suit
from ..state.sheet import MAX_POINTS, Abilities, Armour, Count, Monster, Points, Skills, Spells, Weapons
from ..state.table import Kind, Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .base import PbcCommand
from .scenarios import deal_hand

Vitality = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
ANY_SUIT = [*Suit.options(), (None, NO_SUIT)]


def require_hands(options: Options, pcs: int) -> None:
    """The deck must be able to deal this many PCs a hand each."""
    if (needed := pcs * options.hand_size) > options.dealable:
        raise refusals.NOT_ENOUGH_CARDS(needed=needed, left=options.dealable)


def require_suits(rule: DeadSuitRule, good: Suit | None, dead: Suit | None, *, pc: bool, name: str) -> None:
    if pc and good is None:
        raise refusals.GOOD_SUIT_NEEDED()
    if dead:
        base.require_option(rule is not DeadSuitRule.OFF, "deadSuit")
        if not pc:
            raise refusals.NOT_A_PC(name=name)
        if dead is good:
            raise refusals.SUITS_CLASH()


def require_distinct_arms(weapons: Weapons | None, spells: Spells | None) -> None:
    require_distinct("weapons", [folded(weapon.name) for weapon in weapons or ()])
    require_distinct("spells", [folded(spell.name) for spell in spells or ()])


def adventurer_name(view: PbcView) -> str:
    """For an action's example."""
    return localised("Adventurer {}", "冒険者{}").format(len(view.characters) + 1)


def bring_into_play(game: Pbc, table: Table, who: Person, rule: str) -> None:
    if who.is_pc:
        who.stock = who.level
    table.emit(rule, CharacterAdded(who.id, who.name, who.seat), to=EVERYONE)
    if who.is_pc and game.running:
        deal_hand(game, table, who)


class AddCharacter(Admission[Pbc, PbcView]):
    """Enter a finished character. A PC who joins a running scenario is dealt a hand at once."""

    """完成したキャラクターを登録します。シナリオ中に加わった PC には、すぐに手札を配ります。"""

    label = Text("Enter a character", "キャラクターを登録する")
    rules = ("PBC-1.1", "PBC-1.6", "PBC-1.7", "PBC-7.2")

    name: Name
    abilities: Abilities
    """The six abilities themselves, and not their bonuses."""
    """能力値: ボーナスではなく、6つの能力値そのもの。"""
    good_suit: Suit | None = None
    """Its good suit, which a PC must have and an NPC may."""
    """グッドスート: PC には必須です。NPC にも持たせられます。"""
    skills: Skills = []
    npc: Annotated[bool, Meta(title="NPC")] = False
    """Whether it is an NPC, who plays the master's cards and has no stock."""
    """NPC: NPC はマスターの判定カードを使い、ストックを持ちません。"""
    dead_suit: Annotated[Suit | None, ADVANCED] = None
    """Its dead suit, at a table that uses them."""
    """デッドスート: デッドスートを使う卓で指定します。"""
    race: Annotated[Name | None, ADVANCED] = None
    """Its race, if not human."""
    """種族: 人間なら省略します。"""
    experience: Count = 0
    """Its unspent experience."""
    """経験点: まだ使っていない経験点。"""
    money: Count = 0
    """What is in its purse."""
    """所持金: 手持ちのお金。"""
    weapons: Weapons = []
    armour: Armour | None = None
    """Its armour and shield."""
    """鎧: 鎧と盾を合わせたデータ。"""
    spells: Spells = []

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        example = cls(adventurer_name(view), Abilities(*[14] * 6), Suit.SPADES)
        suits = one_of("good_suit", ANY_SUIT), one_of("dead_suit", ANY_SUIT)
        yield Offer(example, view.seat_pick(), base.yes_or_no("npc"), *suits)

    def check(self, view: PbcView) -> None:
        if self.npc and not view.me.is_gm:
            raise refusals.MASTER_ONLY()
        super().check(view)
        require_hands(view.options, view.pc_count + (not self.npc))
        require_suits(view.options.dead_suit, self.good_suit, self.dead_suit, pc=not self.npc, name=self.name)
        require_distinct("skills", [known.skill for known in self.skills])
        require_allowed(view.options, self.race, [known.skill for known in self.skills])
        require_distinct_arms(self.weapons, self.spells)
        if view.running and not self.npc:
            base.require_cards_to_deal(view, view.options.hand_size)

    def apply(self, game: Pbc, table: Table) -> None:
        who = Person(
            *self.identity(table, self.name),
            abilities=self.abilities,
            life_points=self.abilities.life,
            mental_points=self.abilities.mind,
            kind=Kind.NPC if self.npc else Kind.PC,
            skills={known.skill: known.level for known in self.skills},
            good_suit=self.good_suit,
            dead_suit=self.dead_suit,
            experience=self.experience,
            money=self.money,
            race=None if is_human(self.race) else self.race,
            weapons=list(self.weapons),
            armour=self.armour or Armour(),
            spells=list(self.spells),
        )
        game.characters.append(who)
        bring_into_play(game, table, who, "PBC-1.1")


class AddMonster(PbcCommand):
    """Enter a monster from its book."""

    """ルールブックのデータからモンスターを登録します。"""

    label = Text("Enter a monster", "モンスターを登録する")
    rules = ("PBC-7.2", "PBC-B7")
    roles = GM_ONLY

    name: Name
    monster: Monster
    """Its level and fixed values."""
    """モンスターのデータ: モンスターレベルと固定値。"""
    agility: Points
    """Its agility, which gives its place in a round."""
    """敏捷度: ラウンド内の行動順を決めます。"""
    life_points: Vitality
    """Its full life points."""
    """生命点: 無傷のときの値。"""
    mental_points: Vitality
    """Its full mental points."""
    """精神点: 消耗していないときの値。"""
    good_suit: Annotated[Suit | None, ADVANCED] = None
    """A good suit, for a monster that matters enough."""
    """グッドスート: 重要なモンスターにだけ持たせます。"""
    intelligence: Annotated[Points, ADVANCED] = 0
    """Its intelligence, if it casts spells."""
    """知力: 魔法を使うモンスターで指定します。"""
    skills: Annotated[Skills, ADVANCED] = []
    spells: Annotated[Spells, ADVANCED] = []

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        figures = Monster(
            2, accuracy=10, strike=7, evasion=10, defence=5, life_resistance=10, mental_resistance=9
        )
        yield Offer(
            cls(
                localised("Monster {}", "モンスター{}").format(len(view.characters) + 1), figures, 13, 12, 10
            ),
            one_of("good_suit", ANY_SUIT),
        )

    def check(self, view: PbcView) -> None:
        view.require_place_for(None)
        require_distinct("skills", [known.skill for known in self.skills])
        require_distinct_arms(None, self.spells)

    def apply(self, game: Pbc, table: Table) -> None:
        monster_id, name = table.new_character(self.name)
        who = Person(
            id=monster_id,
            name=name,
            seat=table.actor.id,
            abilities=Abilities(0, self.agility, self.intelligence, 0, self.life_points, self.mental_points),
            life_points=self.life_points,
            mental_points=self.mental_points,
            kind=Kind.MONSTER,
            skills={known.skill: known.level for known in self.skills},
            good_suit=self.good_suit,
            spells=list(self.spells),
            monster=self.monster,
        )
        game.characters.append(who)
        bring_into_play(game, table, who, "PBC-7.2")


class RemoveCharacter(Removal[Pbc, PbcView]):
    """Take a character off the table. Its steps are cancelled, and its cards go face down on the pile."""

    """キャラクターを卓から外します。関わっているステップは取り消され、手札は伏せて捨てられます。"""

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        while step := next((step for step in game.pending() if who.id in step.parties()), None):
            CancelStep(step.id).apply(game, table)
        if who in game.characters:  # Cancelling a creation has already removed its draft.
            if who.hand:
                dealing.lay_face_down(game.players_deck, who.hand, who.id, list(who.hand))
            game.characters.remove(who)
            table.emit(None, CharacterRemoved(who.id, who.name), to=EVERYONE)


class Equip(CharacterCommand[Pbc, PbcView]):
    """Replace a character's weapons, armour or spells. The master may do so for anyone."""

    """武器・鎧・魔法を、送った内容に置き換えます。マスターは誰のものでも変更できます。"""

    label = Text("Change arms and spells", "装備・魔法を変更する")
    rules = ("PBC-B6", "PBC-B8")
    aside = True
    gm_may = True

    weapons: Weapons | None = None
    armour: Armour | None = None
    """Its armour and shield."""
    """鎧: 鎧と盾を合わせたデータ。"""
    spells: Spells | None = None

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        weapons, spells = [held.weapon for held in who.weapons], [known.spell for known in who.spells]
        return Offer(cls(who.id, weapons, who.armour, spells))

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_distinct_arms(self.weapons, self.spells)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.weapons = who.weapons if self.weapons is None else list(self.weapons)
        who.spells = who.spells if self.spells is None else list(self.spells)
        who.armour = self.armour or who.armour
        table.emit(None, Equipped(who.id, who.name, who.weapons, who.armour, who.spells), to=EVERYONE)
