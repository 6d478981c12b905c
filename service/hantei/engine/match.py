"""A table in play: the pure core through which every command goes."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from hantei.engine.opening import Opening
from hantei.engine.timeouts import StandIn, time_out
from hantei.kernel.casting.files import write_all, write_one
from hantei.kernel.common_commands.seating import SessionOpened
from hantei.kernel.common_commands.talk import RealDiceEntered
from hantei.kernel.common_commands.timeouts import Timeout
from hantei.kernel.records.text import Language, Text, speaking
from hantei.kernel.refusals import invalid
from hantei.kernel.requests.actions import Action, as_action, checked_offers, refusal_of
from hantei.kernel.requests.command import Command, R, SessionQuery, V
from hantei.kernel.ruleset import Ruleset
from hantei.kernel.state.chance import Chance, ChanceState, Draw, Script
from hantei.kernel.state.event import Emitted, Event
from hantei.kernel.state.game import G, Wait
from hantei.kernel.state.seats import EVERYONE, GM_NAME, GM_SEAT, Role, Seat
from hantei.kernel.state.shelf import Works, using_works
from hantei.kernel.state.table import UNDO_DEPTH, Past, Status, Table, TableState
from hantei.kernel.view import ScriptLeft, SecretRollView, TableView, TableViewForCheck

T = TypeVar("T")


class Move(Struct):
    """What one command drew and caused."""

    draws: list[Draw]
    events: list[Emitted[Event]]
    undo_change: int = 0
    """1 if the state before it joins the undo list, and -n if it steps back over n states."""
    stand_in_moves: Sequence[Command[Any, Any]] = ()
    """In a timeout, what was played for the absentee."""


class Match(Struct, Generic[G, V]):
    """A session's state, changed in place. After a refusal, throw it away and decode it afresh."""

    ruleset: Ruleset[G, V]
    state: TableState
    game: G
    works: Works = {}

    @classmethod
    def open(cls, ruleset: Ruleset[G, V], opening: Opening, secret: bytes) -> tuple[Self, Move]:
        gm = Seat(GM_SEAT, GM_NAME, Role.GM)
        seeded = opening.seed is not None
        test = seeded or opening.script is not None
        chance = ChanceState(secret, seeded=seeded)
        state = TableState(ruleset.id, chance, [gm], test=test, state_version=ruleset.state_version)
        game = ruleset.new_game(opening.options or ruleset.options())
        table = Table(state, gm, Chance(state.chance))
        table.emit(None, SessionOpened(test), to=EVERYONE)
        if opening.demo:
            ruleset.demo(game, table)
        if opening.script is not None:
            state.chance.script = Script(list(opening.script.dice), list(opening.script.cards))
        state.chance.real_dice, state.suggestions = opening.real_dice, opening.suggestions
        return cls(ruleset, state, game), Move(table.chance.draws, table.events)

    def play(
        self,
        seat_id: str,
        command: Command[Any, Any],
        past: Sequence[Past] = (),
        *,
        stand_in: StandIn | None = None,
        numbers_namesakes: bool = True,
    ) -> Move:
        """Check and apply a command, as the next revision. A `stand_in` chooses a timeout's moves."""
        state = self.state
        timeout = command if isinstance(command, Timeout) else None
        moves: Sequence[Command[Any, Any]] = ()
        with using_works(self.works):
            view = self.look(seat_id, TableViewForCheck)
            if refused := refusal_of(command, view):
                raise refused
            chance = Chance(state.chance, command.real_dice, unattended=bool(timeout or view.me.bot))
            table = Table(state, view.me, chance, past)
            table.watch(self.game, numbers_namesakes=numbers_namesakes)
            if command.real_dice:
                table.emit(None, RealDiceEntered(seat_id, view.me.name), to=EVERYONE)
            state.revision += 1
            if timeout:
                moves = time_out(self, table, timeout, timeout.wait(view), stand_in)
            else:
                self.ruleset.apply(command, self.game, table)
            table.settle()
        answers_a_step = timeout or (hasattr(command, "step") and not command.aside)
        if table.revealed and seat_id == GM_SEAT and answers_a_step:
            state.gm_revealed_at = state.revision
        harmless = command.undoable and not (chance.draws or table.revealed)
        state.may_take_back = seat_id if harmless else None
        undo_change = command.undoable - command.steps_back()
        state.undo_depth = min(state.undo_depth + undo_change, UNDO_DEPTH)
        return Move(chance.draws, table.events, undo_change, moves)

    def view(self, seat_id: str) -> V:
        """The view as it is served, in which a namesake keeps the `name` that it was given."""
        with using_works(self.works):
            view = self.look(seat_id)
        given_names = self.state.given_names
        for character in (*view.cast(), *view.hidden_cast()):
            character.display_name = character.name
            if character.id in given_names:
                character.name = given_names[character.id]
        return view

    def actions(self, seat_id: str, language: Language, *, allowed: bool | None = None) -> list[Action]:
        """All of the seat's actions, or only those that are, or are not, allowed."""
        return self.actions_as(lambda action: action, seat_id, language, allowed=allowed)

    def actions_as(
        self, form: Callable[[Action], T], seat_id: str, language: Language, *, allowed: bool | None
    ) -> list[T]:
        """The same, with each put into another form as soon as it is made."""
        with using_works(self.works), speaking(language):
            view = self.look(seat_id)
            return [
                form(as_action(offer, view, self.ruleset.prefix, language))
                for command in self.ruleset.commands.values()
                for offer in checked_offers(command, view)
                if allowed in (None, offer.refused is None)
            ]

    def waiting_for(self) -> list[Wait]:
        with using_works(self.works):
            return self._waiting_for()

    def ask(self, seat_id: str, query: SessionQuery[V, R]) -> R:
        with using_works(self.works):
            return query.answer(self.look(seat_id))

    def character_file(
        self, seat_id: str, character: str | None = None, *, of_seat: str | None = None
    ) -> Any:
        """One character's file; or the table's, with all that the seat can have, or only `of_seat`'s."""
        if (kind := self.ruleset.character_file) is None:
            raise invalid("", Text("this ruleset has no character files", "キャラクターファイルがありません"))
        view = self.view(seat_id)
        with using_works(self.works):
            return write_one(kind, view, character) if character else write_all(kind, view, of_seat)

    def _waiting_for(self) -> list[Wait]:
        """At a closed table it is nobody's turn."""
        turns = self.ruleset.turns(self.game) if self.state.status is Status.OPEN else ()
        return [*self.game.waiting_for(), *turns]

    def look(self, seat_id: str, kind: type[TableView] = TableView) -> V:
        """The view as the rules read it. The caller makes the works available."""
        state = self.state
        script = state.chance.script if seat_id == GM_SEAT else None
        table = kind(
            me=state.seat(seat_id),
            seats=state.seats,
            status=state.status,
            test=state.test,
            waiting_for=self._waiting_for(),
            outcome=self.ruleset.outcome(self.game),
            can_forfeit=self.ruleset.forfeit is not None,
            suggestions=state.suggestions,
            undo_depth=state.undo_depth,
            can_take_back=state.may_take_back == seat_id,
            secret_rolls=[
                SecretRollView(roll.id, roll.seat, roll.text if roll.seat == seat_id else None)
                for roll in state.secret_rolls
            ],
            script_left=ScriptLeft(len(script.dice), len(script.cards)) if script else None,
        )
        return self.ruleset.look(self.game, table)


AnyMatch = Match[Any, Any]
