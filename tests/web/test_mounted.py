"""The three pages under a path prefix. A request outside it would be a 404, and so a complaint."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.servers import Hantei


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Hantei(tmp_path_factory.mktemp("site"), program=(sys.executable, "-m", "tests.web.mounted")) as site:
        yield f"{site.url}/games/hantei"


def test_the_table(url, visit):
    page = visit(url)
    page.locator('.game[data-key="lost-worlds"]').get_by_role("button", name="Try the demo").click()
    player = Player(page)
    player.submit()
    expect(player.events).to_contain_text(["Kaya is ready."])
    expect(player.stage.locator(".face-off")).to_have_css("display", "grid")
    assert page.url.startswith(f"{url}/#")


def test_the_explorer(url, visit):
    page = visit(f"{url}/graphql")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("button", name="Gensai")).to_be_visible()


def test_the_reference(url, visit):
    page = visit(f"{url}/docs#lostWorldsSealMove")
    page.get_by_role("button", name="Open a demo table").click()
    expect(page.get_by_role("button", name="Kaya")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("output")).to_contain_text('"type": "Sealed"')
