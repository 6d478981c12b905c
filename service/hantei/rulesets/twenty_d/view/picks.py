"""Options, each with what a player needs to know in order to choose it.

An action list asks for these for every character, so they are cached by the numbers that they tell.
"""

from functools import lru_cache

from msgspec.structs import astuple

from hantei.kernel import YES_NO, Pick, Text, one_of

from ..state.abilities import STAND_INS, Ability
from ..state.effects import Effect
from ..state.pcs import Weapon
from ..state.stamp_card import Cell, Course
from .enemies import EnemyView
from .pcs import PcView

OUT_OF_TURN_PICK = one_of("out_of_turn", YES_NO)
PAYS_A_STAR = Text("pays a star", "スターのマス")


def ability_pick(pc: PcView) -> Pick:
    return _ability_pick(astuple(pc.stars))


@lru_cache(maxsize=256)
def _ability_pick(stars: tuple[int, ...]) -> Pick:
    abilities = zip(Ability, stars, strict=True)
    return one_of("ability", [(each, each.label, f"★{count}") for each, count in abilities])


def stand_in_pick(pc: PcView) -> Pick:
    return _stand_in_pick(astuple(pc.stars))


@lru_cache(maxsize=256)
def _stand_in_pick(stars: tuple[int, ...]) -> Pick:
    stars_in = dict(zip(Ability, stars, strict=True))
    about = Text(
        "★{stars}, from step {step} of the combat-idea gauge", "★{stars}、戦闘発想力ゲージ{step}マスから"
    )
    stand_ins = [
        (each, each.label, about.format(stars=stars_in[each], step=step))
        for step, each in enumerate(STAND_INS, 1)
    ]
    return one_of("stand_in", [(None, Text("none", "代用しない")), *stand_ins])


def weapon_pick(pc: PcView) -> Pick:
    return _weapon_pick(pc.stars.ranged, pc.sub_weapon.stars if pc.sub_weapon else None)


@lru_cache(maxsize=256)
def _weapon_pick(ranged_stars: int, sub_weapon_stars: int | None) -> Pick:
    """TD-2.1."""
    gear = Text("bonus and relief of ★{stars}", "★{stars}の達成ボーナスと疲労軽減")
    about: dict[Weapon, str | Text] = {
        Weapon.MAIN: gear.format(stars=ranged_stars),
        Weapon.SUB: "" if sub_weapon_stars is None else gear.format(stars=sub_weapon_stars),
        Weapon.THROW: Text("no bonus or relief", "達成ボーナスと疲労軽減なし"),
    }
    return one_of("weapon", [(each, each.label, about[each]) for each in Weapon])


def about_effect(effect: Effect) -> Text:
    return _about_effect(effect.ability, effect.unlock, effect.difficulty)


@lru_cache(maxsize=1024)
def _about_effect(ability: Ability, unlock: int, difficulty: int) -> Text:
    return Text(
        f"{ability.label.en}, unlock value {unlock}, book difficulty {difficulty}",
        f"【{ability.label.ja}】、アンロック値{unlock}、本の入手難易度{difficulty}",
    )


def about_book(effect: Effect, reader: PcView) -> Text:
    gauge = next((gauge for gauge in reader.reading if gauge.effect == effect.id), None)
    progress = Text("already unlocked", "アンロック済み")
    if gauge:
        cells = f"{gauge.filled}/{gauge.cells}"
        progress = Text(f"reading gauge {cells}", f"読書ゲージ {cells}")
    return Text.listing([effect.label, progress])


def about_cell(cell: Cell) -> Text:
    return _about_cell(cell.course, cell.star)


@lru_cache
def _about_cell(course: Course, star: bool) -> Text:
    return Text.listing([course.label, PAYS_A_STAR]) if star else course.label


def about_enemy(enemy: EnemyView) -> Text:
    """As a target of psychological warfare. Its figures are told only to a seat that sees them."""
    if not (figures := enemy.figures):
        return enemy.nerve.label
    known = Text(f"★{figures.stars}, meteors {figures.meteors}", f"★{figures.stars}、流星{figures.meteors}")
    return Text.listing([enemy.nerve.label, known])


def about_target(target: PcView | EnemyView) -> Text:
    """As the target of a blow. An enemy's figures are told only to a seat that sees them."""
    parts = [target.condition.label]
    if isinstance(target, PcView):
        parts.append(Text(f"active dice {target.active}", f"アクティブダイス{target.active}"))
    elif figures := target.figures:
        parts.append(
            Text(f"★{figures.stars}, vigor {figures.vigor}", f"★{figures.stars}、活力{figures.vigor}")
        )
    return Text.listing([*parts, *(status.label for status in target.statuses)])


def about_use(effect: Effect) -> Text:
    """The checks that an effect is for, what it adds, and what it costs."""
    use = effect.use
    assert use
    checks = Text.listing(ability.label for ability in use.abilities or [effect.ability])
    inflicted = [use.inflicts.described()] if use.inflicts else []
    return Text.listing([use.occasion.label.aside(checks), *use.parts(), *inflicted, *use.costs()])
