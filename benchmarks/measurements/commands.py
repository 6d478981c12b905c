"""One card-playing command, on Hantei and on its rivals."""

from collections import deque
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, Final, cast

import msgspec

from hantei.rulesets.sword_world_pbc import RULESET
from hantei.sessions.snapshot import read_snapshot
from hantei.store import keys

from ..findings import Findings, Target
from ..load import boardgame, graphql_socket
from ..load.rating import over_graphql, over_rest
from ..load.tables import Table, lay
from ..plan import CONNECTIONS, Plan
from ..race import Standing, on_sockets, playing, race
from ..servers import Servers, Store

RELEASE: Final = "ae95163"


async def measure(servers: Servers, plan: Plan) -> Findings:
    store, release_store = await servers.redis(), await servers.redis()
    hantei = await servers.hantei(store)
    uncompiled = await servers.hantei(store, "--no-compile-graphql")
    with_sockets = await servers.hantei(store)
    release = await servers.hantei(release_store, commit=RELEASE)
    stock = await servers.uvicorn("stock", store.url)
    tables, release_tables = await lay(hantei.port, plan.sessions), await lay(release.port, plan.sessions)
    socket_tables = await lay(with_sockets.port, plan.sessions)
    crowded = deque([*await lay(hantei.port, 1)] * CONNECTIONS)
    spread = partial(playing, store=store, tables=lambda: tables)
    graphql, rest = (partial(spread, server=hantei, play=play) for play in (over_graphql, over_rest))

    async with AsyncExitStack() as stack:
        rivals, game = {}, _stored_game(store, tables[0])
        for label, saves_to in (("boardgame.io, in memory", None), ("boardgame.io, saving to Redis", store)):
            node = await servers.boardgame_io(saves_to)
            players = await stack.enter_async_context(boardgame.seated(node.port, game, plan.sessions))
            rivals[saves_to] = on_sockets(label, node, saves_to, players)
            await rivals[saves_to].turn(plan.node_warm_up_seconds)
        ours = await stack.enter_async_context(graphql_socket.seated(with_sockets.port, socket_tables))
        contestants = {
            "graphql": graphql("Hantei, GraphQL"),
            "boardgameIo": rivals[None],
            "rest": rest("Hantei, REST"),
            "release": playing(
                f"Hantei at `{RELEASE}`, REST", release, release_store, over_rest, lambda: release_tables
            ),
            "socket": on_sockets("Hantei, GraphQL on open WebSockets", with_sockets, store, ours),
            "durableBoardgameIo": rivals[store],
            "stock": spread("Stock Strawberry", stock, play=over_graphql),
            "uncompiled": spread("Hantei, GraphQL, `--no-compile-graphql`", uncompiled, play=over_graphql),
            "restGzipped": spread("Hantei, REST, gzipped", hantei, play=partial(over_rest, gzip=True)),
            "oneSession": rest("Hantei, REST, all on one session", tables=lambda: crowded),
            "graphqlAlways": graphql("Hantei, GraphQL, `appendfsync always`", fsync="always"),
            "restAlways": rest("Hantei, REST, `appendfsync always`", fsync="always"),
        }
        standings = await race(contestants, servers, plan)
        boardgame.require_saved(store.client, players)
    title = f"Commands: {CONNECTIONS} at a time over {plan.sessions:,} sessions"
    return Findings(title, _targets(standings), standings)


def _targets(standings: dict[str, Standing]) -> dict[str, Target]:
    def at_least(bound: float, what: str, name: str, rival: str) -> Target:
        return Target(what, standings[name].per_second / standings[rival].per_second, "at least", bound)

    writers = f"{CONNECTIONS} writers on one session, against the uncontended rate"
    durable = "GraphQL against boardgame.io saving to Redis"
    unused = "The server's CPU time for a command with no clock, bot or webhook, against the release's"
    cpu = standings["rest"].server_cpu_us / standings["release"].server_cpu_us
    memory = standings["rest"].peak_megabytes
    return {
        "graphqlVsStock": at_least(10, "GraphQL against stock Strawberry", "graphql", "stock"),
        "graphqlVsBoardgameIo": at_least(0.8, "GraphQL against boardgame.io", "graphql", "boardgameIo"),
        "restVsBoardgameIo": at_least(0.85, "REST against boardgame.io", "rest", "boardgameIo"),
        "socketVsBoardgameIo": at_least(1, "An open WebSocket against boardgame.io", "socket", "boardgameIo"),
        "graphqlVsDurableBoardgameIo": at_least(1.2, durable, "graphql", "durableBoardgameIo"),
        "restVsRelease": at_least(1.3, "REST against the release", "rest", "release"),
        "unusedVsBefore": Target(unused, cpu, "at most", 1),
        "contendedVsUncontended": at_least(1 / 3, writers, "oneSession", "rest"),
        "workerMegabytes": Target("A worker's peak memory, without subscribers", memory, "under", 150, " MB"),
    }


def _stored_game(store: Store, table: Table) -> dict[str, Any]:
    """The game as Hantei keeps it, for boardgame.io to keep the same."""
    stored = cast(bytes, store.client.hget(keys.session(table.id).state, "snapshot"))
    return dict(msgspec.to_builtins(read_snapshot(stored, RULESET).game))
