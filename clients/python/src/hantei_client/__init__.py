"""The official client of Hantei. Inputs and answers are the API's JSON, typed in `hantei_client.types`."""

from hantei_client._async.client import AsyncHantei
from hantei_client._async.game import AsyncGame
from hantei_client._async.seat import AsyncSeat
from hantei_client._errors import HanteiError, OutcomeUnknown, Refused, UnexpectedResponse, Unreachable
from hantei_client._following import LiveStatus, Update
from hantei_client._requests import Attempt, Options, PlayOptions
from hantei_client._sync.client import Hantei
from hantei_client._sync.game import Game
from hantei_client._sync.seat import Seat

__all__ = [
    "AsyncGame",
    "AsyncHantei",
    "AsyncSeat",
    "Attempt",
    "Game",
    "Hantei",
    "HanteiError",
    "LiveStatus",
    "Options",
    "OutcomeUnknown",
    "PlayOptions",
    "Refused",
    "Seat",
    "UnexpectedResponse",
    "Unreachable",
    "Update",
]
