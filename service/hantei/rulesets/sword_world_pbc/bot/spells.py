"""Which spell is worth its mental points. One that is only narrated is left to the table."""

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
from ..state.sheet import Ability, Effect, Gauge, Spell
from ..state.table import Condition
from ..view import CheckView, PersonView, SpellView
from .asked import Asked, Option
from .guesses import life_in_words
from .hands import cheapest_payment, cost_of
from .odds import Chances, chance_to_prevail, is_fixed, play_of
from .stakes import burden, harm_of_spell, relief, results

WHOLE_MIND: Final = 2
"""What all of a caster's mental points are worth keeping."""
MOST_SPELLS: Final = 6
"""Of each effect, the strongest that it can pay for are considered."""
MOST_EXPANDED: Final = 3


def blasts(asked: Asked, enemies: list[PersonView]) -> Iterator[Option]:
    for known in _strongest(asked.who, _is_hostile):
        scored = [(enemy, *_blast(asked.who, known, enemy)) for enemy in enemies]
        scored.sort(key=lambda each: -each[1])
        for cast, count, price in _castings(asked, known, [enemy for enemy, worth, _ in scored if worth > 0]):
            targets = Text.listing(
                Text(
                    "{name} (life {life}, resists about {odds})", "{name}(生命点{life}、抵抗率およそ{odds})"
                ).format(name=enemy.name, life=life_in_words(enemy), odds=as_percent(round(resisted, 6)))
                for enemy, _, resisted in scored[:count]
            )
            reason = Text(
                "{spell} harms {targets}, for {cost}.", "{spell}で{targets}を攻撃します。消費は{cost}です。"
            )
            said = reason.format(spell=known.spell.name, targets=targets, cost=_cost(asked, known, cast))
            yield cast, said, sum(worth for _, worth, _ in scored[:count]) - price


def blessings(asked: Asked, allies: list[PersonView]) -> Iterator[Option]:
    """For those who stand and lack it, the strongest in life first."""
    for known in _strongest(asked.who, lambda spell: spell.effect is Effect.OTHER and bool(spell.status)):
        status = known.spell.status
        assert status
        gains = {ally.id: -burden(status, ally) for ally in allies if ally.condition is Condition.ACTIVE}
        ranked = sorted(
            (ally for ally in allies if gains.get(ally.id, 0) > 0), key=lambda ally: -ally.life_points
        )
        for cast, count, price in _castings(asked, known, ranked):
            said = Text(
                "{spell} gives {targets} {status}, for {cost}.",
                "{spell}で{targets}に{status}を与えます。消費は{cost}です。",
            ).format(
                spell=known.spell.name,
                targets=Text.listing(ally.name for ally in ranked[:count]),
                status=status.described(),
                cost=_cost(asked, known, cast),
            )
            yield cast, said, sum(gains[ally.id] for ally in ranked[:count]) - price


def badly_hurt(allies: list[PersonView]) -> list[PersonView]:
    return [ally for ally in allies if 2 * ally.life_points <= ally.abilities.life and not ally.is_masked]


def cures(asked: Asked, allies: list[PersonView]) -> Iterator[Option]:
    hurt = badly_hurt(allies)
    for known in _strongest(asked.who, _heals) if hurt else ():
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
    """What else a caster's total decides: a fumble loses all the harm, and further targets resist it too."""
    view, who = asked.view, asked.who
    casting = check.kind is CheckKind.SPELL and check.sides[0].character == who.id and len(check.sides) > 1
    known = next((each for each in who.spells if casting and each.spell.name == check.purpose), None)
    if not known or not _is_hostile(known.spell):
        return lambda total: 0
    first, *others = map(view.anyone, check.targets)
    further = [each for each in others if each.is_pc != who.is_pc][:MOST_EXPANDED]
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


def _is_hostile(spell: Spell) -> bool:
    """Or may be: a status that would be a blessing is worth nothing against an enemy."""
    return spell.effect is Effect.DAMAGE or (spell.effect is Effect.OTHER and bool(spell.status))


def _heals(spell: Spell) -> bool:
    return spell.effect is Effect.HEALING and spell.gauge is Gauge.LIFE


def _strongest(who: PersonView, is_wanted: Callable[[Spell], bool]) -> list[SpellView]:
    known = [each for each in who.spells if is_wanted(each.spell) and each.cost]
    known.sort(key=lambda each: ((each.cost or 0) >= who.mental_points, -each.spell.key, each.cost))
    return known[:MOST_SPELLS]


def _blast(caster: PersonView, known: SpellView, enemy: PersonView) -> tuple[float, float]:
    """Its mean harm, and the chance that it is resisted."""
    lands = 1.0
    if known.spell.resistible:
        attempts = play_of(caster, figures.casting(caster, known.spell))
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
