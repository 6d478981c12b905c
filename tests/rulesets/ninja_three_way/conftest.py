import json
from pathlib import Path

import pytest

from hantei import open_table


@pytest.fixture
def demo():
    """Opens the demo with these dice to come. Cinder Moth is to act, and seat-N plays character-N.

    | N | ninja       | team        | health | mind | evasion dice |
    | 1 | Cinder Moth | Ash Lantern | 3      | 7    | 7            |
    | 2 | Kiln Ox     | Ash Lantern | 6      | 2    | 6            |
    | 3 | Slack Tide  | Brine Gate  | 4      | 6    | 6            |
    | 4 | Rust Heron  | Brine Gate  | 5      | 3    | 5            |
    | 5 | Paper Wasp  | Cedar Veil  | 4      | 5    | 6            |
    | 6 | Moss Bell   | Cedar Veil  | 5      | 4    | 5            |
    """

    def opened(*dice, seed=1, language="en", **options):
        script = {"dice": list(dice)}
        return open_table(
            "ninja-three-way", demo=True, seed=seed, script=script, options=options, language=language
        )

    return opened


@pytest.fixture
def bestiary():
    """A boss, a minion and a Satsubatsu table. The file is of version 1, which every release must read."""
    return json.loads((Path(__file__).parent / "character-file-1.json").read_bytes())
