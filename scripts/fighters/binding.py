"""Binds a sheet into a whole book, and lays the book out as a file that people can read."""

import json
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import fields, replace

from hantei.rulesets.lost_worlds.book.format import Book, as_rows
from hantei.rulesets.lost_worlds.book.instructions import Instructed
from hantei.rulesets.lost_worlds.book.numbers import ROWS, columns_of

from .pages import Scene, pages, scene

SHIPPED = Path(__file__).parents[2] / "service/hantei/rulesets/lost_worlds/book/shipped"


def bind(sheet: Book) -> Book:
    cells = {
        (row, column): int(scene(sheet.move[column], row))
        for row in ROWS
        for column in columns_of(row)
        if column in sheet.move
    }
    used = {*cells.values(), Scene.SHOT, Scene.FACING_OFF}
    every_page = pages(sheet.gear, ripostes=any(move.locked for move in sheet.moves))
    return replace(sheet, pages=[page for page in every_page if page.number in used], matrix=as_rows(cells))


def typeset(book: Book) -> str:
    """JSON with a line for each move, page, card and row."""
    parts = []
    for key, value in _plain(book).items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and isinstance(value[0], dict):
            text = (
                "[\n" + ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value) + "\n  ]"
            )
        parts.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _plain(value: Any) -> Any:
    """A record as JSON values, less the fields that are at their defaults."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if not isinstance(value, Struct):
        return to_builtins(value)
    tag = {"type": type(value).__name__} if isinstance(value, Instructed) else {}
    return tag | {
        field.encode_name: _plain(given)
        for field in fields(value)
        if (given := getattr(value, field.name)) not in (field.default, [])
    }
