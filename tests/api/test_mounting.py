"""`hantei.create_app` inside another application."""

import json
import socket
import subprocess
import sys
import threading
import warnings
from contextlib import asynccontextmanager

import httpx
import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from starlette.websockets import WebSocketDisconnect

from hantei import Settings, create_app
from tests.support.live import frames
from tests.support.servers import PATIENCE, wait_until
from tests.support.table import bearer, ok, refused

with warnings.catch_warnings(action="ignore"):  # It prefers httpx2 to the httpx that the other tests use.
    from starlette.testclient import TestClient

SESSIONS = "/api/v1/magic-circle/sessions"


@pytest.fixture(scope="module")
def in_memory():
    return create_app(Settings(memory=True))


@pytest.fixture(scope="module")
def on_redis(redis_server):
    """Its connections to Redis can be told by their user."""
    with redis_server.client() as redis:
        redis.execute_command("ACL", "SETUSER", "mounted", "on", ">pass", "~*", "&*", "+@all")
    url = redis_server.url.replace("//", "//mounted:pass@")
    return create_app(Settings(redis=url, max_body_bytes=2000, creation_rate="1000/second"))


def connections(redis_server):
    with redis_server.client() as redis:
        return sum(each["user"] == "mounted" for each in redis.client_list())


def open_session(client, prefix):
    created = ok(client.post(prefix + SESSIONS, json={"demo": True}))
    return f"{prefix}{SESSIONS}/{created['id']}", bearer(created["token"])


def python(script):
    return json.loads(subprocess.check_output([sys.executable, "-c", script], timeout=PATIENCE))


def test_importing_the_package_loads_no_web_stack():
    loaded = python("import hantei, json, sys; hantei.Settings; print(json.dumps(list(sys.modules)))")
    assert not {"starlette", "strawberry", "graphql", "redis", "uvicorn"} & set(loaded)


def test_nothing_that_belongs_to_the_process_is_changed():
    before, after = python("""
import asyncio, gc, httpx, json, logging, prometheus_client, signal, sys
def process():
    signals = [id(signal.getsignal(each)) for each in (signal.SIGINT, signal.SIGTERM)]
    collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    metrics = sorted(each.name for each in prometheus_client.REGISTRY.collect())
    log = logging.root.handlers, logging.root.level
    return repr([signals, collector, metrics, log, sys.getswitchinterval()])
async def main():
    before = process()
    import hantei
    app = hantei.create_app(hantei.Settings(memory=True))
    async with app.lifespan(), httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        (await client.get("http://host/readyz")).raise_for_status()
        print(json.dumps([before, process()]))
asyncio.run(main())
""")
    assert after == before


def test_settings_that_cannot_work_are_refused_and_secrets_are_not_shown():
    with pytest.raises(ValueError, match=r"Settings\(redis=URL\) or Settings\(memory=True\)"):
        create_app(Settings())
    with pytest.raises(ValueError, match="API key 1 has fewer than 16"):
        create_app(Settings(memory=True, api_keys="hunter2"))
    assert "hunter2" not in repr(Settings(redis="redis://:hunter2@localhost", api_keys="hunter2"))


def test_two_apps_keep_apart_with_no_lifespan_and_a_new_loop_for_each_request(in_memory, on_redis):
    client = TestClient(Starlette(routes=[Mount("/a", in_memory), Mount("/b/c", on_redis)]))
    for prefix, other in (("/a", "/b/c"), ("/b/c", "/a")):
        path, gm = open_session(client, prefix)
        assert ok(client.post(f"{path}/commands/note", json={"text": "Hello."}, headers=gm))["revision"] == 1
        assert refused(client.get(other + path.removeprefix(prefix), headers=gm)) == (404, "UNKNOWN_SESSION")


def test_what_names_a_path_names_it_under_the_prefix(on_redis):
    with TestClient(Starlette(routes=[Mount("/{tenant}/referee", on_redis)])) as client:
        assert ok(client.get("/卓/referee/openapi.json"))["servers"] == [{"url": "/%E5%8D%93/referee"}]
        assert (
            client.get("/x/referee/graphql", headers={"Accept": "text/html"}).url.path
            == "/x/referee/explorer"
        )
        assert client.get("/x/referee/docs/").url.path == "/x/referee/docs"
        assert refused(client.get("/x/referee/nothing")) == (404, "NO_SUCH_ROUTE")
        too_large = client.post("/x/referee/graphql", json={"query": " " * 2000})
        assert (too_large.status_code, list(too_large.json())) == (413, ["errors"])
    assert "servers" not in ok(TestClient(on_redis).get("/openapi.json"))


def test_metrics_are_the_apps_own_and_are_kept_from_a_client_with_no_address(in_memory, on_redis):
    host = Starlette(routes=[Mount("/a", in_memory), Mount("/b", on_redis)])
    client = TestClient(host, client=("127.0.0.1", 1))
    ok(client.get("/a/v2/version"))
    client.get("/a/nothing")
    assert 'operation="/v2/version"' in (counts := client.get("/a/metrics").text)
    assert 'operation="other",status="404"' in counts
    assert 'operation="/v2/version"' not in client.get("/b/metrics").text
    assert refused(TestClient(host).get("/a/metrics")) == (401, "API_KEY_REQUIRED")


def test_the_hosts_state_is_left_alone_and_its_lifespan_closes_ours(on_redis, redis_server):
    @asynccontextmanager
    async def lifespan(host):
        async with on_redis.lifespan():
            yield {"runtime": "the host's"}

    own = Route("/", lambda request: PlainTextResponse(request.state.runtime))
    with TestClient(Starlette(routes=[own, Mount("/r", on_redis)], lifespan=lifespan)) as client:
        open_session(client, "/r")
        assert client.get("/").text == "the host's"
        assert connections(redis_server)
    wait_until(lambda: not connections(redis_server), "the connections to close")


def test_a_socket_that_outlives_the_lifespan_is_closed_as_for_a_restart(in_memory):
    with TestClient(Starlette(routes=[Mount("/r", in_memory)])) as client:
        path, gm = open_session(client, "/r")
        query = f'subscription {{ magicCircleEvents(session: "{path.rpartition("/")[2]}") {{ cursor }} }}'
        with client.websocket_connect("/r/graphql", ["graphql-transport-ws"]) as websocket:
            with client.portal.wrap_async_context_manager(in_memory.lifespan()):
                websocket.send_json({"type": "connection_init", "payload": gm})
                websocket.receive_json()
                websocket.send_json({"type": "subscribe", "id": "1", "payload": {"query": query}})
                assert websocket.receive_json()["type"] == "next"
            with pytest.raises(WebSocketDisconnect) as closed:
                websocket.receive_json()
        assert closed.value.code == 1012


def test_under_plain_uvicorn_a_stream_follows_play_and_connections_end_with_the_loop(on_redis, redis_server):
    server = uvicorn.Server(uvicorn.Config(Starlette(routes=[Mount("/r", on_redis)]), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
                path, gm = open_session(client, "/r")
                with client.stream("GET", f"{path}/stream", headers=gm) as response:
                    next(stream := frames(response))
                    ok(client.post(f"{path}/commands/note", json={"text": "Hello."}, headers=gm))
                    assert next(stream)["events"][0]["narration"] == "Hello."
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
    wait_until(lambda: not connections(redis_server), "the connections to close")
