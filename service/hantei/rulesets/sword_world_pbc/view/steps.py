"""What a seat sees of each kind of pending step."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, Model, StepId

from ..rules.checks import CheckKind
from ..rules.rating import ReadingKind
from ..state.cards import Card, Suit
from ..state.table import Stage


class SwapView(Model):
    """A card held out to a helper."""

    helper: CharacterId
    """The PC who is asked for a card in return."""
    """協力者: カードの交換を求められている PC。"""
    card: Card | None
    """The card, for those who see the hand that it came from."""
    """カード: 差し出されたカード。元の手札を見てよい席にだけ見えます。"""


class SideView(Model):
    """One character's part in a check."""

    character: CharacterId
    base_value: int
    """What its cards are added to; 0 if its figures are secret from this seat."""
    """基準値: カードの値を足す元の数。"""
    skilled: bool
    """Whether it may use its hand. If not, it plays the top card."""
    """技能あり: 手札を使えるかどうか。ひら目では山の一番上を切ります。"""
    fixed: Annotated[bool, Meta(title="Fixed value")]
    """Whether it is a monster's fixed value."""
    """固定値: モンスターの固定値かどうか。"""
    stage: Stage
    """Whether it is choosing, has played face down, or has shown its cards."""
    """進み具合: カードを選んでいるか、伏せたか、公開したか。"""
    concealed: bool
    """Whether its play is hidden until its opponent has played too."""
    """伏せて切る: 相手が切るまで、カードを隠しておくかどうか。"""
    drew: Annotated[bool | None, Meta(title="Has drawn")]
    """Whether it has drawn; null if that is hidden."""
    """引いた: 山から引いたかどうか。隠されていれば空です。"""
    cards: list[Card] | None
    """What it has played, or the fumble that it must; null if that is hidden."""
    """カード: 切ったカード、または切るしかないファンブルカード。隠されていれば空です。"""
    total: int | None
    """What it comes to, once shown, unless its figures are secret from this seat."""
    """達成値: カードを公開すると入ります。"""
    dead_stock: bool | None
    """Whether the master declared dead stock; null if that is hidden."""
    """デッドストック: マスターが宣言したかどうか。隠されていれば空です。"""
    cooperated: Annotated[bool, Meta(title="Asked for help")]
    """Whether it has asked for help."""
    """協力を求めた: この判定ですでに協力を求めたかどうか。"""
    swaps: list[SwapView]
    """The helpers who have yet to answer."""
    """交換待ち: まだ答えていない協力者。"""


class CheckView(Model):
    """A check under way."""

    step: StepId
    kind: CheckKind
    """What it decides."""
    """種類: 何を決める判定か。"""
    purpose: str | None
    """What it is for, in the words of whoever began it."""
    """目的: 判定を始めた人が書いた、判定の目的。"""
    sides: list[SideView]
    """The actor, and then any opponent."""
    """当事者: 仕掛けた側。対抗判定では、その次が相手です。"""
    target_value: int | None
    """The total to reach; null if there is none, or it is secret from this seat."""
    """目標値: 成功に必要な達成値。ないときと、この席には秘密のときは空です。"""
    secret: Annotated[bool, Meta(title="Secret target value")]
    """Whether the target value is secret."""
    """目標値は秘密: 目標値をプレイヤーに隠しているかどうか。"""
    price: int | None
    """What buying success would cost, while that is on offer and this seat may know."""
    """ご都合値: 失敗を成功にするのに必要な値。選べる間、知ってよい席にだけ見えます。"""
    targets: list[CharacterId]
    """Whom an attack or a spell has yet to reach, whether or not they oppose it."""
    """目標: 攻撃や魔法がこれから及ぶ相手。回避や抵抗をしない相手も含みます。"""


class ReadingView(Model):
    """A rating read under way. If the reader's figures are secret from this seat, its numbers are 0."""

    step: StepId
    kind: ReadingKind
    """What it decides."""
    """種類: 何のためにレーティング表を引くか。"""
    character: CharacterId
    target: CharacterId | None
    """Whom its total will harm or heal."""
    """目標: ダメージや回復を受けるキャラクター。"""
    damage: int | None
    """For an armour read, the damage that it is taken off."""
    """ダメージ: 防御のとき、減らす前のダメージ。"""
    key: int
    """The row of the table."""
    """キーナンバー: レーティング表の行。"""
    bonus: int
    """What is added to the result."""
    """追加値: 表の結果に足す値。"""
    critical_value: int
    """The least good card that makes a critical; 13 for none."""
    """クリティカル値: この値以上のグッドカードかエースでクリティカルします。13ならしません。"""
    results: Annotated[list[int], Meta(title="Results so far")]
    """What its criticals have given so far."""
    """ここまでの結果: クリティカルした分の、表の結果。"""


class HitView(Model):
    """A hit that someone may yet cover."""

    step: StepId
    character: Annotated[CharacterId, Meta(title="Attacker")]
    """The character whose attack has hit."""
    """攻撃側: 攻撃を命中させたキャラクター。"""
    target: CharacterId
    """Who takes the hit unless someone covers."""
    """目標: 誰もかばわなければ攻撃を受けるキャラクター。"""


class ConvenienceView(Model):
    """A convenience that a player has asked for."""

    step: StepId
    character: CharacterId
    narration: str
    """What the player wants to be so."""
    """演出: プレイヤーがこうあってほしいと宣言した内容。"""
    price: int | None
    """Its value, once the master has named it."""
    """ご都合値: マスターが決めると入ります。"""


class CreationView(Model):
    """A character's creation so far."""

    step: StepId
    character: CharacterId
    sub_abilities: Annotated[list[int], Meta(title="Sub-abilities")]
    """A to H, which add up in pairs to the six abilities."""
    """副能力値: A〜H。2つずつ足すと6つの能力値になります。"""
    cards: list[Card]
    """The cards that count towards its suits."""
    """引いたカード: スートを決めるときに数えるカード。"""
    suits: Annotated[list[Suit], Meta(title="Suits on offer")]
    """The suits to choose from, while a suit is awaited."""
    """選べるスート: スートを選ぶときの候補。"""
