"""The `hantei` command, with the example ruleset registered."""

from hantei.registry import RULESETS
from tests.support.rulesets import ALL_RULESETS

if __name__ == "__main__":
    RULESETS.update(ALL_RULESETS)
    from hantei.cli import main

    main()
