"""Every request that the manual shows is run, and its answer compared with the one shown."""

import json
import os
import re
import subprocess
from itertools import pairwise

import pytest

from hantei.testing import assert_matches
from tests.support.rulesets import ROOT
from tests.support.table import BACKEND_KEY

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
BETWEEN = "--- next block ---"


def exchanges(page):
    """Each shell block that makes a request, with the JSON block that follows it, if one does."""
    blocks = [*BLOCK.findall(page.read_text("utf-8")), ("", "")]
    return [
        (code, answer if follows == "json" else None)
        for (language, code), (follows, answer) in pairwise(blocks)
        if language == "sh" and ("curl " in code or follows == "json")
    ]


def values_in(text):
    decoder, values = json.JSONDecoder(), []
    while text := text.strip():
        value, end = decoder.raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if exchanges(page)], ids=name_of)
def test_its_requests_give_what_it_shows(page, hantei, tmp_path):
    script = "set -eu\n" + f"\necho; echo '{BETWEEN}'\n".join(code for code, _ in exchanges(page))
    path = f"{ROOT / '.venv' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"HANTEI": hantei.url, "API_KEY": BACKEND_KEY, "PATH": path, "NO_PROXY": "*"}
    ran = subprocess.run(
        ["bash", "-c", script], capture_output=True, text=True, env=env, cwd=tmp_path, timeout=200
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    for (code, shown), output in zip(exchanges(page), ran.stdout.split(BETWEEN), strict=True):
        if shown:
            assert_matches(values_in(shown), values_in(output), code)
        else:
            assert "about:blank" not in output, code


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_its_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [name_of(page) for page in PAGES[1:] if f"({name_of(page)})" not in readme] == []
