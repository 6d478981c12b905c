"""A table's switches, and the data that it may enter from its own rulebook."""

from collections.abc import Sequence
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Name, Term, in_japanese, labelled

from .rules.figures import LEVEL_COSTS
from .state.cards import SUIT_CARDS
from .state.sheet import MAX_LEVEL, Count, OtherSkills, Points, Skill, Skills

MAX_HAND_SIZE: Final = 20
MAX_RACES: Final = 16

HandSize = Annotated[
    int,
    Meta(ge=1, le=MAX_HAND_SIZE, description="How many action cards a hand holds (N4)."),
    in_japanese("手札の枚数: 手札に持てる行為カードの上限。"),
]
UpToEight = Annotated[int, Meta(ge=0, le=8)]
UpToFour = Annotated[int, Meta(ge=0, le=4)]


class DeadSuitRule(Term):
    """Whether characters have a dead suit: one that they did not draw, or the one that they drew least."""

    OFF = labelled("no dead suit", "デッドスートなし")
    UNDRAWN = labelled("a suit not drawn", "引かなかったスート")
    LEAST_DRAWN = labelled("the suit drawn least", "最も少ないスート")


class Birth(Model):
    """A row of the birth table (B3)."""

    name: Name
    experience: Annotated[Count, Meta(title="Starting experience")]
    """The experience that it starts with."""
    """初期経験点: この生まれで最初に持つ経験点。"""
    skills: Annotated[Skills, Meta(title="Starting skills")] = []
    """The skills that it starts with."""
    """初期技能: この生まれで最初に持つ技能。"""
    name_ja: Annotated[Name | None, Meta(title="Japanese name"), ADVANCED] = None
    """Its name in Japanese, if that differs."""
    """日本語名: 日本語の名前が別にあれば、その名前。"""
    other_skills: Annotated[OtherSkills, ADVANCED] = []


BirthRows = Annotated[list[Birth], Meta(min_length=11, max_length=11)]


class Race(Model):
    """A race, entered from the table's rulebook (B2). One named Human or 人間 replaces ours."""

    name: Name
    formulas: Annotated[list[Annotated[str, Meta(max_length=20)]], Meta(min_length=8, max_length=8)]
    """The dice of sub-abilities A to H, such as `2D`, `1D+6` or `1/2D`."""
    """副能力値の式: A〜H の順に、2D、1D+6、1/2D のように書きます。"""
    skills: Annotated[Skills, Meta(title="Starting skills")] = []
    """The skills that it starts with."""
    """初期技能: この種族が最初から持つ技能。"""
    forbidden_skills: Annotated[list[Skill], Meta(max_length=len(Skill))] = []
    """The skills that it can never have."""
    """習得できない技能: この種族が決して持てない技能。"""
    other_skills: OtherSkills = []
    births: Annotated[BirthRows | None, Meta(title="Birth table"), ADVANCED] = None
    """Rows 2 to 12 of a birth table of its own. Without one it uses the table's, unless it has `noBirth`."""
    """生まれ表: この種族だけの生まれ表の、2〜12の各行。省略すると卓の生まれ表を使います。"""
    no_birth: Annotated[bool, Meta(title="No birth table")] = False
    """Whether it draws no birth, and starts with just its own skills and `experience`."""
    """生まれ表なし: 生まれを引かず、種族の初期技能と初期経験点だけで始めるかどうか。"""
    experience: Annotated[Count, Meta(title="Starting experience")] = 3000
    """With `noBirth`, the experience that it starts with."""
    """初期経験点: 生まれ表のない種族が、最初に持つ経験点。"""


class LevelCosts(Model):
    """What a skill's levels cost (B5)."""

    skill: Skill
    """The skill whose costs these replace."""
    """技能: 必要経験点を置き換える技能。"""
    costs: Annotated[list[Count], Meta(max_length=MAX_LEVEL)]
    """The experience for level 1, then level 2, and so on. A level beyond the list cannot be bought."""
    """必要経験点: レベル1から順に並べます。並べた先のレベルは習得できません。"""


Races = Annotated[
    list[Race],
    Meta(max_length=MAX_RACES, description="The races on offer besides humans."),
    in_japanese("種族: 人間のほかに選べる種族すべて。"),
    ADVANCED,
]
Births = Annotated[
    BirthRows,
    Meta(description="Rows 2 to 12, in place of our birth table."),
    in_japanese("生まれ表: 標準の表の代わりに使う、2〜12の各行。"),
    ADVANCED,
]
CostTable = Annotated[
    list[LevelCosts],
    Meta(max_length=len(Skill), description="Level costs in place of ours, skill by skill."),
    in_japanese("経験点表: 標準の表の代わりに使う、技能ごとの必要経験点。"),
    ADVANCED,
]


class Options(Model):
    """A Sword World PBC table's settings. By default every optional rule is off."""

    """卓の設定: ソードワールドPBCの卓の設定。追加ルールは既定ですべてオフです。"""

    hand_size: HandSize = 5
    aces: Annotated[UpToEight, ADVANCED] = 8
    """The aces in the players' deck (N1)."""
    """エースの枚数: プレイヤーの山に入れるエースの枚数。"""
    fumbles: Annotated[UpToEight, ADVANCED] = 8
    """The fumbles in the players' deck (N1)."""
    """ファンブルの枚数: プレイヤーの山に入れるファンブルカードの枚数。"""
    master_aces: Annotated[UpToFour, Meta(title="Master's aces"), ADVANCED] = 4
    """The aces in the master's deck (N1)."""
    """マスターのエースの枚数: マスターの山に入れるエースの枚数。"""
    master_fumbles: Annotated[UpToFour, Meta(title="Master's fumbles"), ADVANCED] = 4
    """The fumbles in the master's deck (N1)."""
    """マスターのファンブルの枚数: マスターの山に入れるファンブルカードの枚数。"""
    master_sees_hands: bool = False
    """Whether the master sees the players' hands."""
    """マスターが手札を見られる: プレイヤーの手札をマスターに見せるかどうか。"""
    human_sevens: Annotated[bool, Meta(title="Humans may take 7")] = False
    """Whether a human may take 7 for a sub-ability in place of a card (O1)."""
    """人間の7: 人間が、カードを引かずに副能力値を7にできるかどうか。"""
    dead_suit: DeadSuitRule = DeadSuitRule.OFF
    """Whether characters have a dead suit, and how creation finds it (O2)."""
    """デッドスート: デッドスートを使うかどうかと、作成時の決め方。"""
    dead_stock: bool = False
    """Whether the master may declare dead stock (O3)."""
    """デッドストック: マスターがデッドストックを宣言できるかどうか。"""
    convenience_cards: bool = False
    """Whether good cards are convenience cards (O4)."""
    """ご都合カード: グッドカードをご都合カードとして使えるかどうか。"""
    extra_attacks_per_card: Annotated[bool, Meta(title="Extra attacks priced by the card"), ADVANCED] = False
    """Whether each card that buys an attack must reach the target's level, not just their total (O4.3)."""
    """複数攻撃を1枚ごとに見る: 合計ではなく、カード1枚ごとに目標のレベル以上を求めるかどうか。"""
    creation_dice: Annotated[bool, Meta(title="Create with dice"), ADVANCED] = False
    """Whether creation rolls dice, and draws cards only for the suits (N2)."""
    """作成にダイスを使う: キャラクター作成でダイスを振り、カードはスートを決めるためだけに引くかどうか。"""
    complete_edition: Annotated[bool, ADVANCED] = False
    """Whether to read the rating table of the 完全版 (B1)."""
    """完全版のレーティング表: 完全版の表を使うかどうか。"""
    death_check_base: Annotated[Points, ADVANCED] = 7
    """What a death check's target value is at exactly 0 life (B9)."""
    """生死判定の基本目標値: 生命点がちょうど0のときの、生死判定の目標値。"""
    starting_experience: Annotated[Count | None, ADVANCED] = None
    """The experience that created characters start with, in place of their birth's (1.5)."""
    """初期経験点: 作成するキャラクターに、生まれの代わりに与える経験点。"""
    starting_skills: Annotated[Skills | None, ADVANCED] = None
    """The skills that created characters start with, in place of their birth's (1.5)."""
    """初期技能: 作成するキャラクターに、生まれの代わりに与える技能。"""
    races: Races = []
    births: Births | None = None
    level_costs: CostTable = []

    @property
    def dealable(self) -> int:
        """How many of the players' cards can be in hands at once."""
        return 2 * len(SUIT_CARDS) + self.aces

    def cost_of_level(self, skill: Skill, level: int) -> int | None:
        """PBC-B5: the experience that a level costs, if it can be bought."""
        costs: Sequence[int] = LEVEL_COSTS.get(skill, ())
        for own in self.level_costs:
            if own.skill is skill:
                costs = own.costs
        return costs[level - 1] if level <= len(costs) else None
