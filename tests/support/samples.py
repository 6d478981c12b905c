"""What seats are served in seeded random play."""

from functools import cache
from random import Random

import msgspec

from hantei.conformance.player import choose
from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel.state.chance import secret_from
from hantei.registry import RULESETS


@cache
def samples(ruleset, games=2, moves=30):
    """The views, and the distinct `(command, example)` pairs, of the GM and the mover before each move."""
    ruleset, views, examples = RULESETS[ruleset], [], {}
    for seed in range(games):
        rng = Random(seed)
        opening = Opening(ruleset.playtest.options(rng), demo=True, seed=seed)
        table = Timeline(Match.open(ruleset, opening, secret_from(seed))[0])
        for _ in range(moves):
            match = table.match
            seat, command = choose(match, rng, aside=False) or choose(match, rng, aside=True)
            for looker in dict.fromkeys(["gm", seat]):
                views.append(msgspec.json.decode(msgspec.json.encode(match.view(looker))))
                for action in match.actions(looker, "ja", allowed=True):
                    examples[msgspec.json.encode((action.command, action.example))] = None
            table.play(seat, command)
    return views, [msgspec.json.decode(each) for each in examples]
