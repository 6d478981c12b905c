"""Reads the TOML scenarios and plays one through a driver. tests/scenarios/README.md gives the format."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tests.support.drivers import Denied
from tests.support.matching import assert_among, assert_in_order, assert_matches

SCENARIOS = Path(__file__).parent.parent / "scenarios"
SCENARIO_KEYS = {"name", "rules", "options", "demo", "seats", "spectators", "setup", "steps"}
SENDS = {"seat", "command", "query", "input", "upload", "as", "dice", "cards"}
EXPECTS = {"refusal", "result", "events", "no-events", "view", "actions"}


@dataclass
class Scenario:
    ruleset: str
    file: Path
    spec: dict
    steps: list

    def __str__(self):
        return f"{self.ruleset}/{self.file.stem}: {self.spec['name']}"


def load_scenarios():
    for folder in sorted(path for path in SCENARIOS.iterdir() if path.is_dir()):
        files = {file: tomllib.loads(file.read_text("utf-8")) for file in sorted(folder.glob("*.toml"))}
        setups = {
            name: steps for content in files.values() for name, steps in content.get("setups", {}).items()
        }
        for file, content in files.items():
            for spec in content.get("scenario", []):
                names = spec.get("setup", [])
                first = [
                    step for name in ([names] if isinstance(names, str) else names) for step in setups[name]
                ]
                yield Scenario(folder.name, file, spec, first + spec["steps"])


class Run:
    def __init__(self, scenario, ruleset, driver):
        self.scenario, self.ruleset, self.driver = scenario, ruleset, driver
        self.uploads = {}
        self.script = {
            kind: [x for step in scenario.steps for x in step.get(kind, [])] for kind in ("dice", "cards")
        }
        self.left = {kind: len(items) for kind, items in self.script.items()}

    def play(self):
        spec = self.scenario.spec
        assert set(spec) <= SCENARIO_KEYS, "unknown keys"
        assert spec["rules"], "a scenario names the rules that it asserts"
        assert set(spec["rules"]) <= set(self.ruleset.rules), "unknown rules"
        assert any(EXPECTS & set(step) for step in spec["steps"]), "a scenario asserts something"
        opening = {key: spec[key] for key in ("options", "demo") if key in spec}
        self.seats = {"gm": "gm"} | self.driver.open({**opening, "script": self.script})
        for role, key in (("PLAYER", "seats"), ("SPECTATOR", "spectators")):
            self.seats |= {name: self.driver.add_seat(name, role) for name in spec.get(key, [])}
        for number, step in enumerate(self.scenario.steps, 1):
            try:
                self._step(step)
            except AssertionError as failure:
                failure.add_note(f"in step {number} (set-up counted): {step}")
                raise

    def _step(self, step):
        assert set(step) <= SENDS | EXPECTS, "unknown keys"
        seat, driver = self.seats[step.get("seat", "gm")], self.driver
        try:
            result = self._send(step, seat)
        except Denied as denied:
            assert "refusal" in step, f"refused: {denied.refusal}"
            assert_matches(step["refusal"], denied.refusal)
        else:
            assert "refusal" not in step, "accepted"
            assert_matches(self._filled(step.get("result", {}), seat), result or {})
        if "command" in step:
            self.left = {kind: count - len(step.get(kind, [])) for kind, count in self.left.items()}
            assert driver.script_left() == self.left, "the step did not draw exactly its dice and cards"
        if "events" in step or "no-events" in step:
            events = driver.latest_events(seat)
            assert_in_order(self._filled(step.get("events", []), seat), events)
            assert set(step.get("no-events", [])) <= set(self.ruleset.events), "unknown event types"
            assert not set(step.get("no-events", [])) & {event["type"] for event in events}
        if "view" in step:
            assert_matches(self._filled(step["view"], seat), driver.view(seat))
        if "actions" in step:
            assert_among(self._filled(step["actions"], seat), driver.actions(seat))

    def _send(self, step, seat):
        body = self._filled(step.get("input", {}), seat)
        if "command" in step:
            return self.driver.command(seat, step["command"], body)
        if "query" in step:
            return self.driver.query(seat, step["query"], body)
        if "upload" in step:
            summary = self.driver.upload(
                json.loads((self.scenario.file.parent / step["upload"]).read_bytes())
            )
            self.uploads[step["as"]] = summary["id"]
            return summary
        return None

    def _filled(self, value, seat):
        match value:
            case dict():
                return {key: self._filled(item, seat) for key, item in value.items()}
            case list():
                return [self._filled(item, seat) for item in value]
            case "@null":
                return None
            case str() if value.startswith("@"):
                return self._look_up(value[1:], seat)
        return value

    def _look_up(self, name, seat):
        what, _, which = name.partition(":")
        if what == "seat":
            return self.seats[which]
        if name in self.uploads:
            return self.uploads[name]
        view = self.driver.view(seat)
        if what == "step":
            waits = [wait for wait in view["table"]["waitingFor"] if which in ("", wait["kind"])]
            assert waits, f"no step is open for @{name}"
            return ([wait for wait in waits if wait["seat"] == seat] or waits)[-1]["step"]
        found = _id_of(name, view) or _id_of(name, self.driver.view("gm"))
        assert found, f"nothing is called {name}"
        return found


def _id_of(name, node):
    if isinstance(node, dict):
        if node.get("name") == name and "id" in node:
            return node["id"]
        node = [item for key, item in node.items() if key != "table"]
    return next(filter(None, (_id_of(name, item) for item in node)), None) if isinstance(node, list) else None
