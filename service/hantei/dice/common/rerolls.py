"""Dice that each earn another by meeting a condition (個数振り足しダイス): `3R6>=5`, `3R6[6]>=4`."""

from collections import deque
from dataclasses import dataclass

from hantei.dice.arithmetic import Condition
from hantei.dice.parser import Parser
from hantei.dice.pool import Pools
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, Reply, Rollable, comma_separated, steps

HELP = {"3R6[6]>=4": "[ ] の値以上の出目の数だけ振り足し、成功数を数えます。[ ] を省くと成功で振り足します"}
ENDLESS = "条件が間違っています。2R6>=5 あるいは 2R6[5] のように振り足し目標値を指定してください。"


@dataclass(frozen=True, slots=True)
class Rerolls:
    pools: Pools
    again: Condition
    success: Condition | None

    @property
    def min_dice(self) -> int:
        return self.pools.size

    def roll(self, roller: Roller) -> Outcome:
        throws = []
        waiting = deque(self.pools)
        while waiting:
            pool = waiting.popleft()
            faces = roller.roll(pool.size, pool.sides)
            throws.append(faces)
            if earned := sum(map(self.again.holds, faces)):
                waiting.append(pool._replace(size=earned))
        successes = sum(self.success.holds(face) for faces in throws for face in faces) if self.success else 0
        return Outcome(steps(self._heading(), " + ".join(map(comma_separated, throws)), f"成功数{successes}"))

    def _heading(self) -> str:
        alike = self.success and self.success.comparison == self.again.comparison
        return f"({self.pools}[{self.again.target if alike else self.again}]{self.success or ''})"


def read(command: str) -> Rollable:
    parser = Parser(command)
    pools = Pools.read(parser, "R")
    written = None
    if parser.accept("["):
        written = parser.comparison(), parser.amount()
        parser.expect("]")
    success = parser.condition()
    if not written and parser.accept("@"):
        written = parser.comparison(), parser.amount()
    parser.finish()

    again = success
    if written:
        again = Condition(written[0] or (success.comparison if success else ">="), written[1])
    if again is None or any(_always(again, pool.sides) for pool in pools):
        return Reply(steps(command, ENDLESS))
    return Rerolls(pools, again, success)


def _always(condition: Condition, sides: int) -> bool:
    """If any face fails a condition, then the lowest does, or the highest, or the one nearest its target."""
    return all(map(condition.holds, (1, sides, min(max(condition.target, 1), sides))))
