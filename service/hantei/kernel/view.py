"""What one seat may know. A view is built up from state, so a new field is secret until copied across."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from hantei.kernel import refusals
from hantei.kernel.lazy_cast import LazyCast
from hantei.kernel.records.model import CharacterId, Model, Name, SeatId
from hantei.kernel.requests.offer import Pick, one_of
from hantei.kernel.state.game import MAX_CHARACTERS, Character, GameOutcome, Wait
from hantei.kernel.state.seats import Role, Seat
from hantei.kernel.state.table import Status

C = TypeVar("C", bound=Character)
T = TypeVar("T")


class SecretRollView(Model):
    """A secret roll that has not been revealed."""

    id: str
    """The roll's id, for `reveal-roll`."""
    """ID: `reveal-roll` に渡す、このロールの ID。"""
    seat: SeatId
    text: str | None
    """The roll and its result, for the seat that made it."""
    """結果: ロールとその結果。振った席にだけ見えます。"""


class ScriptLeft(Model):
    """How much of a test session's script is unused."""

    dice: int
    """Scripted dice not yet rolled."""
    """ダイス: 仕込まれていて、まだ振られていないダイスの数。"""
    cards: int
    """Scripted cards not yet drawn."""
    """カード: 仕込まれていて、まだ引かれていないカードの数。"""


class TableView(Model):
    """The part of a view that is the same in every ruleset."""

    me: Seat
    """The seat that is looking."""
    """自分の席: この画面を見ている席。"""
    seats: list[Seat]
    """Every seat, in the order of joining."""
    """席: すべての席。参加した順に並びます。"""
    status: Status
    """Whether the session is open."""
    """状態: セッションが進行中かどうか。"""
    test: bool
    """Whether chance comes from a seed or a script, which its creator can foresee."""
    """テスト: シードやスクリプトを使い、作成者が出目を予見できるセッションかどうか。"""
    waiting_for: list[Wait]
    """Everyone whom the game is waiting for: the answers to pending steps, and turns."""
    """応答待ち: 進行中のステップへの応答や手番など、ゲームが待っている相手。"""
    undo_depth: int
    """How many commands the GM can undo."""
    """巻き戻せる数: GM が巻き戻せる操作の数。"""
    can_take_back: bool
    """Whether the table's latest command is this seat's, and drew and showed nothing."""
    """取り消し可能: 直前の操作がこの席のもので、何も引かず何も公開していないかどうか。"""
    secret_rolls: list[SecretRollView]
    """Secret rolls that are still to be revealed."""
    """シークレットダイス: まだ公開されていないシークレットダイス。"""
    script_left: ScriptLeft | None
    """What is left of a test session's script, for the GM."""
    """スクリプトの残り: テスト用スクリプトの残り。GM にだけ見えます。"""
    outcome: GameOutcome | None = None
    """How the latest fight or battle ended, from when it is decided until another begins."""
    """勝敗: 直近の戦いの結果。決着してから次の戦いが始まるまで入ります。"""
    can_forfeit: bool = False
    """Whether this game can be lost on time."""
    """不戦敗あり: 時間切れで負けになりうるゲームかどうか。"""
    suggestions: bool = True
    """Whether seats can ask for the computer's advice."""
    """ヒント: コンピューターの助言を求められるかどうか。"""

    @property
    def pending(self) -> list[Wait]:
        """The waits of pending steps alone."""
        return [wait for wait in self.waiting_for if not wait.is_turn]

    def views_of(self, characters: Sequence[C], view_of: Callable[[C], T]) -> list[T]:
        """For `look`. A command's check gets a sequence that builds each view when it is first read."""
        return list(map(view_of, characters))


class TableViewForCheck(TableView):
    """It is never served."""

    def views_of(self, characters: Sequence[C], view_of: Callable[[C], T]) -> list[T]:
        return LazyCast(characters, view_of)  # type: ignore[return-value]


class _Displayed(Model, kw_only=True):
    display_name: str = ""
    """Its name in labels and in the log: `name`, with a number if that was taken when it joined."""
    """表示名: 選択肢とログで使う名前。参加時に同名がいれば番号が付きます。"""


class CharacterView(_Displayed):
    """What everyone knows of any character. To the rules, its `name` is the one to display."""

    id: CharacterId
    """The character's id."""
    """ID: キャラクターの ID。"""
    name: Name
    seat: SeatId


CharacterT = TypeVar("CharacterT", bound=CharacterView)


class View(Model):
    """The base of a ruleset's view, with the checks that most commands begin with."""

    table: TableView
    """Seats, pending steps and undo."""
    """卓: 席、進行中のステップ、巻き戻しの状況。"""

    @property
    def me(self) -> Seat:
        return self.table.me

    def cast(self) -> Sequence[CharacterView]:
        """Every character that this seat knows of."""
        raise NotImplementedError

    def hidden_cast(self) -> Sequence[CharacterView]:
        """For the GM, the characters that are staged unseen."""
        return ()

    def mine(self, characters: Iterable[CharacterT]) -> list[CharacterT]:
        return [character for character in characters if character.seat == self.me.id]

    def own(self, characters: Iterable[CharacterT], character_id: str | None) -> CharacterT:
        """The character with this id, refused unless this seat plays it."""
        character = find(characters, character_id)
        if character.seat != self.me.id:
            raise refusals.NOT_YOUR_CHARACTER(name=character.name)
        return character

    def controlled(self, characters: Iterable[CharacterT]) -> list[CharacterT]:
        """As `mine`, but the GM has them all."""
        return list(characters) if self.me.is_gm else self.mine(characters)

    def control(self, characters: Iterable[CharacterT], character_id: str | None) -> CharacterT:
        """As `own`, but the GM may act for anyone."""
        return find(characters, character_id) if self.me.is_gm else self.own(characters, character_id)

    def seat_pick(self) -> Pick:
        """The choice of a `seat` for a character."""
        return one_of("seat", [(seat.id, seat.name) for seat in self.playing_seats()])

    def playing_seats(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat.role is not Role.SPECTATOR]

    def playing_seat(self, seat_id: str) -> Seat:
        """The seat with this id, refused unless it can hold a character."""
        for seat in self.playing_seats():
            if seat.id == seat_id:
                return seat
        raise refusals.SEAT_CANNOT_PLAY(id=seat_id)

    def require_place_for(self, seat_id: str | None, limit: int = MAX_CHARACTERS, count: int = 1) -> None:
        """Refuse a new character for a seat (by default this one) if it is not ours to give, or too many."""
        if self.playing_seat(seat_id or self.me.id).id != self.me.id and not self.me.is_gm:
            raise refusals.NOT_YOUR_SEAT()
        if len(self.cast()) + count > limit:
            raise refusals.TABLE_FULL(limit=limit)

    def waits(self, kind: str) -> list[Wait]:
        """The answers of one kind that are awaited from this seat."""
        return [wait for wait in self.table.waiting_for if wait.seat == self.me.id and wait.kind == kind]

    def awaited(self, kind: str, step: str, character: str | None = None) -> Wait:
        """The wait that a command answers, refused unless the step is open and waiting for this seat."""
        for wait in self.waits(kind):
            if wait.step == step and character in (None, wait.character):
                return wait
        self.require_pending(step)
        raise refusals.NOT_AWAITED(id=step)

    def require_pending(self, step: str) -> None:
        if all(wait.step != step for wait in self.table.pending):
            raise refusals.STEP_NOT_OPEN(id=step)


def find(characters: Iterable[CharacterT], character_id: str | None) -> CharacterT:
    """The character with this id, refused if there is none."""
    if type(characters) is LazyCast:
        characters = filter(None, [characters.get(character_id)])
    for character in characters:
        if character.id == character_id:
            return character
    raise refusals.UNKNOWN_CHARACTER(id=character_id)


def by_id(characters: Iterable[CharacterT]) -> Callable[[str | None], CharacterT | None]:
    """Looks characters up at no cost, for a view to keep: an action list does so for every option."""
    if type(characters) is LazyCast:
        return characters.get
    index: dict[str | None, CharacterT] = {character.id: character for character in characters}
    return index.get
