"""What a player needs to know of an option in order to choose it."""

from functools import cache, lru_cache

from hantei.kernel import Text

from ..options import Birth, Race
from ..rules.arithmetic import NO_CRITICAL, Suits
from ..rules.creation import SubAbility, money_multiplier
from ..state.cards import Card
from ..state.sheet import Effect, SkillLevel
from ..view import SpellView, WeaponView


@cache
def of_card(card: Card, suits: Suits) -> Text:
    if card is Card.ACE:
        return Text("Automatic success; 12 on the rating table", "自動的成功。レーティング表では12")
    if card is Card.FUMBLE:
        return Text("Automatic failure", "自動的失敗")
    if card.is_of(suits.dead):
        return Text("Dead card: counts 0", "デッドカード: 値0")
    if card.is_of(suits.good):
        good = Text("Good card: counts {points}, and combines", "グッドカード: 値{points}、組み合わせ可")
        return good.format(points=card.points)
    return Text("Counts {points}", "値{points}").format(points=card.points)


def of_weapon(held: WeaponView) -> Text:
    return Text.listing(
        [
            Text(f"Accuracy {held.accuracy}", f"攻撃力{held.accuracy}"),
            _key(held.weapon.key),
            Text(f"damage {held.damage_bonus:+}", f"追加ダメージ{held.damage_bonus:+}"),
            _critical(held.weapon.critical_value),
        ]
    )


def of_spell(known: SpellView) -> Text:
    spell = known.spell
    if known.cost is None:
        return Text("Needs {skill}", "{skill}技能が必要").format(skill=spell.skill.label)
    parts = [
        Text(f"Costs {known.cost}", f"消費精神力{known.cost}"),
        Text(f"magic power {known.magic_power}", f"魔力{known.magic_power}"),
    ]
    if spell.effect is not Effect.OTHER:
        parts += [spell.effect.label, _key(spell.key)]
    if spell.effect is Effect.DAMAGE:
        parts.append(_critical(spell.critical_value))
    if spell.area:
        parts.append(Text("area", "範囲魔法"))
    if not spell.resistible and spell.effect is not Effect.HEALING:
        parts.append(Text("cannot be resisted", "抵抗不可"))
    return Text.listing(parts)


@lru_cache(maxsize=1024)
def of_target(level: int, life_points: int, life: int) -> Text:
    return Text(
        f"Level {level}, life points {life_points}/{life}", f"レベル{level}、生命点{life_points}/{life}"
    )


def of_skill(level: int) -> Text:
    return Text(f"Level {level}", f"レベル{level}") if level else Text("Unskilled", "ひら目")


def of_next_level(level: int, cost: int | None) -> Text:
    if cost is None:
        return Text(f"Level {level} cannot be bought", f"レベル{level}は習得不可")
    return Text(f"Level {level} for {cost} experience", f"経験点{cost}点でレベル{level}")


def of_birth(row: int, birth: Birth) -> Text:
    times = money_multiplier(row)
    means = Text(
        f"{birth.experience} experience, money ×{times}", f"経験点{birth.experience}点、所持金×{times}"
    )
    return Text.listing([*map(_known, birth.skills), means])


def of_race(race: Race) -> Text:
    formulas = (f"{each} {formula}" for each, formula in zip(SubAbility, race.formulas, strict=True))
    forbidden = (Text("no {skill}", "{skill}不可").format(skill=each.label) for each in race.forbidden_skills)
    return Text.listing([*formulas, *map(_known, race.skills), *forbidden])


def _known(known: SkillLevel) -> Text:
    return Text("{skill} {level}", "{skill}{level}").format(skill=known.skill.label, level=known.level)


def _key(key: int) -> Text:
    return Text(f"key {key}", f"キーナンバー{key}")


def _critical(value: int) -> Text:
    if value == NO_CRITICAL:
        return Text("no critical", "クリティカルなし")
    return Text(f"critical value {value}", f"クリティカル値{value}")
