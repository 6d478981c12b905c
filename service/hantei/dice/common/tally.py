"""How often each face comes up (集計ダイス): `8TY6`, and `8TZ6` to list the faces that did not as well."""

from collections import Counter
from dataclasses import dataclass

from hantei.dice.cup import Cup
from hantei.dice.limits import MAX_TALLY_SIDES
from hantei.dice.pool import Pool
from hantei.dice.reader import Mismatch, Reader
from hantei.dice.rolls import Outcome, Reply, Rollable, listed, steps

HELP = {"8TY6": "出目ごとの個数を数えます。TZ なら0個の目も表示します"}


@dataclass(frozen=True, slots=True)
class Tally:
    pool: Pool

    @property
    def fewest_dice(self) -> int:
        return self.pool.size

    def roll(self, cup: Cup) -> Outcome:
        faces = cup.roll(self.pool.size, self.pool.sides)
        times = Counter(faces)
        shown = range(1, self.pool.sides + 1) if self.pool.letter == "TZ" else sorted(times)
        tally = ", ".join(f"[{face}]×{times[face]}" for face in shown)
        return Outcome(steps(f"({self.pool})", listed(faces), tally))


def read(command: str) -> Rollable:
    reader = Reader(command)
    pool = Pool(reader.number(), reader.expect("TY", "TZ"), reader.number())
    reader.finish()
    if pool.size < 1 or pool.sides < 1:
        raise Mismatch
    if pool.sides > MAX_TALLY_SIDES:
        return Reply(steps(f"({pool})", f"面数は1以上、{MAX_TALLY_SIDES}以下としてください"))
    return Tally(pool.checked())
