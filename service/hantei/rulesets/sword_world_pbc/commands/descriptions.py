"""What a player needs to know of an option in order to choose it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from hantei.kernel import Text

from ..options import Birth, Race
from ..rules.arithmetic import NO_CRITICAL, Suits
from ..rules.creation import SubAbility, money_multiplier
from ..state.cards import Card
from ..state.sheet import Effect, Gauge, Item, Spell
from ..view import AttackView, PersonView, SpellView, WeaponView

SECRET: Final = Text("Figures secret", "データ非公開")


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
            _key(held.key),
            Text(f"damage {held.damage_bonus:+}", f"追加ダメージ{held.damage_bonus:+}"),
            _critical(held.weapon.critical_value),
        ]
    )


def of_attack(each: AttackView) -> Text:
    return Text(
        f"Accuracy {each.accuracy}, damage {each.strike}, {each.left} left this turn",
        f"攻撃点{each.accuracy}、打撃点{each.strike}、この手番に残り{each.left}回",
    )


def of_item(item: Item) -> Text:
    parts = [Text(f"{item.count} left", f"残り{item.count}個")]
    if item.effect is not Effect.OTHER:
        amount = Text.of(str(item.bonus)) if item.key is None else _key(item.key).aside(f"{item.bonus:+}")
        parts += [_effect(item), amount]
    return Text.listing([*parts, *_statuses(item)])


def of_spell(known: SpellView) -> Text:
    spell = known.spell
    if known.cost is None:
        return Text("Needs {skill}", "{skill}技能が必要").format(skill=spell.skill.label)
    parts = [
        Text(f"Costs {known.cost}", f"消費精神力{known.cost}"),
        Text(f"magic power {known.magic_power}", f"魔力{known.magic_power}"),
    ]
    if spell.effect is not Effect.OTHER:
        parts += [_effect(spell), _key(spell.key)]
    if spell.effect is Effect.DAMAGE:
        parts.append(_critical(spell.critical_value))
    if spell.area:
        parts.append(Text("area", "範囲魔法"))
    if not spell.resistible and spell.effect is not Effect.HEALING:
        parts.append(Text("cannot be resisted", "抵抗不可"))
    return Text.listing([*parts, *_statuses(spell)])


def of_target(who: PersonView) -> Text:
    standing = SECRET if who.is_masked else _standing(who.level, who.life_points, who.abilities.life)
    return Text.listing([standing, *(each.label for each in who.statuses)]) if who.statuses else standing


@lru_cache(maxsize=1024)
def _standing(level: int, life_points: int, life: int) -> Text:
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
    return Text.listing([*_skills(birth), means])


def of_race(race: Race) -> Text:
    formulas = (f"{each} {formula}" for each, formula in zip(SubAbility, race.formulas, strict=True))
    forbidden = (Text("no {skill}", "{skill}不可").format(skill=each.label) for each in race.forbidden_skills)
    parts: list[str | Text] = [*formulas, *_skills(race), *forbidden]
    if race.no_birth:
        parts.append(
            Text(f"no birth, {race.experience} experience", f"生まれ表なし、経験点{race.experience}点")
        )
    elif race.births:
        parts.append(Text("its own birth table", "専用の生まれ表"))
    return Text.listing(parts)


def _skills(source: Birth | Race) -> Iterator[Text]:
    at_level = Text("{skill} {level}", "{skill}{level}")
    yield from (at_level.format(skill=known.skill.label, level=known.level) for known in source.skills)
    yield from (at_level.format(skill=known.name, level=known.level) for known in source.other_skills)


def _effect(source: Spell | Item) -> Text:
    return source.effect.label.aside(source.gauge.label if source.gauge is Gauge.MIND else None)


def _statuses(source: Spell | Item) -> Iterator[Text]:
    if source.cures:
        yield Text("cures {name}", "{name}を解除").format(name=source.cures)
    if source.status:
        yield source.status.described()


def _key(key: int) -> Text:
    return Text(f"key {key}", f"キーナンバー{key}")


def _critical(value: int) -> Text:
    if value == NO_CRITICAL:
        return Text("no critical", "クリティカルなし")
    return Text(f"critical value {value}", f"クリティカル値{value}")
