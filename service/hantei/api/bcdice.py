"""Version 2 of the BCDice-API protocol, through which virtual tabletops and chat bots roll their dice."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from hantei.api.form import parameter
from hantei.api.http import Bytes, with_advice
from hantei.api.refusals import refusal_for
from hantei.dice.common.version import BCDICE, HANTEI
from hantei.dice.original_table import OriginalTable
from hantei.dice.roller import Roller
from hantei.dice.rolls import LeftOut
from hantei.dice.system import DiceSystem, check_length
from hantei.dice.systems import SYSTEMS
from hantei.kernel import Refused
from hantei.settings import Settings

if TYPE_CHECKING:
    from hantei.api.dice_upstream import DiceUpstream, Relayed, Summary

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


def upstream_of(settings: Settings) -> "DiceUpstream | None":
    if not settings.dice_upstream:
        return None
    from hantei.api.dice_upstream import DiceUpstream  # Slow to import.

    return DiceUpstream(settings.dice_upstream, settings.dice_upstream_timeout)


def routes(
    name: str,
    url: str,
    email: str,
    *,
    api_version: str = Settings.dice_api_version,
) -> list[BaseRoute]:
    """All of `/v2`. The first three arguments tell clients who runs this server, and may be empty."""
    notes = {system.id: system.version_note for system in SYSTEMS.values() if system.version_note}
    version = {"api": api_version, "bcdice": BCDICE, "hantei": HANTEI, "notes": notes}
    return [
        Route("/v2/game_system/{id}/roll", _Direct(_roll), methods=["GET", "POST"]),
        Route("/v2/game_system/{id}", _game_system),
        Route("/v2/game_system", _game_systems),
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


async def _game_systems(request: Request) -> Response:
    """Hantei's own, and the upstream's."""
    systems: dict[str, DiceSystem | Summary] = {**SYSTEMS}
    cause = {}
    if upstream := _upstream_for(request):
        try:
            systems = {**await upstream.systems(), **SYSTEMS}
        except Refused as refused:
            cause = _cause(request, refused)
    in_order = sorted(systems.values(), key=lambda system: system.sort_key)
    return _json({"game_system": [_summary(system) for system in in_order], **cause})


async def _game_system(request: Request) -> Response:
    if system := SYSTEMS.get(request.path_params["id"]):
        usage = {"command_pattern": system.command_pattern, "help_message": system.help_message}
        return _json({"ok": True, **_summary(system), **usage})
    if upstream := _upstream_for(request):
        return await _relayed(request, upstream.describe(request.path_params["id"]))
    return _unsupported_system()


async def _roll(request: Request) -> Response:
    system = SYSTEMS.get(request.path_params["id"])
    if system is None:
        return await _roll_upstream(request)
    roller = Roller()
    try:
        line = system.read(await parameter(request, "command"))
        outcome = line.roll(roller)
    except Refused as refused:
        return _unsupported_command(request, refused)
    finally:
        _charge_for_dice(request, len(roller.rolled))
    if isinstance(line.command, LeftOut):
        relayed = await _roll_upstream(request)
        if relayed.status_code == 200:
            return relayed
    return _json({"ok": True, "secret": line.secret, **outcome._asdict(), "rands": _rands(roller)})


async def _roll_upstream(request: Request) -> Response:
    upstream = _upstream_for(request)
    if upstream is None:
        return _unsupported_system()
    try:
        command = await parameter(request, "command")
        check_length(command)
    except Refused as refused:
        return _unsupported_command(request, refused)
    asking = upstream.roll(request.path_params["id"], command, post=request.method == "POST")
    return await _relayed(request, asking)


def _upstream_for(request: Request) -> "DiceUpstream | None":
    upstream: DiceUpstream | None = request.state.runtime.dice_upstream
    return None if upstream is None or upstream.sent(request.headers) else upstream


async def _relayed(request: Request, asking: Awaitable["Relayed | None"]) -> Response:
    try:
        answer = await asking
    except Refused as refused:
        cause = _cause(request, refusal_for(refused))
        return with_advice(_json({"ok": False, "reason": "upstream unavailable", **cause}, 503), refused)
    if answer is None:
        return _unsupported_system()
    _charge_for_dice(request, answer.dice)
    return Bytes(answer.body, answer.status, _HEADERS)


async def _original_table(request: Request) -> Response:
    roller = Roller()
    try:
        outcome = OriginalTable.read(await parameter(request, "table")).roll(roller)
    except Refused as refused:
        return _unsupported_command(request, refused)
    finally:
        _charge_for_dice(request, len(roller.rolled))
    return _json({"ok": True, "text": outcome.text, "rands": _rands(roller)})


async def _anything_else(request: Request) -> Response:
    if request.method == "OPTIONS":
        return Response(status_code=204, headers=_PREFLIGHT)
    return _json({"ok": False, "reason": "not found"}, 404)


def _always(body: object) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        return _json(body)

    return answer


def _charge_for_dice(request: Request, dice: int) -> None:
    request.scope["surcharge"] = dice // DICE_A_REQUEST


def _summary(system: "DiceSystem | Summary") -> dict[str, str]:
    return {"id": system.id, "name": system.name, "sort_key": system.sort_key}


def _rands(roller: Roller) -> list[dict[str, object]]:
    return [{"kind": "normal", "sides": die.sides, "value": die.value} for die in roller.rolled]


def _unsupported_system() -> Response:
    return _json({"ok": False, "reason": "unsupported game system"}, 400)


def _unsupported_command(request: Request, refused: Refused) -> Response:
    if refused.values.get("setting") == "max-body-bytes":
        raise refused  # The request is refused as a whole, as on any route.
    return _json({"ok": False, "reason": "unsupported command", **_cause(request, refused)}, 400)


def _cause(request: Request, refused: Refused) -> dict[str, str]:
    """Clients compare `reason`, so the cause goes beside it."""
    refusal = refused.told("en" if request.headers.get("accept-language", "").startswith("en") else "ja")
    return {"code": refusal.code, "detail": refusal.detail}


def _json(body: object, status: int = 200) -> Response:
    return Bytes(msgspec.json.encode(body), status, _HEADERS)
