"""Finding a REST path's operations. There are hundreds of routes, so they are not tried in turn."""

from typing import Final

from hantei.api import refusals
from hantei.api.operation import Operation

PREFIX: Final = "/api/v1/"


class RouteTree:
    """The routes that begin alike, by the next part of their paths."""

    __slots__ = ("_any_part", "_by_part", "_methods", "_placeholder")

    def __init__(self) -> None:
        self._by_part: dict[str, RouteTree] = {}
        self._placeholder = ""
        self._any_part: RouteTree | None = None
        self._methods: dict[str, Operation] = {}

    def __contains__(self, first_part: str) -> bool:
        return first_part in self._by_part

    def add(self, operation: Operation) -> None:
        node = self
        for part in operation.path.removeprefix(PREFIX).split("/"):
            if part.startswith("{"):
                node._placeholder, node._any_part = part, node._any_part or RouteTree()
                node = node._any_part
            else:
                node = node._by_part.setdefault(part, RouteTree())
        node._methods[operation.method] = operation

    def find(self, method: str, path: str) -> tuple[Operation, dict[str, str]]:
        """The operation at a path that follows `PREFIX`, and the values of its placeholders."""
        node, values = self, []
        for part in path.removesuffix("/").split("/"):
            if part in node._by_part:
                node = node._by_part[part]
            elif node._any_part and part != node._placeholder:  # Not a template left unfilled.
                node = node._any_part
                values.append(part)
            else:
                raise refusals.NO_SUCH_ROUTE()
        if operation := node._methods.get("GET" if method == "HEAD" else method):
            return operation, dict(zip(operation.placeholders, values, strict=True))
        if node._methods:
            raise refusals.WRONG_METHOD(allowed=", ".join(node._methods))
        raise refusals.NO_SUCH_ROUTE()
