"""The BCDice-API routes over a real socket, called in each of the ways that their clients call them."""

import json
import re
import shutil
import subprocess
from urllib.parse import quote

import pytest

from hantei.dice.systems import SYSTEMS
from tests.support.servers import Hantei

ROLL = "/v2/game_system/DiceBot/roll"
TYPED = "Ｓ２ｄ１＋３＞＝５　２回目"
TABLE = "天気表\n1D1\n1:晴れ & 50%+"
CHAT = ["こんばんは", "hello", "so be it", "choose one", "(laughs)", "x marks the spot"]

IN_NODE = """
const [pattern, ...lines] = require("fs").readFileSync(0, "utf8").split("\\n");
console.log(JSON.stringify(lines.map(line => new RegExp(pattern, "i").test(line))));
"""
IN_JAVA = """
public class Matches {
    public static void main(String[] arguments) throws Exception {
        var lines = new String(System.in.readAllBytes(), "UTF-8").split("\\n");
        var pattern = java.util.regex.Pattern.compile(lines[0], java.util.regex.Pattern.CASE_INSENSITIVE);
        var found = java.util.Arrays.stream(lines).skip(1).map(line -> pattern.matcher(line).find());
        System.out.println(java.util.Arrays.toString(found.toArray()));
    }
}
"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    def open_to_every_page(response):
        assert response.headers["access-control-allow-origin"] == "*"

    flags = ("--memory", "--admin-name", "Aoi", "--admin-url", "https://example.com/")
    with Hantei(tmp_path_factory.mktemp("dice"), *flags) as server:
        server.http.event_hooks = {"response": [open_to_every_page]}
        yield server.http


def ways_to_send(name, value):
    form = {"content-type": "application/x-www-form-urlencoded"}
    return {
        "query of an empty POST": {"params": {name: value}},
        "URL-encoded": {"data": {"other": "1", name: value}},
        "URL-encoded Shift_JIS": {"content": f"{name}={quote(value, encoding='cp932')}", "headers": form},
        "multipart": {"files": {name: (None, value)}},
        "file with a BOM": {"files": {name: ("saved.txt", value.encode("utf-8-sig"))}},
        "Shift_JIS file": {"files": {name: ("saved.txt", value.encode("cp932"))}},
        "UTF-16 file": {"files": {name: ("saved.txt", value.encode("utf-16"))}},
    }


def test_version_and_admin(client):
    assert client.get("/v2/version").json().items() >= {"api": "3.0.0", "bcdice": "3.16.1"}.items()
    assert client.get("/v2/admin").json() == {"name": "Aoi", "url": "https://example.com/", "email": ""}


def test_the_version_says_that_the_ninja_labels_are_a_later_releases(client):
    notes = client.get("/v2/version").json()["notes"]
    assert list(notes) == ["NinjaSlayer2"]
    assert "サツバツ判定[S], are those of a later BCDice" in notes["NinjaSlayer2"]
    assert "サツバツ判定[S]" in client.get("/v2/game_system/NinjaSlayer2/roll?command=N1[S]").json()["text"]


def test_quoridorn_finds_the_protocol_by_the_major_number_of_the_api(tmp_path):
    with Hantei(tmp_path, "--memory", "--dice-api-version", "2.0.0") as server:
        major = server.http.get("/v2/version").json()["api"].split(".")[0]
        assert server.http.get(f"/v{major}/game_system").json()["game_system"][0]["id"] == "DiceBot"


def test_systems_are_listed_by_sort_key_with_dice_bot_first(client):
    systems = client.get("/v2/game_system").json()["game_system"]
    assert systems[0] == {"id": "DiceBot", "name": "DiceBot", "sort_key": "*たいすほつと"}
    assert systems == sorted(systems, key=lambda system: system["sort_key"])
    assert all(re.fullmatch("[A-Za-z0-9]+", system["id"]) for system in systems)


@pytest.mark.parametrize("way", ["GET", *ways_to_send("", "")])
def test_a_roll(client, way):
    if way == "GET":
        response = client.get(ROLL, params={"command": TYPED})
    else:
        response = client.post(ROLL, **ways_to_send("command", TYPED)[way])
    assert response.headers["cache-control"] == "no-store"
    assert response.json() == {
        "ok": True,
        "text": "(2D1+3>=5) ＞ 2[1,1]+3 ＞ 5 ＞ 成功",
        "secret": True,
        "success": True,
        "failure": False,
        "critical": False,
        "fumble": False,
        "rands": [{"kind": "normal", "sides": 1, "value": 1}] * 2,
    }


def test_identical_requests_roll_afresh(client):
    assert len({client.get(ROLL, params={"command": "9D10000"}).text for _ in range(3)}) == 3


@pytest.mark.parametrize("way", ways_to_send("", ""))
def test_an_original_table(client, way):
    assert client.post("/v2/original_table", **ways_to_send("table", TABLE)[way]).json() == {
        "ok": True,
        "text": "天気表(1) ＞ 晴れ & 50%+",
        "rands": [{"kind": "normal", "sides": 1, "value": 1}],
    }


@pytest.mark.parametrize(
    ("method", "path", "status", "reason"),
    [
        ("GET", "/v2/game_system/Cthulhu", 400, "unsupported game system"),
        ("GET", "/v2/game_system/Cthulhu/roll?command=1D6", 400, "unsupported game system"),
        ("GET", ROLL, 400, "unsupported command"),
        ("GET", f"{ROLL}?command=K20", 400, "unsupported command"),
        ("GET", f"{ROLL}?command=%FF%81%", 400, "unsupported command"),
        ("POST", "/v2/original_table", 400, "unsupported command"),
        ("GET", "/v2/original_table", 404, "not found"),
        ("DELETE", ROLL, 404, "not found"),
        ("GET", "/v2/names", 404, "not found"),
    ],
)
def test_errors_give_the_reasons_that_clients_compare(client, method, path, status, reason):
    response = client.request(method, path)
    assert (response.status_code, response.json()["ok"], response.json()["reason"]) == (status, False, reason)


@pytest.mark.parametrize("kind", ["multipart/form-data", "multipart/form-data; boundary=x"])
@pytest.mark.parametrize(
    "body", [b"rubbish", b"--x\r\n\r\n1D6\r\n--x--", b"--x\r\nContent-Disposition: form-da"]
)
def test_a_broken_form_holds_no_command(client, kind, body):
    assert client.post(ROLL, content=body, headers={"content-type": kind}).status_code == 400


def test_a_limit_is_named_beside_the_reason(client):
    answer = client.get(ROLL, params={"command": "x100 200D6"}, headers={"accept-language": "en"}).json()
    assert answer["detail"] == "Too many dice in one command: the limit is 10,000."


@pytest.mark.parametrize("path", [ROLL, "/v2/original_table", "/v2/game_system"])
def test_preflight(client, path):
    response = client.options(
        path, headers={"origin": "https://example.com", "access-control-request-method": "POST"}
    )
    assert response.status_code == 204
    assert "POST" in response.headers["access-control-allow-methods"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_line_of_the_help_rolls_as_it_stands_and_is_no_html(client, system):
    help_message = client.get(f"/v2/game_system/{system}").json()["help_message"]
    assert not set(help_message) & set("<&")
    for line in help_message.splitlines():
        answer = client.get(f"/v2/game_system/{system}/roll", params={"command": line}).json()
        assert answer.get("rands") or line.startswith(("C(", "BCDiceVersion", "SB ")), line
        assert answer["ok"]


@pytest.mark.parametrize("runtime", ["node", "java"])
def test_command_patterns_tell_commands_from_chat_in_the_clients_languages(client, runtime, tmp_path):
    if not shutil.which("javac" if runtime == "java" else runtime):
        pytest.skip(f"{runtime} is not installed")
    if runtime == "java":
        (tmp_path / "Matches.java").write_text(IN_JAVA)
        subprocess.run(["javac", "Matches.java"], cwd=tmp_path, check=True)
    program = ["java", "-cp", tmp_path, "Matches"] if runtime == "java" else ["node", "-e", IN_NODE]
    for system in SYSTEMS.values():
        pattern = client.get(f"/v2/game_system/{system.id}").json()["command_pattern"]
        commands = [
            TYPED,
            "-1d6",
            *system.examples,
            *(f"s{example.lower()}" for example in list(system.examples)[:3]),
        ]
        lines = "\n".join([pattern, *commands, *CHAT])
        printed = subprocess.run(
            program, input=lines, capture_output=True, encoding="utf-8", check=True
        ).stdout
        assert json.loads(printed) == [True] * len(commands) + [False] * len(CHAT)
