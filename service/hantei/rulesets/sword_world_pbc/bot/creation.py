"""The choices of creation. EASY takes any; the others go by the party's suits and their own abilities."""

from collections.abc import Iterator
from statistics import fmean
from typing import Final

from hantei.kernel import Advice, BotLevel, Text

from ..commands.creation import (
    BIRTH_ROWS,
    ChooseBirth,
    ChooseDeadSuit,
    ChooseGoodSuit,
    FinishCharacter,
    SuitChoice,
)
from ..commands.scenarios import RaiseSkill
from ..rules.races import birth_at
from ..state.sheet import Ability, Skill
from ..view import PersonView
from .asked import Asked, Option

AVERAGE_ABILITY: Final = 14
GOES_BY: Final = {
    Skill.FIGHTER: (Ability.DEXTERITY, Ability.STRENGTH, Ability.LIFE),
    Skill.THIEF: (Ability.DEXTERITY, Ability.AGILITY),
    Skill.SORCERER: (Ability.INTELLIGENCE, Ability.MIND),
    Skill.PRIEST: (Ability.INTELLIGENCE, Ability.MIND),
    Skill.SHAMAN: (Ability.INTELLIGENCE, Ability.MIND),
}
"""The skills that the bot can use in a fight, with the abilities that it would like for each."""


def good_suit(asked: Asked) -> list[Advice]:
    """One that few allies share, since all draw on one deck."""
    return _suit(asked, ChooseGoodSuit, -1)


def dead_suit(asked: Asked) -> list[Advice]:
    """One that is good for allies, so that its dead cards are worth passing on."""
    return _suit(asked, ChooseDeadSuit, 1)


def birth(asked: Asked) -> list[Advice]:
    return _chosen(asked, list(_births(asked)))


def finish(asked: Asked) -> list[Advice]:
    """First it raises the fighting or magic skill that it is best at, as far as its experience goes."""
    who = asked.who
    skills = sorted(GOES_BY, key=lambda skill: (-who.level_in(skill), -_talent(who, skill)))
    # It enters no spells, so it takes up magic only if it was born to it.
    main = next(skill for skill in skills if who.level_in(skill) or skill in (Skill.FIGHTER, Skill.THIEF))
    raising = RaiseSkill(who.id, main)
    if asked.level is not BotLevel.EASY and asked.allows(raising):
        reason = Text(
            "{skill} suits it best, and it can afford a level.",
            "最も向いている{skill}を、経験点で1レベル上げられます。",
        )
        return [Advice(raising, reason.format(skill=main.label))]
    return [
        Advice(
            FinishCharacter(asked.step, who.id),
            Text("No choice is left to make.", "決めることはもうありません。"),
        )
    ]


def _talent(who: PersonView, skill: Skill) -> float:
    return fmean(who.abilities[ability] for ability in GOES_BY[skill])


def _suit(asked: Asked, choice: type[SuitChoice], liking: int) -> list[Advice]:
    options: list[Option] = []
    for suit in choice.on_offer(asked.view, asked.step):
        sharing = sum(ally.good_suit is suit for ally in asked.view.party())
        reason = Text(
            "Allies whose good suit is {suit}: {count}.", "{suit}がグッドスートの仲間は{count}人です。"
        )
        said = reason.format(suit=suit.label, count=sharing)
        options.append((choice(asked.step, asked.who.id, suit), said, liking * sharing))
    return _chosen(asked, options)


def _births(asked: Asked) -> Iterator[Option]:
    """By experience in all, counting a skill at its price, and at more if the abilities suit it."""
    who, options = asked.who, asked.view.options
    for row in BIRTH_ROWS:
        born = birth_at(options, who.race, row)
        worth = born.experience + sum(
            (options.cost_of_level(known.skill, level) or 0)
            * (_talent(who, known.skill) / AVERAGE_ABILITY if known.skill in GOES_BY else 0.5)
            for known in born.skills
            for level in range(1, known.level + 1)
        )
        said = Text(
            "{birth}: its experience and skills are worth about {worth} experience to these abilities.",
            "{birth}の経験点と技能は、この能力値なら経験点およそ{worth}点ぶんの価値があります。",
        ).format(birth=Text.named(born.name, born.name_ja), worth=int(round(worth, -2)))
        yield ChooseBirth(asked.step, who.id, row), said, worth / 3000


def _chosen(asked: Asked, options: list[Option]) -> list[Advice]:
    if asked.level is BotLevel.EASY:
        return [Advice(move, reason) for move, reason, _ in options]
    return asked.best_of(options)
