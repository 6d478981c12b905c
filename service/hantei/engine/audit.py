"""Finding what is wrong with a table that did not come from our own play."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import msgspec

from hantei.engine.match import AnyMatch
from hantei.kernel.records.model import through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.state.seats import GM_SEAT
from hantei.kernel.state.shelf import using_works

Fault = tuple[str, str]
"""The part of the state, and what is wrong with it."""


def faults_of(match: AnyMatch) -> list[Fault]:
    """Every fault of the seats and the game; and if they have none, whatever keeps a seat from playing."""
    with using_works(match.works):
        found = [*_tried("seats", _seat_faults, match), *_tried("game", game_faults, match)]
        return found or list(_tried("game", _play_faults, match))


def game_faults(match: AnyMatch) -> Iterator[str]:
    game = match.game
    seats = {seat.id for seat in match.state.seats}
    yield from (f"{each.name} has no seat: {each.seat}" for each in game.cast() if each.seat not in seats)
    hidden = game.hidden_cast()
    yield from (f"{each.name} is hidden, and not the GM's" for each in hidden if each.seat != GM_SEAT)
    ids = Counter(each.id for each in (*game.cast(), *hidden, *game.steps))
    yield from (f"the id {shared} is used {count} times" for shared, count in ids.items() if count > 1)
    sound = True
    for fault in match.ruleset.playtest.audit(game):
        sound = False
        yield fault
    for step in game.steps if sound else ():  # Only a sound game's steps can say whom they wait for.
        if all(wait.optional for wait in step.awaits(game)):
            yield f"{step.id} is waiting for nobody"


def seat_number(seat_id: str) -> int:
    """3 for `seat-3`, and 0 for what is no numbered seat."""
    numbered = re.fullmatch(r"seat-([0-9]{1,9})", seat_id)
    return int(numbered[1]) if numbered else 0


def _seat_faults(match: AnyMatch) -> Iterator[str]:
    state = match.state
    ids = [seat.id for seat in state.seats]
    given = {number for each in ids if 0 < (number := seat_number(each)) <= state.counters.get("seat", 0)}
    if state.ruleset != match.ruleset.id:
        yield f"the table is one of {state.ruleset}"
    if ids != [GM_SEAT, *(f"seat-{number}" for number in sorted(given))]:
        yield "the seats must be gm, seat-1, seat-2 and so on, in that order, less any that were removed"
    if [seat.id for seat in state.seats if seat.is_gm] != [GM_SEAT]:
        yield "the seat gm, and no other, must be the GM"
    if any(roll.seat not in ids for roll in state.secret_rolls):
        yield "a secret roll has no seat"
    if state.chance.script is not None and not state.test:
        yield "only a test session has a script"


def _play_faults(match: AnyMatch) -> Iterator[str]:
    for seat in match.state.seats:
        try:
            through_json(match.view(seat.id), match.ruleset.view)
        except msgspec.ValidationError as error:
            yield f"{seat.id} would be shown what is out of bounds: {error}"
            return
        match.actions(seat.id, "en")


def _tried(part: str, find: Callable[[AnyMatch], Iterable[str]], match: AnyMatch) -> Iterator[Fault]:
    """The rules assume a sound state, so on another they may fail in any way."""
    try:
        for fault in find(match):
            yield part, fault
    except Refused as refused:
        yield part, refused.told("en").detail
    except Exception as error:
        yield part, f"it refers to something that is not there, or contradicts itself ({error!r:.200})"
