"""Hantei (判定): a referee behind an API for five Japanese tabletop rule sets."""

from typing import TYPE_CHECKING

from hantei.lazy import lazy_names

if TYPE_CHECKING:
    from hantei.api.app import create_app
    from hantei.engine.local import LocalTable
    from hantei.settings import Settings
    from hantei.tables import import_table, open_table
else:  # So that `import hantei` loads no web stack.
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "hantei.api.app": ["create_app"],
            "hantei.engine.local": ["LocalTable"],
            "hantei.settings": ["Settings"],
            "hantei.tables": ["import_table", "open_table"],
        },
    )

__all__ = ["LocalTable", "Settings", "create_app", "import_table", "open_table"]
