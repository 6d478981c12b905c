"""Dice that are shown one by one, and counted against a target (バラバラダイス): `5B6>=4`."""

from dataclasses import dataclass

from hantei.dice.arithmetic import Condition
from hantei.dice.cup import Cup
from hantei.dice.pool import Pools
from hantei.dice.reader import Reader
from hantei.dice.rolls import Outcome, listed, steps

HELP = {"5B6>=4": "合計せずに出目を並べ、条件を満たした個数を数えます"}


@dataclass(frozen=True, slots=True)
class Scatter:
    pools: Pools
    condition: Condition | None

    @property
    def fewest_dice(self) -> int:
        return self.pools.size

    def roll(self, cup: Cup) -> Outcome:
        faces = [face for pool in self.pools for face in cup.roll(pool.size, pool.sides)]
        working = [f"({self.pools}{self.condition or ''})", listed(faces)]
        if self.condition:
            working.append(f"成功数{sum(map(self.condition.holds, faces))}")
        return Outcome(steps(*working))


def read(command: str) -> Scatter:
    reader = Reader(command)
    scatter = Scatter(Pools.read(reader, "B"), reader.condition())
    reader.finish()
    return scatter
