"""A pasted sheet as an entry of a character file, which is then checked like any other."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from hantei.kernel import PastedSheet, Term, folded

from ..rules import figures
from ..rules.figures import Build
from ..state.cards import Suit
from ..state.sheet import (
    Abilities,
    Ability,
    Armour,
    Effect,
    Gauge,
    Monster,
    MonsterAttack,
    OtherSkill,
    Skill,
    SkillLevel,
    Spell,
    Weapon,
)
from ..state.table import Kind
from . import labels

T = TypeVar("T", bound=Term)

AVERAGE_ABILITY: Final = 14
USUAL_FIXED_VALUE: Final = 7
_ROLL: Final = r"2D6?(?P<bonus>[+-]\d{1,4})?"
_READ: Final = r"K(?P<key>\d{1,3})(?P<bonus>[+-]\d{1,4})?(?:@(?P<critical>\d{1,2}))?"
_NAME: Final = r"(?: (?P<name>.+))?"
_UNNAMED_WEAPON: Final = "武器"


def read_sheet(sheet: PastedSheet) -> dict[str, Any]:
    monster = _monster(sheet)
    abilities = _abilities(sheet, is_monster=bool(monster))
    levels = {skill: sheet.number(skill.label.ja, f"{skill.label.ja}技能", skill.label.en) for skill in Skill}
    skills = {skill: level for skill, level in levels.items() if level}
    build = Build(abilities, tuple(skills.items()), Armour(), monster)
    npc = not monster and folded(sheet.text(*labels.KIND) or "") == folded(Kind.NPC)
    good_suit = _named(Suit, sheet.text(*labels.GOOD_SUIT))
    if not (good_suit or npc or monster):
        good_suit = Suit.SPADES
        sheet.assumed.append(labels.GOOD_SUIT[0])
    entry = {
        "name": sheet.name,
        "abilities": abilities,
        "goodSuit": good_suit,
        "deadSuit": _named(Suit, sheet.text(*labels.DEAD_SUIT)),
        "npc": npc,
        "race": sheet.text(*labels.RACE),
        "skills": [SkillLevel(skill, level) for skill, level in skills.items()],
        "otherSkills": [OtherSkill(line[2], int(line[1])) for line in sheet.memo(r"技能 (\d{1,2}): (.+)")],
        "experience": sheet.number(*labels.EXPERIENCE) or 0,
        "money": sheet.number(*labels.MONEY) or 0,
        "weapons": list(_weapons(sheet, build)),
        "armour": None if monster else _armour(sheet, build),
        "spells": list(_spells(sheet)),
        "monster": monster,
        "attacks": list(_attacks(sheet)) if monster else [],
    }
    # These follow from the rest, so nothing is lost with them.
    sheet.number(*labels.LEVEL)
    sheet.gauge(*labels.STOCK)
    sheet.palette(f"{_ROLL} (?:生命抵抗|精神抵抗|回避|攻撃)")
    plain: dict[str, Any] = to_builtins(entry)
    return plain


def _named(terms: Iterable[T], typed: str | None) -> T | None:
    return next(
        (each for each in terms if folded(typed or "") in (folded(each.label.en), each.label.ja)), None
    )


def _bonus(line: re.Match[str]) -> int:
    return int(line["bonus"] or 0)


def _abilities(sheet: PastedSheet, *, is_monster: bool) -> Abilities:
    """One that has no label of its own may stand in a gauge or in the initiative."""
    life, mind = (max(sheet.gauge(*each) or (0,)) for each in (labels.LIFE_POINTS, labels.MENTAL_POINTS))
    implied = {Ability.AGILITY: sheet.initiative, Ability.LIFE: life, Ability.MIND: mind}

    def points(ability: Ability) -> int:
        if implied.get(ability) or (is_monster and ability not in implied):
            stated = sheet.number(*labels.ABILITIES[ability])
            return (implied.get(ability) or 0) if stated is None else stated
        return sheet.number(*labels.ABILITIES[ability], default=AVERAGE_ABILITY) or 0

    return Abilities(*map(points, Ability))


def _monster(sheet: PastedSheet) -> Monster | None:
    """A sheet with a fixed attack is a monster's."""
    (_, first), *others = labels.FIXED_VALUES.items()
    if (accuracy := sheet.number(first)) is None:
        return None
    values = {field: sheet.number(label, default=USUAL_FIXED_VALUE) or 0 for field, label in others}
    level = sheet.number(*labels.MONSTER_LEVEL, *labels.LEVEL, default=1) or 0
    return Monster(level, accuracy, **values, fixed=sheet.text(*labels.FIXED) != labels.NO)


def _attacks(sheet: PastedSheet) -> Iterator[MonsterAttack]:
    for line in sheet.memo(r"攻撃 (\d)回 攻撃点(\d{1,3}) 打撃点(\d{1,3}): (.+)"):
        yield MonsterAttack(line[4], int(line[1]), int(line[2]), int(line[3]))


def _weapons(sheet: PastedSheet, build: Build) -> Iterator[Weapon]:
    """Whatever a roll adds beyond the skill and the ability bonus is the weapon's own modifier."""
    attacks = {line["name"]: _bonus(line) for line in sheet.palette(f"{_ROLL} (?:攻撃|命中){_NAME}")}
    for line in sheet.palette(f"{_READ} (?:ダメージ|打撃){_NAME}"):
        plain = Weapon(line["name"] or _UNNAMED_WEAPON, int(line["key"]), int(line["critical"] or 10))
        accuracy = figures.accuracy(build, plain).base_value
        yield replace(
            plain,
            accuracy_modifier=attacks.get(line["name"], accuracy) - accuracy,
            damage_modifier=_bonus(line) - figures.damage_bonus(build, plain),
        )


def _armour(sheet: PastedSheet, build: Build) -> Armour:
    armour = Armour()
    for line in sheet.palette(f"{_READ} 防御"):
        armour = Armour(int(line["key"]), reduction_modifier=_bonus(line) - figures.reduction(build))
    for line in sheet.palette(f"{_ROLL} 回避"):
        armour = replace(armour, evasion_modifier=_bonus(line) - figures.evasion(build).base_value)
    return armour


def _spells(sheet: PastedSheet) -> Iterator[Spell]:
    """The memo gives a spell's skill and cost, without which its rolls are passed over."""
    skills, effects = ("|".join(each.label.ja for each in terms) for terms in (Skill, Effect))
    for line in sheet.memo(rf"魔法 ({skills}) 消費(\d{{1,3}}) ({effects})([^:]*): (.+)"):
        skill, effect, marks, name = _named(Skill, line[1]), _named(Effect, line[3]), line[4].split(), line[5]
        assert skill
        assert effect
        spell = Spell(
            name,
            skill,
            int(line[2]),
            effect,
            resistible=labels.IRRESISTIBLE not in marks,
            area=labels.AREA in marks,
            gauge=Gauge.MIND if Gauge.MIND.label.ja in marks else Gauge.LIFE,
        )
        sheet.palette(f"{_ROLL} 行使 {re.escape(name)}")
        for read in sheet.palette(f"{_READ} 効果 {re.escape(name)}"):
            critical_value = read["critical"] if effect is Effect.DAMAGE else None
            spell = replace(spell, key=int(read["key"]), critical_value=int(critical_value or 10))
        yield spell
