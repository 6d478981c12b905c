"""The installed rulesets. Each, built in or not, is an entry point that names a `Ruleset`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Final

import msgspec

from hantei.dice import refusals as dice_refusals
from hantei.dice import systems as dice_systems
from hantei.dice import table as dice_table
from hantei.dice.playtest import with_chat_rolls
from hantei.engine.log import event_decoder
from hantei.engine.refusals import UNKNOWN_RULESET
from hantei.kernel.ruleset import AnyRuleset, Ruleset

GROUP: Final = "hantei.rulesets"
RESERVED_IDS: Final = frozenset({"dice", "joins", "rulesets", "sessions", "webhooks"})
"""What follows `/api/v1/` in routes that are no ruleset's."""
RESERVED_COMMANDS: Final = frozenset({"backup", "restore", "schema", "serve", "simulate", "verify", "worker"})


class PluginError(ValueError):
    """A ruleset cannot be used. The message names it."""


@cache
def load(*only: str) -> dict[str, AnyRuleset]:
    """Every installed ruleset, or only those with these ids, by id in the order of their listing."""
    points = sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value))
    # Where entry points are named after their rulesets, a broken one that is not wanted is not even imported.
    named = [point for point in points if point.name.replace("_", "-") in only]
    if only and {point.name.replace("_", "-") for point in named} == set(only):
        points = named
    found = [(point, _imported(point)) for point in points]
    installed = [ruleset.id for _, ruleset in found]
    if missing := [wanted for wanted in only if wanted not in installed]:
        raise PluginError(f"No ruleset {missing[0]!r} is installed. There are: {', '.join(installed)}.")
    found = [(point, ruleset) for point, ruleset in found if ruleset.id in (only or installed)]
    _refuse_duplicates(found)
    ordered = sorted((ruleset for _, ruleset in found), key=lambda ruleset: (ruleset.order, ruleset.id))
    return {ruleset.id: _prepared(ruleset) for ruleset in ordered}


def resolve(ruleset: str | AnyRuleset) -> AnyRuleset:
    """An installed ruleset by its id; or a `Ruleset` that need not be installed, made ready like one."""
    installed = load()
    if not isinstance(ruleset, str):
        _check(with_chat_dice(ruleset))
        return _prepared(ruleset)
    if ruleset not in installed:
        raise UNKNOWN_RULESET(id=ruleset[:64], known=", ".join(installed))
    return installed[ruleset]


@cache
def with_chat_dice(ruleset: AnyRuleset) -> AnyRuleset:
    """The ruleset with the commands `roll` and `reveal-roll`, which every table has."""
    if dice_table in ruleset.chapters:
        return ruleset
    chapters = (*ruleset.chapters, dice_table, dice_refusals)
    return replace(ruleset, chapters=chapters, playtest=with_chat_rolls(ruleset.playtest))


def _prepared(ruleset: AnyRuleset) -> AnyRuleset:
    dice_systems.register(ruleset.dice_systems)
    return with_chat_dice(ruleset)


def _imported(point: EntryPoint) -> AnyRuleset:
    try:
        ruleset = point.load()
        if not isinstance(ruleset, Ruleset):
            raise TypeError(f"it names a {type(ruleset).__name__}, and not a hantei.kernel.Ruleset")
        _check(with_chat_dice(ruleset))
    except (Exception, SystemExit) as error:
        raise PluginError(
            f"The plug-in {_described(point)} is broken: {type(error).__name__}: {error}"
        ) from error
    return ruleset


@cache
def _check(ruleset: AnyRuleset) -> None:
    """Do now whatever could otherwise fail in the middle of a game."""
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,63}", ruleset.id) or ruleset.id in RESERVED_IDS:
        raise ValueError(f"its id {ruleset.id!r} must be like 'my-game', and none of {sorted(RESERVED_IDS)}")
    if not re.fullmatch(r"[a-z][A-Za-z0-9]*", ruleset.prefix):
        raise ValueError(f"its prefix {ruleset.prefix!r} must be like 'myGame'")
    if taken := RESERVED_COMMANDS.intersection(command.name or "" for command in ruleset.cli_commands):
        raise ValueError(f"`hantei {min(taken)}` is one of Hantei's own commands")
    for system in ruleset.dice_systems:
        if not isinstance(system, dice_systems.DiceSystem) or system.id == dice_systems.DICE_BOT.id:
            raise TypeError("each of its dice systems must be a hantei.dice.DiceSystem with an id of its own")
    for part in ("rules", "journalled", "queries", "session_queries"):
        getattr(ruleset, part)
    event_decoder(ruleset)
    msgspec.json.Decoder(ruleset.stored_game)


def _refuse_duplicates(found: Iterable[tuple[EntryPoint, AnyRuleset]]) -> None:
    owners: dict[str, EntryPoint] = {}
    for point, ruleset in found:
        for name in _names_of(ruleset):
            if (owner := owners.setdefault(name, point)) is not point:
                raise PluginError(
                    f"Two plug-ins have the {name}: {_described(owner)} and {_described(point)}."
                )


def _names_of(ruleset: AnyRuleset) -> Iterator[str]:
    yield f"ruleset id {ruleset.id!r}"
    yield f"prefix {ruleset.prefix!r}"
    yield f"package {ruleset.package!r}"
    yield from (f"dice system {system.id!r}" for system in ruleset.dice_systems)
    yield from (f"command `hantei {command.name}`" for command in ruleset.cli_commands)


def _described(point: EntryPoint) -> str:
    source = f", from {point.dist.name} {point.dist.version}" if point.dist else ""
    return f"{point.name} ({point.value}{source})"


if TYPE_CHECKING:
    RULESETS: dict[str, AnyRuleset]
else:

    def __getattr__(name: str) -> object:
        """`RULESETS` is `load()`. Merely importing this module loads no plug-in."""
        if name != "RULESETS":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return load()
