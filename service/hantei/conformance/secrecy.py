"""Two tables that differ only in what a seat may not know must look the same to that seat."""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from hantei.conformance.invariants import require
from hantei.engine.bots import Player
from hantei.engine.match import AnyMatch, Move
from hantei.engine.timeline import AnyTimeline
from hantei.kernel.records.reason import Refused
from hantei.kernel.requests.actions import AnyCommand, refusal_of
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import GM_SEAT, BotLevel, includes
from hantei.kernel.statuses.status import BaseStatus


def scrambled(table: AnyTimeline, seat: str, rng: Random) -> AnyMatch:
    twin = table.match
    _scramble_preparations(twin.game, seat, rng)
    if scramble := twin.ruleset.playtest.scramble:
        scramble(twin.game, twin.state.seat(seat), rng)
    return twin


def _scramble_preparations(game: Game, seat: str, rng: Random) -> None:
    """The secrets that the kernel keeps for any game: hidden characters, and secret statuses."""
    if seat != GM_SEAT:
        game.hidden_cast().clear()
    bearers: list[Any] = [each for each in game.cast() if hasattr(each, "statuses")]
    for bearer in bearers:
        for status in [each for each in bearer.statuses if isinstance(each, BaseStatus)]:
            if not status.is_known_to(seat, bearer):
                place = bearer.statuses.index(status)
                other = replace(status, name=f"Other {place}", duration=rng.choice([None, 1, 2]))
                bearer.statuses[place : place + 1] = [other] if status.shows_in_play else []


def secrets_do_not_show(match: AnyMatch, twin: AnyMatch, seat: str) -> None:
    for what, read in (("view", _view), ("queries", _answers)):
        seen, in_twin = read(match, seat), read(twin, seat)
        require(seen == in_twin, f"{seat}'s {what} turns on a secret: {_difference(seen, in_twin)}")


def bots_cannot_peek(match: AnyMatch, twin: AnyMatch, seat: str, level: BotLevel) -> None:
    advised, in_twin = (
        msgspec.json.encode(Player(each, seat, level).suggestions("en")) for each in (match, twin)
    )
    require(advised == in_twin, f"{seat}'s {level} bot turns on a secret: {_difference(advised, in_twin)}")


def learning_is_declared(match: AnyMatch, twin: AnyMatch, seat: str, actor: str, command: AnyCommand) -> None:
    """A command that draws nothing and does not call `table.reveal()` must teach the seat nothing."""
    if command.steps_back() or refusal_of(command, twin.view(actor)):
        return
    move, twin_move = match.play(actor, command), twin.play(actor, command)
    if match.state.may_take_back == twin.state.may_take_back == actor:
        seen, in_twin = (_told(move, seat) + _view(match, seat)), (_told(twin_move, seat) + _view(twin, seat))
        difference = _difference(seen, in_twin)
        require(seen == in_twin, f"{command!r} shows {seat} a secret without table.reveal(): {difference}")


def views_differ(match: AnyMatch, twin: AnyMatch, seat: str) -> str | None:
    """Where a seat's views of the two first differ, if they do."""
    seen, in_twin = _view(match, seat), _view(twin, seat)
    return None if seen == in_twin else _difference(seen, in_twin)


def _view(match: AnyMatch, seat: str) -> bytes:
    # Actions and refusals are computed from the view alone, so an equal view makes them equal.
    return msgspec.json.encode(match.view(seat))


def _answers(match: AnyMatch, seat: str) -> bytes:
    answers: list[object] = []
    for query in match.ruleset.session_queries.values():
        for example in list(query.examples(match.view(seat)))[:1]:
            try:
                answers.append(match.ask(seat, example))
            except Refused as refused:
                answers.append(refused.told("en"))
    return msgspec.json.encode(answers)


def _told(move: Move, seat: str) -> bytes:
    return msgspec.json.encode([(told.rule, told.event) for told in move.events if includes(told.to, seat)])


def _difference(one: bytes, other: bytes) -> str:
    at = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    around = slice(max(at - 80, 0), at + 40)
    return f"…{one[around].decode(errors='ignore')}… against …{other[around].decode(errors='ignore')}…"
