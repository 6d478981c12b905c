import pytest

from tests.support import filling
from tests.support.browser import DESK, chromium, press, seat_link
from tests.support.player import Player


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


def is_refusal(message):
    """The console reports each of the API's refusals too."""
    return "status of 4" in message.text and "/api/v1/" in message.location["url"]


@pytest.fixture
def visit(browser, complaints):
    """Opens an address in a browser of its own, which shares nothing with the others."""
    contexts = []

    def visit(url, viewport=DESK, locale="en", prepare=lambda page: None, **device):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(
            browser.new_context(
                viewport=viewport, locale=locale, permissions=permissions, reduced_motion="reduce", **device
            )
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on(
            "console", lambda it: it.type == "error" and not is_refusal(it) and complaints.append(it.text)
        )
        prepare(page)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def sit(visit):
    """Takes a seat of a `Table` that was opened over REST."""
    return lambda table, seat, **device: Player(visit(seat_link(table, seat), **device))


@pytest.fixture
def host(hantei, visit):
    """Opens a table from the lobby, with these fields of `createSession`, and gives its GM."""

    def host(ruleset, device=None, **fields):
        page = visit(hantei.url, **device or {})
        press(page.locator(f'.game[data-key="{ruleset}"] button').nth(-2))
        filling.fill(form := page.locator("dialog form.stack"), fields)
        press(form.locator(".primary"))
        return Player(page)

    return host


@pytest.fixture
def join(visit):
    """Follows an invitation's link, and gives the guest."""

    def join(link, name, **device):
        page = visit(link, **device)
        page.locator("[name=name]").fill(name)
        press(page.locator("form .primary"))
        return Player(page)

    return join
