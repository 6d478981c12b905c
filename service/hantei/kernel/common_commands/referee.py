"""What the GM can do to keep any table moving."""

from collections.abc import Collection, Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import refusals
from hantei.kernel.records.model import CharacterId, Name, SeatId, StepId
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command
from hantei.kernel.requests.offer import Offer
from hantei.kernel.state.chance import MAX_SCRIPT, Face, Script
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Character, Game, kind_of, with_id
from hantei.kernel.state.seats import EVERYONE, GM_ONLY, Seat
from hantei.kernel.state.table import Table
from hantei.kernel.view import View, find


class StepCancelled(Event):
    """The GM cancelled a pending step."""

    names_the_gm = True

    step: StepId
    kind: str
    """The kind of step."""

    def describe(self) -> Text:
        return Text(
            f"The GM cancelled the pending {self.kind.replace('-', ' ')} ({self.step}).",
            f"GM が進行中のステップ({self.step})を取り消しました。",
        )


class CharacterAssigned(Event):
    """The GM gave a character to another seat."""

    names_a_seat = ("seat", "seat_name")

    character: CharacterId
    name: Name
    seat: SeatId
    seat_name: Name

    def describe(self) -> Text:
        return Text(
            f"{self.name} is now played by {self.seat_name}.",
            f"{self.name}の担当が{self.seat_name}になりました。",
        )


class ScriptExtended(Event):
    """The GM changed what a test session's dice and cards will be."""

    names_the_gm = True

    def describe(self) -> Text:
        return Text("The GM changed the test script.", "GM がテスト用スクリプトを変更しました。")


class CancelStep(Command[Game, View]):
    """Cancel a pending step. Nothing sealed is shown, and nothing drawn is refunded."""

    """進行中のステップを取り消します。伏せた内容は公開されず、引いたものも戻りません。"""

    label = Text("Cancel the step", "ステップを取り消す")
    roles = GM_ONLY
    aside = True

    step: StepId

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        for step in dict.fromkeys(wait.step for wait in view.table.pending):
            yield Offer(cls(step))

    def check(self, view: View) -> None:
        view.require_pending(self.step)

    def apply(self, game: Game, table: Table) -> None:
        step = next(step for step in game.steps if step.id == self.step)
        # Told first: with the step gone and not yet tidied up, a hand's size would show what it had sealed.
        table.emit(None, StepCancelled(step.id, kind_of(type(step))), to=EVERYONE)
        game.steps.remove(step)
        step.cancel(game, table)


class AssignCharacter(Command[Game, View]):
    """Give a character, and the sight of its secrets, to another seat. Its unrevealed move is withdrawn."""

    """キャラクターを、その秘密ごとほかの席に渡します。未公開の行動は取り下げられます。"""

    label = Text("Hand a character over", "キャラクターの担当を替える")
    roles = GM_ONLY
    aside = True

    character: CharacterId
    seat: SeatId

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        seats = view.seat_pick()
        for character in view.cast():
            yield Offer(cls(character.id, character.seat), seats)

    def check(self, view: View) -> None:
        find(view.cast(), self.character)
        view.playing_seat(self.seat)

    def apply(self, game: Game, table: Table) -> None:
        assign(game, table, with_id(game.cast(), self.character), table.state.seat(self.seat))


class ExtendScript(Command[Game, View]):
    """In a test session, say what the next dice and cards will be."""

    """テストセッションで、これから出るダイスとカードを決めます。"""

    label = Text("Script dice and cards", "ダイスとカードを仕込む")
    roles = GM_ONLY
    aside = True
    undoable = False

    dice: Annotated[list[Face], Meta(max_length=MAX_SCRIPT)] = []
    """The faces to add."""
    """ダイス: 追加する出目。"""
    cards: Annotated[list[Annotated[str, Meta(max_length=32)]], Meta(max_length=MAX_SCRIPT)] = []
    """The cards to add, as the ruleset spells them."""
    """カード: 追加するカード。ルールセットの表記で書きます。"""
    replace: bool = False
    """Drop what is left of the script first."""
    """置き換える: スクリプトの残りを先に捨てます。"""

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        yield Offer(cls())

    def check(self, view: View) -> None:
        if not view.table.test:
            raise refusals.NOT_A_TEST_SESSION()

    def apply(self, game: Game, table: Table) -> None:
        chance = table.state.chance
        if chance.script is None:
            # With no script so far the stream has been serving, and it goes on where this one ends.
            chance.seeded = True
        left = Script() if self.replace or chance.script is None else chance.script
        chance.script = Script(left.dice + self.dice, left.cards + self.cards)
        if max(len(chance.script.dice), len(chance.script.cards)) > MAX_SCRIPT:
            problem = Text(f"a script holds {MAX_SCRIPT} of each at most", f"上限は各{MAX_SCRIPT}個です")
            raise refusals.invalid("dice" if self.dice else "cards", problem)
        table.emit(None, ScriptExtended(), to=EVERYONE)


def assign(game: Game, table: Table, character: Character, seat: Seat) -> None:
    table.emit(None, CharacterAssigned(character.id, character.name, seat.id, seat.name), to=EVERYONE)
    withdraw(game, table, {character.id})
    character.seat = seat.id
    table.reveal()


def withdraw(game: Game, table: Table, characters: Collection[str]) -> None:
    """Unseal these characters' unrevealed moves, before someone else can see them."""
    table.state.exposed_at |= dict.fromkeys(sorted(characters), table.state.revision)
    for step in list(game.steps):
        step.withdraw(game, table, characters)


def withdraw_seat(game: Game, table: Table, seat: str) -> None:
    withdraw(game, table, {character.id for character in game.cast() if character.confides_in(seat)})
