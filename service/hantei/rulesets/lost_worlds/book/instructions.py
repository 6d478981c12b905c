"""What a page or a card can tell the fighter whom it is about (LW-B4)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, UnsetType

from hantei.kernel import Model, Name, Term, Text, in_japanese, labelled

from .additions import unset_if_empty
from .moves import Gear, Modifier, MoveNumber, MoveSet, Piece, Range, comparable

PageNumber = Annotated[
    int,
    Meta(ge=0, le=999, description="A result page's number, which is odd."),
    in_japanese("ページ: 結果ページの番号。奇数です。"),
]
Points = Annotated[
    int, Meta(ge=1, le=99, description="A number of body points."), in_japanese("点数: 増減する体力の点数。")
]


class Condition(Model):
    """When an instruction counts. All that is given must be so as the exchange begins."""

    own_move: MoveSet | None = None
    """The fighter's declared move is one of these."""
    """自分の行動: 自分の宣言した行動が、このいずれかであること。"""
    opponent_move: MoveSet | None = None
    """The move that was looked up against the fighter is one of these."""
    """相手の行動: 判定に使われた相手の行動が、このいずれかであること。"""
    has: Gear | None = None
    """The fighter holds this."""
    """持っている装備: この装備を手にしていること。"""
    lacks: Gear | None = None
    """The fighter does not hold this."""
    """持っていない装備: この装備を手にしていないこと。"""
    has_named: Name | UnsetType | None = UNSET
    """The fighter holds the named gear of this name."""
    """持っている名前付きの装備: この名前の装備を手にしていること。"""
    lacks_named: Name | UnsetType | None = UNSET
    """The fighter does not hold the named gear of this name."""
    """持っていない名前付きの装備: この名前の装備を手にしていないこと。"""

    def __post_init__(self) -> None:
        unset_if_empty(self, "has_named", "lacks_named")

    def describe(self) -> Text:
        holding = Text("holding the {it}", "{it}があるとき")
        without = Text("without the {it}", "{it}がないとき")
        clauses = (
            (self.own_move and self.own_move.describe(), Text("with {it}", "自分が{it}のとき")),
            (self.opponent_move and self.opponent_move.describe(), Text("against {it}", "相手が{it}のとき")),
            (self.has and self.has.label, holding),
            (self.has_named, holding),
            (self.lacks and self.lacks.label, without),
            (self.lacks_named, without),
        )
        return Text.listing(clause.format(it=it) for it, clause in clauses if it)


class Duration(Term):
    """How long an instruction binds."""

    NEXT_TURN = labelled("next turn", "次のターン")
    FIGHT = labelled("for the rest of the fight", "この戦闘中")


class Instructed(Model, tag=True, kw_only=True):
    when: Annotated[Condition | None, Meta(title="Condition")] = None
    """Without it, the instruction always counts."""
    """条件: 指定がなければ、指示は常に有効です。"""

    def describe(self) -> Text:
        raise NotImplementedError


class Lasting(Instructed, kw_only=True):
    lasts: Duration = Duration.NEXT_TURN
    """Whether it binds the next turn only, or the rest of the fight."""
    """期間: 次のターンだけか、この戦闘中ずっとか。"""


class Restriction(Lasting):
    moves: MoveSet
    """The moves that it forbids or allows."""
    """行動: 禁止または許可される行動。"""

    def _said(self, en: str, ja: str) -> Text:
        return Text(en, ja).format(moves=self.moves.describe(), lasts=self.lasts.label)


class Forbid(Restriction):
    """The fighter may not make these moves."""

    """禁止: これらの行動は選べません。"""

    unless: MoveSet | None = None
    """The moves that stay open all the same."""
    """例外: 禁止から除かれる行動。"""

    def describe(self) -> Text:
        ban = self._said("no {moves} {lasts}", "{lasts}、{moves}は禁止")
        if self.unless is None:
            return ban
        return Text("{ban}, except {unless}", "{ban}({unless}を除く)").format(
            ban=ban, unless=self.unless.describe()
        )


class Only(Restriction):
    """The fighter may make no moves but these."""

    """限定: これらの行動しか選べません。"""

    def describe(self) -> Text:
        return self._said("only {moves} {lasts}", "{lasts}、{moves}のみ可")


class Allow(Restriction):
    """The fighter may make these moves, which the sheet marks as locked."""

    """許可: 指示がなければ選べない行動を、選べるようにします。"""

    def describe(self) -> Text:
        return self._said("may use {moves} {lasts}", "{lasts}、{moves}を使用可")


class Bonus(Lasting):
    """The fighter adds to the damage that they score."""

    """ボーナス: 与えるダメージが増減します。"""

    amount: Modifier
    """How much; below 0 for a penalty."""
    """点数: ダメージに加える点数。マイナスならペナルティです。"""
    on: Annotated[MoveSet | None, Meta(title="Moves with the bonus")] = None
    """With which moves; all of them if null."""
    """ボーナスの対象: ボーナスが付く行動。指定がなければすべての行動です。"""

    def describe(self) -> Text:
        return Text("{amount:+} on {moves} {lasts}", "{lasts}、{moves}に{amount:+}").format(
            amount=self.amount,
            moves=self.on.describe() if self.on else Text("any move", "すべての行動"),
            lasts=self.lasts.label,
        )


class GearInstruction(Instructed):
    gear: Gear = Gear.NAMED
    """The weapon or the shield. It can be left out beside `named`."""
    """装備: 武器か、盾か、名前付きの装備か。"""
    named: Annotated[Name | UnsetType | None, Meta(title="Name of the gear")] = UNSET
    """For named gear, its name."""
    """装備の名前: 名前付きの装備の場合、その名前。"""

    def __post_init__(self) -> None:
        unset_if_empty(self, "named")

    @property
    def piece(self) -> Piece:
        return comparable(self.named) if self.named else self.gear

    def _said(self, en: str, ja: str) -> Text:
        return Text(en, ja).format(gear=self.named or self.gear.label)


class Drop(GearInstruction):
    """The fighter drops a piece of gear, which is lost until a page has them regain it."""

    """装備を落とす: 拾う指示が出るまで、その装備は使えません。"""

    def describe(self) -> Text:
        return self._said("drops the {gear}", "{gear}を落とす")


class Regain(GearInstruction):
    """The fighter picks up what they dropped."""

    """装備を拾う: 落とした装備を取り戻します。"""

    def describe(self) -> Text:
        return self._said("regains the {gear}", "{gear}を拾う")


class Destroy(GearInstruction):
    """A piece of the fighter's gear is gone for the rest of the fight."""

    """装備の破壊: この戦闘中、その装備は使えません。"""

    def describe(self) -> Text:
        return self._said("the {gear} is destroyed", "{gear}が壊れる")


class Disarm(GearInstruction):
    """The opponent drops a piece of their gear, if they hold it."""

    """武装解除: 相手がその装備を手にしていれば、落とさせます。"""

    def describe(self) -> Text:
        return self._said("makes the opponent drop the {gear}", "相手の{gear}を落とさせる")


class Heal(Instructed):
    """The fighter recovers body points, up to their maximum."""

    """回復: 最大体力を上限として、体力が回復します。"""

    amount: Points

    def describe(self) -> Text:
        return Text(f"recovers {self.amount}", f"体力が{self.amount}点回復")


class Hurt(Instructed):
    """The fighter loses body points, whatever the opponent's move."""

    """負傷: 相手の行動にかかわらず、体力を失います。"""

    amount: Points

    def describe(self) -> Text:
        return Text(f"suffers {self.amount}", f"体力を{self.amount}点失う")


class Deal(Instructed):
    """The fighter's move damages the opponent by this much more. This is how a MOD of "S" scores."""

    """追加ダメージ: 与えるダメージが増えます。修整値「S」の行動は、これでダメージを与えます。"""

    amount: Points

    def describe(self) -> Text:
        return Text(f"deals {self.amount}", f"{self.amount}点のダメージを与える")


class SetRange(Instructed):
    """The pair's range for the next exchange; close, if nothing says. POINT_BLANK: the fighter closes in."""

    """距離の変更: 次のターンの距離を決めます。指示がなければ近距離になります。"""

    range: Range
    """The range that it asks for. The opponent's page may prevail."""
    """距離: この指示が求める距離。相手のページの指示が優先されることもあります。"""

    def describe(self) -> Text:
        return Text("goes to {range}", "{range}になる").format(range=self.range.label)


class TurnTo(Instructed):
    """Another page is read, and this one is void."""

    """ページ送り: このページを無効にして、別のページを読みます。"""

    page: PageNumber

    def describe(self) -> Text:
        return Text(f"turn to page {self.page}", f"{self.page}ページへ")


class Success(Instructed):
    """The fighter's throw or grab takes hold (LW-2.2)."""

    """成功: 投げ技やつかみ技が決まります。"""

    score: Annotated[Modifier | None, Meta(title="SCORE")] = None
    """The SCORE to use if the page about the opponent has none."""
    """得点: 相手のページに得点がないとき、代わりに使う得点。"""

    def describe(self) -> Text:
        return Text("success", "成功")


class Rejudge(Instructed):
    """The page about the opponent is looked up again, as if the fighter had made another move (LW-4)."""

    """再判定: 別の行動をしたものとして、相手のページを引き直します。"""

    move: MoveNumber

    def describe(self) -> Text:
        return Text(f"re-judge with {self.move}", f"行動{self.move}で再判定")


Standing = Forbid | Only | Allow | Bonus
"""The instructions that bind later turns."""
Instruction = (
    Standing | Drop | Regain | Destroy | Heal | Hurt | Deal | SetRange | TurnTo | Success | Rejudge | Disarm
)
Instructions = Annotated[list[Instruction], Meta(max_length=12)]

T = TypeVar("T", bound=Instructed)


def each(kind: type[T], instructions: Iterable[Instruction]) -> Iterator[T]:
    return (instruction for instruction in instructions if isinstance(instruction, kind))


def first(kind: type[T], instructions: Iterable[Instruction]) -> T | None:
    return next(each(kind, instructions), None)
