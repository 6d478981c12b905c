"""A whole session as a document that can be verified and imported."""

import re
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Raw

from hantei.engine import formats, journal, refusals
from hantei.engine.match import AnyMatch
from hantei.engine.opening import Seed
from hantei.kernel.inputs import read_as, read_json
from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import OVER_LIMIT
from hantei.kernel.state.chance import Script, fingerprint

MAX_CONTAINERS: Final = 2**21
"""Objects and arrays in one part of an export. Decoded, `[]` takes thirty times its room."""
MAX_RESAVED_BYTES: Final = 32 * 2**20
"""An export that is not plain UTF-8 JSON has to be decoded whole."""
MAX_DEPTH: Final = 64

_UNREADABLE: Final = Text(
    "it was cut short or edited, or is no longer UTF-8 without a BOM, as one so large must be",
    "途中で切れているか、編集されています(この大きさでは BOM なしの UTF-8 である必要もあります)",
)


class Export(Model):
    """A whole session, secrets and all."""

    format: int
    """The version of this layout."""
    whole: bool
    """True, where a seat's export of what it has seen says false."""
    ruleset: str
    """The ruleset's id."""
    session: str
    """The session's id."""
    revision: int
    """The revision that it goes up to."""
    secret_hash: str
    """The SHA-256 of the secret, as every seat has been shown from the start."""
    secret: str
    """The secret from which chance was drawn and the journal linked, in hexadecimal."""
    entries: list[Any]
    """The journal, exactly as it was stored."""
    final: Any
    """The state at that revision."""
    works: Any
    """The books or other shelved works that the session used, by id."""
    inherited: list[Any] = []
    """In an import or a fork, the log of the sessions that came before it."""

    @classmethod
    def of(cls, session: str, match: AnyMatch, *, entries: Any, inherited: Any, works: Any) -> "Export":
        """The export of a session that ends at this match."""
        state = match.state
        return cls(
            format=formats.FORMAT,
            whole=True,
            ruleset=match.ruleset.id,
            session=session,
            revision=state.revision,
            secret_hash=fingerprint(state.chance.secret),
            secret=state.chance.secret.hex(),
            entries=entries,
            final=journal.State(state, match.game),
            works=works,
            inherited=inherited,
        )


class ExportInput(Export):
    """A whole export, with a seed or a script added if the new session is to be a test session."""

    whole: Annotated[bool, Meta(examples=[True], extra_json_schema={"enum": [True]})]
    """Only a whole export can be imported."""
    seed: Seed | None = None
    """Makes the copy a test session, which plays alike every time."""
    script: Script | None = None
    """Makes the copy a test session with these dice and cards."""


class EncodedExport(ExportInput):
    """An export whose large parts are still JSON, so that each can be decoded, checked and let go."""

    entries: list[Raw]
    final: Raw
    works: Raw
    inherited: list[Raw] = []


class _Stamp(msgspec.Struct, gc=False):
    at: Annotated[str, Meta(min_length=20)]
    seat: Raw
    events: Raw


class _Outline(msgspec.Struct):
    """Read first. It stops at an entry that is too small to be one, before millions of them fill memory."""

    whole: Any = None
    entries: list[_Stamp] = []
    inherited: list[_Stamp] = []


def read_export(file: bytes | bytearray, charset: str | None = None) -> EncodedExport:
    """As we wrote it, an export takes little memory beyond `file`, of which its parts are views."""
    try:
        return _read_as_written(file)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        if len(file) > MAX_RESAVED_BYTES:
            raise unsound("", _UNREADABLE) from None
    if _containers(file) > MAX_CONTAINERS:
        raise OVER_LIMIT(setting="objects and arrays in one body", limit=MAX_CONTAINERS)
    # Like any other input it may have been saved in another encoding, and if it is faulty it is told where.
    content = read_json(bytes(file), MAX_DEPTH, charset=charset)
    _require_whole(content.get("whole") if isinstance(content, dict) else None)
    try:
        return _read_as_written(msgspec.json.encode(read_as(ExportInput, content)))
    except msgspec.MsgspecError:
        raise unsound("entries", Text("they are not a journal's", "ジャーナルの形式ではありません")) from None


def _read_as_written(file: bytes | bytearray) -> EncodedExport:
    _require_whole(msgspec.json.decode(file, type=_Outline).whole)
    return msgspec.json.decode(file, type=EncodedExport)


def _require_whole(whole: object) -> None:
    if whole is False:
        problem = Text(
            "it is one seat's export. Export the session again once it is closed",
            "ひとつの席のエクスポートです。セッションの終了後に、もう一度書き出してください",
        )
        raise unsound("whole", problem)


def _containers(encoded: bytes | bytearray) -> int:
    return encoded.count(b"[") + encoded.count(b"{")


def decoded(part: Raw) -> Any:
    """One part of an export as plain data."""
    encoded = bytes(part)
    if len(encoded) > MAX_CONTAINERS and _containers(encoded) > MAX_CONTAINERS:
        raise ValueError(f"a part has over {MAX_CONTAINERS} objects and arrays")
    return msgspec.json.decode(encoded)


def works_named_in(entry: bytes) -> set[str]:
    """Whatever in a stored entry looks like a work's id."""
    return {found.decode() for found in re.findall(rb'"([0-9a-f]{32})"', entry)}


def unsound(field: str, problem: Text) -> Refused:
    return refusals.BAD_EXPORT(problem=problem).at((field, problem))
