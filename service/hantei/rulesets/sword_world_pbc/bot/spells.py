"""Which spell is worth its mental points. One that neither harms nor heals is for the table to narrate."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Final

from hantei.kernel import BotLevel, Text, as_percent

from ..commands.base import ELLIPSIS
from ..commands.magic import CastSpell
from ..rules import figures
from ..rules.arithmetic import Score
from ..rules.checks import CheckKind
from ..state.cards import spelled
from ..state.sheet import Ability, Effect
from ..state.table import Condition
from ..view import CheckView, PersonView, SpellView
from .asked import Asked, Option
from .hands import cheapest_payment, cost_of
from .odds import Chances, chance_to_prevail, is_fixed, play_of
from .stakes import harm_of_spell, relief, results

WHOLE_MIND: Final = 2
"""What all of a caster's mental points are worth keeping."""
MOST_SPELLS: Final = 6
"""Of each effect, the strongest that it can pay for are considered."""
MOST_EXPANDED: Final = 3


def blasts(asked: Asked, enemies: list[PersonView]) -> Iterator[Option]:
    for known in _strongest(asked.who, Effect.DAMAGE):
        scored = [(enemy, *_blast(asked.who, known, enemy)) for enemy in enemies]
        scored.sort(key=lambda each: -each[1])
        for cast, count, price in _castings(asked, known, [enemy for enemy, worth, _ in scored if worth]):
            targets = Text.listing(
                Text(
                    "{name} (life {life}, resists about {odds})", "{name}(生命点{life}、抵抗率およそ{odds})"
                ).format(name=enemy.name, life=enemy.life_points, odds=as_percent(round(resisted, 6)))
                for enemy, _, resisted in scored[:count]
            )
            reason = Text(
                "{spell} harms {targets}, for {cost}.", "{spell}で{targets}を攻撃します。消費は{cost}です。"
            )
            said = reason.format(spell=known.spell.name, targets=targets, cost=_cost(asked, known, cast))
            yield cast, said, sum(worth for _, worth, _ in scored[:count]) - price


def cures(asked: Asked, allies: list[PersonView]) -> Iterator[Option]:
    """For those at half their life or less."""
    hurt = [ally for ally in allies if 2 * ally.life_points <= ally.abilities.life]
    for known in _strongest(asked.who, Effect.HEALING) if hurt else ():
        points = fmean(results(known.spell.key)) + known.magic_power
        ranked = sorted(hurt, key=lambda ally: -relief(ally, points))
        for cast, count, price in _castings(asked, known, ranked if points > 0 else []):
            targets = Text.listing(
                Text("{name} (life {left}/{full})", "{name}(生命点{left}/{full})").format(
                    name=ally.name, left=ally.life_points, full=ally.abilities.life
                )
                for ally in ranked[:count]
            )
            said = Text(
                "{spell} gives {targets} about {points} life, for {cost}.",
                "{spell}で{targets}をおよそ{points}点回復します。消費は{cost}です。",
            ).format(
                spell=known.spell.name, targets=targets, points=round(points), cost=_cost(asked, known, cast)
            )
            yield cast, said, sum(relief(ally, points) for ally in ranked[:count]) - price


def rest_of_spell(asked: Asked, check: CheckView) -> Callable[[Score], float]:
    """What else a caster's total decides: a fumble loses all the harm, and an area has further targets.

    A view does not list those, so they are taken to be every other enemy who stands.
    """
    view, who = asked.view, asked.who
    casting = check.kind is CheckKind.SPELL and check.sides[0].character == who.id and len(check.sides) > 1
    known = next((each for each in who.spells if casting and each.spell.name == check.purpose), None)
    if not known or known.spell.effect is not Effect.DAMAGE:
        return lambda total: 0
    first = view.anyone(check.sides[1].character)
    further = [
        each
        for each in view.in_play()
        if known.spell.area
        and each is not first
        and each.is_pc != who.is_pc
        and each.condition is Condition.ACTIVE
    ][:MOST_EXPANDED]
    anyway = sum(harm_of_spell(known, each, resisted=True) for each in (first, *further))
    contests = [
        (
            _resistance(each),
            is_fixed(each),
            harm_of_spell(known, each) - harm_of_spell(known, each, resisted=True),
        )
        for each in further
    ]
    return lambda total: (
        (not total.fumble) * anyway
        + sum(
            more * chance_to_prevail(((total, 1),), defences, False, fixed)
            for defences, fixed, more in contests
        )
    )


def _resistance(target: PersonView) -> Chances:
    return play_of(target, figures.with_level(target, Ability.MIND))


def _strongest(who: PersonView, effect: Effect) -> list[SpellView]:
    known = [each for each in who.spells if each.spell.effect is effect and each.cost]
    known.sort(key=lambda each: ((each.cost or 0) >= who.mental_points, -each.spell.key, each.cost))
    return known[:MOST_SPELLS]


def _blast(caster: PersonView, known: SpellView, enemy: PersonView) -> tuple[float, float]:
    """Its mean harm, and the chance that it is resisted."""
    lands = 1.0
    if known.spell.resistible:
        attempts = play_of(caster, figures.Footing(known.magic_power))
        lands = chance_to_prevail(attempts, _resistance(enemy), is_fixed(caster), is_fixed(enemy))
    full, resisted = harm_of_spell(known, enemy), harm_of_spell(known, enemy, resisted=True)
    return lands * full + (1 - lands) * resisted, 1 - lands


def _castings(
    asked: Asked, known: SpellView, ranked: list[PersonView]
) -> Iterator[tuple[CastSpell, int, float]]:
    """On the first so many targets, with what that costs. It never spends its last point, and faints."""
    who, spell = asked.who, known.spell
    most = min(len(ranked), MOST_EXPANDED if asked.level is BotLevel.HARD else 1)
    for count in [len(ranked)] if spell.area and ranked else range(1, most + 1):
        cast = CastSpell(who.id, spell.name, [target.id for target in ranked[:count]])
        points = _points(who, known, cast)
        if points < who.mental_points:
            yield cast, count, WHOLE_MIND * points / max(who.abilities.mind, 1)
        elif asked.view.options.convenience_cards and (cards := cheapest_payment(who, points)):
            cast.cards, cast.narration = cards, ELLIPSIS
            yield cast, count, cost_of(cards, who.cards, who)


def _points(who: PersonView, known: SpellView, cast: CastSpell) -> int:
    spell = known.spell
    return figures.spell_cost(spell.base_cost, who.level_in(spell.skill), cast.least_expansion(spell))


def _cost(asked: Asked, known: SpellView, cast: CastSpell) -> Text:
    if cast.cards:
        return spelled(cast.cards)
    points, left = _points(asked.who, known, cast), asked.who.mental_points
    return Text(f"{points} of its {left} mental points", f"精神点{left}点のうち{points}点")
