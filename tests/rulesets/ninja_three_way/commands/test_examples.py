"""A client that knows no rule, and sends only the action list's examples, fights a battle to its end."""

from random import Random

import msgspec
import pytest

from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel.state.chance import secret_from
from hantei.rulesets.ninja_three_way import RULESET
from hantei.rulesets.ninja_three_way.options import Options

MOST_COMMANDS = 1000


@pytest.mark.parametrize("grid", [True, False])
@pytest.mark.parametrize(
    "choose",
    [lambda actions, rng: actions[0], lambda actions, rng: rng.choice(actions)],
    ids=["first", "any"],
)
def test_examples_alone_finish_the_demo(grid, choose):
    match, _ = Match.open(RULESET, Opening(Options(grid=grid), demo=True, seed=1), secret_from(1))
    table, rng = Timeline(match), Random(1)
    for _ in range(MOST_COMMANDS):
        match = table.match
        if not (waits := match.game.waiting_for()):
            break
        seat = choose(waits, rng).seat
        action = choose([each for each in match.actions(seat, "en") if each.allowed and not each.aside], rng)
        table.play(seat, msgspec.convert(action.example, RULESET.commands[action.command]))
    view = table.match.view("gm")
    assert [team.name for team in view.teams if team.standing] == [view.outcome.winner]
