"""The public names besides the schemas. Run as a module, it records the present contract as released."""

import json
from pathlib import Path

import hantei
from hantei import dice, kernel, testing
from hantei.cli import main
from hantei.cli.schema import contracts
from hantei.registry import RULESETS
from hantei.testing import plugin

BASELINE = Path(__file__).parent / "baseline"


def public_names():
    parameters = [
        (name, parameter)
        for name in main.list_commands(None)
        for parameter in main.get_command(None, name).params
    ]
    shared = [each for each in vars(kernel.refusals).values() if isinstance(each, kernel.Reason)]
    return {
        "flags": sorted(f"{name} {flag}" for name, parameter in parameters for flag in parameter.opts),
        "variables": sorted({parameter.envvar for _, parameter in parameters if parameter.envvar}),
        "kernel": sorted(kernel.__all__),
        "hantei": sorted(hantei.__all__),
        "dice": sorted(dice.__all__),
        "testing": sorted([*testing.__all__, *(name for name in vars(plugin) if name.startswith("hantei_"))]),
        "rules": sorted(rule for ruleset in RULESETS.values() for rule in ruleset.rules),
        "codes": sorted(
            f"{ruleset.id} {reason.code}"
            for ruleset in RULESETS.values()
            for reason in {*ruleset.reasons, *shared}
        ),
    }


if __name__ == "__main__":
    BASELINE.mkdir(exist_ok=True)
    for name, text in [*contracts(), ("names.json", json.dumps(public_names(), indent=1) + "\n")]:
        (BASELINE / name).write_text(text, "utf-8")
