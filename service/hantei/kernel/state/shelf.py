"""Large fixed data, such as a fighter's book: stored once by content, and outliving its sessions."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from hantei.kernel import refusals
from hantei.kernel.records.model import Id, Model, in_japanese
from hantei.kernel.records.reason import FieldError
from hantei.kernel.records.text import Language, Text

W = TypeVar("W", bound=Model)
WorkId = Annotated[
    Id,
    msgspec.Meta(description="The id under which a work is stored: a hash of its content."),
    in_japanese("作品の ID: 保存された作品の ID。内容のハッシュです。"),
]
Works = Mapping[str, Any]
Warnings = Sequence[tuple[str, Text]]
"""Places in an upload that was taken, each with what may be wrong there."""

_loaded: ContextVar[Works] = ContextVar("loaded_works")
_NO_WORKS = nullcontext()


def on_shelf(name: str) -> msgspec.Meta:
    """Marks a field that names a work on that shelf, so that a form can offer to upload one."""
    return msgspec.Meta(extra={"shelf": name})


class Upload(Model, Generic[W]):
    """A work as users send it. Over REST, a `bytes` field can also be a file in a multipart form."""

    def read(self) -> W:
        """The work that was sent; raises a refusal that names every fault."""
        raise NotImplementedError

    def read_with_warnings(self) -> tuple[W, Warnings]:
        """If there can be any, the shelf's summary needs a field `warnings`, a list of `FieldError`."""
        return self.read(), ()


@dataclass(frozen=True)
class Template(Generic[W]):
    """A file that people fill in and upload, such as a spreadsheet."""

    extension: str
    """Also the last part of its route."""
    media_type: str
    write: Callable[[W | None, Language], bytes]
    """Filled in with a work, or blank. It runs off the event loop."""


@dataclass(frozen=True)
class Shelf(Generic[W]):
    """One ruleset's kind of fixed data."""

    name: str
    """Plural, for the route: `books`."""
    work: type[W]
    upload: type[Upload[W]]
    check: Callable[[W], None]
    """Refuses a faulty work. Imports run it too."""
    summary: type[Model]
    summarise: Callable[[str, W], Model]
    shipped: Callable[[], Iterable[W]]
    used_by: Callable[[Any], Iterable[str]]
    """The ids of the works that a game refers to."""
    id_of: Callable[[str], str] = str
    """The id of the work that someone named, where works have short names too."""
    template: Template[W] | None = None

    @cached_property
    def built_in(self) -> dict[str, W]:
        return {work_id(work): work for work in self.shipped()}

    def receipt(self, work: W, warnings: Warnings, language: Language) -> Model:
        """The answer to an upload."""
        summary = self.summarise(work_id(work), work)
        told = [FieldError(place, warning[language]) for place, warning in warnings]
        return replace(summary, warnings=told) if told else summary

    def __contains__(self, wanted: str) -> bool:
        return wanted in _loaded.get({}) or wanted in self.built_in

    def __getitem__(self, wanted: str) -> W:
        """A shipped work, or one that the game or the request has declared that it needs."""
        work: W | None = _loaded.get({}).get(wanted) or self.built_in.get(wanted)
        if work is None:
            raise refusals.UNKNOWN_WORK(shelf=self.name, id=wanted)
        return work


def work_id(work: object) -> str:
    return hashlib.sha256(msgspec.json.encode(work, order="sorted")).hexdigest()[:32]


def using_works(works: Works) -> AbstractContextManager[None]:
    """Let shelves hand out these works, which the caller has loaded, to the pure code inside."""
    return _using(works) if works else _NO_WORKS


@contextmanager
def _using(works: Works) -> Iterator[None]:
    token = _loaded.set(works)
    try:
        yield
    finally:
        _loaded.reset(token)
