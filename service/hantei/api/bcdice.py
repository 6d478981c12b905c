"""Version 2 of the BCDice-API protocol, through which virtual tabletops and chat bots roll their dice."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from hantei.api.form import parameter
from hantei.api.http import Bytes
from hantei.dice.common.version import BCDICE, HANTEI
from hantei.dice.original_table import OriginalTable
from hantei.dice.roller import Roller
from hantei.dice.system import DiceSystem
from hantei.dice.systems import SYSTEMS
from hantei.kernel import Refused
from hantei.settings import Settings

DICE_A_REQUEST = 100
"""Rolls are made on the event loop, so each this many dice count against the rate as one more request."""

# The protocol has no credentials, so any page may call it. Clients repeat identical GETs for fresh rolls.
_HEADERS = (
    (b"access-control-allow-origin", b"*"),
    (b"cache-control", b"no-store"),
    (b"content-type", b"application/json; charset=utf-8"),
)
_PREFLIGHT = {
    "access-control-allow-origin": "*",
    "access-control-allow-methods": "GET, POST",
    "access-control-allow-headers": "*, Authorization",
    "access-control-max-age": "86400",
}


def routes(
    name: str, url: str, email: str, *, api_version: str = Settings.dice_api_version
) -> list[BaseRoute]:
    """All of `/v2`. The first three arguments tell clients who runs this server, and may be empty."""
    notes = {system.id: system.version_note for system in SYSTEMS.values() if system.version_note}
    version = {"api": api_version, "bcdice": BCDICE, "hantei": HANTEI, "notes": notes}
    systems = [_summary(system) for system in SYSTEMS.values()]
    return [
        Route("/v2/game_system/{id}/roll", _Direct(_roll), methods=["GET", "POST"]),
        Route("/v2/game_system/{id}", _game_system),
        Route("/v2/game_system", _always({"game_system": systems})),
        Route("/v2/original_table", _original_table, methods=["POST"]),
        Route("/v2/version", _always(version)),
        Route("/v2/admin", _always({"name": name, "url": url, "email": email})),
        Route(
            "/v2/{rest:path}", _anything_else, methods=["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
        ),
    ]


@dataclass(frozen=True)
class _Direct:
    """An endpoint as plain ASGI: Starlette's wrapping would cost a third as much as a roll does."""

    endpoint: Callable[[Request], Awaitable[Response]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self.endpoint(Request(scope, receive))
        await response(scope, receive, send)


async def _roll(request: Request) -> Response:
    system = SYSTEMS.get(request.path_params["id"])
    if system is None:
        return _unsupported_system()
    command, roller = await parameter(request, "command"), Roller()
    try:
        line = system.read(command)
        outcome = line.roll(roller)
    except Refused as refused:
        return _unsupported_command(request, refused)
    finally:
        request.scope["surcharge"] = len(roller.rolled) // DICE_A_REQUEST
    return _json({"ok": True, "secret": line.secret, **outcome._asdict(), "rands": _rands(roller)})


async def _original_table(request: Request) -> Response:
    table, roller = await parameter(request, "table"), Roller()
    try:
        outcome = OriginalTable.read(table).roll(roller)
    except Refused as refused:
        return _unsupported_command(request, refused)
    finally:
        request.scope["surcharge"] = len(roller.rolled) // DICE_A_REQUEST
    return _json({"ok": True, "text": outcome.text, "rands": _rands(roller)})


async def _game_system(request: Request) -> Response:
    system = SYSTEMS.get(request.path_params["id"])
    if system is None:
        return _unsupported_system()
    usage = {"command_pattern": system.command_pattern, "help_message": system.help_message}
    return _json({"ok": True, **_summary(system), **usage})


async def _anything_else(request: Request) -> Response:
    if request.method == "OPTIONS":
        return Response(status_code=204, headers=_PREFLIGHT)
    return _json({"ok": False, "reason": "not found"}, 404)


def _always(body: object) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        return _json(body)

    return answer


def _summary(system: DiceSystem) -> dict[str, str]:
    return {"id": system.id, "name": system.name, "sort_key": system.sort_key}


def _rands(roller: Roller) -> list[dict[str, object]]:
    return [{"kind": "normal", "sides": die.sides, "value": die.value} for die in roller.rolled]


def _unsupported_system() -> Response:
    return _json({"ok": False, "reason": "unsupported game system"}, 400)


def _unsupported_command(request: Request, refused: Refused) -> Response:
    """Clients compare `reason`, so the cause goes beside it."""
    refusal = refused.told("en" if request.headers.get("accept-language", "").startswith("en") else "ja")
    cause = {"code": refusal.code, "detail": refusal.detail}
    return _json({"ok": False, "reason": "unsupported command", **cause}, 400)


def _json(body: object, status: int = 200) -> Response:
    return Bytes(msgspec.json.encode(body), status, _HEADERS)
