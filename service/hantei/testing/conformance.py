"""The conformance suite as one assertion."""

from hantei import registry
from hantei.conformance import Report, contract_faults, simulate
from hantei.conformance.simulation import ENOUGH_GAMES
from hantei.kernel.ruleset import AnyRuleset


def assert_conforms(ruleset: str | AnyRuleset, *, games: int = ENOUGH_GAMES, seed: int = 0) -> Report:
    """Fail unless both APIs can serve the ruleset's types, and random games of it break no invariant.

    It is an installed ruleset's id, or a `Ruleset`. The games have the seeds from `seed` up.
    """
    __tracebackhide__ = True
    if games < 1:
        raise ValueError(f"games is {games}, and must be 1 or more")
    chosen = registry.resolve(ruleset)
    report = simulate(chosen, games, seed)
    if faults := contract_faults(chosen) + report.faults + sorted(report.omissions):
        raise AssertionError("\n- ".join([f"{chosen.id} does not conform:", *faults]))
    return report
