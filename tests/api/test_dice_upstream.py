"""`--dice-upstream`, against a stand-in for another BCDice-API server on loopback."""

import asyncio
import gzip
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from click.testing import CliRunner

from hantei.api import dice_upstream
from hantei.api.dice_upstream import DiceUpstream, api_root
from hantei.cli.serve import serve
from hantei.kernel import Refused
from tests.support.servers import PATIENCE, Hantei, wait_until

OURS = ["DiceBot", "MagicCircle", "NinjaSlayer2", "SwordWorld", "SwordWorldPBC", "TwentyD"]
THEIRS = [
    {"id": "DiceBot", "name": "Their DiceBot", "sort_key": "*たいすほつと"},
    {"id": "Cthulhu", "name": "クトゥルフ", "sort_key": "くとうるふ"},
    {"id": "SwordWorld", "name": "Their Sword World", "sort_key": "そおとわあると"},
    {"id": "SwordWorld2.5", "name": "SW2.5", "sort_key": "そおとわあると2.5"},
    {"id": "NinjaSlayer2", "name": "Their Ninja Slayer", "sort_key": "にんしや"},
    {"id": "Cthulhu:Korean", "name": "크툴루", "sort_key": "国際化:Korean"},
]
ROLL = "/v2/game_system/Cthulhu/roll?command=CC"
ENGLISH = {"accept-language": "en"}
HANG, HANG_UP, TRICKLE = "hang", "hang up", "trickle"


class Asked(NamedTuple):
    method: str
    path: str
    command: str | None
    headers: dict


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        form = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        command = parse_qs(form or url.query).get("command", [None])[0]
        headers = {name.lower(): value for name, value in self.headers.items()}
        server.asked.append(Asked(self.command, unquote(url.path), command, headers))
        with suppress(OSError):
            if server.fault == HANG:
                server.released.wait(PATIENCE)
            elif server.fault == TRICKLE:
                self.answer(200, b"")
                while not server.released.wait(0.05):
                    self.wfile.write(b" ")
            elif server.fault != HANG_UP:
                self.answer(*(server.fault or self.usual(unquote(url.path), command)))

    do_POST = do_GET

    def usual(self, path, command):
        match path.split("/")[2:]:
            case ["game_system"]:
                return 200, {"game_system": self.server.systems}
            case ["game_system", system]:
                return 200, {"ok": True, "id": system, "command_pattern": "^CC", "help_message": "説明"}
            case ["game_system", _, "roll"] if command in (None, "hello"):
                return 400, {"ok": False, "reason": "unsupported command"}
            case ["game_system", system, "roll"]:
                rands = [{"kind": "tens_d10", "sides": 10, "value": 30}] * (900 if command == "many" else 1)
                return 200, {"ok": True, "text": f"{system} ＞ {command}", "secret": True, "rands": rands}

    def answer(self, status, body, headers=()):
        self.send_response(status)
        for header in (("set-cookie", "theirs=1"), *headers):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def reset(self):
        self.released.set()
        self.asked, self.fault, self.systems, self.released = [], None, THEIRS, threading.Event()

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    with StandIn() as upstream:
        url = upstream.url.replace("//", "//aoi:opensesame@") + "/v2"
        flags = "--memory", "--dice-upstream", url, "--dice-upstream-timeout", 2
        with Hantei(tmp_path_factory.mktemp("relay"), *flags) as server:
            wait_until(lambda: "Cthulhu" in ids(server))
            yield server, upstream


@pytest.fixture
def server(pair, upstream):
    return pair[0]


@pytest.fixture
def upstream(pair):
    pair[1].reset()
    return pair[1]


def ids(server):
    return [system["id"] for system in server.http.get("/v2/game_system").json()["game_system"]]


def test_the_lists_are_merged_in_order_from_the_cache_and_ours_win(server, upstream):
    systems = server.http.get("/v2/game_system").json()["game_system"]
    assert sorted(each["id"] for each in systems) == sorted(
        [*OURS, "Cthulhu", "Cthulhu:Korean", "SwordWorld2.5"]
    )
    assert systems == sorted(systems, key=lambda each: each["sort_key"])
    assert THEIRS[1] in systems
    assert not [each for each in systems if each["name"].startswith("Their")]
    assert upstream.asked == []


@pytest.mark.parametrize("system", ["Cthulhu", "Cthulhu:Korean", "SwordWorld2.5"])
def test_a_system_that_we_lack_is_described_and_rolled_upstream(server, upstream, system):
    path, line = f"/v2/game_system/{system}", "SCC<=50+1 目星&a=%41#?\r\n/.."
    assert server.http.get(path).json()["help_message"] == "説明"
    for response in (
        server.http.get(f"{path}/roll", params={"command": line}),
        server.http.post(f"{path}/roll", data={"command": line}),
        server.http.post(f"{path}/roll", files={"command": (None, line)}),
    ):
        assert response.json() == {
            "ok": True,
            "text": f"{system} ＞ {line}",
            "secret": True,
            "rands": [{"kind": "tens_d10", "sides": 10, "value": 30}],
        }
        assert response.headers["access-control-allow-origin"] == "*"
        assert response.headers["cache-control"] == "no-store"
        assert "set-cookie" not in response.headers
    rolls = [(method, f"{path}/roll", line) for method in ("GET", "POST", "POST")]
    assert [asked[:3] for asked in upstream.asked] == [("GET", path, None), *rolls]


def test_the_upstreams_refusal_is_passed_on(server):
    response = server.http.get("/v2/game_system/Cthulhu/roll?command=hello")
    assert (response.status_code, response.json()) == (400, {"ok": False, "reason": "unsupported command"})


def test_what_we_have_and_what_nobody_lists_is_not_relayed(server, upstream):
    get = server.http.get
    assert get("/v2/game_system/SwordWorld/roll?command=1D1").json()["text"] == "(1D1) ＞ 1"
    assert get("/v2/game_system/SwordWorld/roll?command=chat").json()["reason"] == "unsupported command"
    assert get("/v2/game_system/SwordWorld").json()["name"] == "ソード・ワールドRPG"
    assert server.http.post("/v2/original_table", data={"table": "T\n1D1\n1:a"}).json()["ok"]
    for path in ("Nobody", "Nobody/roll?command=1D6", "%2E%2E", "Cthulhu%3Fa=b"):
        assert get(f"/v2/game_system/{path}").json()["reason"] == "unsupported game system"
    assert get(ROLL + "x" * 1999).json()["code"] == "DICE_LIMIT_PASSED"
    native = server.http.post("/api/v1/dice/roll", json={"system": "Cthulhu", "command": "1D6"})
    assert native.json()["code"] == "UNKNOWN_DICE_SYSTEM"
    assert upstream.asked == []


@pytest.mark.parametrize("line", ["SB", "WSE", "SNRS_N3", "x2 SB"])
def test_tables_that_we_leave_out_come_from_the_upstream_while_it_answers(server, upstream, line):
    def text():
        return server.http.get("/v2/game_system/NinjaSlayer2/roll", params={"command": line}).json()["text"]

    assert text() == f"NinjaSlayer2 ＞ {line}"
    upstream.fault = HANG_UP
    assert "意図的に収録していません" in text()


def test_the_caller_is_kept_from_the_upstream_and_the_line_and_password_from_the_log(server, upstream):
    private = dict.fromkeys(["authorization", "cookie", "x-api-key", "x-forwarded-for", "origin"], "private")
    server.http.get(f"{ROLL}+whisper", headers=private)
    (asked,) = upstream.asked
    assert "private" not in str(asked.headers)
    assert asked.headers["authorization"] == "Basic YW9pOm9wZW5zZXNhbWU="
    upstream.fault = HANG_UP
    failed = server.http.get(f"{ROLL}+whisper")
    wait_until(lambda: re.search(f'"request".*{failed.headers["x-request-id"]}', server.output))
    for secret in ("whisper", "opensesame", "HTTP Request"):
        assert secret not in server.output + failed.text


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (HANG, "did not answer within 2 s"),
        (TRICKLE, "did not answer within 2 s"),
        (HANG_UP, "cannot be reached"),
        ((500, {"ok": False}), "(HTTP 500)"),
        ((429, b"slow down"), "(HTTP 429)"),
        ((302, b"", [("location", "/v2/game_system/Cthulhu")]), "(HTTP 302)"),
        ((200, b"<html>"), "(HTTP 200)"),
        ((200, [1]), "(HTTP 200)"),
        ((200, b'{"ok": true, "text": "\xff"}'), "(HTTP 200)"),
        ((200, b'{"ok": true, "a": ' + b"[" * 100_000), "(HTTP 200)"),
        ((200, gzip.compress(b'{"ok": true}'), [("content-encoding", "gzip")]), "(HTTP 200)"),
        ((200, {"ok": True, "text": "a" * 2**21}), "more than 2,097,152 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_names_its_cause_and_costs_only_that_roll(server, upstream, fault, cause):
    upstream.fault = fault
    response = server.http.get(ROLL, headers=ENGLISH)
    answer = response.json()
    assert (response.status_code, answer["ok"], answer["reason"]) == (503, False, "upstream unavailable")
    assert answer["code"] == "DICE_UPSTREAM_UNAVAILABLE"
    assert cause in answer["detail"]
    assert response.headers["access-control-allow-origin"] == "*"
    assert len(upstream.asked) == 1
    assert "Cthulhu" in ids(server)
    upstream.reset()
    assert server.http.get(ROLL).json()["ok"]


def test_our_own_dice_are_rolled_while_a_relayed_roll_waits(server, upstream):
    upstream.fault = HANG
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(server.http.get, ROLL)
        wait_until(lambda: upstream.asked)
        assert server.http.get("/v2/game_system/DiceBot/roll?command=1D1").json()["ok"]
        assert not waiting.done()
        upstream.reset()


def test_a_relayed_request_is_not_relayed_again(server, upstream):
    server.http.get(ROLL)
    again = server.http.get(ROLL, headers={"via": upstream.asked[0].headers["via"] + ", 1.1 proxy"})
    assert again.json()["reason"] == "unsupported game system"
    assert len(upstream.asked) == 1


def test_the_server_starts_without_its_upstream_and_finds_it_later(tmp_path):
    with StandIn() as upstream:
        upstream.fault = HANG_UP
        with Hantei(tmp_path, "--memory", "--dice-upstream", upstream.url) as server:
            listing = server.http.get("/v2/game_system").json()
            assert sorted(each["id"] for each in listing["game_system"]) == OURS
            assert listing["detail"].startswith("中継先の BCDice サーバーに接続できません。")
            assert server.http.get(ROLL).status_code == 503
            assert server.http.get("/v2/game_system/Cthulhu").status_code == 503
            upstream.reset()
            wait_until(lambda: "Cthulhu" in ids(server))
            assert list(server.http.get("/v2/game_system").json()) == ["game_system"]
            wait_until(lambda: "--dice-upstream answers again" in server.output)
            assert server.output.count("--dice-upstream cannot be reached") == 1


def test_relayed_dice_count_against_the_rate(tmp_path, upstream):
    with Hantei(tmp_path, "--memory", "--dice-upstream", upstream.url, "--request-rate", "8/hour") as server:
        assert len(server.http.get("/v2/game_system/Cthulhu/roll?command=many").json()["rands"]) == 900
        assert server.http.get(ROLL).status_code == 429


def test_an_old_list_is_served_until_a_new_one_comes(upstream, monkeypatch):
    monkeypatch.setattr(dice_upstream, "LIST_SECONDS", 0)
    monkeypatch.setattr(dice_upstream, "RETRY_SECONDS", 0)

    async def run():
        async with asyncio.timeout(PATIENCE), aclosing(DiceUpstream(upstream.url, PATIENCE)) as relay:
            assert all(len(each) == 6 for each in await asyncio.gather(*(relay.systems() for _ in range(9))))
            assert len(upstream.asked) == 1
            upstream.fault = (200, {"game_system": [{"id": 1}]})
            while len(upstream.asked) < 3:
                assert len(await relay.systems()) == 6
                await asyncio.sleep(0.01)
            upstream.systems, upstream.fault = THEIRS[1:2], None
            while list(await relay.systems()) != ["Cthulhu"]:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    asyncio.run(run())


def test_only_32_requests_go_at_once_and_the_rest_wait(upstream):
    async def run():
        async with aclosing(DiceUpstream(upstream.url, PATIENCE)) as relay:
            await relay.systems()
            upstream.asked, upstream.fault = [], HANG
            rolls = (relay.roll("Cthulhu", "CC", post=False) for _ in range(50))
            answers = asyncio.gather(*rolls, return_exceptions=True)
            await asyncio.to_thread(wait_until, lambda: len(upstream.asked) >= 32)
            await asyncio.sleep(0.2)
            upstream.fault = None
            upstream.released.set()
            assert [isinstance(answer, Refused) for answer in await answers] == [True] * 32 + [False] * 18

    asyncio.run(run())


@pytest.mark.parametrize("end", ["", "/", "/v2", "/v2/", " "])
@pytest.mark.parametrize("base", ["https://dice.example", "http://dice.example:9292/bcdice"])
def test_the_url_is_taken_as_any_tool_would_have_it(base, end):
    assert api_root(base + end) == f"{base}/v2/"


@pytest.mark.parametrize(
    "url",
    ["dice.example", "ftp://a:opensesame@b", "http://", "http://a:port", "http://a:99999", "http://a?b"],
)
def test_a_url_that_cannot_work_stops_the_server(url):
    result = CliRunner().invoke(serve, ["--memory", "--dice-upstream", url])
    assert result.exit_code == 2
    assert "--dice-upstream takes an http or https URL" in result.output
    assert "opensesame" not in result.output
