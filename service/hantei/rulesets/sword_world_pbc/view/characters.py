"""What a seat sees of a character."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterView, Name, status_with

from ..rules.arithmetic import Suits
from ..state.cards import Card, Suit
from ..state.sheet import (
    Abilities,
    Armour,
    Item,
    Monster,
    MonsterAttack,
    OtherSkill,
    Skill,
    Spell,
    Value,
    Weapon,
)
from ..state.statuses import Status, StatusEffect
from ..state.table import Condition, Kind


class HeldCard(Value, frozen=True):
    """A card in a hand, as it counts for its holder."""

    card: Card
    """The card, as commands name it."""
    """カード: 操作で指定するときのカードの名前。"""
    suit: Suit | None
    """Its suit; null for an ace."""
    """スート: エースにはありません。"""
    value: int
    """What it adds to a check: 0 if it is dead, and 12 for an ace, which succeeds by itself."""
    """値: 判定に足す数。デッドカードは0。エースは12で、必ず成功します。"""
    good: Annotated[bool, Meta(title="Good card")]
    """Whether it combines with other good cards, makes criticals, and pays for conveniences."""
    """グッドカード: 組み合わせ、クリティカル、ご都合に使えるカードかどうか。"""
    dead: Annotated[bool, Meta(title="Dead card")]
    """Whether it is of the dead suit."""
    """デッドカード: デッドスートのカードかどうか。"""


class SkillView(Value, frozen=True):
    """A skill that a character has."""

    skill: Skill
    """An adventurer skill, or Merchant."""
    """技能: 冒険者技能、またはマーチャント。"""
    level: int
    """What the skill adds to a base value."""
    """レベル: 基準値に足す技能レベル。"""
    next_cost: Annotated[int | None, Meta(title="Cost of the next level")]
    """The experience that its next level costs, if that can be bought."""
    """次の必要経験点: 次のレベルに必要な経験点。習得できなければ空です。"""


class WeaponView(Value, frozen=True):
    """A weapon in its owner's hands."""

    weapon: Weapon
    """As it was entered."""
    """武器: 登録したとおりのデータ。"""
    accuracy: int
    """The base value of an attack with it."""
    """攻撃力: この武器で攻撃するときの基準値。"""
    damage_bonus: int
    """What is added to its rating read."""
    """追加ダメージ: レーティング表の結果に足す値。"""
    key: int
    """The row of the rating table that is read for it, statuses included."""
    """打撃力: ダメージを求めるときのキーナンバー。状態による修正を含みます。"""


class AttackView(Value, frozen=True):
    """One of the attacks of a monster that has several."""

    attack: MonsterAttack
    """As it was entered."""
    """攻撃手段: 登録したとおりのデータ。"""
    accuracy: int
    """Its total if the monster uses fixed values, and otherwise its base value."""
    """攻撃点: 固定値のモンスターでは達成値、そうでなければ基準値。"""
    strike: Annotated[int, Meta(title="Damage")]
    """The damage that it does."""
    """打撃点: 命中したときに与えるダメージ。"""
    left: Annotated[int, Meta(title="Left this turn")]
    """How many times it can still be made in the monster's turn."""
    """残り回数: この手番に、あと何回行えるか。"""


class Figures(Value, frozen=True):
    """The numbers that a sheet should show, statuses included."""

    fixed: Annotated[bool, Meta(title="Fixed values")]
    """Whether accuracy, evasion and resistances are totals, as a book prints them, and not base values."""
    """固定値: 攻撃・回避・抵抗の数値が、基準値ではなく、ルールブックどおりの達成値かどうか。"""
    accuracy: int
    """For its usual attack."""
    """攻撃: ふだんの攻撃の数値。"""
    evasion: int
    """What an attack on it is set against."""
    """回避: 攻撃を受けるときの数値。"""
    life_resistance: int
    """For life resistance and death checks."""
    """生命抵抗: 生命抵抗と生死判定の数値。"""
    mental_resistance: int
    """What a spell on it is set against."""
    """精神抵抗: 魔法に抵抗するときの数値。"""
    strike: Annotated[int | None, Meta(title="Fixed damage")]
    """What a monster's usual attack does; null for anyone else."""
    """打撃点: モンスターのふだんの攻撃が与えるダメージ。モンスター以外では空です。"""
    reduction: Annotated[int, Meta(title="Damage reduction")]
    """What it takes off a blow: a monster's defence, or what is added to the armour's rating read."""
    """ダメージ減少: モンスターでは防御点、それ以外では防御のレーティングに足す値。"""


class SpellView(Value, frozen=True, cache_hash=True):
    """A spell as its owner casts it."""

    spell: Spell
    """As it was entered."""
    """魔法: 登録したとおりのデータ。"""
    magic_power: int
    """The base value of its check, and what is added to its rating read."""
    """魔力: 判定の基準値。レーティング表の結果にも足します。"""
    cost: int | None
    """Its cost in mental points before expansion; null without the skill."""
    """消費精神力: 拡大する前に消費する精神点。技能がなければ空です。"""


class PersonView(CharacterView):
    """A PC, an NPC or a monster. All of a sheet is public but the hand, unless its figures are secret."""

    kind: Kind
    """A PC plays its own cards; an NPC or a monster plays the master's."""
    """種別: PC は自分の手札を、NPC とモンスターはマスターの判定カードを使います。"""
    draft: Annotated[bool, Meta(title="Being created")]
    """Whether it is still being created."""
    """作成中: まだ作成の途中かどうか。"""
    race: Name | None
    """Its race; null for a human or a monster."""
    """種族: 人間とモンスターでは空です。"""
    birth: int | None
    """Its row of the birth table, if it was created here."""
    """生まれ: この卓で作成した場合の、生まれ表の行。"""
    abilities: Abilities
    """Its abilities. Life and mind are also its full life points and mental points."""
    """能力値: 生命力と精神力は、生命点と精神点の上限でもあります。"""
    bonuses: Annotated[Abilities, Meta(title="Ability bonuses")]
    """A sixth of each ability, rounded down."""
    """能力値ボーナス: 各能力値の6分の1(切り捨て)。"""
    skills: list[SkillView]
    """The skills that it has, with what each one's next level costs."""
    """技能: 持っている技能と、次のレベルの必要経験点。"""
    level: int
    """Its adventurer level or monster level."""
    """レベル: 冒険者レベル、またはモンスターレベル。"""
    good_suit: Suit | None
    """The suit whose cards combine and make criticals."""
    """グッドスート: 組み合わせて切ることができ、クリティカルも出せるスート。"""
    dead_suit: Suit | None
    """The suit whose cards count 0."""
    """デッドスート: カードの値が0になるスート。"""
    hand: list[HeldCard] | None
    """The cards that it can play, if this seat may see them: for an NPC or a monster, the master's."""
    """手札: 切れるカード。見てよい席にだけ見えます。NPC とモンスターではマスターの判定カードです。"""
    hand_size: Annotated[int, Meta(title="Cards in hand")]
    """How many action cards it has. A sealed play does not change this until it is shown."""
    """手札の枚数: 持っている行為カードの枚数。伏せたカードは、公開するまで数に含めます。"""
    must_discard: Annotated[int, Meta(title="Cards to discard")]
    """How many cards it is over the limit by."""
    """捨てる枚数: 手札の上限を超えている枚数。"""
    discarded: Annotated[list[Card] | None, Meta(title="Face-down discards")]
    """Its face-down cards on the pile, if this seat may see them."""
    """伏せた捨て札: 自分が伏せて捨てたカード。見てよい席にだけ見えます。"""
    stock: int
    """Each one that it spends draws a card."""
    """ストック: 1つ使うごとにカードを1枚引けます。"""
    base_stock: int
    """The stock with which it starts a scenario."""
    """基本ストック: シナリオ開始時のストック。"""
    dead_cards_played: Annotated[int, Meta(title="Tally of dead cards")]
    """1 if the next dead card that it plays earns a stock, else 0."""
    """デッドカードの使用枚数: 1なら、次にデッドカードを切るとストックを1つ得ます。"""
    experience: int
    """Its unspent experience."""
    """経験点: まだ使っていない経験点。"""
    money: int
    """What is in its purse."""
    """所持金: 手持ちのお金。"""
    life_points: int
    """What is left. At 0 or less it falls, and makes a death check."""
    """生命点: 現在の値。0以下になると倒れ、生死判定を行います。"""
    mental_points: int
    """What is left for spells. At 0 it is unconscious."""
    """精神点: 現在の値。魔法で消費し、0になると気絶します。"""
    condition: Condition
    """Whether it can act."""
    """状態: 行動できるかどうか。"""
    evasion: int
    """The base value of its evasion, which for a monster is 7 below its fixed value. See `figures`."""
    """回避力: 回避の基準値。"""
    life_resistance: int
    """The base value of its life resistance and death checks."""
    """生命抵抗力: 生命抵抗と生死判定の基準値。"""
    mental_resistance: int
    """The base value of its resistance to spells."""
    """精神抵抗力: 魔法に抵抗するときの基準値。"""
    weapons: list[WeaponView]
    """Its weapons, with its figures for each. The first is the usual one."""
    """武器: 持っている武器と、その攻撃力・追加ダメージ。先頭がふだん使う武器です。"""
    armour: Armour
    """Its armour and shield together."""
    """鎧: 鎧と盾を合わせたデータ。"""
    spells: list[SpellView]
    """Its spells, with its magic power and cost for each."""
    """魔法: 使える魔法と、その魔力・消費精神力。"""
    monster: Monster | None
    """A monster's level and fixed values; null for anyone else."""
    """モンスターのデータ: モンスターレベルと固定値。モンスター以外では空です。"""
    figures: Figures | None
    """Its numbers in a fight, as a sheet should show them; null if they are secret from this seat."""
    """戦闘の数値: シートに表示する数値。この席には秘密なら空です。"""
    attacks: list[AttackView]
    """For a monster with several attacks, each of them."""
    """攻撃手段: 複数回攻撃するモンスターの、それぞれの攻撃。"""
    other_skills: list[OtherSkill]
    """Its skills beyond the nine listed."""
    """その他の技能: 一覧の9つ以外の技能。"""
    items: list[Item]
    """What it carries besides its arms."""
    """所持品: 武器と鎧のほかに持っているもの。"""
    statuses: list[Status]
    """What it is under. The modifiers are already in its base values, `figures`, weapons and spells."""
    """かかっている状態: 修正は、基準値や戦闘の数値、武器と魔法の数値に反映済みです。"""
    secret_figures: bool
    """Whether only the master and its own seat see its sheet. For others, numbers are 0 and lists empty."""
    """データは秘密: マスターと担当する席以外では、数値が0、一覧が空になります。"""

    @property
    def is_masked(self) -> bool:
        """Whether its figures are secret from this seat."""
        return self.figures is None

    def status_with(self, effect: StatusEffect) -> Status | None:
        return status_with(self.statuses, effect) if self.statuses else None

    @property
    def is_pc(self) -> bool:
        return self.kind is Kind.PC

    @property
    def suits(self) -> Suits:
        return Suits(self.good_suit, self.dead_suit)

    @property
    def cards(self) -> list[Card]:
        return [held.card for held in self.hand or ()]

    def level_in(self, skill: Skill) -> int:
        return next((known.level for known in self.skills if known.skill is skill), 0)
