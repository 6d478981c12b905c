"""Statuses, hidden characters and character files in random play."""

from random import Random
from typing import Any, get_args, get_type_hints

from msgspec import to_builtins
from msgspec.structs import replace

from hantei.conformance.invariants import play_soundly, require
from hantei.engine.match import AnyMatch, Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel.casting.files import write_one
from hantei.kernel.casting.importing import CharacterImport
from hantei.kernel.casting.staging import Staging
from hantei.kernel.records.reason import Refused
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.state.seats import GM_SEAT
from hantei.kernel.statuses.commands import AddStatus
from hantei.kernel.statuses.status import BaseStatus, StatusAudience
from hantei.kernel.view import View


def prepared(command: AnyCommand, view: View, rng: Random) -> AnyCommand:
    """Varies the fields that the kernel gives these commands, which no choice of an action does."""
    if isinstance(command, AddStatus):
        return replace(command, status=_random_status(type(command.status), rng))
    if isinstance(command, CharacterImport) and view.cast() and rng.random() < 0.5:
        try:
            file = write_one(command.file_type, view, rng.choice(view.cast()).id)
            command = replace(command, file=to_builtins(file))
        except Refused:
            pass
    if isinstance(command, Staging) and view.me.is_gm and rng.random() < 0.5:
        return replace(command, hidden=True, seat=None)
    return command


def characters_travel(match: AnyMatch, rng: Random) -> None:
    """A character's file is taken by a new table with the same options, which then writes the same file."""
    ruleset, cast = match.ruleset, match.game.cast()
    if not (ruleset.character_file and cast):
        return
    try:
        file = match.character_file(GM_SEAT, rng.choice(cast).id)
    except Refused:
        return
    opening = Opening(getattr(match.game, "options", None))
    table = Timeline(Match.open(ruleset, opening, match.state.chance.secret)[0])
    importing: Any = next(each for each in ruleset.commands.values() if issubclass(each, CharacterImport))
    play_soundly(table, GM_SEAT, importing(to_builtins(file)))
    again = table.match.character_file(GM_SEAT, table.match.game.cast()[0].id)
    require(again == file, f"{file!r} was imported as {again!r}")


def _random_status(kind: type[BaseStatus], rng: Random) -> BaseStatus:
    types = get_type_hints(kind)
    effects, modifier = list(get_args(types["effects"])[0]), get_args(types["modifiers"])[0]
    figures = list(get_type_hints(modifier)["figure"])
    return kind(
        rng.choice(["Sleep", "Poison", "Blessing"]),
        duration=rng.choice([1, 1, 2, 3]),
        unit=rng.choice(list(types["unit"])),
        effects=rng.sample(effects, rng.randint(0, 1)),
        modifiers=[modifier(figure, rng.randint(-3, 3)) for figure in rng.sample(figures, rng.randint(0, 1))],
        audience=rng.choice(list(StatusAudience)),
    )
