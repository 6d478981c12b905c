"""Rulesets as plug-ins: each test installs some on a path of its own, and runs the real command."""

import os
import subprocess
from textwrap import dedent

import pytest

from tests.support.installing import HANTEI, declare, environment
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE, Hantei, Redis, free_port
from tests.support.table import Table, ok, refused

LIKE_CHO_HAN = "from dataclasses import replace\nfrom examples.cho_han import RULESET\n"


def install(folder, name, source):
    """A distribution with one module, whose `RULESET` is its entry point. Returns the environment to use."""
    (folder / f"{name}.py").write_text(LIKE_CHO_HAN + dedent(source), "utf-8")
    declare(folder, name)
    return environment(folder, ROOT)


def run(env, *arguments):
    command = [*HANTEI, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=PATIENCE)


UNSERVABLE = '''
    from hantei.kernel import Model
    class Options(Model):
        """Settings."""
        pair: tuple[int, int] = (1, 2)
    RULESET = replace(RULESET, options=Options)
'''


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (
            "import dice_we_lack",
            "stranger (stranger:RULESET, from stranger 1.0) is broken: ModuleNotFoundError",
        ),
        ("RULESET = 'cho-han'", "it names a str, and not a hantei.kernel.Ruleset"),
        ("RULESET = replace(RULESET, id='Cho Han')", "its id 'Cho Han' must be like 'my-game'"),
        ("RULESET = replace(RULESET, package='json')", "rules.toml"),
        ("RULESET = replace(RULESET, id='lost-worlds')", "Two plug-ins have the ruleset id 'lost-worlds'"),
        ("RULESET = replace(RULESET, prefix='pbc')", "prefix 'pbc': stranger (stranger:RULESET"),
        (UNSERVABLE, "The ruleset cho-han (examples.cho_han) cannot be served"),
    ],
)
def test_a_broken_or_duplicate_plug_in_stops_the_start(tmp_path, source, complaint):
    ended = run(install(tmp_path, "stranger", source), "serve", "--memory", "--port", free_port())
    assert ended.returncode != 0
    assert complaint in ended.stderr + ended.stdout
    assert "Traceback" not in ended.stderr + ended.stdout


def test_only_the_rulesets_asked_for_are_loaded_and_served(tmp_path):
    env = install(tmp_path, "stranger", "import dice_we_lack")
    with Hantei(
        tmp_path, "--memory", "--rulesets", "twenty-d, lost-worlds", env=env, program=HANTEI
    ) as server:
        listed = ok(server.http.get("/api/v1/rulesets"))["rulesets"]
        assert [each["id"] for each in listed] == ["lost-worlds", "twenty-d"]
        assert refused(server.http.post("/api/v1/magic-circle/sessions")) == (404, "NO_SUCH_ROUTE")
    misspelt = run({}, "serve", "--memory", "--port", free_port(), "--rulesets", "lost-world")
    assert "No ruleset 'lost-world' is installed. There are: lost-worlds," in misspelt.stderr


WITH_EXTRAS = """
    import click
    from hantei.dice import DiceSystem, Grammar, Reply
    shout = Grammar("HAI", lambda command: Reply("さあ張った"), {"HAI": "掛け声"})
    greet = click.Command("greet", callback=lambda: click.echo("Welcome to the den."))
    system = DiceSystem(id="ChoHan", name="丁半", sort_key="ちようはん", grammars=(shout,))
    RULESET = replace(RULESET, dice_systems=(system,), cli_commands=(greet,))
"""


def test_a_plug_in_brings_a_dice_system_and_a_command(tmp_path):
    env = install(tmp_path, "stranger", WITH_EXTRAS)
    assert run(env, "greet").stdout == "Welcome to the den.\n"
    with Hantei(tmp_path, "--memory", env=env, program=HANTEI) as server:
        assert "さあ張った" in ok(server.http.get("/v2/game_system/ChoHan/roll?command=HAI"))["text"]
        table = Table.open(server, "twenty-d", seed=1)
        assert (
            "さあ張った"
            in table.play("gm", "roll", {"command": "HAI", "system": "ChoHan"})["events"][0]["text"]
        )
        (tmp_path / "export.json").write_bytes(table.request("gm", "GET", "/export").content)
    assert "Replayed" in run(env, "verify", tmp_path / "export.json").stdout
    assert "Not replayed" in run({}, "verify", tmp_path / "export.json").stdout


def test_a_session_whose_plug_in_has_gone_is_refused_left_alone_and_backed_up(tmp_path):
    env, backup = install(tmp_path, "stranger", ""), tmp_path / "backup.gz"
    with Redis(tmp_path) as redis, Hantei(tmp_path, "--redis", redis.url, env=env, program=HANTEI) as with_it:
        table = Table.open(with_it, "cho-han", demo=True)
        table.play("gm", "shake-cup")
        before = table.get("seat-1")
        with Hantei(tmp_path, "--redis", redis.url, program=HANTEI) as without:
            for method, path in (("GET", ""), ("DELETE", ""), ("POST", "/commands/undo")):
                assert refused(table.request("gm", method, path, via=without)) == (503, "RULESET_NOT_SERVED")
        assert run({}, "backup", backup, "--redis", redis.url).returncode == 0
        with redis.client() as client:
            client.flushall()
        assert run({}, "restore", backup, "--redis", redis.url).returncode == 0
        assert table.get("seat-1") == before


IN_SMALLER_COINS = """
    from hantei.kernel import Migration
    def game(old):
        gamblers = [gambler | {"coins": 10 * gambler["coins"]} for gambler in old["gamblers"]]
        return old | {"gamblers": gamblers, "house": 10 * old["house"], "options": {"purse": 100}}
    def event(old):
        return old | {"bet": old["bet"] | {"stake": 10 * old["bet"]["stake"]}} if "bet" in old else old
    RULESET = replace(RULESET, migrations=(Migration(game=game, event=event),))
"""


def test_a_plug_ins_migration_upgrades_its_state_log_undo_list_and_exports(tmp_path, hantei, redis_server):
    table = Table.open(hantei, "cho-han", demo=True, script={"dice": [1, 1]})
    table.play("gm", "shake-cup")
    table.play_example("seat-1", "place-bet", call="CHO", stake=3)
    table.play_example("seat-2", "place-bet", call="HAN", stake=2)
    table.play("gm", "note", {"text": "Prices are about to rise."})
    export, state = table.get("gm", "/export"), table.get("gm", "/state")

    env = install(tmp_path, "stranger", IN_SMALLER_COINS)
    with Hantei(tmp_path, "--redis", redis_server.url, env=env, program=HANTEI) as later:
        table.server = later
        table.play("gm", "undo")
        documents = (export, table.get("gm", "/export"))
        copies = [
            Table(later, "cho-han", ok(later.http.post("/api/v1/cho-han/imports", json=each)))
            for each in documents
        ]
        for each in (table, *copies):
            assert [event["bet"]["stake"] for event in each.events("gm") if "bet" in event] == [30, 20]
        for each in (table, *copies, Table.open(later, "cho-han", state=state)):
            assert [gambler["coins"] for gambler in each.get("gm")["view"]["gamblers"]] == [130, 80]
    assert refused(table.request("gm", "GET", via=hantei)) == (503, "RULESET_TOO_OLD")
