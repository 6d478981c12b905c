"""Some dice of one kind."""

from typing import NamedTuple, Self

from hantei.dice.limits import MAX_POOL, MAX_SIDES
from hantei.dice.reader import Reader
from hantei.dice.refusals import within
from hantei.kernel import Text


class Pool(NamedTuple):
    size: int
    letter: str
    """What is done with the dice, as in `2D6` and `2B6`."""
    sides: int

    def checked(self) -> Self:
        within(self.size, 0, MAX_POOL, Text("number of dice in a pool", "一度に振るダイスの数"))
        within(self.sides, 1, MAX_SIDES, Text("number of sides", "ダイスの面数"))
        return self

    def __str__(self) -> str:
        return f"{self.size}{self.letter}{self.sides}"


class Pools(tuple[Pool, ...]):
    """Pools that are rolled together: `2B6+4B10`."""

    @classmethod
    def read(cls, reader: Reader, letter: str) -> Self:
        def pool() -> Pool:
            return Pool(reader.number(), reader.expect(letter), reader.number())

        def another() -> Pool:
            reader.expect("+")
            return pool()

        pools = [pool()]
        while more := reader.maybe(another):
            pools.append(more)
        return cls(pool.checked() for pool in pools)

    @property
    def size(self) -> int:
        return sum(pool.size for pool in self)

    def __str__(self) -> str:
        return "+".join(map(str, self))
