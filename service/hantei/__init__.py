"""Hantei (判定): a referee behind an API for five Japanese tabletop rule sets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hantei.api.app import create_app
    from hantei.engine.local import LocalTable
    from hantei.settings import Settings
    from hantei.tables import import_table, open_table

__all__ = ["LocalTable", "Settings", "create_app", "import_table", "open_table"]

_MODULES = {
    "Settings": "hantei.settings",
    "create_app": "hantei.api.app",
    "LocalTable": "hantei.engine.local",
    "import_table": "hantei.tables",
    "open_table": "hantei.tables",
}
"""Each public name is imported on first use, so that `import hantei` loads no web stack."""

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
