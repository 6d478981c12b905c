"""One card-playing command, on Hantei and on its rivals."""

from collections import deque
from functools import partial
from typing import Any, cast

import msgspec

from hantei.rulesets.sword_world_pbc import RULESET
from hantei.sessions.snapshot import read_snapshot
from hantei.store import keys

from ..findings import Findings, Target
from ..load import boardgame, trial
from ..load.rating import over_graphql, over_rest
from ..load.tables import Table, lay, require_no_gaps
from ..plan import CONNECTIONS, Plan
from ..race import Contestant, Standing, playing, race
from ..servers import Servers, Store


async def measure(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    hantei = await servers.hantei(store)
    uncompiled = await servers.hantei(store, "--no-compile-graphql")
    stock = await servers.uvicorn("stock", store.url)
    node = await servers.boardgame_io()
    tables = await lay(hantei.port, plan.sessions)
    crowded = deque([*await lay(hantei.port, 1)] * CONNECTIONS)
    spread = partial(playing, store=store, tables=lambda: tables)
    graphql, rest = (partial(spread, server=hantei, play=play) for play in (over_graphql, over_rest))

    async with boardgame.seated(node.port, _stored_game(store, tables[0]), plan.sessions) as players:

        async def make_moves(seconds: float) -> trial.Trial:
            moves = [partial(boardgame.at_next_table, players)] * CONNECTIONS
            outcome = await trial.run(moves, seconds, node.pid, redis=None)
            require_no_gaps(player.table for player in players)
            return outcome

        await make_moves(plan.node_warm_up_seconds)
        contestants = {
            "graphql": graphql("Hantei, GraphQL"),
            "boardgameIo": Contestant("boardgame.io, in memory", node, make_moves),
            "rest": rest("Hantei, REST"),
            "stock": spread("Stock Strawberry", stock, play=over_graphql),
            "uncompiled": spread("Hantei, GraphQL, `--no-compile-graphql`", uncompiled, play=over_graphql),
            "oneSession": rest("Hantei, REST, all on one session", tables=lambda: crowded),
            "graphqlAlways": graphql("Hantei, GraphQL, `appendfsync always`", fsync="always"),
            "restAlways": rest("Hantei, REST, `appendfsync always`", fsync="always"),
        }
        standings = await race(contestants, servers, plan)
    title = f"Commands: {CONNECTIONS} at a time over {plan.sessions:,} sessions"
    return Findings(title, _targets(standings), standings)


def _targets(standings: dict[str, Standing]) -> dict[str, Target]:
    def at_least(bound: float, what: str, name: str, rival: str) -> Target:
        return Target(what, standings[name].per_second / standings[rival].per_second, "at least", bound)

    writers = f"{CONNECTIONS} writers on one session, against the uncontended rate"
    memory = standings["rest"].peak_megabytes
    return {
        "graphqlVsStock": at_least(10, "GraphQL against stock Strawberry", "graphql", "stock"),
        "graphqlVsBoardgameIo": at_least(0.8, "GraphQL against boardgame.io", "graphql", "boardgameIo"),
        "restVsBoardgameIo": at_least(1.2, "REST against boardgame.io", "rest", "boardgameIo"),
        "contendedVsUncontended": at_least(1 / 3, writers, "oneSession", "rest"),
        "workerMegabytes": Target("A worker's peak memory, without subscribers", memory, "under", 150, " MB"),
    }


def _stored_game(store: Store, table: Table) -> dict[str, Any]:
    """The game as Hantei keeps it, for boardgame.io to keep the same."""
    stored = cast(bytes, store.client.hget(keys.session(table.id).state, "snapshot"))
    return dict(msgspec.to_builtins(read_snapshot(stored, RULESET).game))
