"""Reads scenario files, and finds each mistake that can be found without playing."""

import json
import tomllib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from hantei import registry
from hantei.kernel.inputs import decode_text
from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.testing.scenarios.format import FileSpec, ScenarioSpec, StepSpec, Table

Setups = dict[str, tuple[Path, list[Table]]]
"""A folder's lists of steps by name, each with the file that it is in."""


class ScenarioError(ValueError):
    """A scenario file cannot be read. The message names the file and the place."""


@dataclass(frozen=True)
class Step:
    place: str
    spec: StepSpec
    upload: Any
    """The content of the file that it uploads."""


@dataclass(frozen=True)
class Scenario:
    """One `[[scenario]]` of a file, ready for `play_scenario`."""

    file: Path
    name: str
    rules: list[str]
    ruleset: AnyRuleset = field(repr=False)
    spec: ScenarioSpec = field(repr=False)
    """With the content of the state's file, if it names one."""
    uploads: list[Any] = field(repr=False)
    steps: list[Step] = field(repr=False)
    """Those of its set-ups, and then its own."""

    def __str__(self) -> str:
        return f"{self.ruleset.id}/{self.file.stem}: {self.name}"


def load_scenarios(path: str | PathLike[str], ruleset: str | AnyRuleset | None = None) -> list[Scenario]:
    """The scenarios in a TOML file, or in all those under a folder.

    A file that names no ruleset is played with `ruleset`, or else with the one that its folder is named for.
    """
    __tracebackhide__ = True
    path = Path(path).absolute()
    files = sorted(path.rglob("*.toml")) if path.is_dir() else [path]
    try:
        contents = {file: _read(file) for file in files}
        setups = {folder: _setups_in(folder) for folder in {file.parent for file in files}}
        scenarios = [
            scenario
            for file, content in contents.items()
            for scenario in _scenarios_in(file, content, setups[file.parent], ruleset)
        ]
    except ScenarioError as error:
        raise ScenarioError(str(error)) from None
    if not scenarios:
        raise ScenarioError(f"{path}: no [[scenario]] is there")
    return scenarios


@contextmanager
def _at(place: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScenarioError(f"{place}: {error.strerror}") from error
    except (ValueError, Refused) as error:
        raise ScenarioError(f"{place}: {error}") from error


def _toml(file: Path) -> Any:
    return msgspec.to_builtins(tomllib.loads(decode_text(file.read_bytes())))  # Dates become text.


def _json(folder: Path, name: str) -> Any:
    with _at(name):
        return json.loads(decode_text((folder / name).read_bytes()))


def _read(file: Path) -> FileSpec:
    with _at(file):
        return msgspec.convert(_toml(file), FileSpec)


def _setups_in(folder: Path) -> Setups:
    setups: Setups = {}
    for file in sorted(folder.glob("*.toml")):
        with _at(file):
            content = msgspec.convert({"setups": _toml(file).get("setups", {})}, FileSpec)
            for name, steps in content.setups.items():
                if name in setups:
                    raise ValueError(f'the set-up "{name}" is also in {setups[name][0].name}')
                setups[name] = file, steps
    return setups


def _scenarios_in(
    file: Path, content: FileSpec, setups: Setups, default: str | AnyRuleset | None
) -> Iterator[Scenario]:
    for number, table in enumerate(content.scenario, 1):
        with _at(file):
            ruleset = _ruleset_of(file, content.ruleset, default)
        with _at(f'{file}: scenario "{table["name"]}"' if "name" in table else f"{file}: scenario {number}"):
            scenario = _scenario(file, msgspec.convert(table, ScenarioSpec), setups, ruleset)
        yield scenario


def _ruleset_of(file: Path, named: str | None, default: str | AnyRuleset | None) -> AnyRuleset:
    if default and named in (None, getattr(default, "id", default)):
        return registry.resolve(default)
    if not named and file.parent.name not in registry.load():
        raise ValueError(f'begin it with ruleset = "…". Installed: {", ".join(registry.load())}')
    return registry.resolve(named or file.parent.name)


def _scenario(file: Path, spec: ScenarioSpec, setups: Setups, ruleset: AnyRuleset) -> Scenario:
    folder = file.parent
    names = [spec.setup] if isinstance(spec.setup, str) else spec.setup
    _require_known("set-up", names, setups)
    _require_known("rule", spec.rules, ruleset.rules)
    lists = [(f' of set-up "{name}" in {setups[name][0].name}', setups[name][1]) for name in names]
    steps = [
        _step(f"step {number}{source}", table, folder, ruleset)
        for source, tables in [*lists, ("", spec.steps)]
        for number, table in enumerate(tables, 1)
    ]
    if not ruleset.shelf and (spec.uploads or any(step.spec.upload for step in steps)):
        raise ValueError(f"{ruleset.id} takes no uploads")
    if isinstance(spec.state, str):
        spec.state = _json(folder, spec.state)
    elif spec.state:
        spec.state = _with_nulls(spec.state)
    uploads = [_json(folder, name) for name in spec.uploads]
    return Scenario(file, spec.name, spec.rules, ruleset, spec, uploads, steps)


def _step(place: str, table: Table, folder: Path, ruleset: AnyRuleset) -> Step:
    with _at(place):
        spec = msgspec.convert(_with_nulls(table), StepSpec)
        _require_known("command", filter(None, [spec.command]), ruleset.commands)
        _require_known("command", [action["command"] for action in spec.actions], ruleset.commands)
        _require_known("query", filter(None, [spec.query]), ruleset.queries | ruleset.session_queries)
        _require_known("event", spec.no_events, ruleset.events)
        _require_known("event", [each["type"] for each in spec.events if "type" in each], ruleset.events)
        sent = spec.command or spec.query or spec.upload
        return Step(f"{place} ({sent})" if sent else place, spec, spec.upload and _json(folder, spec.upload))


def _with_nulls(value: Any) -> Any:
    """TOML has no null, and "@null" stands for it."""
    match value:
        case dict():
            return {key: _with_nulls(item) for key, item in value.items()}
        case list():
            return [_with_nulls(item) for item in value]
    return None if value == "@null" else value


def _require_known(kind: str, names: Iterable[object], known: Collection[str]) -> None:
    for name in map(str, names):
        if name not in known:
            nearest = "".join(f'; did you mean "{each}"?' for each in get_close_matches(name, known, n=1))
            raise ValueError(f'there is no {kind} "{name}"{nearest}')
