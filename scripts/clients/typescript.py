"""The contract as TypeScript, one line for each type."""

import json
from collections.abc import Iterable, Iterator

from .contract import NOTICE, Contract, Game, Module, Request, Type

SCALARS = {
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "str": "string",
    "Any": "unknown",
    "None": "null",
}


def files(contract: Contract) -> dict[str, str]:
    modules = {f"{game.id}.ts": _game(game, contract.imports_of(game)) for game in contract.games.values()}
    modules |= {"shared.ts": _declarations(contract.shared), "index.ts": _index(contract)}
    return {name: "\n".join([f"// {NOTICE}", *lines, ""]) for name, lines in modules.items()}


def _index(contract: Contract) -> Iterator[str]:
    games = contract.games.values()
    yield from (f'import type {{ {game.prefix}Types }} from "./{game.id}.js";' for game in games)
    yield from (f'export type * from "./{name}.js";' for name in ("shared", *contract.games))
    yield "export interface Games {"
    yield from (f'  "{game.id}": {game.prefix}Types;' for game in games)
    yield "}"


def _game(game: Game, imports: list[str]) -> Iterator[str]:
    yield f'import type {{ {", ".join(imports)} }} from "./shared.js";'
    yield from _declarations(game)
    yield f"export type {game.prefix}Event = {' | '.join(game.events)};"
    yield f"export interface {game.prefix}Types {{"
    yield f"  view: {game.view};"
    yield f"  event: {game.prefix}Event;"
    yield f"  creation: {game.creation};"
    yield f"  characterFile: {game.character_file or 'never'};"
    yield from ("  commands: {", *(f'    "{each.name}": {each.input};' for each in game.commands), "  };")
    yield from ("  queries: {", *_queries(game.queries), "  };")
    yield from ("  sessionQueries: {", *_queries(game.session_queries), "  };")
    yield "}"


def _queries(queries: Iterable[Request]) -> Iterator[str]:
    return (f'    "{each.name}": {{ input: {each.input}; result: {each.result} }};' for each in queries)


def _declarations(module: Module) -> Iterator[str]:
    for name, values in sorted(module.enums.items()):
        # `string & {}` takes any string, and yet an editor still offers the known ones.
        yield f"export type {name} = {' | '.join(map(json.dumps, values))} | (string & {{}});"
    for name, record in sorted(module.records.items()):
        head = f"{name}<{', '.join(record.parameters)}>" if record.parameters else name
        head += f" extends {record.base}" if record.base else ""
        body = "; ".join(f"{p.name}{'' if p.required else '?'}: {_type(p.type)}" for p in record.properties)
        if body or record.base:
            yield f"export interface {head} {{ {body} }}"
        else:
            yield f"export type {name} = Record<string, never>;"


def _type(given: Type) -> str:
    match given.name:
        case "literal":
            return json.dumps(given.parts[0].name)
        case "union":
            return " | ".join(map(_type, given.parts))
        case "list":
            item = _type(given.parts[0])
            return f"({item})[]" if " " in item else f"{item}[]"
        case "dict":
            return f"Record<string, {_type(given.parts[0])}>"
    return SCALARS.get(given.name, given.name)
