"""Races and births, and the formulas in which a table enters them (PBC-1.1, B2, B3)."""

import re
from collections.abc import Hashable, Iterable
from typing import Final, NamedTuple

from hantei.kernel import Text, folded, invalid

from .. import refusals
from ..options import Birth, Options, Race
from ..state.sheet import OtherSkill, Skill, SkillLevel

HUMAN: Final = Race("Human", ["2D"] * 8)

_FORMULA: Final = re.compile(r"(?P<dice>2|1|1[/⁄]2|)d6?(?P<constant>[+-][0-9]{1,2})?")
_DIVISORS: Final = {"2": 1, "1": 2, "": 2}


def _birth(name: str, name_ja: str, experience: int, **skills: int) -> Birth:
    levels = [SkillLevel(Skill(skill.upper()), level) for skill, level in skills.items()]
    return Birth(name, experience, levels, name_ja)


BIRTHS: Final = [
    _birth("barbarian", "蛮族", 2000, fighter=1, ranger=1),
    _birth("rune master", "ルーンマスター", 2000, sorcerer=1, sage=1),
    _birth("villain", "悪党", 2500, thief=1),
    _birth("traveller", "旅人", 3000, bard=1),
    _birth("hunter", "狩人", 3000, ranger=1),
    _birth("citizen", "一般市民", 3000),
    _birth("merchant", "商人", 3000, merchant=3, sage=1),
    _birth("mercenary", "傭兵", 2500, fighter=1),
    _birth("priest", "司祭", 2500, priest=1),
    _birth("shaman", "呪い師", 2000, shaman=1),
    _birth("noble", "貴族", 2000, fighter=1, sage=1),
]
"""PBC-B3: rows 2 to 12."""


class Formula(NamedTuple):
    """The dice of one sub-ability."""

    divisor: int
    """1 for 2D, 2 for 1D and 4 for ½D."""
    constant: int = 0

    def of_card(self, points: int) -> int:
        """PBC-1.1: the card, half of it or a quarter, rounded up, and then the constant."""
        return max(-(-points // self.divisor) + self.constant, 0)

    @property
    def dice(self) -> int:
        return 2 if self.divisor == 1 else 1

    def of_roll(self, roll: int) -> int:
        """PBC-N2: the dice as they fall, ½D being half a die rounded up."""
        return max((-(-roll // 2) if self.divisor == 4 else roll) + self.constant, 0)


def read_formula(typed: str, place: str = "formula") -> Formula:
    match = _FORMULA.fullmatch(folded(typed).replace(" ", "").replace("−", "-"))
    if match is None:
        problem = Text(
            "{typed!r} is not a formula such as 2D, 1D+6 or 1/2D",
            "{typed!r} は 2D、1D+6、1/2D のような式ではありません",
        )
        raise invalid(place, problem.format(typed=typed))
    return Formula(_DIVISORS.get(match["dice"], 4), int(match["constant"] or 0))


def is_human(race_name: str | None) -> bool:
    return race_name is None or folded(race_name) in ("human", "人間")


def race_named(options: Options, name: str | None) -> Race | None:
    """The table's race of that name. A table may enter humans too, in place of ours."""
    if name is None or is_human(name):
        return next((race for race in options.races if is_human(race.name)), HUMAN)
    return next((race for race in options.races if folded(race.name) == folded(name)), None)


def birth_at(options: Options, race_name: str | None, row: int) -> Birth:
    """PBC-R9: in the race's own birth table, if it has one."""
    race = race_named(options, race_name) or HUMAN
    return (race.births or options.births or BIRTHS)[row - 2]


def require_allowed(options: Options, race_name: str | None, skills: Iterable[Skill]) -> None:
    race = race_named(options, race_name) or HUMAN
    for skill in skills:
        if skill in race.forbidden_skills:
            raise refusals.SKILL_FORBIDDEN(race=race.name, skill=skill.label)


def require_distinct(place: str, keys: Iterable[Hashable]) -> None:
    seen = set()
    for index, key in enumerate(keys):
        if key in seen:
            raise invalid(f"{place}[{index}]", Text("this is listed twice", "重複しています"))
        seen.add(key)


def require_unlisted(place: str, name: str) -> None:
    """PBC-R10: an other skill is none of the nine."""
    if any(folded(name) in (folded(skill.label.en), skill.label.ja) for skill in Skill):
        raise invalid(place, Text("this is one of the nine listed skills", "一覧にある9つの技能のひとつです"))


def require_sound_skills(within: str, skills: Iterable[SkillLevel], others: list[OtherSkill]) -> None:
    require_distinct(f"{within}skills", [known.skill for known in skills])
    require_distinct(f"{within}otherSkills", [folded(known.name) for known in others])
    for index, known in enumerate(others):
        require_unlisted(f"{within}otherSkills[{index}].name", known.name)


def require_sound(options: Options, within: str = "") -> None:
    """Refuse entered data that its types let through, naming the place."""
    require_distinct(f"{within}races", [folded(race.name) for race in options.races])
    require_distinct(f"{within}levelCosts", [costs.skill for costs in options.level_costs])
    require_distinct(f"{within}startingSkills", [known.skill for known in options.starting_skills or ()])
    _require_sound_births(within, options.births)
    for index, race in enumerate(options.races):
        _require_sound_race(f"{within}races[{index}].", race)


def _require_sound_births(within: str, births: list[Birth] | None) -> None:
    for index, birth in enumerate(births or ()):
        require_sound_skills(f"{within}births[{index}].", birth.skills, birth.other_skills)


def _require_sound_race(within: str, race: Race) -> None:
    require_sound_skills(within, race.skills, race.other_skills)
    for place, formula in enumerate(race.formulas):
        read_formula(formula, f"{within}formulas[{place}]")
    _require_sound_births(within, race.births)
    if race.no_birth and race.births:
        problem = Text("a race with noBirth has no birth table", "noBirth の種族に生まれ表は指定できません")
        raise invalid(f"{within}births", problem)
