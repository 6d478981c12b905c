"""Plug-ins installed on a path of a test's own."""

import os
import shutil
import subprocess
import sys

from tests.support.rulesets import ROOT

HANTEI = (sys.executable, "-P", "-c", "from hantei.cli import main; main()")
"""The command, with nothing of the working directory on its path."""


def environment(*folders):
    path = os.pathsep.join(filter(None, [*map(str, folders), os.environ.get("PYTHONPATH")]))
    return {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}


def declare(folder, name):
    """Make the module `name` in the folder a distribution, whose entry point is its `RULESET`."""
    (metadata := folder / f"{name}-1.0.dist-info").mkdir(exist_ok=True)
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text(f"[hantei.rulesets]\n{name} = {name}:RULESET\n")


def copy_released_cho_han(folder):
    """Install the released example, which has no drawing, as `cho_han`. Returns the environment to use."""
    shutil.copytree(ROOT / "tests/compatibility/released_cho_han", folder / "cho_han")
    declare(folder, "cho_han")
    return environment(folder)


def pip_install(project, site):
    """Build a project's wheel and install it, without the network. Returns the environment to use."""
    offline = ("--no-deps", "--no-build-isolation", "--no-index")
    python("-m", "pip", "install", *offline, "--target", site, project)
    return environment(site)


def python(*arguments, env=None, cwd=None):
    """What it printed. It must succeed."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HANTEI_")}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, env=inherited | (env or {}), cwd=cwd, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def hantei(*arguments, **where):
    return python(*HANTEI[1:], *arguments, **where)
