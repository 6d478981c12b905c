"""The table in the system's Firefox, driven by Puppeteer, since Playwright needs a build of its own."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.support.servers import PATIENCE

TURNS = 2
"""Too few to fell either fighter, whatever the computer plays."""


def test_a_duel_against_the_computer(hantei):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "The tests need Firefox: scripts/test installs it."
    done = subprocess.run(
        ["node", "firefox.mjs", program, hantei.url, str(TURNS)],
        cwd=Path(__file__).parent,
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert (seen["errors"], seen["layout"]) == ([], "grid")
    assert (len(seen["picked"]), seen["shown"]) == (TURNS, seen["picked"])
    assert seen["log"].count("Gensai declares") == TURNS
