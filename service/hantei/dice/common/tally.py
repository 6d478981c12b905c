"""How often each face comes up (集計ダイス): `8TY6`, and `8TZ6` to list the faces that did not as well."""

from collections import Counter
from dataclasses import dataclass

from hantei.dice.limits import MAX_TALLY_SIDES
from hantei.dice.parser import NoMatch, Parser
from hantei.dice.pool import Pool
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, Reply, Rollable, comma_separated, steps

HELP = {"8TY6": "出目ごとの個数を数えます。TZ なら0個の目も表示します"}


@dataclass(frozen=True, slots=True)
class Tally:
    pool: Pool

    @property
    def min_dice(self) -> int:
        return self.pool.size

    def roll(self, roller: Roller) -> Outcome:
        faces = roller.roll(self.pool.size, self.pool.sides)
        times = Counter(faces)
        shown = range(1, self.pool.sides + 1) if self.pool.letter == "TZ" else sorted(times)
        tally = ", ".join(f"[{face}]×{times[face]}" for face in shown)
        return Outcome(steps(f"({self.pool})", comma_separated(faces), tally))


def read(command: str) -> Rollable:
    parser = Parser(command)
    pool = Pool(parser.number(), parser.expect("TY", "TZ"), parser.number())
    parser.finish()
    if pool.size < 1 or pool.sides < 1:
        raise NoMatch
    if pool.sides > MAX_TALLY_SIDES:
        return Reply(steps(f"({pool})", f"面数は1以上、{MAX_TALLY_SIDES}以下としてください"))
    return Tally(pool.checked())
