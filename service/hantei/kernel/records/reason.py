"""How Hantei says no: a stable code, the rule behind it, and a sentence in the caller's language."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from typing import Final

from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Language, Text


class Grounds(IntEnum):
    """What kind of no it is, numbered as HTTP numbers it."""

    UNREADABLE = 400
    UNIDENTIFIED = 401
    FORBIDDEN = 403
    NOT_FOUND = 404
    WRONG_METHOD = 405
    RULES = 409
    STALE = 412
    TOO_LARGE = 413
    UNSUPPORTED = 415
    MALFORMED = 422
    TOO_OFTEN = 429
    BROKEN = 500
    UNAVAILABLE = 503


_PASSING: Final = frozenset({Grounds.TOO_OFTEN, Grounds.UNAVAILABLE})


class FieldError(Model):
    """One fault in an input."""

    field: str
    """Where the fault is, such as `skills[2].level`; empty for the input as a whole."""
    message: str
    """What is wrong there."""


class Refusal(Model):
    """Why something was not done, or would not be. With a status below 500, nothing has changed.

    From 500 up a change may have been made: retry with the same idempotency key, and it happens once.
    """

    code: str
    """A stable name for the cause. Later releases add codes."""
    rule: str | None
    """The id of the rule that refuses, if a rule does."""
    detail: str
    """The cause in the caller's language."""
    status: int
    """The HTTP status that REST gives this refusal."""
    retryable: bool
    """Whether the same request may succeed later."""
    errors: list[FieldError]
    """The faults in a malformed input."""


@dataclass(frozen=True)
class Reason:
    """One cause for refusing. Call it with its sentence's values to get the exception to raise."""

    code: str
    rule: str | None = None
    _: KW_ONLY
    en: str
    ja: str
    grounds: Grounds = Grounds.RULES
    out_of_turn: bool = False
    """True if it means that someone else is to act first, whom `waitingFor` must then list."""

    def __call__(self, **values: object) -> "Refused":
        return Refused(self, values)


class Refused(Exception):
    """A reason, with the particulars of one occasion."""

    faults: Sequence[tuple[str, str | Text]] = ()

    def __init__(self, reason: Reason, values: dict[str, object]) -> None:
        self.args = (reason.code,)
        self.reason = reason
        self.values = values

    def at(self, *faults: tuple[str, str | Text]) -> "Refused":
        """Name each faulty place in the input, with what is wrong there."""
        self.faults = faults
        return self

    def told(self, language: Language) -> Refusal:
        reason, faults = self.reason, self.faults
        words = self.values.copy()
        for name, value in words.items():
            if type(value) is Text:
                words[name] = value[language]
        return Refusal(
            code=reason.code,
            rule=reason.rule,
            detail=(reason.ja if language == "ja" else reason.en).format_map(words),
            status=int(reason.grounds),
            retryable=reason.grounds in _PASSING,
            errors=[FieldError(field, Text.of(text)[language]) for field, text in faults] if faults else [],
        )

    def __str__(self) -> str:
        refusal = self.told("en")
        untold = (error for error in refusal.errors if error.message not in refusal.detail)
        return "\n".join([refusal.detail, *(f"  {error.field}: {error.message}" for error in untold)])
