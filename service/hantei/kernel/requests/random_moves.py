"""Making an action's choices at random."""

from random import Random

from msgspec.structs import replace

from hantei.kernel.requests.actions import AnyCommand, CheckedOffer, refusal_of
from hantei.kernel.requests.offer import ChoiceKind, Pick
from hantei.kernel.view import View


def vary(offer: CheckedOffer, view: View, rng: Random) -> AnyCommand:
    """The example with each choice made at random, as far as the rules allow."""
    command = offer.example
    assert command is not None
    for pick in offer.picks:
        for _ in range(3):
            varied = replace(command, **{pick.field: _value(pick, getattr(command, pick.field), rng)})
            if not refusal_of(varied, view):
                command = varied
                break
    return command


def _value(pick: Pick, present: object, rng: Random) -> object:
    values = [value for value, _ in pick.options]
    least, most = pick.least or 0, pick.most or 0
    if pick.kind is ChoiceKind.NUMBER:
        return rng.randint(least, max(least, most))
    if pick.kind is ChoiceKind.SOME:
        most = min(most, len(values))
        return rng.sample(values, rng.randint(min(least, most), most))
    return rng.choice(values) if values else present
