"""A ruleset's rules as its `rules.toml` lists them, each with where it comes from."""

from enum import StrEnum
from importlib.resources import files

import msgspec

from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Text


class Origin(StrEnum):
    """Whose rule it is: the document's (source), the base game's (base, or unconfirmed), or our ruling."""

    source = "source"
    base = "base"
    unconfirmed = "unconfirmed"
    ruling = "ruling"


class Entry(Model):
    origin: Origin
    summary: Text
    ruling: Text | None = None
    unconfirmed: Text | None = None


def read_catalogue(package: str) -> dict[str, Entry]:
    return msgspec.toml.decode((files(package) / "rules.toml").read_bytes(), type=dict[str, Entry])
