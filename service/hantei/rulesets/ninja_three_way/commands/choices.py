"""The options of the action list, with what a player needs to know in order to choose among them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Final

from msgspec import msgpack

from hantei.kernel import Described, Pick, Text, between, one_of

from ..options import Options
from ..rules.abilities import CheckAbility
from ..rules.dice import Difficulty, difficulties
from ..rules.pools import as_it_stands, damage_taken, evasion_pool
from ..rules.ranking import Standing
from ..rules.techniques import Area, Shape, Style
from ..state import CharacterKind
from ..view import BattleView, EvasionView, FighterView, TechniqueView

ABILITIES: Final = one_of("ability", CheckAbility.options())

_KINDS: Final = {
    CharacterKind.PC: Text(
        "Counts for its team's ranking and the targeting restriction",
        "チームの順位とターゲット制限に関わります",
    ),
    CharacterKind.BOSS: Text("Can be the target of an area attack", "範囲攻撃のターゲットになります"),
    CharacterKind.MINION: Text(
        "Is hit by an area attack, but is never its target",
        "範囲攻撃は受けますが、そのターゲットにはなりません",
    ),
}
KINDS: Final = one_of("kind", [(kind, kind.label, about) for kind, about in _KINDS.items()])


def roll_picks(options: Options, roller: FighterView) -> Iterator[Pick]:
    """What any roll can vary."""
    yield _difficulties(options.multiple_sixes)
    if options.response_dice:
        yield between("response_dice", 0, roller.response_dice)


@cache
def _difficulties(multiple_sixes: bool) -> Pick:
    def about(level: Difficulty) -> Text:
        if level.needs > 1:
            return Text(f"{level.needs} dice must show a 6", f"6の出目が{level.needs}個以上で成功")
        return Text(f"A die of {level.face} or more succeeds", f"出目{level.face}以上で成功")

    return one_of("difficulty", [(each, each.label, about(each)) for each in difficulties(multiple_sixes)])


def as_options(characters: Iterable[FighterView]) -> list[tuple[str, str]]:
    return [(character.id, character.name) for character in characters]


def as_target(options: Options, character: FighterView) -> Described:
    side, health = character.team or "NPC", f"{character.health}/{character.figures.max_health}"
    evasion, emergency = character.evasion_dice, character.emergency_dice
    about = Text(
        f"{side}, health {health}, evasion dice {evasion}, emergency dice {emergency}",
        f"{side}、体力{health}、回避ダイス{evasion}、緊急回避ダイス{emergency}",
    )
    more = [status.described() for status in character.statuses]
    if not character.profile:
        about = Text(f"{side}, figures secret", f"{side}、データ非公開")
    elif options.response_dice:
        more.insert(
            0, Text(f"response dice {character.response_dice}", f"即応ダイス{character.response_dice}")
        )
    return character.id, character.name, Text.listing([about, *more]) if more else about


def as_blow(view: BattleView, evasion: EvasionView, defender: FighterView) -> Described:
    """Who struck with what, and what it will do to this defender."""
    attacker = next((each.name for each in view.characters if each.id == evasion.blow.attacker), None)
    means = Text.named(evasion.technique, evasion.technique_ja) if evasion.technique else Text("blow", "攻撃")
    means = Text("counter", "カウンターカラテ") if evasion.blow.counter else means
    label = Text("{who}'s {means}", "{who}の{means}").format(who=attacker, means=means) if attacker else means
    return evasion.step, label, _capitalised(Text.listing(_threat(view.options, evasion, defender)))


def _threat(options: Options, evasion: EvasionView, defender: FighterView) -> Iterator[Text]:
    blow = evasion.blow
    damage = damage_taken(defender, blow.damage)
    yield Text(f"damage {damage}", f"ダメージ{damage}")
    if blow.harm:
        yield from blow.harm.particulars()
    if blow.added_effect:
        yield _added_effect(blow.added_effect)
    if blow.critical:
        yield blow.critical.label
    yield _evaded_at(evasion_pool(options, defender, 0, blow.evasion_difficulty).difficulty)
    if options.counters and blow.melee:
        yield Text(
            f"countered by {blow.successes + 1} successes",
            f"成功数{blow.successes + 1}以上でカウンターカラテ",
        )
    if evasion.given_dice:
        yield Text(f"given dice {evasion.given_dice}", f"渡されたダイス{evasion.given_dice}個")


def as_contender(team: Standing) -> Described:
    health = f"{team.health}/{team.max_health}"
    return team.name, team.name, Text(f"Rank {team.rank}, health {health}", f"{team.rank}位、体力{health}")


def as_weapon(options: Options, user: FighterView, technique: TechniqueView) -> Described:
    return _as_weapon(msgpack.encode(as_it_stands(options, user, technique)))


@lru_cache(maxsize=1024)
def _as_weapon(encoded: bytes) -> Described:
    """A technique cannot be hashed, so its bytes are the cache's key."""
    technique = msgpack.decode(encoded, type=TechniqueView)
    return technique.name, technique.label, _capitalised(Text.listing(_particulars(technique)))


def _capitalised(text: Text) -> Text:
    return Text(text.en[0].upper() + text.en[1:], text.ja)


def _evaded_at(difficulty: Difficulty) -> Text:
    return Text("evaded at {level}", "回避難易度{level}").format(level=difficulty.label)


def _added_effect(effect: str) -> Text:
    return Text(f"added effect: {effect}", f"追加効果「{effect}」")


def _particulars(technique: TechniqueView) -> Iterator[Text]:
    yield Text("aid", "支援") if technique.aid else technique.style.label
    if technique.automatic:
        yield Text("no roll", "判定なし")
    else:
        yield Text("{pool}D6 at {level}", "判定ダイス{pool}個({level})").format(
            pool=technique.pool, level=technique.difficulty.label
        )
    if not technique.aid:
        yield Text(f"damage {technique.damage}", f"ダメージ{technique.damage}")
    if effect := technique.aid or technique.harm:
        yield from effect.particulars()
    if not (technique.area and technique.area.shape is Shape.SWEEP):
        yield _reach(technique)
    if technique.area:
        yield from _spread(technique.area)
    if technique.split:
        yield Text(f"split among {technique.strikes} strikes", f"攻撃{technique.strikes}回に分割")
    elif technique.strikes > 1:
        yield Text(f"{technique.strikes} strikes", f"攻撃回数{technique.strikes}")
    if technique.evasion_difficulty is not Difficulty.NORMAL:
        yield _evaded_at(technique.evasion_difficulty)
    if technique.mind_cost:
        yield Text(f"costs {technique.mind_cost} mind", f"精神力の消費{technique.mind_cost}")


def _reach(technique: TechniqueView) -> Text:
    if technique.style is Style.MELEE:
        return Text("adjacent only", "隣接する相手のみ")
    if technique.range:
        return Text(f"range {technique.range}", f"射程{technique.range}マス")
    return Text("any range", "射程の制限なし")


def _spread(area: Area) -> Iterator[Text]:
    if area.shape is Shape.LINE:
        yield area.shape.label
    else:
        yield Text("{shape} of radius {radius}", "半径{radius}の{shape}").format(
            shape=area.shape.label, radius=area.radius
        )
    if area.centre_damage:
        yield Text(f"centre damage +{area.centre_damage}", f"中心点のダメージ+{area.centre_damage}")
    if area.added_damage:
        yield Text(f"added damage +{area.added_damage}", f"追加ダメージ+{area.added_damage}")
    if area.added_effect:
        yield _added_effect(area.added_effect)
    if area.spares_team:
        yield Text("spares team-mates", "味方を巻き込まない")
