"""A ruleset: its state, its view, and the chapters in which its commands, steps and events are found."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property, reduce
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from hantei.kernel import common_commands
from hantei.kernel.bot import LEGAL, Bot
from hantei.kernel.casting import events as casting_events
from hantei.kernel.casting.files import BaseCharacterFile
from hantei.kernel.catalogue import Entry, read_catalogue
from hantei.kernel.playtest import Playtest
from hantei.kernel.records.model import Model, kebab
from hantei.kernel.records.reason import Reason
from hantei.kernel.records.text import Language, Text
from hantei.kernel.requests.command import Command, Query, SessionQuery, V
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import G, GameOutcome, Step, Wait
from hantei.kernel.state.seats import GM_NAME, GM_SEAT
from hantei.kernel.state.shelf import Shelf
from hantei.kernel.state.table import Table
from hantei.kernel.statuses.keeping import Statuses
from hantei.kernel.view import TableView
from hantei.kernel.waits import WaitKind

if TYPE_CHECKING:
    import click

T = TypeVar("T")

_THE_GM = re.compile(r"(?<=[Tt]he )GM\b")
_GM_IN_JAPANESE = re.compile(r"GM (?=[ぁ-ヿ一-鿿])")

Document = dict[str, Any]
"""A record as it is stored: JSON, with camelCase names."""


@dataclass(frozen=True, kw_only=True)
class Migration:
    """One change in what a ruleset stores. Each function gets the old form, and returns the new."""

    game: Callable[[Document], Document] = lambda game: game
    event: Callable[[Document], Document] = lambda event: event
    """It is given every event of the log, each with its `type`."""


class ChatDiceSystem(Protocol):
    """A `hantei.dice.DiceSystem`. The dice are built on the kernel, which so cannot name it."""

    @property
    def id(self) -> str: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Generic[G, V]):
    id: str
    prefix: str
    """Begins its GraphQL fields and type names."""
    title: Text
    credit: Text
    """The document and the game that it follows."""
    package: str
    """Where its `rules.toml` is, and its drawing for the table page, `web/index.js`, if it has one."""
    version: int = 1
    """Goes up whenever the same commands and draws would give another result."""
    options: type[Model]
    game: type[G]
    new_game: Callable[[Any], G]
    """An empty table with these options."""
    demo: Callable[[G, Table], None]
    """Seats players at an empty table, and makes it ready to play."""
    view: type[V]
    look: Callable[[G, TableView], V]
    """Builds the view of the seat `table.me`."""
    chapters: tuple[ModuleType, ...]
    """The modules that define its commands, queries, steps, events and reasons for refusing."""
    playtest: Playtest[G, V]
    consequences: Callable[[G, Table], Iterator[None]] | None = None
    """What follows by itself from any change: a generator that yields once, while a command is applied.

    It can note how things stand before its `yield`, and settles the game after. It must do nothing to a game
    that is already settled. Commands that cannot be undone leave the game alone, and so go without it.
    """
    turns: Callable[[G], Iterable[Wait]] = lambda game: ()
    """Whose turn it is, by `Wait.turn_of`, where no pending step says so. It must not turn on a secret."""
    turn_commands: tuple[str, ...] = ()
    """The commands with which such a turn is taken or passed, by name, the likeliest first."""
    outcome: Callable[[G], GameOutcome | None] = lambda game: None
    waits: tuple[WaitKind[V], ...] = ()
    """Every kind of wait, `turn` included, with its label and its default move."""
    forfeit: Callable[[G, Table, str], None] | None = None
    """In a game that can be lost: puts an awaited character out of the fight, at whatever step."""
    bot: Bot[V] = LEGAL
    """Its computer player. The default makes legal moves at random, at every level."""
    gm_title: Text = Text.of("GM")  # noqa: RUF009
    """What the game calls its GM."""
    statuses: Statuses[Any] | None = None
    character_file: type[BaseCharacterFile] | None = None
    """The file in which its characters travel. With one, it has a `CharacterImport` among its commands."""
    shelf: Shelf[Any] | None = None
    migrations: tuple[Migration, ...] = ()
    """Oldest first. Stored sessions know how many they have had, so only ever add to the end."""
    dice_systems: tuple[ChatDiceSystem, ...] = ()
    cli_commands: tuple["click.Command", ...] = ()
    """Subcommands that it adds to `hantei`."""
    order: int = 100
    """Where it is listed among the rulesets: by this, and then by id."""

    @cached_property
    def state_version(self) -> int:
        return len(self.migrations)

    @cached_property
    def rules(self) -> dict[str, Entry]:
        return read_catalogue(self.package)

    @cached_property
    def commands(self) -> dict[str, type[Command[G, V]]]:
        """The commands that seats send by name, in the order of the action list."""
        return _by_name(self._declared(Command))

    @cached_property
    def journalled(self) -> dict[str, type[Command[Any, Any]]]:
        """Those, and the changes of seating and of the clock."""
        return self.commands | _by_name(declared(Command, common_commands.ROUTED))

    @cached_property
    def queries(self) -> dict[str, type[Query[Any]]]:
        return _by_name(self._declared(Query))

    @cached_property
    def session_queries(self) -> dict[str, type[SessionQuery[V, Any]]]:
        return _by_name(self._declared(SessionQuery))

    @cached_property
    def events(self) -> dict[str, type[Event]]:
        found = (*self._declared(Event), *declared(Event, common_commands.ROUTED))
        return {event.__name__: event for event in found}

    @cached_property
    def reasons(self) -> list[Reason]:
        found = (value for module in self.chapters for value in vars(module).values())
        return list(dict.fromkeys(value for value in found if isinstance(value, Reason)))

    @cached_property
    def stored_game(self) -> type[G]:
        """The game's type with its kinds of step filled in, which is what a snapshot is decoded as."""
        steps = reduce(operator.or_, self._declared(Step) or [Step])
        field: Any = ("steps", list[steps], [])  # type: ignore[valid-type]
        stored: Any = msgspec.defstruct(self.game.__name__, [field], bases=(self.game,), kw_only=True)
        return stored  # type: ignore[no-any-return]

    def apply(self, command: Command[Any, Any], game: G, table: Table) -> None:
        """Apply a command that has been checked, with all that follows from it."""
        if self._around_command is None or not command.undoable:
            return command.apply(game, table)
        with self._around_command(game, table):
            return command.apply(game, table)

    def settling(self, game: G, table: Table) -> AbstractContextManager[None]:
        """Goes around any other change to the game."""
        return self._around_command(game, table) if self._around_command else nullcontext()

    @cached_property
    def _around_command(self) -> Callable[[G, Table], AbstractContextManager[None]] | None:
        return contextmanager(self.consequences) if self.consequences else None

    def with_gm_title(self, text: Text) -> Text:
        """Words of our own, never a user's, with the GM called what this game calls them."""
        en, ja = self.gm_title.en, self.gm_title.ja
        if en == "GM":
            return text
        return Text(_THE_GM.sub(en, text.en), _GM_IN_JAPANESE.sub(f"{ja} " if ja.isascii() else ja, text.ja))

    def seat_name(self, seat: str, name: str, language: Language) -> str:
        """The GM's seat goes by this game's title, unless it was given a name of its own."""
        return self.gm_title[language] if (seat, name) == (GM_SEAT, GM_NAME) else name

    def sentence_of(self, event: Event, language: Language) -> str:
        if event.names_a_seat:
            seat, name = event.names_a_seat
            called = self.seat_name(getattr(event, seat), getattr(event, name), language)
            event = replace(event, **{name: called})
        sentence = event.describe()
        return (self.with_gm_title(sentence) if event.names_the_gm else sentence)[language]

    def wait_kind(self, kind: str) -> WaitKind[V] | None:
        return next((each for each in self.waits if each.id == kind), None)

    def works_used_by(self, game: G) -> Iterable[str]:
        return self.shelf.used_by(game) if self.shelf else ()

    def _declared(self, base: type[T]) -> list[type[T]]:
        own = declared(base, (*self.chapters, *([casting_events] if self.character_file else ())))
        of_statuses = self.statuses.classes if self.statuses else ()
        own += [each for each in of_statuses if issubclass(each, base)]
        return own + declared(base, common_commands.CHAPTERS)


AnyRuleset = Ruleset[Any, Any]


def declared(base: type[T], modules: Iterable[ModuleType]) -> list[type[T]]:
    """The classes that the modules define on `base`, less those that are only there to be extended."""
    found = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module.__name__
    ]
    extended = {parent for cls in found for parent in cls.__mro__[1:]}
    return [cls for cls in found if cls not in extended]


def _by_name(classes: list[type[T]]) -> dict[str, type[T]]:
    named = {kebab(cls.__name__): cls for cls in classes}
    if len(named) < len(classes):
        raise TypeError(f"two classes share a name among {sorted(cls.__name__ for cls in classes)}")
    return named
