"""Real npm clients against two replicas, through types generated from the two contracts."""

import re
import shutil

import pytest

from tests.support.node import Project
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE, Hantei


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("clients")
    project = Project("tests/clients", root)
    shutil.copytree(ROOT / "clients/typescript", root / "clients/typescript")
    project.run("node_modules/.bin/graphql-codegen", "--errors-only")
    project.run(
        "node_modules/.bin/openapi-typescript",
        "../../schema/openapi.json",
        "--output",
        "generated/openapi.ts",
    )
    (project.folder / "generated/relay").mkdir()
    project.run("node_modules/.bin/relay-compiler", "--output", "quiet-with-errors")
    return project


def test_the_generated_types_and_their_uses_type_check(project):
    assert project.run("node_modules/.bin/tsc") == ""


@pytest.mark.parametrize(
    ("suite", "count"), [("subscriptions", 10), ("apollo", 4), ("caches", 7), ("rest", 3)]
)
def test_real_clients(project, hantei, replica, suite, count):
    command = ["node", "--import", "tsx", "--test-reporter=tap", f"{suite}.test.ts"]
    report = project.run(*command, HANTEI=hantei.url, REPLICA=replica.url)
    assert re.search(rf"^# pass {count}$", report, re.MULTILINE), report


def test_real_clients_move_to_another_replica_on_sigterm(project, hantei, redis_server, tmp_path):
    with Hantei(tmp_path, "--redis", redis_server.url) as leaving:
        command = ["node", "--import", "tsx", "--test-reporter=tap", "shutdown.test.ts"]
        report = project.run(*command, HANTEI=hantei.url, LEAVING=leaving.url, PID=str(leaving.process.pid))
        assert re.search(r"^# pass 1$", report, re.MULTILINE), report
        assert leaving.process.wait(PATIENCE) == 0
