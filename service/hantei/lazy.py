"""A package's public names, each imported on first use."""

from collections.abc import Callable
from importlib import import_module


def lazy_names(
    package: dict[str, object], names_by_module: dict[str, list[str]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """`__getattr__` and `__dir__` for the package with these globals.

    Keep them from type checkers, which would accept any misspelt name.
    """
    modules = {name: module for module, names in names_by_module.items() for name in names}

    def get(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        return getattr(import_module(modules[name]), name)

    return get, lambda: sorted({*package, *modules})
