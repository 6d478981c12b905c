"""Making a filed character at a table whose effects, card and booster gauge may be other than its own."""

from collections.abc import Iterator

from msgspec.structs import replace

from hantei.kernel import folded

from ..options import Options
from ..state.effects import Effect
from ..state.enemies import Enemy
from ..state.pcs import MainWeapon, Pc, Pool
from ..state.table import TwentyD
from .entries import FiledEnemy, FiledPc

Identity = tuple[str, str, str]


def enemy_from(identity: Identity, filed: FiledEnemy) -> Enemy:
    return Enemy(
        *identity,
        stars=filed.stars,
        bonus=filed.bonus,
        vigor=filed.vigor if filed.vigor_left is None else filed.vigor_left,
        max_vigor=filed.vigor,
        meteors=filed.meteors if filed.meteors_left is None else filed.meteors_left,
        nerve=filed.nerve,
        shown=filed.shown,
        starting_meteors=filed.meteors,
    )


def pc_from(identity: Identity, filed: FiledPc, game: TwentyD) -> Pc:
    """Less what `misfits` names. TD-11.2: a reading gauge that is full at this table has been read."""
    options = game.options
    most, cells = options.booster_max_in_use, _cell_ids(options)
    pc = Pc(
        *identity,
        pool=Pool(filed.life, filed.life - filed.fatigued - filed.wounded, filed.fatigued, filed.wounded),
        stars=replace(filed.stars),
        boosters=most if filed.boosters is None else min(filed.boosters, most),
        unspent_stars=filed.unspent_stars,
        idea_gauge=filed.idea_gauge,
        vice_gauge=filed.vice_gauge,
        run_down=filed.run_down,
        sub_weapon=filed.sub_weapon,
        stamps=[cell for cell in dict.fromkeys(filed.stamps) if cell in cells],
        paid_cells=[cell for cell in dict.fromkeys(filed.paid_cells) if cell in cells],
        paying_course=filed.paying_course,
    )
    if filed.cooldown is not None and game.round is not None:
        pc.main_weapon, pc.cooldown = MainWeapon.OVERHEATED, filed.cooldown
    effects, by_name = options.effects_in_use, _effects_by_name(options)
    pc.learned = [effect for effect in dict.fromkeys(filed.learned) if effect in effects]
    for name in filed.effect_names:
        if (named := by_name.get(folded(name))) and not pc.has_unlocked(named):
            pc.learned.append(named.id)
    for effect_id, filled in {gauge.effect: gauge.filled for gauge in filed.reading}.items():
        if (effect := effects.get(effect_id)) and not pc.has_unlocked(effect):
            if filled < pc.reading_cells(effect):
                pc.reading[effect.id] = filled
            else:
                pc.learned.append(effect.id)
    return pc


def misfits(filed: FiledPc, game: TwentyD) -> Iterator[str]:
    """What a PC has and this table has no place for. TD-2.2: in peace every weapon has cooled."""
    options = game.options
    effects, by_name, cells = options.effects_in_use, _effects_by_name(options), _cell_ids(options)
    if (filed.boosters or 0) > options.booster_max_in_use:
        yield f"boosters: {filed.boosters} → {options.booster_max_in_use}"
    if filed.cooldown is not None and game.round is None:
        yield f"cooldown: {filed.cooldown}"
    yield from (f"effect: {effect}" for effect in filed.effect_ids if effect not in effects)
    yield from (name for name in filed.effect_names if folded(name) not in by_name)
    yield from (f"stamp: {cell}" for cell in (*filed.stamps, *filed.paid_cells) if cell not in cells)


def _effects_by_name(options: Options) -> dict[str, Effect]:
    effects = options.effects_in_use.values()
    return {folded(name): effect for effect in effects for name in (effect.label.en, effect.label.ja)}


def _cell_ids(options: Options) -> set[str]:
    return {cell.id for cell in options.card_in_use.cells}
