"""The keys of a scenario file. docs/testing.md says what each means."""

from typing import Any

from msgspec import Struct, field

Table = dict[str, Any]


class Record(Struct, rename="kebab", forbid_unknown_fields=True):
    pass


class FileSpec(Record):
    ruleset: str | None = None
    setups: dict[str, list[Table]] = {}
    scenario: list[Table] = []


class ScenarioSpec(Record):
    name: str
    steps: list[Table]
    rules: list[str] = []
    options: Table | None = None
    demo: bool = False
    seed: int | str | None = None
    state: str | Table | None = None
    uploads: list[str] = []
    seats: list[str] = []
    spectators: list[str] = []
    setup: str | list[str] = []


class StepSpec(Record):
    seat: str = "gm"
    command: str | None = None
    query: str | None = None
    upload: str | None = None
    upload_name: str | None = field(default=None, name="as")
    input: Table = {}
    dice: list[int] = []
    cards: list[str] = []
    refusal: Table | None = None
    result: Table | None = None
    events: list[Table] = []
    no_events: list[str] = []
    view: Table | None = None
    actions: list[Table] = []

    def __post_init__(self) -> None:
        sent = [name for name in (self.command, self.query, self.upload) if name]
        rules = {
            "a step has only one of `command`, `query` and `upload`": len(sent) > 1,
            "`input` needs a `command` or a `query`": self.input and not (self.command or self.query),
            "`dice` and `cards` need a `command`": (self.dice or self.cards) and not self.command,
            "`as` needs an `upload`": self.upload_name and not self.upload,
            "`refusal` needs a `command`, a `query` or an `upload`": self.refusal is not None and not sent,
            "`result` needs a `query` or an `upload`, and no `refusal`": self.result is not None
            and (self.refusal is not None or not (self.query or self.upload)),
            "each of `actions` needs a `command`": any("command" not in action for action in self.actions),
        }
        if broken := [rule for rule, is_broken in rules.items() if is_broken]:
            raise ValueError("; ".join(broken))

    @property
    def expects(self) -> bool:
        """Whether it asks for more than that what it sends is accepted."""
        return any((self.refusal, self.result, self.events, self.no_events, self.view, self.actions))
