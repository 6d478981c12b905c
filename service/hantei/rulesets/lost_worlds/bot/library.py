"""Where a duel's solution comes from: the package for the shipped pairs, and a study for any other."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Final

from hantei.kernel import Study, work_id

from ..view import LostWorldsView
from .duel import Duel
from .sealing import fronts

METHOD: Final = 1
"""Raise it when a change to the rules, the solver or the format outdates the solutions that servers keep."""
SOLVED: Final = files(__package__) / "solved"
SUFFIX: Final = ".xz"
TOO_LARGE: Final = b"too large"
"""The finding for a duel that is past the limits."""


def key_of(duel: Duel) -> str:
    """A solution is for the first fighter alone."""
    return work_id([METHOD, duel.builds, duel.height_rule])


def finding_for(duel: Duel, findings: Mapping[str, bytes]) -> bytes | None:
    key = key_of(duel)
    return _shipped(key) if key in _shipped_keys() else findings.get(key)


def is_a_duel(view: LostWorldsView) -> bool:
    return view.fight is not None and sum(pair.ending is None for pair in view.fight.pairs) == 1


def studies(view: LostWorldsView) -> Iterator[Study]:
    if not is_a_duel(view):
        return
    for fighter in view.characters:
        if fighter.fighting and fighter.seat == view.me.id:
            duel = fronts(view, fighter)[0].duel
            if (key := key_of(duel)) not in _shipped_keys():
                yield Study(key, partial(work_out, duel.without_statuses()))


def work_out(duel: Duel) -> bytes:
    from .limits import TooLarge
    from .solver.solution import Solution

    try:
        return Solution.of(duel).packed()
    except TooLarge:
        return TOO_LARGE


@cache
def _shipped_keys() -> frozenset[str]:
    return frozenset(file.name.removesuffix(SUFFIX) for file in SOLVED.iterdir())


@cache
def _shipped(key: str) -> bytes:
    return (SOLVED / (key + SUFFIX)).read_bytes()
