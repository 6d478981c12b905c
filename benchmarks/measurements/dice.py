"""A stateless roll over the BCDice route, against a route that does nothing."""

from functools import partial

from ..findings import Findings, Target
from ..load import http, trial
from ..load.rating import Checked, decoded
from ..plan import CONNECTIONS, Plan
from ..race import Contestant, race
from ..servers import Server, Servers


class Answer(Checked):
    ok: bool
    text: str = ""


async def measure(servers: Servers, plan: Plan) -> Findings:
    hantei, bare = await servers.hantei(await servers.redis()), await servers.uvicorn("bare")
    roll = "/v2/game_system/SwordWorld/roll?command=K20%2B5"
    contestants = {
        "dice": _getting("Hantei, `K20+5`", hantei, roll, opening="KeyNo.20c[10]+5 ＞ 2D:["),
        "bare": _getting("A bare Starlette route", bare, "/"),
    }
    standings = await race(contestants, servers, plan)
    ratio = standings["dice"].per_second / standings["bare"].per_second
    target = Target("`K20+5` over the BCDice route, against a bare route", ratio, "at least", 0.5)
    return Findings(f"Dice: {CONNECTIONS} at a time", {"diceVsBare": target}, standings)


def _getting(label: str, server: Server, path: str, opening: str = "") -> Contestant:
    request = http.get(path)

    async def get(connection: http.Connection) -> None:
        answer = decoded(await connection.ask(request), Answer)
        if not (answer.ok and answer.text.startswith(opening)):
            raise trial.Failed(f"{path} answered {answer}")

    async def turn(seconds: float) -> trial.Trial:
        async with http.connections(server.port, CONNECTIONS) as connections:
            return await trial.run([partial(get, each) for each in connections], seconds, server.pid, None)

    return Contestant(label, server, turn)
