"""Who may send a command, and for whom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Self

from hantei.kernel.records.model import CharacterId, StepId
from hantei.kernel.records.reason import Refused
from hantei.kernel.requests.command import Command, V
from hantei.kernel.requests.offer import Barred, Offer
from hantei.kernel.state.game import G, Wait
from hantei.kernel.state.seats import GM_ONLY
from hantei.kernel.view import CharacterView, find


class GmAside(Command[G, V]):
    """Something that only the GM does, at any point, and that does not move the game on."""

    roles = GM_ONLY
    aside = True


class CharacterCommand(Command[G, V]):
    """A command for one character, which is listed once for each that the seat may send it for."""

    gm_may: ClassVar[bool] = False
    """Whether the GM may send it for another seat's character. A command for the GM alone always can."""

    character: CharacterId

    @classmethod
    def among(cls, view: V) -> Sequence[CharacterView]:
        """The characters that it can be for, whoever plays them."""
        return view.cast()

    @classmethod
    def offer(cls, view: V, character: Any) -> Offer[Self]:
        """The action for one character; or raise why there is none."""
        return Offer(cls(character.id))

    @classmethod
    def ready(cls, view: V) -> Iterator[Offer[Self] | Barred]:
        for character in (view.controlled if cls._is_for_anyone() else view.mine)(cls.among(view)):
            try:
                yield cls.offer(view, character)
            except Refused as refused:
                yield Barred(refused.with_traceback(None), character.id)

    def check(self, view: V) -> None:
        self.verify(
            view, (view.control if self._is_for_anyone() else view.own)(self.among(view), self.character)
        )

    def verify(self, view: V, character: Any) -> None:
        """The rest of `check`, once the seat is known to act for the character."""

    @classmethod
    def _is_for_anyone(cls) -> bool:
        return cls.gm_may or cls.roles == GM_ONLY


class StepAnswer(Command[G, V]):
    """A character's answer to a pending step, which is listed once for each wait."""

    answers: ClassVar[str]
    """The `kind` of wait."""
    gm_may: ClassVar[bool] = False
    """Whether the GM may answer for another seat."""

    step: StepId
    character: CharacterId

    @classmethod
    def offer(cls, view: V, step: str, character: Any) -> Offer[Self]:
        """The action for one wait; or raise why there is none."""
        return Offer(cls(step, character.id))

    @classmethod
    def waits(cls, view: V) -> list[Wait]:
        """Those that this seat may answer."""
        if cls.gm_may and view.me.is_gm:
            return [wait for wait in view.table.waiting_for if wait.kind == cls.answers]
        return view.waits(cls.answers)

    @classmethod
    def ready(cls, view: V) -> Iterable[Offer[Self] | Barred]:
        barred: dict[str | None, Barred] = {}
        for wait in cls.waits(view):
            try:
                yield cls.offer(view, wait.step, find(view.cast(), wait.character))
            except Refused as refused:
                barred[wait.character] = Barred(refused.with_traceback(None), wait.character)
        yield from barred.values()

    def check(self, view: V) -> None:
        character = find(view.cast(), self.character)
        if not any(wait.step == self.step and wait.character == character.id for wait in self.waits(view)):
            self.refuse_unawaited(view, character)
        self.verify(view, character)

    def refuse_unawaited(self, view: V, character: Any) -> None:
        """Raise why the step takes no such answer from this seat."""
        view.awaited(self.answers, self.step, view.own([character], character.id).id)

    def verify(self, view: V, character: Any) -> None:
        """The rest of `check`, once the step is known to be waiting for this answer."""
