"""One definition for every surface: a command changes the game, a query only answers."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Meta

from hantei.kernel.records.model import ADVANCED, Model
from hantei.kernel.records.text import Text
from hantei.kernel.requests.offer import Barred, Offer
from hantei.kernel.state.chance import Face
from hantei.kernel.state.game import G
from hantei.kernel.state.seats import PLAYING, Role
from hantei.kernel.state.table import Table
from hantei.kernel.view import View

V = TypeVar("V", bound=View)
R = TypeVar("R", bound=Model)


class Request(Model):
    """What commands and queries share. The class name is the public name, the docstring the description."""

    rules: ClassVar[tuple[str, ...]] = ()
    """The ids of the rules that it carries out."""

    def needs(self) -> Iterable[str]:
        """The ids of the shelved works that its arguments name, to be loaded beforehand."""
        return ()


class Command(Request, Generic[G, V], kw_only=True):
    """Something that a seat does."""

    label: ClassVar[Text]
    roles: ClassVar[frozenset[Role]] = PLAYING
    aside: ClassVar[bool] = False
    """True of notes, cancels and corrections, which do not move the game on."""
    undoable: ClassVar[bool] = True
    after_closing: ClassVar[bool] = False

    real_dice: Annotated[list[Face], Meta(max_length=1000), ADVANCED] = []
    """In a session that takes real dice, the faces rolled for this command, in the order asked for."""
    """実物のダイス: 実物のダイスを使う卓で、この操作のために振った出目。求められた順に並べます。"""

    @classmethod
    def ready(cls, view: V) -> Iterable[Offer[Self] | Barred]:
        """One offer for each character and step that the seat could do this for; or raise why there is none.

        Only the action list runs this. Whatever forbids the command must be in `check`.
        The default suits a command with no required field.
        """
        return [Offer(cls())]

    def check(self, view: V) -> None:
        """Raise the refusal, if the rules have one. Seeing only the view, it cannot leak a secret."""

    def option_check(self, view: V, field: str) -> Callable[[Any], object] | None:
        """The part of `check` that one option of a field could fail, given that this command is accepted.

        It only speeds up the action list, which otherwise runs all of `check` for each option.
        """
        return None

    def apply(self, game: G, table: Table) -> None:
        """Change the game, draw and emit. A rule that turns on a hidden fact resolves here, as an event."""
        raise NotImplementedError

    def steps_back(self) -> int:
        """How many earlier games `apply` needs in `table.past`."""
        return 0


class Question(Request):
    """What both kinds of query share."""

    cost: ClassVar[int] = 1
    """About how many milliseconds the largest input takes. Costly queries run off the event loop."""


class Query(Question, Generic[R]):
    """A question about the rules, which needs no session."""

    def answer(self) -> R:
        raise NotImplementedError


class SessionQuery(Question, Generic[V, R]):
    """A question about one table, answered from the asker's view alone."""

    @classmethod
    def examples(cls, view: V) -> Iterable[Self]:
        """Questions that the seat could ask now, with which the conformance suite looks for leaks."""
        raise NotImplementedError

    def answer(self, view: V) -> R:
        raise NotImplementedError
