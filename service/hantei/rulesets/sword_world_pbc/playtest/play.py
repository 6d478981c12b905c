"""How the conformance suite plays Sword World PBC."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hantei.kernel import Command, Playtest, Revelation

from ..commands import (
    belongings,
    characters,
    checks,
    combat,
    conveniences,
    corrections,
    creation,
    hazards,
    importing,
    items,
    magic,
    money,
    rating,
    scenarios,
    stock,
    suits,
    time,
)
from ..commands.base import Answer
from ..events.corrections import CharacterField
from ..options import DeadSuitRule, Options, Race
from ..rules.races import BIRTHS
from ..state.sheet import (
    Armour,
    Effect,
    Gauge,
    Item,
    MonsterAttack,
    OtherSkill,
    Skill,
    SkillLevel,
    Spell,
    Weapon,
)
from ..state.statuses import Status, StatusEffect, StatusFigure, StatusModifier
from ..state.table import Pbc
from ..view import PbcView
from .audit import audit
from .scramble import scramble

ELF = Race("Elf", ["1D+6", "1D+6", "1D+6", "1D+6", "1D", "1/2D", "1D+4", "2D"], [SkillLevel(Skill.SHAMAN, 1)])
DWARF = Race("Dwarf", ["2D"] * 8, other_skills=[OtherSkill("Craftsman", 5)], no_birth=True)


def options(rng: Random) -> Options:
    def often() -> bool:
        return rng.random() < 0.6

    return Options(
        hand_size=rng.choice([5, 5, 5, 1, 3, 7, 18]),
        aces=rng.choice([8, 8, 2, 0]),
        fumbles=rng.choice([8, 8, 2, 1]),
        master_fumbles=rng.choice([4, 1, 0]),
        master_sees_hands=not often(),
        human_sevens=often(),
        dead_suit=rng.choice(list(DeadSuitRule)),
        dead_stock=often(),
        convenience_cards=often(),
        extra_attacks_per_card=often(),
        creation_dice=not often(),
        complete_edition=often(),
        races=[replace(ELF, forbidden_skills=[Skill.PRIEST], births=BIRTHS[::-1]), DWARF],
    )


KEENNESS: dict[type[Command[Pbc, PbcView]], float] = {
    scenarios.StartScenario: 10,
    scenarios.EndScenario: 0.2,
    scenarios.RaiseSkill: 0.2,
    characters.AddCharacter: 0.15,
    characters.AddMonster: 0.6,
    characters.ShowFigures: 2,
    importing.ImportCharacter: 0.2,
    belongings.AddItem: 2,
    belongings.DropItem: 6,
    money.SpendMoney: 4,
    items.UseItem: 3,
    hazards.Harm: 0.3,
    hazards.Heal: 0.15,
    time.Rest: 0.3,
    time.PassTime: 0.3,
    combat.FinishingBlow: 2,
    characters.RemoveCharacter: 0.4,
    creation.CreateCharacter: 1,
    conveniences.Feint: 20,
    conveniences.BuySuccess: 20,
    conveniences.PayConvenience: 20,
    conveniences.WithdrawConvenience: 1,
    combat.Attack: 6,
    combat.BuyAttacks: 10,
    combat.Cover: 20,
    combat.EndCombat: 0.2,
    combat.EndTurn: 0.5,
    magic.CastSpell: 1.5,
    checks.CallCheck: 0.5,
    checks.CallOpposedCheck: 0.5,
    checks.MakeCheck: 0.5,
    rating.CallRating: 0.2,
    rating.ReadRating: 0.3,
    stock.BuyStock: 0.2,
    stock.GrantStock: 0.3,
    stock.ConfiscateStock: 0.1,
}


def weight(command: type[Command[Pbc, PbcView]], game: Pbc) -> float:
    if command is characters.AddCharacter and len(game.party()) < 2:
        return 10
    return KEENNESS.get(command, 5 if issubclass(command, (Answer, Revelation)) else 1)


def _status(rng: Random) -> Status | None:
    modifier = StatusModifier(rng.choice(list(StatusFigure)), rng.randint(-3, 3))
    effects = rng.sample(list(StatusEffect), rng.randint(0, 2))
    return rng.choice([None, Status("Sleep", rng.randint(1, 3), effects=effects, modifiers=[modifier])])


def _spell(rng: Random, skill: Skill) -> Spell:
    plain = Spell("Charm", skill, rng.randint(1, 40), rng.choice(list(Effect)), key=20, area=True)
    return replace(plain, resistible=rng.random() < 0.7, gauge=rng.choice(list(Gauge)), status=_status(rng))


def _item(rng: Random) -> Item:
    effect, key, gauge = rng.choice(list(Effect)), rng.choice([None, 10]), rng.choice(list(Gauge))
    return Item("Potion", 3, effect, key, rng.randint(0, 9), gauge, _status(rng), rng.choice([None, "Sleep"]))


def improvise(command: Command[Pbc, PbcView], view: PbcView, rng: Random) -> Command[Any, Any]:
    """Bring the numbers down to where a game is played, and arm the newcomers."""
    match command:
        case checks.MakeCheck() | checks.CallCheck():
            target_value = rng.choice([None, *range(6, 22)])
            return replace(command, target_value=target_value, by_level=rng.random() < 0.5)
        case checks.CallOpposedCheck():
            return replace(command, by_level=rng.random() < 0.8, target_by_level=rng.random() < 0.8)
        case stock.SpendStock() | stock.GrantStock() if rng.random() < 0.9:
            return replace(command, amount=rng.randint(1, 3))
        case corrections.Correct() | corrections.CorrectStep() | corrections.CorrectTable():
            # An elf made a Priest by hand would be refused at the next table.
            fields = [field for field in type(command.field) if field is not CharacterField.PRIEST]
            return replace(command, field=rng.choice(fields), value=rng.randint(-3, 12))
        case conveniences.PriceConvenience():
            return replace(command, price=rng.randint(1, 12))
        case creation.CreateCharacter(race=DWARF.name) if rng.random() < 0.5:
            return replace(command, race=None)  # Only those who draw a birth can come to choose one.
        case hazards.Harm() | hazards.Heal() | time.PassTime():
            return replace(command, amount=rng.choice([1, 2, 8, 20]))
        case belongings.AddItem():
            return replace(command, item=_item(rng))
        case belongings.AddSpell():
            return replace(command, spell=_spell(rng, command.spell.skill))
        case importing.ImportCharacter():
            return replace(command, secret_figures=rng.random() < 0.5)
        case characters.AddMonster():
            figures = replace(command.monster, fixed=rng.random() < 0.5, strike=rng.randint(5, 25))
            attacks = [MonsterAttack("Bite"), MonsterAttack("Claw", 2, accuracy=12, strike=9)][
                : rng.randint(0, 2)
            ]
            return replace(command, monster=figures, attacks=attacks, secret_figures=rng.random() < 0.6)
        case characters.AddCharacter():
            return replace(
                command,
                skills=[SkillLevel(skill, rng.randint(1, 4)) for skill in (Skill.FIGHTER, Skill.SHAMAN)],
                experience=rng.choice([0, 3000]),
                money=100,
                weapons=[Weapon("Spear", rng.randint(0, 50), rng.randint(7, 13))],
                armour=Armour(rng.randint(0, 20)),
                spells=[_spell(rng, Skill.SHAMAN)],
                items=[_item(rng)],
                secret_figures=command.npc and rng.random() < 0.7,
            )
    return command


PLAYTEST = Playtest[Pbc, PbcView](
    audit=audit,
    options=options,
    scramble=scramble,
    moves=60,
    weight=weight,
    improvise=improvise,
    restating=(
        belongings.Equip,
        suits.ChangeGoodSuit,
        suits.ChangeDeadSuit,
        corrections.Correct,
        corrections.CorrectTable,
    ),
    derived_figures=("bonuses", "baseStock", "evasion", "lifeResistance", "mentalResistance", "figures"),
)
