"""TypeScript projects, each run in a copy so that what it generates stays out of the tree."""

import os
import shutil
import subprocess
from functools import cache

from hantei.cli.schema import contracts
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE

MODULES = ROOT / "tests/clients/node_modules"

_contracts = cache(lambda: dict(contracts()))


class Project:
    def __init__(self, folder, root):
        self.folder = root / folder
        shutil.copytree(
            ROOT / folder, self.folder, ignore=shutil.ignore_patterns("node_modules", "generated")
        )
        (self.folder / "node_modules").symlink_to(MODULES)
        (root / "schema").mkdir()
        for name, text in _contracts().items():
            (root / "schema" / name).write_text(text, "utf-8")

    def run(self, *command, **variables):
        env = os.environ | {"npm_config_update_notifier": "false"} | variables
        done = subprocess.run(
            command, cwd=self.folder, env=env, capture_output=True, encoding="utf-8", timeout=3 * PATIENCE
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
