"""The installed packages: their types, and the manual's snippets run on them."""

import json
import random
import re
import shutil
from functools import partial
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

from hantei.registry import RULESETS
from hantei_client.types import RefusalCode
from tests.official_clients.drivers import Files
from tests.official_clients.packages import npm_project, python_environment, run
from tests.official_clients.proxy import Loopback
from tests.support.browser import chromium
from tests.support.installing import python
from tests.support.rulesets import ROOT
from tests.support.table import Table

CASES = Path(__file__).parent / "types"


def snippets(language):
    manual = (ROOT / "docs/clients.md").read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", manual, re.DOTALL | re.MULTILINE)


def program(language, hantei):
    return "".join(snippets(language)).replace("http://127.0.0.1:8000", hantei.url)


def assert_as_the_manual_shows(output):
    shown = "".join(snippets("text")).splitlines()
    assert len(shown) >= 6
    assert [line for line in output.splitlines() if line in shown] == shown


def typed_answers(hantei):
    """Real answers of each game as literals, in which tsc finds a missing, extra or mistyped field."""
    yield 'import type * as T from "hantei-client/types";'
    for ruleset in RULESETS:
        table, types = Table.open(hantei, ruleset, demo=True, seed=1), f'T.Games["{ruleset}"]'
        table.play_at_random(random.Random(1), 4)
        yield f'({json.dumps(table.get("seat-1"))}) satisfies T.SessionState<{types}["view"]>;'
        yield f'({json.dumps(table.get("seat-1", "/events"))}) satisfies T.EventPage<{types}["event"]>;'


def test_the_types_have_every_refusal_code_of_the_manual():
    listed = re.findall(
        r"^\|(?: \d+ \|)? `([A-Z_]+)` \|", (ROOT / "docs/errors.md").read_text("utf-8"), re.MULTILINE
    )
    assert len(listed) > 200
    assert set(listed) <= set(get_args(get_args(RefusalCode)[0]))


@pytest.mark.parametrize("language", ["ts", "python"])
def test_a_first_duel_takes_fifteen_lines_or_fewer(language):
    assert len(snippets(language)[0].splitlines()) <= 15


def test_the_npm_package_is_typed_and_runs_the_manual(tmp_path_factory, hantei):
    project = npm_project(tmp_path_factory.getbasetemp())
    (project / "manual.ts").write_text(program("ts", hantei), "utf-8")
    (project / "answers.ts").write_text("\n".join(typed_answers(hantei)), "utf-8")
    shutil.copy(CASES / "cases.ts", project)
    options = "--strict --skipDefaultLibCheck --module nodenext --lib es2023,dom"
    run("tsc", *options.split(), "manual.ts", "cases.ts", "answers.ts", cwd=project)
    assert_as_the_manual_shows(run("node", "manual.js", cwd=project))

    package = json.loads((project / "node_modules/hantei-client/package.json").read_text())
    assert "dependencies" not in package
    subpaths = [f"await import('hantei-client{subpath[1:]}');" for subpath in package["exports"]]
    run("node", "--input-type=module", "--eval", "".join(subpaths), cwd=project)


def test_the_wheel_is_typed_and_runs_the_manual_without_the_server(tmp_path_factory, tmp_path, hantei):
    env = python_environment(tmp_path_factory.getbasetemp())
    (tmp_path / "manual.py").write_text(program("python", hantei), "utf-8")
    hidden = ["hantei", "msgspec", "starlette", "redis", "graphql", "strawberry", "uvicorn"]
    script = f"import sys; sys.modules.update(dict.fromkeys({hidden})); import manual"
    assert_as_the_manual_shows(python("-c", script, env=env, cwd=tmp_path))
    shutil.copy(CASES / "cases.py", tmp_path)
    (tmp_path / "mypy.ini").write_text("[mypy]\nstrict = True\n[mypy-httpx.*]\nfollow_imports = skip\n")
    python("-m", "mypy", "manual.py", "cases.py", env=env, cwd=tmp_path)


def test_a_page_loads_the_package_with_no_build_step(tmp_path_factory, tmp_path, hantei):
    shutil.copytree(
        npm_project(tmp_path_factory.getbasetemp()) / "node_modules/hantei-client/dist",
        tmp_path / "hantei-client",
    )
    (tmp_path / "index.html").write_text(program("html", hantei), "utf-8")
    with Loopback(partial(Files, directory=tmp_path)) as files, chromium() as browser:
        page = browser.new_page(locale="en")
        page.goto(files.url)
        expect(page.locator("body")).to_contain_text("Aの魔法陣")
