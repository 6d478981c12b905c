"""Every reason for which the API refuses, for the contract and the manual to list."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.resources import files

from hantei.kernel import Reason
from hantei.kernel.ruleset import AnyRuleset


@cache
def common_reasons() -> list[Reason]:
    """Those of every game, which each of Hantei's packages keeps in its `refusals` module."""
    packages = sorted(each.name for each in files("hantei").iterdir() if (each / "refusals.py").is_file())
    found = (value for name in packages for value in vars(import_module(f"hantei.{name}.refusals")).values())
    return list(dict.fromkeys(value for value in found if isinstance(value, Reason)))


def refusal_codes(rulesets: Iterable[AnyRuleset]) -> list[str]:
    own = (reason for ruleset in rulesets for reason in ruleset.reasons)
    return sorted({reason.code for reason in (*common_reasons(), *own)})
