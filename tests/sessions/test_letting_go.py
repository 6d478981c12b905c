"""Speed rests on a command holding no decoded session while Redis writes, which no answer would show."""

import asyncio
import gc

import httpx
import pytest

from hantei import Settings, create_app
from hantei.kernel.state.game import Game
from hantei.store.sessions import SessionStore
from tests.support.table import bearer, ok

SESSIONS = "/api/v1/sword-world-pbc/sessions"
NOTE = 'mutation ($id: ID!) { pbcNote(session: $id, input: {text: "Hm."}) { view { scenario } } }'


def games_in_memory():
    return sum(issubclass(type(each), Game) for each in gc.get_objects())


@pytest.mark.parametrize("surface", ["REST", "GraphQL"])
def test_no_game_is_held_during_a_commit(redis_server, monkeypatch, surface):
    commit, held = SessionStore.commit, []

    async def counting(store, write):
        held.append(games_in_memory())
        return await commit(store, write)

    async def note(client):
        created = ok(await client.post(SESSIONS, json={"demo": True}))
        path, body = {
            "REST": (f"{SESSIONS}/{created['id']}/commands/note", {"text": "Hm."}),
            "GraphQL": ("/graphql", {"query": NOTE, "variables": {"id": created["id"]}}),
        }[surface]
        monkeypatch.setattr(SessionStore, "commit", counting)
        gc.freeze()  # Hides what other tests have left: walking all that can outlast the wait for Redis.
        before = games_in_memory()
        answer = await client.post(path, json=body, headers=bearer(created["token"]))
        assert '"scenario":1' in answer.text
        assert held == [before]

    async def serve():
        app = create_app(Settings(redis=redis_server.url, background=False, rulesets="sword-world-pbc"))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://hantei")
        async with app.lifespan(), client:
            await note(client)

    try:
        asyncio.run(serve())
    finally:
        gc.unfreeze()
