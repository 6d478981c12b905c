"""The rulesets that the service referees."""

from importlib import import_module

from hantei.kernel.ruleset import AnyRuleset

FOLDERS: list[str] = []


def _load(folder: str) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"hantei.rulesets.{folder}").RULESET
    return ruleset


RULESETS: dict[str, AnyRuleset] = {ruleset.id: ruleset for ruleset in map(_load, FOLDERS)}
