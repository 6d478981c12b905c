"""The contract as Python: TypedDicts, and for each game the signatures of its commands and queries."""

import json
import keyword
from collections.abc import Iterable, Iterator

from .contract import NOTICE, Contract, Game, Module, Property, Request, Type

HEADER = f"# {NOTICE}\n# fmt: off\n# ruff: noqa: E501, F401, I001, RUF100, UP013\n"
PRELUDE = """\
# mypy: disable-error-code="no-overload-impl, overload-overlap, override, performance-limit"
from __future__ import annotations
from typing import TYPE_CHECKING, Any, Generic, Literal, NotRequired, Protocol, TypeAlias, TypedDict, TypeVar, Unpack, overload"""  # noqa: E501
FLAVOURS = {"": "", "Async": "async "}
"""By the prefix of their classes, what precedes `def`."""
FILE_METHODS = {
    "character_file": "character: str",
    "table_file": "parameters: TableFileParameters | None = None",
}
"""A seat's methods that answer with its game's character file, and what they take."""
UNUSABLE_NAMES = {*keyword.kwlist, "bool", "dict", "float", "int", "list", "str"}
"""What a class body cannot declare, or would hide a type by declaring."""


def files(contract: Contract) -> dict[str, str]:
    modules = {
        f"{_module(game)}.py": _game(game, contract.imports_of(game)) for game in contract.games.values()
    }
    modules |= {"__init__.py": _shared(contract.shared), "_lookup.py": _lookup(contract.games.values())}
    return {name: HEADER + "\n".join([PRELUDE, *lines, ""]) for name, lines in modules.items()}


def _module(game: Game) -> str:
    return game.id.replace("-", "_")


def _shared(module: Module) -> Iterator[str]:
    yield from (f'{name} = TypeVar("{name}")' for name in ("ViewT", "EventT"))
    yield from _declarations(module)


def _lookup(games: Iterable[Game]) -> Iterator[str]:
    yield "if TYPE_CHECKING:"
    yield from (f"    from hantei_client.types import {_module(game)}" for game in games)
    yield "    from hantei_client import AsyncGame, AsyncSeat, Game, Seat"
    for flavour in FLAVOURS:
        yield f"class {flavour}GameLookup(Protocol):"
        typed = {f'Literal["{g.id}"]': f"{_module(g)}.{flavour}{g.prefix}Game" for g in games}
        for ruleset, result in (typed | {"str": f"{flavour}Game[{flavour}Seat[Any, Any]]"}).items():
            yield "    @overload"
            yield f"    def __call__(self, ruleset: {ruleset}) -> {result}: ..."


def _game(game: Game, imports: list[str]) -> Iterator[str]:
    yield "from hantei_client import AsyncGame, AsyncSeat, Game, Options, PlayOptions, Seat"
    yield f"from hantei_client.types import CommandResult, NewSession, {', '.join(imports)}"
    if game.character_file:
        yield "from hantei_client.types import TableFileParameters"
    yield from _declarations(game)
    yield f"{game.prefix}Event: TypeAlias = {' | '.join(game.events)}"
    parameters = f"[{game.view}, {game.prefix}Event]"
    yield f"{game.prefix}CommandResult: TypeAlias = CommandResult{parameters}"
    commands = [Request(c.name, c.input, c.needs_input, f"{game.prefix}CommandResult") for c in game.commands]
    yield "if TYPE_CHECKING:"
    for flavour, mark in FLAVOURS.items():
        yield f"    class {flavour}{game.prefix}Seat({flavour}Seat{parameters}):"
        yield from _overloads(f"{mark}def play(self, command", commands, "PlayOptions")
        yield from _overloads(f"{mark}def query(self, name", game.session_queries, "Options")
        for name, given in FILE_METHODS.items() if game.character_file else ():
            arguments = f"{given}, **options: Unpack[Options]"
            yield f"        {mark}def {name}(self, {arguments}) -> {game.character_file}: ..."
        yield f"    class {flavour}{game.prefix}Game({flavour}Game[{flavour}{game.prefix}Seat]):"
        arguments = f"input: {game.creation} = ..., **options: Unpack[Options]"
        yield f"        {mark}def create_session(self, {arguments}) -> NewSession: ..."
        yield from _overloads(f"{mark}def query(self, name", game.queries, "Options")
    yield "else:"
    for flavour in FLAVOURS:
        yield from (f"    {flavour}{game.prefix}{name} = {flavour}{name}" for name in ("Seat", "Game"))


def _overloads(head: str, requests: list[Request], options: str) -> Iterator[str]:
    for each in requests:
        given = f"input: {each.input}{'' if each.needs_input else ' = ...'}, **options: Unpack[{options}]"
        if len(requests) > 1:
            yield "        @overload"
        yield f'        {head}: Literal["{each.name}"], {given}) -> {each.result}: ...'


def _declarations(module: Module) -> Iterator[str]:
    for name, values in sorted(module.enums.items()):
        yield f"{name}: TypeAlias = Literal[{', '.join(map(json.dumps, values))}] | str"
    for name, record in sorted(module.records.items(), key=lambda pair: (bool(pair[1].base), pair[0])):
        bases = [record.base or "TypedDict"]
        if odd := {each.name: _annotation(each) for each in record.properties if each.name in UNUSABLE_NAMES}:
            yield f'_{name} = TypedDict("_{name}", {json.dumps(odd)})'
            bases.insert(0, f"_{name}")
        if record.parameters:
            bases.append(f"Generic[{', '.join(record.parameters)}]")
        yield f"class {name}({', '.join(bases)}):"
        plain = [
            f"    {each.name}: {_annotation(each)}" for each in record.properties if each.name not in odd
        ]
        yield from plain or ["    pass"]


def _annotation(given: Property) -> str:
    return _type(given.type) if given.required else f"NotRequired[{_type(given.type)}]"


def _type(given: Type) -> str:
    match given.name:
        case "literal":
            return f"Literal[{json.dumps(given.parts[0].name)}]"
        case "union":
            return " | ".join(map(_type, given.parts))
        case "list":
            return f"list[{_type(given.parts[0])}]"
        case "dict":
            return f"dict[str, {_type(given.parts[0])}]"
    return given.name
