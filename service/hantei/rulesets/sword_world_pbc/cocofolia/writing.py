"""A character's sheet, with no hand and no status. The palette rolls the base game's dice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hantei.kernel import Sheet, SheetParam, SheetStatus

from ..rules import figures
from ..rules.arithmetic import NO_CRITICAL
from ..state.sheet import Ability, Effect, Gauge, Skill
from ..state.table import Kind
from ..view import PersonView
from . import labels


def sheet_of(character: PersonView) -> Sheet:
    who = replace(character, statuses=[])
    status = [
        SheetStatus(labels.LIFE_POINTS[0], who.life_points, who.abilities.life),
        SheetStatus(labels.MENTAL_POINTS[0], who.mental_points, who.abilities.mind),
    ]
    if who.is_pc:
        status.append(SheetStatus(labels.STOCK[0], who.stock, who.base_stock))
    params = [SheetParam(label, str(value)) for label, value in _params(who)]
    return Sheet(who.name, _lines(_memo(who)), who.abilities.agility, status, params, _lines(_palette(who)))


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(" ".join(line.split()) for line in lines)


def _params(who: PersonView) -> Iterator[tuple[str, object]]:
    yield labels.LEVEL[0], who.level
    yield from ((labels.ABILITIES[ability][0], who.abilities[ability]) for ability in Ability)
    yield from ((skill.label.ja, level) for skill in Skill if (level := who.level_in(skill)))
    optional = {
        labels.GOOD_SUIT: who.good_suit and who.good_suit.label.ja,
        labels.DEAD_SUIT: who.dead_suit and who.dead_suit.label.ja,
        labels.KIND: who.kind is Kind.NPC and who.kind.label.ja,
        labels.RACE: who.race,
        labels.EXPERIENCE: who.experience,
        labels.MONEY: who.money,
        labels.FIXED: who.monster and not who.monster.fixed and labels.NO,
    }
    yield from ((label[0], value) for label, value in optional.items() if value)
    if who.monster:
        yield from ((label, getattr(who.monster, field)) for field, label in labels.FIXED_VALUES.items())


def _memo(who: PersonView) -> Iterator[str]:
    """What neither a parameter nor a roll can say."""
    yield from (f"技能 {known.level}: {known.name}" for known in who.other_skills)
    for spell in (known.spell for known in who.spells):
        marks = {Gauge.MIND.label.ja: spell.gauge is Gauge.MIND, labels.AREA: spell.area}
        marked = " ".join(
            mark for mark, on in (marks | {labels.IRRESISTIBLE: not spell.resistible}).items() if on
        )
        terms = f"{spell.skill.label.ja} 消費{spell.base_cost} {spell.effect.label.ja} {marked}"
        yield f"魔法 {terms.strip()}: {spell.name}"
    for attack in (each.attack for each in who.attacks):
        accuracy = figures.accuracy(who, attack).base_value + figures.AVERAGE_ROLL
        strike = figures.fixed_damage(who, attack)
        yield f"攻撃 {attack.count}回 攻撃点{accuracy} 打撃点{strike}: {attack.name}"


def _palette(who: PersonView) -> Iterator[str]:
    yield f"2D6{figures.evasion(who).base_value:+} 回避"
    yield f"2D6{figures.with_level(who, Ability.LIFE).base_value:+} 生命抵抗"
    yield f"2D6{figures.with_level(who, Ability.MIND).base_value:+} 精神抵抗"
    if who.monster:
        yield f"2D6{figures.accuracy(who, figures.BARE_HANDS).base_value:+} 攻撃"
    else:
        yield f"K{who.armour.key}{figures.reduction(who):+}@13 防御"
    for weapon in (held.weapon for held in who.weapons):
        yield f"2D6{figures.accuracy(who, weapon).base_value:+} 攻撃 {weapon.name}"
        bonus = figures.damage_bonus(who, weapon)
        yield f"K{weapon.key}{bonus:+}@{weapon.critical_value} ダメージ {weapon.name}"
    for spell in (known.spell for known in who.spells):
        power = figures.magic_power(who, spell)
        yield f"2D6{power:+} 行使 {spell.name}"
        if spell.effect is not Effect.OTHER:
            critical_value = spell.critical_value if spell.effect is Effect.DAMAGE else NO_CRITICAL
            yield f"K{spell.key}{power:+}@{critical_value} 効果 {spell.name}"
