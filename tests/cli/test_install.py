"""Installed away from the checkout, the package has all its data files."""

import os
import subprocess
import sys
import zipfile

import pytest

from hantei.registry import RULESETS
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei
from tests.support.table import Table, ok


def python(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, which so is tested too."""
    folder = tmp_path_factory.mktemp("dist")
    python("build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_whole_package_the_tables_client_and_nothing_else(wheel):
    package = ROOT / "service"
    files = {
        str(file.relative_to(package))
        for file in package.rglob("*")
        if file.is_file() and file.suffix != ".pyc"
    }
    client = (ROOT / "clients/typescript/src").glob("*.js")
    files |= {f"hantei/api/web/static/{file.relative_to(ROOT)}" for file in client}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_serves_once_installed(wheel, tmp_path, source):
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git checkout")
    site = tmp_path / "site"
    wanted = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    python("pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target", site, wanted)
    env = {"PYTHONPATH": str(site)}
    where = subprocess.check_output(
        [sys.executable, "-c", "import hantei; print(hantei.__file__)"], env=os.environ | env
    )
    assert where.decode().startswith(str(site))
    with Hantei(
        tmp_path, "--data-dir", tmp_path / "data", env=env, program=[site / "bin" / "hantei"]
    ) as server:
        for ruleset in RULESETS:
            assert ok(server.http.get(f"/api/v1/{ruleset}/rules"))["rules"]
            assert server.http.get(f"/static/drawings/{ruleset}/index.js").is_success
            assert Table.open(server, ruleset, demo=True).get("gm", "/actions")["actions"]
        assert server.http.get("/static/clients/typescript/src/index.js").is_success
        assert all(server.http.get(page).is_success for page in ("/", "/docs", "/explorer", "/openapi.json"))
