"""Some dice of one kind."""

from typing import NamedTuple, Self

from hantei.dice.limits import MAX_POOL, MAX_SIDES
from hantei.dice.parser import Parser
from hantei.dice.refusals import in_range
from hantei.kernel import Text


class Pool(NamedTuple):
    size: int
    letter: str
    """What is done with the dice, as in `2D6` and `2B6`."""
    sides: int

    def checked(self) -> Self:
        in_range(self.size, 0, MAX_POOL, Text("number of dice in a pool", "一度に振るダイスの数"))
        in_range(self.sides, 1, MAX_SIDES, Text("number of sides", "ダイスの面数"))
        return self

    def __str__(self) -> str:
        return f"{self.size}{self.letter}{self.sides}"


class Pools(tuple[Pool, ...]):
    """Pools that are rolled together: `2B6+4B10`."""

    @classmethod
    def read(cls, parser: Parser, letter: str) -> Self:
        def pool() -> Pool:
            return Pool(parser.number(), parser.expect(letter), parser.number())

        def another() -> Pool:
            parser.expect("+")
            return pool()

        pools = [pool()]
        while more := parser.optional(another):
            pools.append(more)
        return cls(pool.checked() for pool in pools)

    @property
    def size(self) -> int:
        return sum(pool.size for pool in self)

    def __str__(self) -> str:
        return "+".join(map(str, self))
