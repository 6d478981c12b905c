"""Each example runs as its README says, the two clients over a network that loses what matters most."""

import json
import shutil
from collections import Counter

from tests.official_clients.packages import BUILT, npm_project, python_environment, run
from tests.support.installing import python
from tests.support.node import MODULES
from tests.support.relay import Relay
from tests.support.rulesets import ROOT
from tests.support.table import EXAMPLE_BACKEND_KEY, ok

EXAMPLES = ROOT / "examples"


def test_the_vtt_client_type_checks_and_shows_each_event_once_though_the_reveal_is_cut_off(
    hantei, tmp_path_factory
):
    lost = []

    def the_reveal_for_both_seats(data):
        losing = b"Kaya declares" in data and len(lost) < 2
        lost.extend([data] * losing)
        return losing

    project = shutil.copytree(
        EXAMPLES / "vtt_client", npm_project(tmp_path_factory.getbasetemp()) / "vtt", ignore=BUILT
    )
    (project / "node_modules").symlink_to(MODULES)
    run("npm", "run", "prestart", cwd=project)
    with Relay(hantei.port, loses=the_reveal_for_both_seats) as relay:
        lines = run(
            "npm", "start", "--silent", "--ignore-scripts", cwd=project, HANTEI=relay.url
        ).splitlines()
    assert len(lost) == 2
    # Each fighter is ready twice: with their cards, and with their move.
    assert Counter(lines) - Counter(set(lines)) == {"Kaya is ready.": 1, "Gensai is ready.": 1}
    assert "Kaya hits Gensai for 6." in lines
    assert lines[-1] == "Gensai: 9/15"


def test_the_vtt_client_asks_for_the_packages_that_it_is_tested_with():
    example = json.loads((EXAMPLES / "vtt_client/package.json").read_text())
    tested = json.loads((ROOT / "tests/clients/package.json").read_text())["devDependencies"]
    client = json.loads((ROOT / "clients/typescript/package.json").read_text())
    assert example["dependencies"] == {client["name"]: "file:../../clients/typescript"}
    assert all(each["devDependencies"].items() <= tested.items() for each in (example, client))


def test_the_mobile_backend_does_everything_once_though_every_first_answer_is_lost(hantei, tmp_path_factory):
    backend = {"X-API-Key": EXAMPLE_BACKEND_KEY}
    answers = []

    def every_other_answer(data):
        if not data.startswith(b"HTTP/1.1"):
            return False
        answers.append(data)
        return len(answers) % 2 == 1

    with Relay(hantei.port, loses=every_other_answer) as relay:
        env = python_environment(tmp_path_factory.getbasetemp()) | {
            "HANTEI": relay.url,
            "HANTEI_API_KEY": EXAMPLE_BACKEND_KEY,
        }
        output = python("demo.py", cwd=EXAMPLES / "mobile_backend", env=env)

    assert len(answers) >= 2 * 12
    # The note brings no second push. In combat the thief, who is the most agile, goes first.
    for_the_check, listed, played, *for_the_turns = output.splitlines()
    assert (for_the_check, listed) == (
        "Push to user-emi: Your move: play.",
        "Waiting for Emi: Friday's dungeon",
    )
    assert played.startswith("Aldo plays")
    assert for_the_turns == ["Push to user-ren: Your move: turn.", "Push to user-emi: Your move: turn."]
    (session,) = ok(hantei.http.get("/api/v1/sessions", headers=backend))["sessions"]
    assert session["revision"] == 1 + 2 * 2 + 5 + 1  # A label, two codes and joins, five commands, the end.


def test_the_pytest_suite_passes_in_a_project_of_its_own(pytester, run_pytest):
    shutil.copytree(EXAMPLES / "pytest_suite", pytester.path, dirs_exist_ok=True)
    run_pytest().assert_outcomes(passed=2 + 2 + 3)
