"""Skills, jitsu and gear as the table enters them: dice, difficulty, damage and area (NS-B3)."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    JapaneseName,
    Model,
    Name,
    StatusAudience,
    Term,
    Text,
    folded,
    invalid,
    labelled,
)

from ..options import Options
from .abilities import MAX_DICE, Abilities, Points
from .dice import Difficulty
from .effects import Aid, Damage, Harm
from .grid import MAX_SIDE
from .statuses import Status, StatusFigure, modifier

MAX_TECHNIQUES: Final = 12
MAX_STRIKES: Final = 10

DiceModifier = Annotated[int, Meta(ge=-MAX_DICE, le=MAX_DICE)]


class Style(Term):
    """MELEE rolls Karate, SHOOTING rolls Wazamae, and JITSU rolls Neuron + Jitsu."""

    MELEE = labelled("melee", "近接攻撃")
    SHOOTING = labelled("shooting", "射撃")
    JITSU = labelled("jitsu", "ジツ")


class Use(Term):
    """The command that a technique is used with."""

    ATTACK = labelled("attack", "攻撃する")
    AREA_ATTACK = labelled("area-attack", "範囲攻撃する")
    ASSIST = labelled("assist", "支援する")


class Shape(Term):
    """What an area covers.

    A BURST spreads from a centre square. A ZONE covers the same squares and has no centre. A SWEEP spreads
    from the attacker. A LINE runs from the attacker to the square aimed at.
    """

    BURST = labelled("burst", "爆発")
    ZONE = labelled("zone", "区域")
    SWEEP = labelled("sweep", "なぎ払い")
    LINE = labelled("line", "直線")


class Area(Model):
    """The spread of an area attack."""

    shape: Shape = Shape.BURST
    """A burst or a zone surrounds the aim, and a sweep the attacker. A line runs between the two."""
    """形: 爆発と区域は狙ったマスの周囲(中心点は爆発のみ)、なぎ払いは攻撃者の周囲、直線は狙ったマスまで。"""
    radius: Annotated[int, Meta(ge=0, le=MAX_SIDE)] = 1
    """How many squares it spreads each way: 1 makes 3 × 3. A line does not spread."""
    """半径: 周囲何マスまで広がるか。1なら3×3マスです。直線は広がりません。"""
    centre_damage: Damage = 0
    """More damage for whoever is on a burst's centre square."""
    """中心点のダメージ: 爆発の中心点にいる相手に上乗せするダメージ。"""
    added_damage: Annotated[Damage, ADVANCED] = 0
    """More damage for the one character that the attacker singles out."""
    """追加ダメージ: 攻撃者が選んだ1人に上乗せするダメージ。"""
    added_effect: Annotated[Name | None, ADVANCED] = None
    """Any other effect on the character singled out, for the NM to apply."""
    """追加効果: 攻撃者が選んだ1人が受ける、ダメージ以外の効果。NM が適用します。"""
    spares_team: bool = False
    """Whether it passes over the attacker's team-mates."""
    """味方を巻き込まない: 攻撃者のチームメンバーには当たらないかどうか。"""

    @property
    def singles_out(self) -> bool:
        return bool(self.added_damage or self.added_effect)


class Technique(Model):
    """One way of attacking, or of aiding a friend: a weapon, a skill or a jitsu."""

    name: Name
    style: Style = Style.MELEE
    """Which pool it rolls. Only melee needs adjacency, scores a Satsubatsu or can be countered."""
    """種別: 近接攻撃はカラテ、射撃はワザマエ、ジツはニューロンとジツの合計で判定します。"""
    dice: Annotated[int, Meta(ge=1, le=2 * MAX_DICE), ADVANCED] | None = None
    """The dice of each strike, in place of the style's pool."""
    """ダイスの数: 能力値の代わりに使う、攻撃1回あたりのダイスの数。"""
    bonus_dice: Annotated[DiceModifier, ADVANCED] = 0
    """Dice added to each strike, or taken from it."""
    """ダイスの修正: 攻撃のたびに増減するダイスの数。"""
    difficulty: Difficulty = Difficulty.NORMAL
    """The difficulty of the attack."""
    """難易度: 攻撃判定の難易度。"""
    damage: Damage = 1
    """The health that a hit takes."""
    """ダメージ: 命中した相手が失う体力。"""
    evasion_difficulty: Annotated[Difficulty, ADVANCED] = Difficulty.NORMAL
    """The difficulty of evading it."""
    """回避難易度: この攻撃に対する回避判定の難易度。"""
    range: Annotated[int, Meta(ge=1, le=MAX_SIDE)] | None = None
    """How many squares away it can be aimed; without one, anywhere in sight. Melee has none."""
    """射程: 何マス先まで狙えるか。省略すると射線が通る限り届きます。近接攻撃には指定しません。"""
    strikes: Annotated[int, Meta(ge=1, le=MAX_STRIKES)] = 1
    """How many attacks it makes in one action, each at a target of its own."""
    """攻撃回数: 1回の手番で攻撃する回数。ターゲットは毎回選べます。"""
    mind_cost: Points = 0
    """The mind that one action with it costs."""
    """精神力の消費: この攻撃手段を使う手番ごとに消費する精神力。"""
    area: Area | None = None
    """Its spread, if it is an area attack."""
    """効果範囲: 範囲攻撃の場合に指定します。"""
    name_ja: Annotated[JapaneseName | None, ADVANCED] = None
    harm: Annotated[Harm | None, ADVANCED] = None
    """What a hit does besides `damage`. It needs the techniqueEffects switch."""
    """命中時の効果: ダメージのほかに相手に起こること。「攻撃手段の効果」がオンの卓で使えます。"""
    aid: Annotated[Aid | None, ADVANCED] = None
    """What `assist` does with it for a friend, in place of an attack. It needs techniqueEffects too."""
    """支援の効果: 攻撃する代わりに、自分か味方に与える効果。「攻撃手段の効果」がオンの卓で使えます。"""
    automatic: Annotated[bool, ADVANCED] = False
    """Whether its aid needs no roll."""
    """判定なし: 支援の効果が、判定なしで成功するかどうか。"""

    @property
    def use(self) -> Use:
        return Use.ASSIST if self.aid else Use.AREA_ATTACK if self.area else Use.ATTACK

    def is_split(self, options: Options) -> bool:
        """NS-U1: dice that were entered for each strike stay so."""
        return options.split_pools and self.strikes > 1 and not self.dice

    @property
    def label(self) -> Text:
        return Text.named(self.name, self.name_ja)

    @property
    def spellings(self) -> set[str]:
        """Its names, in the form in which names compare."""
        return {folded(self.name), folded(self.label.ja)}


Techniques = Annotated[list[Technique], Meta(min_length=1, max_length=MAX_TECHNIQUES)]


def basic_techniques() -> list[Technique]:
    return [
        Technique("Bare hands", name_ja="素手"),
        Technique("Shuriken", Style.SHOOTING, name_ja="スリケン"),
    ]


def pool_of(technique: Technique, abilities: Abilities, statuses: list[Status]) -> int:
    """NS-B3: the dice of one strike, or of all of them where the pool is split."""
    match technique.style:
        case Style.MELEE:
            pool = abilities.karate
        case Style.SHOOTING:
            pool = abilities.wazamae
        case Style.JITSU:
            pool = abilities.neuron + abilities.jitsu
    bonus = technique.bonus_dice
    if statuses:
        bonus += modifier(statuses, StatusFigure.CHECK_DICE if technique.aid else StatusFigure.ATTACK_DICE)
    return max((technique.dice or pool) + bonus, 0)


def check_techniques(techniques: list[Technique], where: str = "techniques") -> None:
    """Refuse a list that contradicts itself."""
    taken: set[str] = set()
    for place, technique in enumerate(techniques):
        at, area = f"{where}[{place}]", technique.area
        if technique.spellings & taken:
            raise invalid(f"{at}.name", Text("two techniques have this name", "同じ名前の攻撃手段があります"))
        taken |= technique.spellings
        if technique.style is Style.MELEE and technique.range not in (None, 1):
            raise invalid(f"{at}.range", Text("melee needs adjacency", "近接攻撃は隣接マスにしか届きません"))
        if area and area.centre_damage and area.shape is not Shape.BURST:
            problem = Text("only a BURST has a centre", "中心点があるのは爆発(BURST)だけです")
            raise invalid(f"{at}.area.centreDamage", problem)
        if technique.aid and (area or technique.harm or technique.strikes > 1):
            problem = Text(
                "a technique that aids has no area, no harm and one strike",
                "支援には効果範囲、命中時の効果、複数の攻撃回数を指定できません",
            )
            raise invalid(f"{at}.aid", problem)
        if technique.automatic and not technique.aid:
            raise invalid(f"{at}.automatic", Text("an attack is always rolled", "攻撃には必ず判定が必要です"))
        check_public(technique.harm, f"{at}.harm")
        check_public(technique.aid, f"{at}.aid")


def check_public(effect: Harm | Aid | None, at: str) -> None:
    """A blow and the Satsubatsu table are in every seat's view, so a status in them can be no secret."""
    if effect and effect.status and effect.status.audience is not StatusAudience.EVERYONE:
        problem = Text(
            "everyone sees this status: use EVERYONE", "この状態は全員に見えるため、EVERYONE にしてください"
        )
        raise invalid(f"{at}.status.audience", problem)
