"""What a page or a card can tell the fighter whom it is about (LW-B4)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, TypeVar

from msgspec import Meta

from hantei.kernel import Model, Term, Text, labelled

from .moves import Gear, Modifier, MoveNumber, MoveSet, Range

PageNumber = Annotated[int, Meta(ge=0, le=999, description="A result page's number, which is odd.")]
Points = Annotated[int, Meta(ge=1, le=99, description="A number of body points.")]


class Condition(Model):
    """When an instruction counts. All that is given must be so as the exchange begins."""

    own_move: MoveSet | None = None
    """The fighter's declared move is one of these."""
    opponent_move: MoveSet | None = None
    """The move that was looked up against the fighter is one of these."""
    has: Gear | None = None
    """The fighter holds this."""
    lacks: Gear | None = None
    """The fighter does not hold this."""


class Duration(Term):
    """How long an instruction binds."""

    NEXT_TURN = labelled("next turn", "次のターン")
    FIGHT = labelled("for the rest of the fight", "この戦闘中")


class Instructed(Model, tag=True, kw_only=True):
    when: Condition | None = None
    """Without it, the instruction always counts."""

    def describe(self) -> Text:
        raise NotImplementedError


class Lasting(Instructed, kw_only=True):
    lasts: Duration = Duration.NEXT_TURN
    """For how long."""


class Restriction(Lasting):
    moves: MoveSet
    """Which moves."""

    def _said(self, en: str, ja: str) -> Text:
        return Text(en, ja).format(moves=self.moves.describe(), lasts=self.lasts.label)


class Forbid(Restriction):
    """The fighter may not make these moves."""

    unless: MoveSet | None = None
    """The exceptions."""

    def describe(self) -> Text:
        ban = self._said("no {moves} {lasts}", "{lasts}、{moves}は禁止")
        if self.unless is None:
            return ban
        return Text("{ban}, except {unless}", "{ban}({unless}を除く)").format(
            ban=ban, unless=self.unless.describe()
        )


class Only(Restriction):
    """The fighter may make no moves but these."""

    def describe(self) -> Text:
        return self._said("only {moves} {lasts}", "{lasts}、{moves}のみ可")


class Allow(Restriction):
    """The fighter may make these moves, which the sheet marks as locked."""

    def describe(self) -> Text:
        return self._said("may use {moves} {lasts}", "{lasts}、{moves}を使用可")


class Bonus(Lasting):
    """The fighter adds to the damage that they score."""

    amount: Modifier
    """How much; below 0 for a penalty."""
    on: MoveSet | None = None
    """With which moves; all of them if null."""

    def describe(self) -> Text:
        return Text("{amount:+} on {moves} {lasts}", "{lasts}、{moves}に{amount:+}").format(
            amount=self.amount,
            moves=self.on.describe() if self.on else Text("any move", "すべての行動"),
            lasts=self.lasts.label,
        )


class GearInstruction(Instructed):
    gear: Gear
    """Which piece."""


class Drop(GearInstruction):
    """The fighter drops a piece of gear, which is lost until a page has them regain it."""

    def describe(self) -> Text:
        return Text("drops the {gear}", "{gear}を落とす").format(gear=self.gear.label)


class Regain(GearInstruction):
    """The fighter picks up what they dropped."""

    def describe(self) -> Text:
        return Text("regains the {gear}", "{gear}を拾う").format(gear=self.gear.label)


class Destroy(GearInstruction):
    """A piece of the fighter's gear is gone for the rest of the fight."""

    def describe(self) -> Text:
        return Text("the {gear} is destroyed", "{gear}が壊れる").format(gear=self.gear.label)


class Heal(Instructed):
    """The fighter recovers body points, up to their maximum."""

    amount: Points

    def describe(self) -> Text:
        return Text(f"recovers {self.amount}", f"体力が{self.amount}点回復")


class Hurt(Instructed):
    """The fighter loses body points, whatever the opponent's move."""

    amount: Points

    def describe(self) -> Text:
        return Text(f"suffers {self.amount}", f"体力を{self.amount}点失う")


class Deal(Instructed):
    """The fighter's move damages the opponent by this much more. This is how a MOD of "S" scores."""

    amount: Points

    def describe(self) -> Text:
        return Text(f"deals {self.amount}", f"{self.amount}点のダメージを与える")


class SetRange(Instructed):
    """The pair's range for the next exchange; close, if nothing says. POINT_BLANK: the fighter closes in."""

    range: Range
    """Which range."""

    def describe(self) -> Text:
        return Text("goes to {range}", "{range}になる").format(range=self.range.label)


class TurnTo(Instructed):
    """Another page is read, and this one is void."""

    page: PageNumber

    def describe(self) -> Text:
        return Text(f"turn to page {self.page}", f"{self.page}ページへ")


class Success(Instructed):
    """The fighter's throw or grab takes hold (LW-2.2)."""

    score: Modifier | None = None
    """The SCORE to use if the page about the opponent has none."""

    def describe(self) -> Text:
        return Text("success", "成功")


class Rejudge(Instructed):
    """The page about the opponent is looked up again, as if the fighter had made another move (LW-4)."""

    move: MoveNumber

    def describe(self) -> Text:
        return Text(f"re-judge with {self.move}", f"行動{self.move}で再判定")


Standing = Forbid | Only | Allow | Bonus
"""The instructions that bind later turns."""
Instruction = Standing | Drop | Regain | Destroy | Heal | Hurt | Deal | SetRange | TurnTo | Success | Rejudge
Instructions = Annotated[list[Instruction], Meta(max_length=12)]

T = TypeVar("T", bound=Instructed)


def each(kind: type[T], instructions: Iterable[Instruction]) -> Iterator[T]:
    return (instruction for instruction in instructions if isinstance(instruction, kind))


def first(kind: type[T], instructions: Iterable[Instruction]) -> T | None:
    return next(each(kind, instructions), None)
