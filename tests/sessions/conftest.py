import pytest

from tests.support.table import Table


@pytest.fixture
def table(hantei):
    """Chō-han with two gamblers, `seat-1` and `seat-2`, and the cup down."""
    table = Table.open(hantei, "cho-han", demo=True)
    table.play("gm", "shake-cup")
    return table
