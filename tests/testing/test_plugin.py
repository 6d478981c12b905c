"""The pytest plug-in, in projects of users'."""

import json
import os
import signal
import socket
import tomllib
from urllib.parse import urlsplit

import pytest

from tests.support.rulesets import ROOT
from tests.support.servers import wait_until

NOTE_URL = """
from pathlib import Path

def note(server):
    with Path("urls").open("a") as urls:
        print(server.url, file=urls)
"""
"""How a project's tests tell us where their servers were."""


def listens(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


@pytest.fixture
def urls(pytester):
    pytester.makepyfile(notes=NOTE_URL)
    return lambda: (pytester.path / "urls").read_text().split()


def test_a_project_that_does_not_use_it_imports_nothing_more(pytester, run_pytest):
    pytester.makepyfile(
        """
        import sys

        def test_failure():
            assert False

        def test_modules():
            assert not {"httpx", "msgspec", "redis", "starlette"} & set(sys.modules)
            ours = {name for name in sys.modules if name.startswith("hantei")}
            assert ours == {"hantei", "hantei.lazy", "hantei.testing", "hantei.testing.plugin"}
        """
    )
    run_pytest().assert_outcomes(passed=1, failed=1)


def test_its_entry_point_loads_it_and_naming_it_again_does_no_harm(pytester):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    ((name, module),) = declared["pytest11"].items()
    info = pytester.mkdir("stand_in-0.dist-info")
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: stand-in\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[pytest11]\n{name} = {module}\n")
    pytester.makepyfile("def test_it(hantei_server_args): assert hantei_server_args == []")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
    pytester.makeconftest('pytest_plugins = ["hantei.testing.plugin"]')
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize(("arguments", "seed"), [((), 0), (("--hantei-seed=7",), 7)])
def test_a_table_is_seeded_unless_it_says_otherwise(pytester, run_pytest, arguments, seed):
    pytester.makepyfile(
        f"""
        import pytest
        from hantei import open_table
        from hantei.kernel import Refused

        def roll(table):
            return table.play("gm", "roll", {{"command": "40D6"}}).events[0].text

        def test_default(hantei_open_table):
            assert roll(hantei_open_table("twenty-d")) == roll(open_table("twenty-d", seed={seed}))

        def test_own_seed(hantei_open_table):
            assert roll(hantei_open_table("twenty-d", seed=3)) == roll(open_table("twenty-d", seed=3))

        def test_no_seed(hantei_open_table):
            first, second = (hantei_open_table("twenty-d", seed=None) for _ in range(2))
            assert roll(first) != roll(second)

        def test_a_script_runs_out(hantei_open_table):
            with pytest.raises(Refused, match="script"):
                roll(hantei_open_table("twenty-d", script={{"dice": [1]}}))
        """
    )
    run_pytest(*arguments).assert_outcomes(passed=4)


def test_only_a_failed_test_shows_its_table(pytester, run_pytest):
    pytester.makepyfile(
        """
        import pytest

        @pytest.mark.parametrize("text", ["passing", "failing"])
        def test_it(hantei_open_table, text):
            hantei_open_table("lost-worlds").play("gm", "note", {"text": text.upper()})
            assert text == "passing"
        """
    )
    result = run_pytest("-rA")
    result.stdout.fnmatch_lines(["*- Hantei table: lost-worlds, seed 0 -*", "1 gm: *FAILING*"])
    result.stdout.no_fnmatch_line("*PASSING*")


def test_the_server_needs_no_redis_takes_flags_and_is_stopped(pytester, run_pytest, urls, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("HANTEI_API_KEYS", "the-developers-own-key-0123456789")
    pytester.makepyfile(
        """
        from notes import note

        def test_flags(hantei_server):
            note(hantei_server)
            assert hantei_server.http.get("/readyz").json()["store"] == "memory"
            assert hantei_server.http.post("/api/v1/lost-worlds/sessions", json={}).status_code == 201
            assert hantei_server.http.get("/v2/admin").json()["name"] == "Two Words"

        def test_failure(hantei_server):
            note(hantei_server)
            assert hantei_server.http.get("/nowhere").is_success
        """
    )
    result = run_pytest("--hantei-server-args=--rulesets lost-worlds --admin-name 'Two Words'")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*- Hantei server at http://127.0.0.1:* -*", '*"status":404*'])
    (url,) = set(urls())
    assert not listens(url)


def test_the_server_uses_the_redis_that_is_named(pytester, run_pytest, redis_server, hantei):
    pytester.makepyfile(
        """
        from pathlib import Path

        def test_it(hantei_server):
            Path("created").write_bytes(hantei_server.http.post("/api/v1/twenty-d/sessions", json={}).content)
        """
    )
    run_pytest(f"--hantei-redis={redis_server.url}").assert_outcomes(passed=1)
    created = json.loads((pytester.path / "created").read_bytes())
    headers = {"Authorization": f"Bearer {created['token']}"}
    assert hantei.http.get(f"/api/v1/twenty-d/sessions/{created['id']}", headers=headers).status_code == 200


def test_a_server_that_cannot_start_shows_why_and_no_password(pytester, run_pytest):
    pytester.makeconftest(
        """
        import pytest

        @pytest.fixture(scope="session")
        def hantei_server_args():
            return ["--rulesets", "go-fish"]
        """
    )
    pytester.makepyfile("def test_it(hantei_server): pass")
    result = run_pytest(f"--hantei-redis=unix://:hunter2@{pytester.path}/absent.sock")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(
        ["`hantei serve` exited with status 1. It printed:", "*No ruleset 'go-fish'*"]
    )
    result.stdout.no_fnmatch_line("*hunter2*")


def test_a_tests_own_server_ends_with_it_though_it_fails(pytester, run_pytest, urls):
    pytester.makepyfile(
        """
        import httpx, pytest
        from notes import note

        servers = []

        def test_failure(hantei_start_server):
            servers.append(hantei_start_server("--rulesets", "twenty-d", env={"HANTEI_MAX_SEATS": "2"}))
            assert servers[0].http.post("/api/v1/twenty-d/sessions", json={"demo": True}).is_success

        def test_afterwards():
            with pytest.raises(httpx.ConnectError):
                httpx.get(servers[0].url, trust_env=False)
        """
    )
    result = run_pytest()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*- Hantei server at * -*", "*CreateSession*"])


def test_each_xdist_worker_has_a_server_of_its_own(pytester, run_pytest, urls):
    pytester.makepyfile("from notes import note\ndef test_it(hantei_server): note(hantei_server)")
    flags = "--hantei-server-args=--rulesets twenty-d"
    run_pytest("-p", "xdist.plugin", "-n", "2", "--dist", "each", flags).assert_outcomes(passed=2)
    assert len(set(urls())) == 2
    assert not any(map(listens, urls()))


def test_the_server_stops_when_pytest_is_killed(pytester, run_pytest, urls):
    pytester.makepyfile(
        """
        import os, signal
        from pathlib import Path
        from notes import note

        def test_it(hantei_server):
            note(hantei_server)
            Path("pid").write_text(str(hantei_server._process.pid))
            os.kill(os.getpid(), signal.SIGKILL)
        """
    )
    assert run_pytest("--hantei-server-args=--rulesets twenty-d").ret == -signal.SIGKILL
    try:
        wait_until(lambda: not listens(*urls()), "the server to stop")
    except AssertionError:
        os.kill(int((pytester.path / "pid").read_text()), signal.SIGKILL)
        raise


@pytest.fixture
def scenario_project(pytester):
    pytester.makefile(
        ".toml",
        notes="""
        ruleset = "twenty-d"
        [[scenario]]
        name = "A note"
        steps = [{ command = "note", input = { text = "Dusk." }, view.table.undoDepth = 2 }]
        """,
    )
    pytester.makepyfile(
        """
        import pytest
        from hantei.testing import load_scenarios

        @pytest.mark.parametrize("scenario", load_scenarios("notes.toml"), ids=str)
        def test_it(scenario, hantei_play):
            hantei_play(scenario)
        """
    )


def test_a_scenario_fails_in_each_of_the_three_ways_with_none_of_our_frames(scenario_project, run_pytest):
    result = run_pytest("--hantei-server-args=--rulesets twenty-d")
    result.assert_outcomes(failed=3)
    for manner in ("in process", "over REST", "over GraphQL"):
        lines = [f'E *notes.toml: scenario "A note": step 1 (note), {manner}:', "E *undoDepth is 1, not 2"]
        result.stdout.fnmatch_lines(lines, consecutive=True)
    result.stdout.no_fnmatch_line("*hantei/testing/*")


def test_scenarios_played_only_in_process_start_no_server(scenario_project, run_pytest):
    run_pytest("--hantei-via=local", "--hantei-server-args=--no-such-flag").assert_outcomes(failed=1)
