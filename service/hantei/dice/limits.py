"""How large a roll may be."""

from typing import Final

MAX_LINE: Final = 2_000
"""Characters in a line, its comment included."""
MAX_FORMULA: Final = 500
"""Characters in a command. This also bounds the size of every number that can be worked out."""
MAX_SPACED_WORDS: Final = 16
"""Words over which a comparison may be spread."""
MAX_NESTING: Final = 32
MAX_POOL: Final = 200
MAX_SIDES: Final = 10_000
MAX_DRAWS: Final = 10_000
"""Dice in a whole line, with every repeat and reroll."""
MAX_REPEATS: Final = 100
MAX_CHOICES: Final = 100
MAX_TALLY_SIDES: Final = 20
MAX_ANSWER: Final = 100_000
"""Characters in a result."""
MAX_TABLE: Final = 50_000
"""Characters in an original table."""
