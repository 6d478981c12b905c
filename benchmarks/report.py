"""A run's findings as Markdown, as JSON, and in the manual."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

import msgspec

from .findings import Findings, Target
from .load.trial import Failed
from .plan import Plan
from .race import Standing

OPENING, CLOSING = "<!-- figures -->", "<!-- end -->"
STANDINGS: Final = (
    *("", "a second", "rounds", "p50, ms", "p99, ms"),
    *("server CPU, µs", "Redis CPU, µs", "generator CPU, µs", "limit", "peak MB"),
)


@dataclass(frozen=True)
class Report:
    plan: Plan
    machine: dict[str, str]
    findings: dict[str, Findings]

    @property
    def targets(self) -> dict[str, Target]:
        return {name: target for found in self.findings.values() for name, target in found.targets.items()}

    def as_json(self) -> dict[str, Any]:
        targets = self.targets.items()
        return {
            **{name: target.measured for name, target in targets},
            "targets": {name: msgspec.structs.asdict(each) | {"met": each.met} for name, each in targets},
            "standings": {name: found.standings for name, found in self.findings.items() if found.standings},
            "figures": {name: found.figures for name, found in self.findings.items() if found.figures},
            "plan": self.plan.name,
            "machine": self.machine,
        }

    def as_markdown(self) -> str:
        return "\n\n".join(self._blocks())

    def _blocks(self) -> Iterator[str]:
        yield "### Targets"
        yield _table(("", "target", "measured", ""), map(_verdict, self.targets.values()))
        for found in self.findings.values():
            yield f"### {found.title}"
            if found.standings:
                yield _table(STANDINGS, map(_standing, found.standings.values()))
            if found.figures:
                yield _table(("", "measured"), ((label, number(it)) for label, it in found.figures.items()))
        yield "### Machine"
        run = f"{self.plan.name}: {self.plan.rounds} rounds of {self.plan.seconds:g} s"
        yield _table(("", ""), [*self.machine.items(), ("Run", run)])


def with_figures(page: str, figures: str) -> str:
    before, _, rest = page.partition(OPENING)
    _, closed, after = rest.partition(CLOSING)
    if not closed:
        raise Failed(f"the page has no {OPENING} with an {CLOSING} after it")
    return f"{before}{OPENING}\n{figures}\n{CLOSING}{after}"


def number(value: float) -> str:
    """Three figures, or every whole one."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _verdict(target: Target) -> Sequence[str]:
    wanted = f"{target.sense} {number(target.bound)}{target.unit}"
    return target.what, wanted, number(target.measured) + target.unit, "met" if target.met else "**missed**"


def _standing(it: Standing) -> Sequence[str]:
    spread = f"{number(min(it.rounds))}–{number(max(it.rounds))}"
    costs = (it.p50_ms, it.p99_ms, it.server_cpu_us, it.redis_cpu_us, it.generator_cpu_us)
    return it.label, number(it.per_second), spread, *map(number, costs), it.limit, number(it.peak_megabytes)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
