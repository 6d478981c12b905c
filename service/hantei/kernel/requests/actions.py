"""The action list. Every "may I?" in it is answered by the `check` that guards the command itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import methodcaller
from typing import Any

from msgspec import UNSET, Struct, UnsetType, to_builtins
from msgspec.structs import replace

from hantei.kernel import refusals
from hantei.kernel.records.model import CharacterId, Model, StepId, camel, kebab
from hantei.kernel.records.reason import Refusal, Refused
from hantei.kernel.records.text import Language
from hantei.kernel.requests.command import Command
from hantei.kernel.requests.offer import Barred, CachedCheck, ChoiceKind, Offer, Option, Pick
from hantei.kernel.state.table import Status
from hantei.kernel.view import View

AnyCommand = Command[Any, Any]


class Choice(Model):
    """A field that the seat chooses."""

    field: str
    """The field's name in the command's input."""
    kind: ChoiceKind
    """How the field is filled."""
    min: int | None
    """The least number, or the fewest options."""
    max: int | None
    """The greatest number, or the most options."""
    options: list[Option]
    """The values to choose from, barred ones included."""
    budget: int | UnsetType | None = UNSET
    """Where options have a `cost`, what the chosen ones may cost in all."""


class Action(Model):
    """A command as one seat could send it now, for one character and step."""

    command: str
    """The command's name in its REST path."""
    mutation: str
    """The command's GraphQL mutation."""
    label: str
    """The command in words."""
    character: CharacterId | None
    step: StepId | None
    aside: bool
    """True of notes, cancels, corrections and the like, which do not move the game on."""
    allowed: bool
    """Whether the seat may do it now."""
    refusal: Refusal | None
    """Why it cannot be sent now; null if it is allowed."""
    choices: list[Choice]
    """The fields to choose, each judged with the example's other fields as they stand."""
    example: Any
    """For an allowed action, an input that is accepted as it stands."""


class CheckedOffer(Struct):
    """An offer after `check` has judged it."""

    command: type[AnyCommand]
    refused: Refused | None
    example: AnyCommand | None = None
    picks: tuple[Pick, ...] = ()
    character: str | None = None
    barred: Sequence[list[Refused]] = ()
    """If it is refused, why each option of each pick is."""

    @property
    def step(self) -> str | None:
        return getattr(self.example, "step", None)


def refusal_of(command: AnyCommand, view: View) -> Refused | None:
    """Why this seat may not send this command, if anything."""
    if view.me.role not in command.roles:
        return refusals.ROLE_NOT_ALLOWED(role=view.me.role)
    if view.table.status is Status.CLOSED and not command.after_closing:
        return refusals.SESSION_CLOSED()
    refused = _caught(command.check, view)
    if refused and refused.reason is refusals.UNKNOWN_CHARACTER:
        hidden = (each for each in view.hidden_cast() if each.id == refused.values["id"])
        return next((refusals.STILL_HIDDEN(name=each.name) for each in hidden), refused)
    return refused


def checked_offers(command: type[AnyCommand], view: View) -> list[CheckedOffer]:
    """What one command holds out to a seat: nothing if it is for other roles, else at least a reason."""
    if view.me.role not in command.roles:
        return []
    if view.table.status is Status.CLOSED:
        return [CheckedOffer(command, refusals.SESSION_CLOSED())]
    try:
        offers = list(command.ready(view))
    except Refused as refused:
        return [CheckedOffer(command, refused.with_traceback(None))]
    return [_judge(command, offer, view) for offer in offers] or [CheckedOffer(command, refusals.NOT_NOW())]


def variations(example: AnyCommand, pick: Pick) -> Iterator[AnyCommand]:
    """The example with each of a pick's options in turn, or with each end of its range."""
    values = [value for value, _ in pick.options]
    if pick.kind is ChoiceKind.NUMBER:
        values = [pick.least, pick.most]
    elif pick.kind is ChoiceKind.SOME:
        company = max((pick.least or 0) - 1, 0)
        chosen = list(getattr(example, pick.field) or ())
        values = [_with_company(value, chosen, company) for value in values]
    field = pick.field
    return (replace(example, **{field: value}) for value in values)


def as_input(command: AnyCommand) -> dict[str, Any]:
    """A command as its sender would write it, less the fields that say nothing."""
    written: dict[str, Any] = to_builtins(command)
    for name in _null_by_default(type(command)):
        if written[name] is None:
            del written[name]
    if not command.real_dice:
        del written["realDice"]
    return written


def as_action(offer: CheckedOffer, view: View, prefix: str, language: Language) -> Action:
    command, example, refused = offer.command, offer.example, offer.refused
    refusal = refused.told(language) if refused else None
    if refusal:
        choices = _barred_choices(offer, refusal, language)
    else:
        choices = [
            choice_of(pick, _options(example, pick, view, language)) for pick in offer.picks if example
        ]
    return Action(
        command=_path_name(command),
        mutation=prefix + command.__name__,
        label=command.label[language],
        character=offer.character,
        step=offer.step,
        aside=command.aside,
        allowed=refused is None,
        refusal=refusal,
        choices=choices,
        example=as_input(example) if example and not refused else None,
    )


@cache
def _path_name(command: Any) -> str:
    return kebab(command.__name__)


@cache
def _null_by_default(command: Any) -> list[str]:
    defaults = zip(
        reversed(command.__struct_encode_fields__), reversed(command.__struct_defaults__), strict=False
    )
    return [name for name, default in defaults if default is None]


def _with_company(value: object, chosen: list[object], company: int) -> list[object]:
    others = chosen[: company + 1]
    if value in others:
        others.remove(value)
    return [value, *others[:company]]


def _judge(command: type[AnyCommand], offer: Offer[AnyCommand] | Barred, view: View) -> CheckedOffer:
    if isinstance(offer, Barred):
        return CheckedOffer(command, offer.refused, character=offer.character)
    example = offer.example
    refused = _caught(example.check, view)
    if not refused:
        return CheckedOffer(command, None, example, offer.picks, offer.character)
    barred: list[list[Refused]] = [[] for _ in offer.picks]
    for pick, reasons in zip(offer.picks, barred, strict=True):
        if not _turns_on(example, pick.field, view):
            reasons += [refused] * len(pick.options)
            continue
        for other in variations(example, pick):
            if not (reason := _caught(other.check, view)):
                return CheckedOffer(command, None, other, offer.picks, offer.character)
            reasons.append(reason)
    return CheckedOffer(command, refused, example, offer.picks, offer.character, barred)


def choice_of(pick: Pick, options: list[Option]) -> Choice:
    return Choice(camel(pick.field), pick.kind, pick.least, pick.most, options, pick.budget)


def _barred_choices(offer: CheckedOffer, refusal: Refusal, language: Language) -> list[Choice]:
    choices = []
    for pick, reasons in zip(offer.picks, offer.barred, strict=True):
        options = [
            option.barred(refusal if why is offer.refused else why.told(language))
            for option, why in zip(pick.listed(language), reasons, strict=False)
        ]
        choices.append(choice_of(pick, options))
    return choices


def _options(example: AnyCommand, pick: Pick, view: View, language: Language) -> list[Option]:
    """An accepted example's options. A full table has thousands, so `check` is run as seldom as can be."""
    if not pick.options:
        return []
    check = example.option_check(view, pick.field)
    if isinstance(check, CachedCheck):
        return _cached_verdicts(pick, check, language).copy()
    if check:
        return _verdicts(pick, check, [value for value, _ in pick.options], language)
    if _turns_on(example, pick.field, view):
        return _verdicts(pick, methodcaller("check", view), variations(example, pick), language)
    return pick.listed(language)


@lru_cache(maxsize=1024)
def _cached_verdicts(pick: Pick, check: CachedCheck, language: Language) -> list[Option]:
    return _verdicts(pick, check, [value for value, _ in pick.options], language)


def _verdicts(
    pick: Pick, check: Callable[[Any], object], trials: Iterable[Any], language: Language
) -> list[Option]:
    options = pick.listed(language)
    for place, trial in enumerate(trials):
        try:
            check(trial)
        except Refused as refused:
            options[place] = options[place].barred(refused.told(language))
    return options


def _turns_on(example: AnyCommand, field: str, view: View) -> bool:
    """Whether `check` reads a field. If it reaches its verdict with the field gone, no value can alter it."""
    blank = replace(example)
    try:
        delattr(blank, field)
        _caught(blank.check, view)
    except AttributeError:
        return True
    return False


def _caught(check: Callable[[Any], object], argument: object) -> Refused | None:
    try:
        check(argument)
    except Refused as refused:
        refused.__traceback__ = None
        return refused
    return None
