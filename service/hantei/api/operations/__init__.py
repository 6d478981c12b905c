"""Everything that the API does."""

from collections.abc import Mapping

from hantei.api.operation import Operation
from hantei.api.operations import (
    actions,
    backends,
    bots,
    characters,
    clock,
    forms,
    joining,
    labels,
    lifecycle,
    notices,
    play,
    reading,
    rules,
    seats,
    shelves,
    streams,
    transcripts,
    webhooks,
)
from hantei.kernel.ruleset import AnyRuleset


def all_operations(rulesets: Mapping[str, AnyRuleset]) -> list[Operation]:
    operations = [*rules.shared(rulesets), *backends.shared(rulesets), *joining.shared(rulesets)]
    operations += [*webhooks.shared(), *notices.shared()]
    for ruleset in rulesets.values():
        for group in (
            rules,
            forms,
            shelves,
            lifecycle,
            seats,
            joining,
            labels,
            bots,
            clock,
            reading,
            transcripts,
            characters,
            actions,
            streams,
            play,
        ):
            operations += group.operations(ruleset)
    return operations
