"""The file in which characters, a bestiary and a table's races travel (PBC-R4)."""

from typing import Annotated, Any, Self

from msgspec import Meta

from hantei.kernel import IN_A_FILE, BaseCharacterFile, FiledCharacter, Name, PastedSheet, folded
from hantei.kernel import refusals as common_refusals

from . import refusals
from .cocofolia.reading import read_sheet
from .options import Births, CostTable, Races
from .rules.races import is_human
from .state.cards import Suit
from .state.sheet import (
    Abilities,
    Armour,
    Count,
    Items,
    Monster,
    MonsterAttacks,
    OtherSkills,
    SkillLevel,
    Skills,
    Spells,
    Weapons,
)
from .state.table import Kind, Person
from .view import PbcView, PersonView


class FiledPerson(FiledCharacter):
    """A PC, an NPC or a monster as it is between scenes: unhurt, with no hand, stock or status."""

    abilities: Abilities
    """The six abilities. Life and mind are also its life points and mental points."""
    """能力値: 生命力と精神力は、生命点と精神点にもなります。"""
    good_suit: Suit | None = None
    """Its good suit, which a PC must have."""
    """グッドスート: PC には必須です。"""
    dead_suit: Suit | None = None
    """Its dead suit. A table that uses none passes it over."""
    """デッドスート: デッドスートを使わない卓では読み飛ばします。"""
    npc: Annotated[bool, Meta(title="NPC")] = False
    """Whether it is an NPC. Whatever has `monster` is a monster."""
    """NPC: NPC かどうか。モンスターのデータがあれば、モンスターになります。"""
    race: Name | None = None
    """Its race, if not human."""
    """種族: 人間なら省略します。"""
    birth: Annotated[int, Meta(ge=2, le=12)] | None = None
    """Its row of the birth table."""
    """生まれ: 生まれ表の行。"""
    skills: Skills = []
    other_skills: OtherSkills = []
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
    items: Items = []
    monster: Monster | None = None
    """For a monster, its level and fixed values."""
    """モンスターのデータ: モンスターレベルと固定値。"""
    attacks: MonsterAttacks = []

    @property
    def kind(self) -> Kind:
        return Kind.MONSTER if self.monster else Kind.NPC if self.npc else Kind.PC

    def person(self, identity: tuple[str, str, str], *, secret_figures: bool) -> Person:
        who = Person(
            *identity,
            abilities=self.abilities,
            life_points=self.abilities.life,
            mental_points=self.abilities.mind,
            kind=self.kind,
            skills={known.skill: known.level for known in self.skills},
            good_suit=self.good_suit,
            dead_suit=self.dead_suit,
            experience=self.experience,
            money=self.money,
            race=None if is_human(self.race) else self.race,
            birth=self.birth,
            weapons=list(self.weapons),
            spells=list(self.spells),
            monster=self.monster,
            other_skills=list(self.other_skills),
            items=list(self.items),
            attacks=list(self.attacks),
            secret_figures=secret_figures and self.kind is not Kind.PC,
        )
        # A monster's state leaves its armour out, and a replay must come to the very state that was stored.
        if self.armour or not self.monster:
            who.armour = self.armour or Armour()
        return who


class CharacterFile(BaseCharacterFile):
    """Sword World PBC characters and monsters, and what a table has entered from its rulebook."""

    """キャラクターファイル: キャラクターやモンスターと、卓がルールブックから登録したデータ。"""

    ruleset_id = "sword-world-pbc"

    characters: Annotated[list[FiledPerson], IN_A_FILE] = []
    races: Races = []
    births: Births | None = None
    level_costs: CostTable = []

    @classmethod
    def entry_of(cls, view: PbcView, who: PersonView) -> FiledPerson:
        if who.is_masked:
            raise common_refusals.FIGURES_SECRET(name=who.name)
        if who.draft:
            raise refusals.STILL_A_DRAFT(name=who.name)
        return FiledPerson(
            who.name,
            who.abilities,
            good_suit=who.good_suit,
            dead_suit=who.dead_suit,
            npc=who.kind is Kind.NPC,
            race=who.race,
            birth=who.birth,
            skills=[SkillLevel(known.skill, known.level) for known in who.skills],
            other_skills=who.other_skills,
            experience=who.experience,
            money=who.money,
            weapons=[held.weapon for held in who.weapons],
            armour=who.armour,
            spells=[known.spell for known in who.spells],
            items=who.items,
            monster=who.monster,
            attacks=[each.attack for each in who.attacks],
        )

    @classmethod
    def of(cls, view: PbcView, entries: list[FiledPerson], *, whole: bool) -> Self:
        options = view.options
        if whole:
            return cls(entries, options.races, options.births, options.level_costs)
        named = {folded(entry.race) for entry in entries if entry.race}
        return cls(entries, [race for race in options.races if folded(race.name) in named])

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> dict[str, Any]:
        return read_sheet(sheet)
