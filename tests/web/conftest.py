import pytest

from tests.support.browser import DESK, Player, chromium, seat_link


@pytest.fixture(scope="module")
def browser():
    """Playwright runs an event loop while it is open, which the other folders' tests must not meet."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def complaints():
    """Scripts' errors and the console's, breaches of the content security policy among them."""
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def visit(browser, complaints):
    """Opens an address in a browser of its own, which shares nothing with the others."""
    contexts = []

    def visit(url, viewport=DESK, locale="en"):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(viewport=viewport, locale=locale, permissions=permissions))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def sit(visit):
    return lambda table, seat, **device: Player(visit(seat_link(table, seat), **device))
