"""Each example runs as its README says, the two clients over a network that loses what matters most."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

from tests.support.node import Project
from tests.support.relay import Relay
from tests.support.rulesets import ROOT
from tests.support.table import EXAMPLE_BACKEND_KEY, ok

EXAMPLES = ROOT / "examples"


def python(*arguments, cwd, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith("HANTEI")}
    env |= {"no_proxy": "127.0.0.1"} | variables
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=env, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_vtt_client_type_checks_and_shows_each_event_once_though_the_reveal_is_cut_off(hantei, tmp_path):
    lost = []

    def the_reveal_for_both_seats(data):
        losing = b"Kaya declares" in data and len(lost) < 2
        lost.extend([data] * losing)
        return losing

    project = Project("examples/vtt_client", tmp_path)
    project.run("npm", "run", "prestart")
    with Relay(hantei.port, loses=the_reveal_for_both_seats) as relay:
        lines = project.run("npm", "start", "--silent", "--ignore-scripts", HANTEI=relay.url).splitlines()
    assert len(lost) == 2
    # Each fighter is ready twice: with their cards, and with their move.
    assert Counter(lines) - Counter(set(lines)) == {"Kaya is ready.": 1, "Gensai is ready.": 1}
    assert "Kaya hits Gensai for 6." in lines
    assert lines[-1] == "Gensai: 9/15"


def test_the_vtt_client_asks_for_the_packages_that_it_is_tested_with():
    example = json.loads((EXAMPLES / "vtt_client/package.json").read_text())
    tested = json.loads((ROOT / "tests/clients/package.json").read_text())["devDependencies"]
    assert (example["dependencies"] | example["devDependencies"]).items() <= tested.items()


def test_the_mobile_backend_does_everything_once_though_every_first_answer_is_lost(hantei):
    backend = {"X-API-Key": EXAMPLE_BACKEND_KEY}
    answers = []

    def every_other_answer(data):
        if not data.startswith(b"HTTP/1.1"):
            return False
        answers.append(data)
        return len(answers) % 2 == 1

    with Relay(hantei.port, loses=every_other_answer) as relay:
        output = python(
            "backend.py",
            cwd=EXAMPLES / "mobile_backend",
            HANTEI=relay.url,
            HANTEI_API_KEY=EXAMPLE_BACKEND_KEY,
        )

    assert len(answers) >= 2 * 6
    push, played, *_ = output.splitlines()
    assert push == "Push to user-1001: the table is waiting for you."
    assert played.startswith("Aldo plays")
    (session,) = ok(hantei.http.get("/api/v1/sessions", headers=backend))["sessions"]
    assert (session["revision"], session["waitingFor"]) == (3, [])


def test_the_pytest_suite_passes_in_a_project_of_its_own(pytester, run_pytest):
    shutil.copytree(EXAMPLES / "pytest_suite", pytester.path, dirs_exist_ok=True)
    run_pytest().assert_outcomes(passed=2 + 2 + 3)
