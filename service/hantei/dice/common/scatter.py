"""Dice that are shown one by one, and counted against a target (バラバラダイス): `5B6>=4`."""

from dataclasses import dataclass

from hantei.dice.arithmetic import Condition
from hantei.dice.parser import Parser
from hantei.dice.pool import Pools
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, comma_separated, steps

HELP = {"5B6>=4": "合計せずに出目を並べ、条件を満たした個数を数えます"}


@dataclass(frozen=True, slots=True)
class Scatter:
    pools: Pools
    condition: Condition | None

    @property
    def min_dice(self) -> int:
        return self.pools.size

    def roll(self, roller: Roller) -> Outcome:
        faces = [face for pool in self.pools for face in roller.roll(pool.size, pool.sides)]
        working = [f"({self.pools}{self.condition or ''})", comma_separated(faces)]
        if self.condition:
            working.append(f"成功数{sum(map(self.condition.holds, faces))}")
        return Outcome(steps(*working))


def read(command: str) -> Scatter:
    parser = Parser(command)
    scatter = Scatter(Pools.read(parser, "B"), parser.condition())
    parser.finish()
    return scatter
