"""Plays a scenario through a driver, and says where it first goes otherwise than it expects."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final, Literal

from hantei.testing.drivers import Denied, Driver, Stuck
from hantei.testing.matching import differences, differences_among, differences_in_order, quoted
from hantei.testing.scenarios.format import StepSpec
from hantei.testing.scenarios.loading import Scenario, Step

if TYPE_CHECKING:
    import httpx

Via = Literal["local", "rest", "graphql"]
MANNERS: Final = {"local": "in process", "rest": "over REST", "graphql": "over GraphQL"}


def play_scenario(scenario: Scenario, via: Via = "local", http: "httpx.Client | None" = None) -> None:
    """Play in process, or through an API with a client whose `base_url` is a server's.

    An AssertionError names the file, the step and each difference.
    """
    __tracebackhide__ = True
    run = Run(scenario, _driver(scenario, via, http))
    try:
        found = run.first_differences()
    except Stuck as error:
        found = [str(error)]
    except Exception as error:
        error.add_note(_heading(run, via))
        raise
    if found:
        raise AssertionError("\n  ".join([f"{_heading(run, via)}:", *found]))


def _heading(run: "Run", via: Via) -> str:
    return f'{run.scenario.file}: scenario "{run.scenario.name}": {run.place}, {MANNERS[via]}'


def _driver(scenario: Scenario, via: Via, http: "httpx.Client | None") -> Driver:
    """Each is imported when it is wanted, since GraphQL's brings the web stack with it."""
    if via not in MANNERS:
        raise ValueError(f"via is {via!r}, and must be one of {', '.join(MANNERS)}")
    if via == "local":
        from hantei.testing.drivers.local import LocalDriver

        return LocalDriver(scenario.ruleset)
    if http is None:
        raise ValueError(f"playing {MANNERS[via]} needs a server's client, such as hantei_server.http")
    if via == "rest":
        from hantei.testing.drivers.rest import RestDriver

        return RestDriver(scenario.ruleset, http)
    from hantei.testing.drivers.graphql import GraphQLDriver

    return GraphQLDriver(scenario.ruleset, http)


class Run:
    def __init__(self, scenario: Scenario, driver: Driver) -> None:
        self.scenario, self.driver = scenario, driver
        self.place = "opening the table"
        self.seats: dict[str, str] = {}
        self.uploads: dict[str, str] = {}
        self.script_left = {"dice": 0, "cards": 0}

    def first_differences(self) -> list[str]:
        self._open()
        for step in self.scenario.steps:
            self.place = step.place
            seat = self._seat(step.spec.seat)
            if found := list(self._send(step, seat)) or list(self._look(step.spec, seat)):
                return found
        return []

    def _open(self) -> None:
        spec, steps = self.scenario.spec, [step.spec for step in self.scenario.steps]
        script = {kind: [each for step in steps for each in getattr(step, kind)] for kind in self.script_left}
        self.script_left = {kind: len(items) for kind, items in script.items()}
        given = {"options": spec.options, "demo": spec.demo, "seed": spec.seed, "state": spec.state}
        opening = {key: value for key, value in given.items() if value is not None} | {"script": script}
        self.seats = self.driver.open(opening, self.scenario.uploads) | {"gm": "gm"}
        for role, names in (("PLAYER", spec.seats), ("SPECTATOR", spec.spectators)):
            self.seats |= {name: self.driver.add_seat(name, role) for name in names}

    def _send(self, step: Step, seat: str) -> Iterator[str]:
        spec, driver = step.spec, self.driver
        body, result = self._filled(spec.input, seat), None
        try:
            if spec.command:
                driver.command(seat, spec.command, body)
            elif spec.query:
                result = driver.query(seat, spec.query, body)
            elif spec.upload:
                result = driver.upload(step.upload)
                self.uploads[spec.upload_name or spec.upload] = result["id"]
        except Denied as denied:
            if spec.refusal is None:
                raise
            if found := list(differences(spec.refusal, denied.refusal, "refusal")):
                yield from (*found, str(denied))
        else:
            if spec.refusal is not None:
                yield f"it was accepted, and not refused with {quoted(spec.refusal)}"
            if spec.result is not None:
                yield from differences(self._filled(spec.result, seat), result, "result")
        if spec.command:
            left = driver.view("gm")["table"]["scriptLeft"]
            for kind, before in self.script_left.items():
                if (drawn := before - left[kind]) != (listed := len(getattr(spec, kind))):
                    yield f"it drew {drawn} of the scripted {kind}, and lists {listed}"
            self.script_left = left

    def _look(self, spec: StepSpec, seat: str) -> Iterator[str]:
        if spec.events or spec.no_events:
            events = self.driver.latest_events(seat)
            yield from differences_in_order(self._filled(spec.events, seat), events)
            yield from (f"events has {quoted(event)}" for event in events if event["type"] in spec.no_events)
        if spec.view is not None:
            yield from differences(self._filled(spec.view, seat), self.driver.view(seat), "view")
        if spec.actions:
            yield from differences_among(self._filled(spec.actions, seat), self.driver.actions(seat))

    def _seat(self, name: str) -> str:
        if name not in self.seats and name not in self.seats.values():
            raise Stuck(f'there is no seat "{name}", only {quoted(list(self.seats))}')
        return self.seats.get(name, name)

    def _filled(self, value: Any, seat: str) -> Any:
        match value:
            case dict():
                return {key: self._filled(item, seat) for key, item in value.items()}
            case list():
                return [self._filled(item, seat) for item in value]
            case str() if value.startswith("@"):
                return value[1:] if value.startswith("@@") else self._look_up(value[1:], seat)
        return value

    def _look_up(self, name: str, seat: str) -> Any:
        what, _, which = name.partition(":")
        if what == "seat":
            return self._seat(which)
        if name in self.uploads:
            return self.uploads[name]
        view = self.driver.view(seat)
        if what == "step":
            waits = [wait for wait in view["table"]["waitingFor"] if which in ("", wait["kind"])]
            if not (waits := [wait for wait in waits if not wait["step"].startswith("turn-")]):
                raise Stuck(f'no step is open for "@{name}"')
            return ([wait for wait in waits if wait["seat"] == seat] or waits)[-1]["step"]
        if not (found := _id_of(name, view) or _id_of(name, self.driver.view("gm"))):
            raise Stuck(f'nothing in the view is called "{name}". For the text itself, write "@@{name}"')
        return found


def _id_of(name: str, node: Any) -> Any:
    if isinstance(node, dict):
        if node.get("name") == name and "id" in node:
            return node["id"]
        node = [item for key, item in node.items() if key != "table"]
    return next(filter(None, (_id_of(name, item) for item in node)), None) if isinstance(node, list) else None
