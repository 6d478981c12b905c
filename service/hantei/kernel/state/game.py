"""The base of a ruleset's state: its characters, and the steps that wait for an answer."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, Final, Generic, TypeVar

from msgspec import UNSET, UnsetType

from hantei.kernel.records.model import CharacterId, Model, SeatId, StepId, kebab
from hantei.kernel.state.figures import Figures, Tracked
from hantei.kernel.state.seats import GM_SEAT
from hantei.kernel.state.table import Table

MAX_CHARACTERS: Final = 32
TURN: Final = "turn"

G = TypeVar("G", bound="Game")
StepT = TypeVar("StepT", bound="Step[Any]")


class Character(Model):
    """Someone in the game, played by a seat. The GM's seat plays the NPCs."""

    tracked_figures: ClassVar[Tracked] = Tracked()
    """Its public numbers, whose changes go out with the events."""

    id: str
    name: str
    seat: str

    def confides_in(self, seat: str) -> bool:
        """Whether a seat makes this character's sealed choices, and so can read them."""
        return seat == self.seat


CharacterT = TypeVar("CharacterT", bound=Character)


def with_id(characters: Iterable[CharacterT], character_id: str) -> CharacterT:
    """For the rules, which ask only for a character that is there."""
    for character in characters:
        if character.id == character_id:
            return character
    raise LookupError(character_id)


class _Timed(Model, kw_only=True):
    since: str | UnsetType | None = UNSET
    """When the wait began, in RFC 3339. It is in a session's `waitingFor`, and not in a view."""
    """開始時刻: 待ち始めた時刻。セッションの waitingFor にだけ入ります。"""
    deadline: str | UnsetType | None = UNSET
    """Beside `since`: when it times out; null if no clock is running, or it is optional."""
    """期限: 時間切れになる時刻。時計が動いていなければ null です。"""


class Wait(_Timed):
    """An answer that a pending step is waiting for, or a turn that is to be taken. Everyone sees it."""

    step: StepId
    """The pending step's id. A turn is no step, and has an id of its own that no command takes."""
    """ステップ: 進行中のステップの ID。手番には専用の ID が付き、操作には渡せません。"""
    kind: str
    """What is awaited, in the ruleset's own words; `turn` for a turn."""
    """種類: 何を待っているか。"""
    seat: SeatId
    character: CharacterId | None
    optional: bool
    """Whether the step can go on without this answer."""
    """任意: この応答がなくても先に進めるかどうか。"""

    @classmethod
    def turn_of(cls, character: Character, *when: int, optional: bool = False) -> Wait:
        """A character's turn. `when`, such as the round's number, tells it from their other turns."""
        return cls(
            "-".join([TURN, *map(str, when), character.id]), TURN, character.seat, character.id, optional
        )

    @classmethod
    def turn_of_gm(cls, *when: int) -> Wait:
        """The GM's turn to move the game on, with no character."""
        return cls("-".join([TURN, *map(str, when), GM_SEAT]), TURN, GM_SEAT, None, False)

    @property
    def is_turn(self) -> bool:
        return self.kind == TURN and self.step.startswith(f"{TURN}-")


class GameOutcome(Model):
    """How a fight or a battle was decided."""

    winners: list[CharacterId]
    """Who won. After a draw, nobody did."""
    """勝者: 勝ったキャラクター。引き分けなら空です。"""
    losers: list[CharacterId]
    """Who lost."""
    """敗者: 負けたキャラクター。"""


class Step(Model, Generic[G], tag=True):
    """A resolution that spans requests. Undo renumbers steps, so nothing else in a game keeps their ids."""

    id: str

    def awaits(self, game: G) -> Iterable[Wait]:
        """Whom the step is waiting for. It is public, so it must not turn on a secret."""
        raise NotImplementedError

    def cancel(self, game: G, table: Table) -> None:
        """Tidy up after the GM has struck the step from the game. Nothing drawn is refunded."""

    def withdraw(self, game: G, table: Table, characters: Collection[str]) -> None:
        """Unseal what these characters chose and have not shown: they are changing hands."""

    def wait_for(self, character: Character, kind: str | None = None, *, optional: bool = False) -> Wait:
        return Wait(self.id, kind or kind_of(type(self)), character.seat, character.id, optional)

    def wait_for_gm(self, kind: str | None = None, *, optional: bool = False) -> Wait:
        return Wait(self.id, kind or kind_of(type(self)), GM_SEAT, None, optional)


@cache
def kind_of(step: type[Step[Any]]) -> str:
    """A step's default `kind`: `DiscardStep` is `discard`."""
    return kebab(step.__name__.removesuffix("Step"))


class Game(Model, kw_only=True):
    """All that a ruleset knows about one table. Undo restores exactly this."""

    tracked_figures: ClassVar[Tracked] = Tracked()
    """The table's own public numbers, whose changes go out with the events."""

    steps: list[Step[Any]] = []

    def cast(self) -> Sequence[Character]:
        """Every character at the table."""
        raise NotImplementedError

    def hidden_cast(self) -> list[Any]:
        """In a game that stages characters unseen: its list of them, which the kernel changes in place."""
        return []

    def read_figures(self) -> Figures:
        """The `tracked_figures` as they stand: by character, and by None for the table.

        Where a public number takes the whole game to work out, give instead a frozen record of them all,
        with its fields named as in the view.
        """
        figures: Figures = {each.id: each.tracked_figures.read(each) for each in self.cast()}
        figures[None] = self.tracked_figures.read(self)
        return figures

    def step(self, kind: type[StepT], step_id: str) -> StepT:
        return next(step for step in self.steps_of(kind) if step.id == step_id)

    def steps_of(self, kind: type[StepT]) -> list[StepT]:
        return [step for step in self.steps if isinstance(step, kind)]

    def waiting_for(self) -> list[Wait]:
        return [wait for step in self.steps for wait in step.awaits(self)]
