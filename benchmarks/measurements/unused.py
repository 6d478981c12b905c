"""What a session with no clock, bot or webhook costs, against the release that had none of them."""

from typing import Final

from ..findings import Findings, Target
from ..load.rating import over_rest
from ..load.tables import lay
from ..plan import CONNECTIONS, Plan
from ..race import Contestant, playing, race
from ..servers import Server, Servers, Store

BEFORE: Final = "ae95163"
SESSIONS: Final = 200


async def measure(servers: Servers, plan: Plan) -> Findings:
    async def contestant(label: str, server: Server, store: Store) -> Contestant:
        tables = await lay(server.port, SESSIONS)
        return playing(label, server, store, over_rest, lambda: tables)

    ours, theirs = await servers.redis(), await servers.redis()
    contestants = {
        "now": await contestant("Hantei", await servers.hantei(ours), ours),
        "before": await contestant(
            f"Hantei at `{BEFORE}`", await servers.hantei(theirs, commit=BEFORE), theirs
        ),
    }
    standings = await race(contestants, servers, plan)
    ratio = standings["now"].server_cpu_us / standings["before"].server_cpu_us
    what = "The server's CPU time for a command with no clock, bot or webhook, against before there were any"
    title = f"Unused features: REST, {CONNECTIONS} at a time"
    return Findings(title, {"unusedVsBefore": Target(what, ratio, "at most", 1)}, standings)
