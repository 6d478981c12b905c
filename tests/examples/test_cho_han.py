"""The example ruleset as a user has it: built, installed outside the checkout, and run from elsewhere."""

import shutil

import pytest

from tests.support.installing import HANTEI, hantei, pip_install, python
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei
from tests.support.table import Table, bearer, ok

PROJECT = ROOT / "examples/cho_han"


@pytest.fixture(scope="module")
def where(tmp_path_factory):
    """The wheel is built from the source distribution, which so is tested too."""
    dist, site, cwd = (tmp_path_factory.mktemp(name) for name in ("dist", "site", "elsewhere"))
    python("-m", "build", "--no-isolation", "--outdir", dist, PROJECT)
    return {"env": pip_install(next(dist.glob("*.whl")), site), "cwd": cwd}


@pytest.fixture(scope="module")
def server(where):
    with Hantei(where["cwd"], "--memory", program=HANTEI, **where) as server:
        yield server


def coins(table):
    return [gambler["coins"] for gambler in table.get("gm")["view"]["gamblers"]]


def test_a_game_through_both_apis_is_undone_exported_and_verified(server, where):
    table = Table.open(server, "cho-han", demo=True, seed=1, script={"dice": [3, 4, 6, 5]})
    table.play("gm", "shake-cup")
    table.play_example("seat-1", "place-bet", call="HAN", stake=3)
    (bet,) = table.allowed("seat-2", "place-bet")
    mutation = """mutation ($session: ID!, $step: String!) {
      choHanPlaceBet(session: $session, input: {step: $step, character: "character-2", call: CHO, stake: 2}) {
        events { text }
      }
    }"""
    body = {"query": mutation, "variables": {"session": table.id, "step": bet["step"]}}
    answer = ok(server.http.post("/graphql", json=body, headers=bearer(table.tokens["seat-2"])))
    assert "errors" not in answer
    assert answer["data"]["choHanPlaceBet"]["events"][-1] == {
        "text": "Ichi called even on a total of 7, and loses 2."
    }
    assert coins(table) == [13, 8]

    table.play("gm", "undo")
    assert coins(table) == [10, 10]
    assert "11[6,5]" in table.play("seat-1", "roll", {"command": "2D6"})["events"][0]["text"]

    (where["cwd"] / "export.json").write_bytes(table.request("gm", "GET", "/export").content)
    assert "Replayed: every command gives its events." in hantei("verify", "export.json", **where)


def test_it_is_simulated(where):
    assert hantei("simulate", "cho-han", "--games", 5, **where).startswith("cho-han: 5 games, 150 moves")


@pytest.mark.parametrize("file", ["index.js", "style.css"])
def test_its_drawing_is_served(server, file):
    assert file in ok(server.http.get("/drawings.json"))["cho-han"]
    assert (
        server.http.get(f"/static/drawings/cho-han/{file}").content == (PROJECT / "web" / file).read_bytes()
    )


def test_its_own_tests_pass(where, pytester, run_pytest, monkeypatch):
    shutil.copytree(PROJECT, pytester.path, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", where["env"]["PYTHONPATH"])
    run_pytest().assert_outcomes(passed=1 + 3 + 1)
