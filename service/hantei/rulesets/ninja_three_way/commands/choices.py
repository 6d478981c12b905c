"""The options of the action list, with what a player needs to know in order to choose among them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from msgspec import msgpack

from hantei.kernel import Described, Text, one_of

from ..rules.dice import Difficulty
from ..rules.ranking import Standing
from ..rules.techniques import Area, Shape, Style
from ..state import CharacterKind
from ..view import FighterView, TechniqueView

DIFFICULTIES: Final = one_of(
    "difficulty",
    [
        (each, each.label, Text(f"A die of {each.face} or more succeeds", f"出目{each.face}以上で成功"))
        for each in Difficulty
    ],
)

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


def as_options(characters: Iterable[FighterView]) -> list[tuple[str, str]]:
    return [(character.id, character.name) for character in characters]


def as_target(character: FighterView) -> Described:
    side, health = character.team or "NPC", f"{character.health}/{character.figures.max_health}"
    evasion, emergency = character.evasion_dice, character.emergency_dice
    about = Text(
        f"{side}, health {health}, evasion dice {evasion}, emergency dice {emergency}",
        f"{side}、体力{health}、回避ダイス{evasion}、緊急回避ダイス{emergency}",
    )
    return character.id, character.name, about


def as_contender(team: Standing) -> Described:
    health = f"{team.health}/{team.max_health}"
    return team.name, team.name, Text(f"Rank {team.rank}, health {health}", f"{team.rank}位、体力{health}")


def as_weapon(technique: TechniqueView) -> Described:
    return _as_weapon(msgpack.encode(technique))


@lru_cache(maxsize=1024)
def _as_weapon(encoded: bytes) -> Described:
    """A technique cannot be hashed, so its bytes are the cache's key."""
    technique = msgpack.decode(encoded, type=TechniqueView)
    about = Text.listing(_particulars(technique))
    return technique.name, technique.label, Text(about.en[0].upper() + about.en[1:], about.ja)


def _particulars(technique: TechniqueView) -> Iterator[Text]:
    yield technique.style.label
    yield Text("{pool}D6 at {level}", "判定ダイス{pool}個({level})").format(
        pool=technique.pool, level=technique.difficulty.label
    )
    yield Text(f"damage {technique.damage}", f"ダメージ{technique.damage}")
    if not (technique.area and technique.area.shape is Shape.SWEEP):
        yield _reach(technique)
    if technique.area:
        yield from _spread(technique.area)
    if technique.strikes > 1:
        yield Text(f"{technique.strikes} strikes", f"攻撃回数{technique.strikes}")
    if technique.evasion_difficulty is not Difficulty.NORMAL:
        yield Text("evaded at {level}", "回避難易度{level}").format(level=technique.evasion_difficulty.label)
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
        yield Text(f"added effect: {area.added_effect}", f"追加効果「{area.added_effect}」")
    if area.spares_team:
        yield Text("spares team-mates", "味方を巻き込まない")
