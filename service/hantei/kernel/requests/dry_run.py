"""An action as it stands with some of its fields filled in. Like the action list, it sees only the view."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from hantei.kernel.records.model import camel
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Language
from hantei.kernel.requests.actions import (
    Action,
    AnyCommand,
    CheckedOffer,
    as_action,
    checked_offers,
    choice_of,
    refusal_of,
    variations,
)
from hantei.kernel.requests.offer import Option, Pick
from hantei.kernel.view import View

Complete = Callable[[AnyCommand | None], AnyCommand]
"""Lays the fields that were given over an example, if there is one, and reads the result as a command."""


def completed(
    command: type[AnyCommand], view: View, character: object, step: object, complete: Complete
) -> CheckedOffer:
    """The listed action for this character and step, with the given fields in its example. It is unjudged."""
    offers = checked_offers(command, view)
    meant = [each for each in offers if character in (None, each.character) and step in (None, each.step)]
    offer = min(meant, key=lambda each: each.refused is not None, default=CheckedOffer(command, None))
    try:
        example = complete(offer.example)
    except Refused:
        # With no example to complete them, the fields need not be whole. Why there is none says more.
        barred = next((each for each in (*meant, *offers) if each.example is None), None)
        if offer.example is None and barred and barred.character in (None, character or barred.character):
            return barred
        raise
    return CheckedOffer(
        command, None, example, offer.picks, offer.character or getattr(example, "character", None)
    )


def judged(
    offer: CheckedOffer, given: Collection[str], view: View, prefix: str, language: Language
) -> Action:
    """Its verdict, and that of each option with the other fields as they now stand."""
    if offer.example is None:
        return as_action(offer, view, prefix, language)
    example = offer.example
    if refused := refusal_of(example, view):
        free = (pick for pick in offer.picks if camel(pick.field) not in given)
        others = (other for pick in free for other in variations(example, pick))
        if accepted := next((other for other in others if not refusal_of(other, view)), None):
            example, refused = accepted, None
    action = as_action(replace(offer, example=example, refused=refused, picks=()), view, prefix, language)
    action.choices = [choice_of(pick, _options(example, pick, view, language)) for pick in offer.picks]
    return action


def _options(example: AnyCommand, pick: Pick, view: View, language: Language) -> list[Option]:
    verdicts = (refusal_of(variation, view) for variation in variations(example, pick))
    return [
        option.barred(refused.told(language)) if refused else option
        for option, refused in zip(pick.listed(language), verdicts, strict=False)
    ]
