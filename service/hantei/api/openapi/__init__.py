"""The REST routes as an OpenAPI 3.1 document."""

from hantei.api.openapi.document import openapi
from hantei.api.openapi.flat import flattened
from hantei.api.openapi.schemas import Json

__all__ = ["Json", "flattened", "openapi"]
