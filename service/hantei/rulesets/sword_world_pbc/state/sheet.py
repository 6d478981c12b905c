"""What a character sheet holds: abilities, skills, arms, spells, items, and a monster's figures."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from hantei.kernel import ADVANCED, Name, Term, in_japanese, labelled

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating_table import MAX_KEY
from .statuses import Status

MAX_LEVEL: Final = 10
MAX_MONSTER_LEVEL: Final = 99
MAX_POINTS: Final = 999
MAX_COUNT: Final = 999_999_999
"""Where stock, experience and money stop, so that they stay inside 32 bits."""
MAX_WEAPONS: Final = 8
MAX_SPELLS: Final = 64
MAX_ITEMS: Final = 64
"""Kinds of item. There can be `MAX_POINTS` of each."""
MAX_OTHER_SKILLS: Final = 16

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Modifier = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
Key = Annotated[
    int,
    Meta(ge=0, le=MAX_KEY, description="The key: a row of the rating table."),
    in_japanese("キーナンバー: レーティング表の行。"),
]
CriticalValue = Annotated[
    int,
    Meta(ge=3, le=NO_CRITICAL, description="The least good card that makes a critical; 13 for none."),
    in_japanese("クリティカル値: この値以上のグッドカードかエースでクリティカルします。13ならしません。"),
]


class Value(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A record that never changes, so that the game, its views and a cache can all share one."""


class Ability(Term):
    """One of the six abilities."""

    DEXTERITY = labelled("dexterity", "器用度")
    AGILITY = labelled("agility", "敏捷度")
    INTELLIGENCE = labelled("intelligence", "知力")
    STRENGTH = labelled("strength", "筋力")
    LIFE = labelled("life", "生命力")
    MIND = labelled("mind", "精神力")


class Skill(Term):
    """The eight adventurer skills, and Merchant, which is not one."""

    FIGHTER = labelled("Fighter", "ファイター")
    THIEF = labelled("Thief", "シーフ")
    RANGER = labelled("Ranger", "レンジャー")
    SAGE = labelled("Sage", "セージ")
    BARD = labelled("Bard", "バード")
    SORCERER = labelled("Sorcerer", "ソーサラー")
    PRIEST = labelled("Priest", "プリースト")
    SHAMAN = labelled("Shaman", "シャーマン")
    MERCHANT = labelled("Merchant", "マーチャント")


class Abilities(Value, frozen=True):
    """A number for each ability."""

    dexterity: Points
    """Its bonus is added to attacks."""
    """器用度: ボーナスを攻撃の基準値に足します。"""
    agility: Points
    """It gives the order of turns, and its bonus is added to evasion."""
    """敏捷度: 行動順を決め、ボーナスを回避の基準値に足します。"""
    intelligence: Points
    """Its bonus is added to magic power."""
    """知力: ボーナスを魔力に足します。"""
    strength: Points
    """Its bonus is added to damage."""
    """筋力: ボーナスを追加ダメージに足します。"""
    life: Points
    """The full life points. Its bonus is added to life resistance and death checks."""
    """生命力: 生命点の上限。ボーナスを生命抵抗と生死判定に足します。"""
    mind: Points
    """The full mental points. Its bonus is added to resistance to spells."""
    """精神力: 精神点の上限。ボーナスを精神抵抗に足します。"""

    def __getitem__(self, ability: Ability) -> int:
        points: int = getattr(self, ability.lower())
        return points


class SkillLevel(Value, frozen=True):
    """A skill at a level."""

    skill: Skill
    """An adventurer skill, or Merchant."""
    """技能: 冒険者技能、またはマーチャント。"""
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    """What the skill adds to a base value."""
    """レベル: 基準値に足す技能レベル。"""


class OtherSkill(Value, frozen=True):
    """A skill beyond the nine listed, such as Craftsman. It adds nothing to adventurer level."""

    name: Name
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    """What the skill adds to a base value."""
    """レベル: 基準値に足す技能レベル。"""


class Weapon(Value, frozen=True):
    """A weapon, as the table enters it from its rulebook."""

    name: Name
    key: Key
    critical_value: CriticalValue = 10
    skill: Annotated[Skill | None, ADVANCED] = None
    """The skill that wields it; by default the better of Fighter and Thief."""
    """使う技能: 省略すると、ファイターとシーフの高いほうを使います。"""
    accuracy_modifier: Annotated[Modifier, ADVANCED] = 0
    """Added to attack checks."""
    """攻撃力修正: 攻撃の基準値に足します。"""
    damage_modifier: Annotated[Modifier, ADVANCED] = 0
    """Added to damage."""
    """追加ダメージ修正: ダメージに足します。"""


class Armour(Value, frozen=True):
    """Armour and shield together."""

    key: Key = 0
    evasion_modifier: Modifier = 0
    """Added to evasion checks, as a shield is."""
    """回避力修正: 盾などの分。回避の基準値に足します。"""
    reduction_modifier: Annotated[Modifier, ADVANCED] = 0
    """Added to what the armour takes off a blow."""
    """ダメージ減少修正: 防御で減らすダメージに足します。"""


class Effect(Term):
    """What a spell or an item does besides its statuses: DAMAGE, HEALING, or whatever OTHER is narrated."""

    DAMAGE = labelled("damage", "ダメージ")
    HEALING = labelled("healing", "回復")
    OTHER = labelled("other", "その他")


class Gauge(Term):
    """The points that damage takes and healing gives back."""

    LIFE = labelled("life points", "生命点")
    MIND = labelled("mental points", "精神点")


GaugeAffected = Annotated[
    Gauge,
    Meta(
        title="Points affected", description="Whether the damage or healing is of life or of mental points."
    ),
    in_japanese("対象の点: ダメージや回復が、生命点と精神点のどちらに及ぶか。"),
]
StatusLeft = Annotated[
    Status,
    Meta(description="A status that it leaves on each target, such as sleep or a timed modifier."),
    in_japanese("与える状態: 目標に残す状態。眠りや、時間で切れる修正など。"),
]
StatusCured = Annotated[
    Name,
    Meta(title="Status cured", description="The name of a status that it removes from each target."),
    in_japanese("解除する状態: 目標から取り除く状態の名前。"),
]


class Spell(Value, frozen=True):
    """A spell, as the table enters it from its rulebook."""

    name: Name
    skill: Skill
    """The skill whose level gives its magic power and divides its cost."""
    """技能: この魔法を使う技能。そのレベルで魔力と消費精神力が決まります。"""
    base_cost: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """Its cost in mental points at skill level 1."""
    """基本消費精神力: 技能レベル1で使うときに消費する精神点。"""
    effect: Effect = Effect.OTHER
    """Damage and healing read the rating table; the table narrates anything else."""
    """効果: ダメージと回復はレーティング表を引きます。その他の効果は卓で処理します。"""
    key: Key = 0
    critical_value: CriticalValue = 10
    resistible: bool = True
    """Whether its targets resist. Nobody resists healing, or a spell of their own."""
    """抵抗できる: 目標が抵抗するかどうか。回復と自分の魔法には抵抗しません。"""
    area: Annotated[bool, Meta(title="Area spell")] = False
    """Whether it takes several targets without being expanded."""
    """範囲魔法: 拡大しなくても複数の目標を取れるかどうか。"""
    gauge: GaugeAffected = Gauge.LIFE
    status: StatusLeft | None = None
    cures: Annotated[StatusCured | None, ADVANCED] = None


class Item(Value, frozen=True):
    """Something carried, such as a potion or a rope. Using one uses it up."""

    name: Name
    count: Annotated[int, Meta(ge=1, le=MAX_POINTS)] = 1
    """How many."""
    """個数: 持っている数。"""
    effect: Effect = Effect.OTHER
    """Whether it harms or heals; the table narrates anything else."""
    """効果: ダメージか回復か。その他の効果は卓で処理します。"""
    key: Key | None = None
    """The row of the rating table that is read for it. Without one, it does just its `bonus`."""
    """キーナンバー: 効果のために引くレーティング表の行。省略すると、追加値がそのまま効果になります。"""
    bonus: Points = 0
    """What is added to the rating read, or the whole amount if there is no key."""
    """追加値: 表の結果に足す値。キーナンバーがなければ、これが効果の量です。"""
    gauge: GaugeAffected = Gauge.LIFE
    status: Annotated[StatusLeft | None, ADVANCED] = None
    cures: Annotated[StatusCured | None, ADVANCED] = None


class Monster(Value, frozen=True):
    """A monster's figures, as its book prints the fixed values."""

    level: Annotated[int, Meta(ge=0, le=MAX_MONSTER_LEVEL), Meta(title="Monster level")]
    """It is taken off spell damage, and is the price of extra attacks against it."""
    """モンスターレベル: 魔法のダメージをこの分だけ減らします。複数攻撃のご都合値にもなります。"""
    accuracy: Annotated[Points, Meta(title="Fixed attack")]
    """The total of its attacks."""
    """攻撃点: 攻撃の固定値。"""
    strike: Annotated[Points, Meta(title="Fixed damage")]
    """The damage that its hits do."""
    """打撃点: 命中したときに与えるダメージ。"""
    evasion: Annotated[Points, Meta(title="Fixed evasion")]
    """The total that an attack must reach to hit it."""
    """回避点: 回避の固定値。"""
    defence: Annotated[Points, Meta(title="Fixed defence")]
    """What it takes off a blow."""
    """防御点: 武器で受けるダメージから引く値。"""
    life_resistance: Annotated[Points, Meta(title="Fixed life resistance")]
    """The fixed value of its life resistance and death checks."""
    """生命抵抗値: 生命抵抗と生死判定の固定値。"""
    mental_resistance: Annotated[Points, Meta(title="Fixed mental resistance")]
    """The fixed value of its resistance to spells."""
    """精神抵抗値: 魔法への抵抗の固定値。"""
    fixed: Annotated[bool, Meta(title="Uses fixed values")] = True
    """Whether it uses those values as they stand, or 7 less and a card of the master's."""
    """固定値を使う: 使わない場合は、固定値から7を引いた基準値にマスターのカードを足します。"""


class MonsterAttack(Value, frozen=True):
    """One of the attacks that a monster makes in each turn, such as a bite."""

    name: Name
    count: Annotated[int, Meta(ge=1, le=9, title="Times a turn")] = 1
    """How often it is made in a turn: 2 for a pair of claws."""
    """回数: 1手番に行う回数。両手の爪なら2です。"""
    accuracy: Annotated[Points | None, Meta(title="Fixed attack")] = None
    """Its total, if not the monster's own."""
    """攻撃点: モンスターの攻撃点と違うときに指定します。"""
    strike: Annotated[Points | None, Meta(title="Fixed damage")] = None
    """Its damage, if not the monster's own."""
    """打撃点: モンスターの打撃点と違うときに指定します。"""


Arm = Weapon | MonsterAttack
"""What an attack is made with."""

Skills = Annotated[
    list[SkillLevel],
    Meta(max_length=len(Skill), description="Skills, each listed once."),
    in_japanese("技能: 技能とそのレベル。同じ技能は1回だけ書きます。"),
]
Weapons = Annotated[
    list[Weapon],
    Meta(max_length=MAX_WEAPONS, description="Weapons; the first is the usual one."),
    in_japanese("武器: 持っている武器すべて。先頭がふだん使う武器です。"),
]
Spells = Annotated[
    list[Spell],
    Meta(max_length=MAX_SPELLS, description="The spells that the character can cast."),
    in_japanese("魔法: 使える魔法すべて。"),
]
Items = Annotated[
    list[Item],
    Meta(max_length=MAX_ITEMS, description="What the character carries besides its arms."),
    in_japanese("所持品: 武器と鎧のほかに持っているもの。"),
]
OtherSkills = Annotated[
    list[OtherSkill],
    Meta(max_length=MAX_OTHER_SKILLS, description="Skills beyond the nine listed, such as Craftsman."),
    in_japanese("その他の技能: クラフトマンなど、一覧の9つ以外の技能。"),
]
MonsterAttacks = Annotated[
    list[MonsterAttack],
    Meta(max_length=8, description="For a monster with several attacks, all that it makes in a turn."),
    in_japanese("攻撃手段: 複数回攻撃するモンスターが、1手番に行う攻撃すべて。"),
]
