"""Entering characters as they stand, revealing them and removing them (PBC-1.1, 7.2, R3, R10)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM,
    GM_ONLY,
    CancelStep,
    CharacterCommand,
    Name,
    Offer,
    Revelation,
    StagedRemoval,
    Staging,
    Table,
    Text,
    folded,
    in_japanese,
    invalid,
    localised,
    one_of,
)

from .. import refusals
from ..events.characters import NO_SUIT, CharacterAdded, CharacterRemoved, OtherSkillSet
from ..events.secrecy import FiguresShown
from ..files import FiledPerson
from ..options import DeadSuitRule, Options
from ..rules import dealing, figures
from ..rules.races import require_allowed, require_distinct, require_sound_skills, require_unlisted
from ..rules.secrecy import tell
from ..state.cards import Suit
from ..state.sheet import (
    MAX_LEVEL,
    MAX_OTHER_SKILLS,
    MAX_POINTS,
    Abilities,
    Armour,
    Count,
    Item,
    Items,
    Monster,
    MonsterAttack,
    MonsterAttacks,
    OtherSkill,
    OtherSkills,
    Points,
    Skills,
    Spell,
    Spells,
    Weapon,
    Weapons,
)
from ..state.table import Kind, Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .scenarios import deal_hand

SecretFigures = Annotated[
    bool,
    Meta(description="Keep the sheet of an NPC or a monster from the players, until `show-figures`."),
    in_japanese(
        "データは秘密: NPC やモンスターのシートを、show-figures で公開するまでプレイヤーに隠します。"
    ),
]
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


def require_room_for_pcs(view: PbcView, count: int) -> None:
    require_hands(view.options, view.pc_count + count)
    if view.running:
        base.require_cards_to_deal(view, count * view.options.hand_size)


def require_distinct_names(within: str, **lists: Iterable[Weapon | MonsterAttack | Spell | Item]) -> None:
    for field, things in lists.items():
        require_distinct(within + field, [folded(thing.name) for thing in things])


def require_sound_entry(options: Options, entry: FiledPerson, within: str = "") -> None:
    """What any sheet is held to, whether it is typed in or comes in a file."""
    require_suits(
        options.dead_suit, entry.good_suit, entry.dead_suit, pc=entry.kind is Kind.PC, name=entry.name
    )
    require_sound_skills(within, entry.skills, entry.other_skills)
    if not entry.monster:
        require_allowed(options, entry.race, [known.skill for known in entry.skills])
    require_distinct_names(
        within, weapons=entry.weapons, spells=entry.spells, items=entry.items, attacks=entry.attacks
    )
    if entry.attacks and not entry.monster:
        raise invalid(f"{within}attacks", Text("only a monster has these", "モンスターだけに指定できます"))


def adventurer_name(view: PbcView) -> str:
    """For an action's example."""
    return localised("Adventurer {}", "冒険者{}").format(len(view.characters) + 1)


def bring_into_play(game: Pbc, table: Table, who: Person, rule: str) -> None:
    if who.is_pc:
        who.stock = who.level
    table.emit(rule, CharacterAdded(who.id, who.name, who.seat), to=EVERYONE)
    if who.is_pc and game.running:
        deal_hand(game, table, who)


def enter(game: Pbc, table: Table, character: Person) -> None:
    game.characters.append(character)
    bring_into_play(game, table, character, "PBC-7.2" if character.monster else "PBC-1.1")


class Entering(Staging[Pbc, PbcView], kw_only=True):
    """A sheet that is typed in, where `import-character` would read it from a file."""

    enter = staticmethod(enter)

    secret_figures: SecretFigures = False

    def entry(self) -> FiledPerson:
        raise NotImplementedError

    def check(self, view: PbcView) -> None:
        entry = self.entry()
        is_pc = entry.kind is Kind.PC
        if not (is_pc or view.me.is_gm):
            raise refusals.MASTER_ONLY()
        super().check(view)
        require_sound_entry(view.options, entry)
        if is_pc and self.secret_figures:
            raise refusals.PC_FIGURES_PUBLIC(name=entry.name)
        require_room_for_pcs(view, is_pc and not self.hidden)

    def apply(self, game: Pbc, table: Table) -> None:
        entry = self.entry()
        self.admit(
            game, table, entry.person(self.identity(table, entry.name), secret_figures=self.secret_figures)
        )


class AddCharacter(Entering):
    """Enter a finished character. A PC who joins a running scenario is dealt a hand at once."""

    """完成したキャラクターを登録します。シナリオ中に加わった PC には、すぐに手札を配ります。"""

    label = Text("Enter a character", "キャラクターを登録する")
    rules = ("PBC-1.1", "PBC-1.6", "PBC-1.7", "PBC-7.2", "PBC-R3", "PBC-R10")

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
    items: Items = []
    other_skills: Annotated[OtherSkills, ADVANCED] = []

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        example = cls(adventurer_name(view), Abilities(*[14] * 6), Suit.SPADES)
        suits = one_of("good_suit", ANY_SUIT), one_of("dead_suit", ANY_SUIT)
        yield Offer(example, view.seat_pick(), base.yes_or_no("npc"), *suits)

    def entry(self) -> FiledPerson:
        return FiledPerson(
            self.name,
            self.abilities,
            good_suit=self.good_suit,
            dead_suit=self.dead_suit,
            npc=self.npc,
            race=self.race,
            skills=self.skills,
            other_skills=self.other_skills,
            experience=self.experience,
            money=self.money,
            weapons=self.weapons,
            armour=self.armour,
            spells=self.spells,
            items=self.items,
        )


class AddMonster(Entering):
    """Enter a monster from its book."""

    """ルールブックのデータからモンスターを登録します。"""

    label = Text("Enter a monster", "モンスターを登録する")
    rules = ("PBC-7.2", "PBC-B7", "PBC-R3", "PBC-R6")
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
    attacks: MonsterAttacks = []

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        monster = Monster(
            2, accuracy=10, strike=7, evasion=10, defence=5, life_resistance=10, mental_resistance=9
        )
        yield Offer(
            cls(
                localised("Monster {}", "モンスター{}").format(len(view.characters) + 1), monster, 13, 12, 10
            ),
            one_of("good_suit", ANY_SUIT),
        )

    def entry(self) -> FiledPerson:
        return FiledPerson(
            self.name,
            Abilities(0, self.agility, self.intelligence, 0, self.life_points, self.mental_points),
            good_suit=self.good_suit,
            skills=self.skills,
            spells=self.spells,
            monster=self.monster,
            attacks=self.attacks,
        )


class RevealCharacter(Revelation[Pbc, PbcView]):
    """Bring a hidden character into play, and into any combat. Secret figures stay secret."""

    """非公開のキャラクターを登場させます。戦闘中ならそのまま加わります。秘密のデータは秘密のままです。"""

    rules = ("PBC-R3",)
    enter = staticmethod(enter)

    def verify(self, view: PbcView, who: PersonView) -> None:
        require_room_for_pcs(view, who.is_pc)


class ShowFigures(CharacterCommand[Pbc, PbcView]):
    """Show the players the sheet of an NPC or a monster, as after a Sage's check; or make it secret."""

    """セージの判定に成功したときなどに、NPC やモンスターのシートを公開します。秘密にもできます。"""

    label = Text("Show or hide figures", "データを公開する・隠す")
    rules = ("PBC-R3",)
    roles = GM_ONLY
    aside = True

    shown: bool = True
    """Whether everyone is to see its figures."""
    """公開する: 全員にデータを見せるかどうか。"""

    @classmethod
    def among(cls, view: PbcView) -> list[PersonView]:
        return [*view.characters, *view.hidden_characters]

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (Offer(cls(who.id), base.yes_or_no("shown")) for who in cls.among(view) if not who.is_pc)

    def verify(self, view: PbcView, who: PersonView) -> None:
        if who.is_pc:
            raise refusals.PC_FIGURES_PUBLIC(name=who.name)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        who = next(who for who in (*game.characters, *game.hidden_characters) if who.id == self.character)
        who.secret_figures = not self.shown
        told = GM if who in game.hidden_characters else EVERYONE
        table.emit("PBC-R3", FiguresShown(who.id, who.name, self.shown), to=told)
        table.reveal()


class RemoveCharacter(StagedRemoval[Pbc, PbcView]):
    """Take a character off the table. Its steps are cancelled, and its cards go face down on the pile."""

    """キャラクターを卓から外します。関わっているステップは取り消され、手札は伏せて捨てられます。"""

    def remove(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        while step := next((step for step in game.pending() if who.id in step.parties()), None):
            CancelStep(step.id).apply(game, table)
        if who in game.characters:  # Cancelling a creation has already removed its draft.
            if who.hand:
                dealing.lay_face_down(game.players_deck, who.hand, who.id, list(who.hand))
            game.characters.remove(who)
            table.emit(None, CharacterRemoved(who.id, who.name), to=EVERYONE)


class SetOtherSkill(CharacterCommand[Pbc, PbcView]):
    """Teach a skill beyond the nine listed, such as Craftsman, or change its level, for no experience."""

    """クラフトマンなど、一覧にない技能を与えるか、レベルを変えます。経験点は使いません。"""

    label = Text("Set another skill", "その他の技能を設定する")
    rules = ("PBC-R10",)
    roles = GM_ONLY
    aside = True

    name: Name
    """The skill's name."""
    """技能名: 与える技能の名前。"""
    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)]
    """Its level; 0 takes it away."""
    """レベル: 0にすると、その技能を失います。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        known = (
            who.other_skills[0] if who.other_skills else OtherSkill(localised("Craftsman", "クラフトマン"), 1)
        )
        return Offer(cls(who.id, known.name, known.level))

    def verify(self, view: PbcView, who: PersonView) -> None:
        if view.is_being_born(who):
            raise refusals.STILL_A_DRAFT(name=who.name)
        require_unlisted("name", self.name)
        if len(who.other_skills) >= MAX_OTHER_SKILLS and not figures.other_level(who, self.name):
            raise refusals.SHEET_FULL(name=who.name, most=MAX_OTHER_SKILLS)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        skills = {folded(known.name): known for known in who.other_skills}
        skills[folded(self.name)] = OtherSkill(self.name, self.level)
        who.other_skills = [known for known in skills.values() if known.level]
        tell(table, "PBC-R10", OtherSkillSet(who.id, who.name, self.name, self.level), who)
