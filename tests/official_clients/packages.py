"""The clients as their users get them: built, and installed away from the checkout."""

import os
import shutil
import subprocess
from functools import cache

from tests.support.installing import python
from tests.support.node import MODULES
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE

BUILT = shutil.ignore_patterns("node_modules", "dist", "__pycache__")


def run(*command, cwd, **variables):
    tools = {
        "PATH": f"{MODULES / '.bin'}{os.pathsep}{os.environ['PATH']}",
        "npm_config_update_notifier": "false",
    }
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | tools | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@cache
def npm_project(temp):
    """A project with the packed client as its one dependency."""
    source = shutil.copytree(ROOT / "clients/typescript", temp / "client-source", ignore=BUILT)
    (project := temp / "client-project").mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    run("npm", "pack", cwd=source)
    run("npm", "install", "--offline", "--no-audit", *source.glob("*.tgz"), cwd=project)
    return project


@cache
def python_environment(temp):
    """The variables with which Python finds the client only as installed from its wheel."""
    built, site = temp / "client-wheel", temp / "client-site"
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", built, cwd=ROOT / "clients/python")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, *built.glob("*.whl"))
    return {"PYTHONPATH": str(site), "no_proxy": "127.0.0.1"}
