"""Dice that are rolled again and added to while they reach a threshold (上方無限ロール): `3U6[6]>=10`."""

from dataclasses import dataclass

from hantei.dice.arithmetic import Condition
from hantei.dice.parser import Parser
from hantei.dice.pool import Pools
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, Reply, Rollable, comma_separated, signed, steps

HELP = {"3U6[6]+1>=10": "[ ] の値以上が出たダイスは振り足して加算します。目標値を省くと最大と合計を出します"}
ENDLESS = "無限ロールの条件がまちがっています"


@dataclass(frozen=True, slots=True)
class Exploding:
    pools: Pools
    threshold: int
    modifier: int
    condition: Condition | None

    @property
    def min_dice(self) -> int:
        return self.pools.size

    @property
    def heading(self) -> str:
        return f"({self.pools}[{self.threshold}]{signed(self.modifier)}{self.condition or ''})"

    def roll(self, roller: Roller) -> Outcome:
        runs = [self._run(roller, pool.sides) for pool in self.pools for _ in range(pool.size)]
        totals = [sum(run) for run in runs]
        if self.condition:
            result = f"成功数{sum(self.condition.holds(total + self.modifier) for total in totals)}"
        else:
            result = f"{max(totals, default=0) + self.modifier}/{sum(totals) + self.modifier}(最大/合計)"
        shown = comma_separated(
            f"{sum(run)}[{comma_separated(run)}]" if len(run) > 1 else run[0] for run in runs
        )
        return Outcome(steps(self.heading, shown + signed(self.modifier), result))

    def _run(self, roller: Roller, sides: int) -> list[int]:
        run = [roller.die(sides)]
        while run[-1] >= self.threshold:
            run.append(roller.die(sides))
        return run


def read(command: str) -> Rollable:
    parser = Parser(command)
    pools = Pools.read(parser, "U")
    modifier, threshold = parser.modifier(), None
    if parser.accept("["):
        threshold = parser.amount()
        parser.expect("]")
        modifier += parser.modifier()
    condition = parser.condition()
    if threshold is None:
        threshold = parser.amount() if parser.accept("@") else 0
    parser.finish()

    exploding = Exploding(pools, threshold, modifier, condition)
    return exploding if threshold > 1 else Reply(steps(exploding.heading, ENDLESS))
