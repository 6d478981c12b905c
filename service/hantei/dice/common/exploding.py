"""Dice that are rolled again and added to while they reach a threshold (上方無限ロール): `3U6[6]>=10`."""

from dataclasses import dataclass

from hantei.dice.arithmetic import Condition
from hantei.dice.cup import Cup
from hantei.dice.pool import Pools
from hantei.dice.reader import Reader
from hantei.dice.rolls import Outcome, Reply, Rollable, listed, signed, steps

HELP = {"3U6[6]+1>=10": "[ ] の値以上が出たダイスは振り足して加算します。目標値を省くと最大と合計を出します"}
ENDLESS = "無限ロールの条件がまちがっています"


@dataclass(frozen=True, slots=True)
class Exploding:
    pools: Pools
    threshold: int
    modifier: int
    condition: Condition | None

    @property
    def fewest_dice(self) -> int:
        return self.pools.size

    @property
    def heading(self) -> str:
        return f"({self.pools}[{self.threshold}]{signed(self.modifier)}{self.condition or ''})"

    def roll(self, cup: Cup) -> Outcome:
        runs = [self._run(cup, pool.sides) for pool in self.pools for _ in range(pool.size)]
        totals = [sum(run) for run in runs]
        if self.condition:
            result = f"成功数{sum(self.condition.holds(total + self.modifier) for total in totals)}"
        else:
            result = f"{max(totals, default=0) + self.modifier}/{sum(totals) + self.modifier}(最大/合計)"
        shown = listed(f"{sum(run)}[{listed(run)}]" if len(run) > 1 else run[0] for run in runs)
        return Outcome(steps(self.heading, shown + signed(self.modifier), result))

    def _run(self, cup: Cup, sides: int) -> list[int]:
        run = [cup.die(sides)]
        while run[-1] >= self.threshold:
            run.append(cup.die(sides))
        return run


def read(command: str) -> Rollable:
    reader = Reader(command)
    pools = Pools.read(reader, "U")
    modifier, threshold = reader.modifier(), None
    if reader.take("["):
        threshold = reader.amount()
        reader.expect("]")
        modifier += reader.modifier()
    condition = reader.condition()
    if threshold is None:
        threshold = reader.amount() if reader.take("@") else 0
    reader.finish()

    exploding = Exploding(pools, threshold, modifier, condition)
    return exploding if threshold > 1 else Reply(steps(exploding.heading, ENDLESS))
