"""Changing a table's options in play."""

from collections.abc import Iterator
from typing import Any, Final, Self, TypeVar

from msgspec.structs import replace

from hantei.kernel.bases.commands import GmAside
from hantei.kernel.records.model import Model
from hantei.kernel.records.term import Term
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import V
from hantei.kernel.requests.offer import Offer, one_of
from hantei.kernel.state.game import G

M = TypeVar("M", bound=Model)

ON_OFF: Final = ((True, Text("On", "オン")), (False, Text("Off", "オフ")))
YES_NO: Final = ((True, Text("yes", "はい")), (False, Text("no", "いいえ")))


class OptionsChange(GmAside[G, V]):
    """Its fields are named after the options, which the view has as `options`. A null changes nothing."""

    label = Text("Change the options", "設定を変更する")

    @classmethod
    def ready(cls, view: Any) -> Iterator[Offer[Self]]:
        """The switches and enums as they stand, each with its choices."""
        present = {name: getattr(view.options, name, None) for name in cls.__struct_fields__}
        chosen: dict[str, Any] = {name: now for name, now in present.items() if isinstance(now, bool | Term)}
        picks = (
            one_of(name, now.options() if isinstance(now, Term) else ON_OFF) for name, now in chosen.items()
        )
        yield Offer(cls(**chosen), *picks)

    def applied_to(self, options: M) -> M:
        # No default for `getattr`: the action list deletes a field to see whether `check` reads it.
        names = [name for name in options.__struct_fields__ if name in self.__struct_fields__]
        sent = {name: getattr(self, name) for name in names}
        return replace(options, **{name: value for name, value in sent.items() if value is not None})
