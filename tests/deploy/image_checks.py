"""The built image behind the proxy, set up as deploy/compose.yaml says. scripts/check-deploy runs this."""

import json
import os
import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from tests.support.live import frames, graphql_socket
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE, Process, wait_until
from tests.support.table import BACKEND_KEY, Table, bearer, ok, refused

IMAGE = "localhost/hantei"
KEY = {"X-API-Key": BACKEND_KEY}


def output_of(*command, **more):
    return subprocess.run(command, check=True, capture_output=True, text=True, **more).stdout.strip()


class Program(Process):
    def __init__(self, command, log, ready):
        self.ready = ready
        super().__init__(command, log)

    def is_ready(self):
        return subprocess.run(self.ready, capture_output=True).returncode == 0


@pytest.fixture(scope="module")
def image():
    return json.loads(output_of("buildah", "inspect", "--type", "image", IMAGE))["Docker"]["config"]


@pytest.fixture(scope="module")
def services():
    command = ("docker-compose", "--file", ROOT / "deploy/compose.yaml", "config", "--format", "json")
    return json.loads(output_of(*command, env=os.environ | {"HANTEI_API_KEYS": BACKEND_KEY}))["services"]


@contextmanager
def container(**environment):
    """The start of a command line that runs in a new container."""
    name = output_of("buildah", "from", "--pull-never", IMAGE)
    try:
        yield ["buildah", "run", *(f"--env={key}={value}" for key, value in environment.items()), name, "--"]
    finally:
        output_of("buildah", "rm", name)


@pytest.fixture(scope="module")
def site(image, services, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ExitStack() as stack:
        redis = [*services["redis"]["command"], "--bind", "127.0.0.1", "--dir", str(folder)]
        healthy = ["sh", "-c", services["redis"]["healthcheck"]["test"][1]]
        stack.enter_context(Program(redis, folder / "redis.log", healthy))
        replicas = []
        for name in ("hantei-1", "hantei-2"):
            here = {"HANTEI_HOST": f"127.0.0.1{name[-1]}", "HANTEI_TRUSTED_PROXIES": "127.0.0.1"}
            run = stack.enter_context(container(**services[name]["environment"] | here))
            ready = ["curl", "--fail", "--noproxy", "*", f"http://{name}:8000/readyz"]
            replica = Program([*run, *image["Entrypoint"], *image["Cmd"]], folder / f"{name}.log", ready)
            replicas.append(replica)
            stack.callback(stop, replica)
        run = stack.enter_context(container(**services["worker"]["environment"], HANTEI_HOST="127.0.0.13"))
        ready = ["curl", "--fail", "--noproxy", "*", "http://127.0.0.13:8000/readyz"]
        command = [*run, *image["Entrypoint"], *services["worker"]["command"]]
        worker = Program(command, folder / "worker.log", ready)
        stack.callback(stop, worker)
        url = "http://127.0.0.1:8080"
        nginx = ["nginx", "-c", str(ROOT / "deploy/nginx.conf"), "-e", "stderr", "-g", "daemon off;"]
        ready = ["curl", "--fail", "--noproxy", "*", f"{url}/readyz"]
        proxy = stack.enter_context(Program(nginx, folder / "nginx.log", ready))
        player = httpx.HTTPTransport(local_address="127.0.0.99")
        http = stack.enter_context(httpx.Client(base_url=url, transport=player, timeout=PATIENCE))
        yield SimpleNamespace(url=url, http=http, replicas=replicas, worker=worker, proxy=proxy)


def stop(replica):
    """buildah passes no signal on, so it goes to the server itself, as an engine would send it."""
    if replica.process.poll() is None:
        pid = replica.process.pid
        while children := subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split():
            pid = int(children[0])
        os.kill(pid, signal.SIGTERM)
    return replica.process.wait(PATIENCE)


def test_the_image_is_not_root_and_cannot_change_its_own_code():
    with container() as run:
        assert output_of(*run, "id", "-u") == "10001"
        assert output_of(*run, "find", "/opt", "-writable") == ""


def test_the_image_will_not_serve_the_world_without_keys(image):
    with container(HANTEI_MEMORY="true") as run:
        started = subprocess.run([*run, *image["Entrypoint"], *image["Cmd"]], capture_output=True, text=True)
    assert started.returncode != 0
    assert "HANTEI_API_KEYS" in started.stderr


def test_the_health_check_tells_whether_it_serves(image, tmp_path):
    with container(HANTEI_MEMORY="true", HANTEI_HOST="127.0.0.1", HANTEI_PORT=8123) as run:
        check = [*run, *image["Healthcheck"]["Test"][1:]]
        assert subprocess.run(check, capture_output=True).returncode != 0
        server = Program([*run, *image["Entrypoint"], *image["Cmd"]], tmp_path / "log", check)
        assert stop(server) == 0


def test_both_replicas_serve_and_see_the_players_own_address(site):
    table = Table.open(site, "magic-circle", KEY, demo=True)
    for number in range(20):
        table.play("gm", "note", {"text": str(number)}, headers={"X-Forwarded-For": "127.0.0.66"})
    assert [event["text"][-1] for event in table.events("gm")[-20:]] == list("0123456789" * 2)
    for replica in site.replicas:
        wait_until(lambda replica=replica: "magicCircleNote" in replica.output)
        lines = [json.loads(line) for line in replica.output.splitlines() if "magicCircleNote" in line]
        assert {line["client"] for line in lines} == {"127.0.0.99"}


@pytest.mark.parametrize("path", ["/", "/docs", "/explorer", "/openapi.json", "/v2/version"])
def test_the_pages_are_in_the_image(site, path):
    assert site.http.get(path, follow_redirects=True).status_code == 200


def test_streams_pass_through_the_proxy(site):
    table = Table.open(site, "magic-circle", KEY)
    credentials = bearer(table.tokens["gm"])
    subscription = f'subscription {{ magicCircleEvents(session: "{table.id}") {{ revision }} }}'
    with (
        graphql_socket(site, credentials) as socket,
        site.http.stream("GET", f"{table.path}/stream", headers=credentials) as stream,
    ):
        events = frames(stream)
        assert next(events)["revision"] == 0
        assert socket.start(1, subscription)["payload"]["data"]["magicCircleEvents"]["revision"] == 0
        for revision in (1, 2):
            table.play("gm", "note", {"text": "live"})
            assert next(events)["revision"] == revision
            assert socket.receive()["payload"]["data"]["magicCircleEvents"]["revision"] == revision


def test_strangers_are_refused_by_hantei_in_its_own_words(site):
    assert refused(site.http.post("/api/v1/magic-circle/sessions", json={})) == (401, "API_KEY_REQUIRED")
    assert refused(site.http.get("/metrics")) == (401, "API_KEY_REQUIRED")
    assert refused(site.http.post("/api/v1/dice/roll", content=b" " * (2**20 + 1))) == (413, "OVER_LIMIT")


def test_a_large_import_gets_through(site):
    table = Table.open(site, "magic-circle", KEY, seed=1)
    document = table.request("gm", "GET", "/export").content + b" " * 2**23
    assert ok(site.http.post("/api/v1/magic-circle/imports", content=document, headers=KEY))["token"]


def test_the_worker_runs_the_clocks_and_reports_what_the_alerts_read(site):
    table = Table.open(site, "lost-worlds", KEY, demo=True, clock={"seconds": 1, "onTimeout": "FORFEIT"})
    wait_until(lambda: table.get("gm")["view"]["table"]["outcome"], "the forfeit")
    metrics = httpx.get("http://127.0.0.13:8000/metrics", trust_env=False).text
    watched = re.findall(r"hantei_\w+(?:{.*?})?", (ROOT / "deploy/alerts.yaml").read_text())
    assert watched
    assert [name for name in watched if f"\n{name} " not in metrics] == []
    assert stop(site.worker) == 0


def test_play_goes_on_when_a_replica_stops_and_no_log_has_a_ticket(site):
    table = Table.open(site, "magic-circle", KEY)
    ticket = ok(table.request("gm", "POST", "/stream-tickets"))["ticket"]
    assert stop(site.replicas[0]) == 0
    for revision in range(1, 7):
        with site.http.stream("GET", f"{table.path}/stream", params={"ticket": ticket}) as stream:
            assert next(frames(stream))["revision"] == revision - 1
        assert table.play("gm", "note", {"text": "still here"})["revision"] == revision
    assert stop(site.replicas[1]) == 0
    assert site.http.get(f"{table.path}/stream", params={"ticket": ticket}).status_code == 502
    wait_until(lambda: '"status":502' in site.proxy.output)
    assert not [each.log for each in (site.proxy, *site.replicas) if ticket in each.output]
