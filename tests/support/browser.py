"""Headless Chromium, and the devices that it stands in for."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import PATIENCE

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
DESK = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}
JAPANESE_PHONE = {"viewport": PHONE, "locale": "ja", "has_touch": True}


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert program, "The tests need Chromium: scripts/test installs it."
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


def seat_link(table, seat, url=None):
    fragment = {"ruleset": table.ruleset, "session": table.id, "token": table.tokens[seat]}
    return f"{url or table.server.url}/#{urlencode(fragment)}"


def press(target):
    """A click of its own. The page takes two in one place for a double click, unless the pointer has left."""
    target.page.mouse.move(0, 0)
    target.click()
