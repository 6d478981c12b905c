"""Headless Chromium, and a seat's page as its player handles it."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import PATIENCE

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
DESK = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert program, "The tests need Chromium: scripts/test installs it."
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


def seat_link(table, seat):
    fragment = {"ruleset": table.ruleset, "session": table.id, "token": table.tokens[seat]}
    return f"{table.server.url}/#{urlencode(fragment)}"


class Player:
    def __init__(self, page):
        self.page = page
        self.stage, self.form = page.locator(".stage"), page.locator("form.order")
        self.events = page.locator(".log .text")
        expect(page.locator(".connection")).to_contain_class("live")

    def take_seat(self, name):
        seat = self.page.locator(".seat", has_text=name)
        seat.click()
        expect(seat).to_have_attribute("aria-current", "true")
        expect(self.page.locator(".connection")).to_contain_class("live")

    def sheet(self, name):
        return self.page.locator(".sheet", has=self.page.get_by_role("heading", name=name, exact=True))

    def gauge(self, name, label):
        return self.sheet(name).locator(".gauge", has_text=label).locator("b")

    def action(self, command):
        return self.page.locator(f'button.action[data-key="{command}"]')

    def press(self, command):
        button = self.action(command)
        button.wait_for(state="attached")
        if not button.is_visible():
            self.page.locator(".aside > summary").click()
        button.click()

    def fill(self, **fields):
        """Type into each text field, and pick from the others by label."""
        for name, value in fields.items():
            control = self.form.locator(f'[name="{name}"]').first
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(label=value)
            elif control.get_attribute("type") == "radio":
                self.form.locator(f'[name="{name}"][aria-label="{value}"]').check()
            else:
                control.fill(value)

    def submit(self):
        with self.accepted():
            self.form.locator(".primary").click()

    def play(self, command, **fields):
        self.press(command)
        self.fill(**fields)
        self.submit()

    @contextmanager
    def accepted(self):
        """What is done inside sends one command, and the page shows its outcome."""
        with self.page.expect_response(is_mutation) as sent:
            yield
        (answer,) = sent.value.json()["data"].values()
        assert answer["refusal"] is None
        self.catch_up(answer["revision"])

    def catch_up(self, revision):
        expect(self.page.locator(".room")).to_have_attribute("data-revision", str(revision))
        expect(self.page.locator(".actions")).to_have_attribute("aria-busy", "false")


def is_mutation(response):
    return '"query":"mutation' in (response.request.post_data or "")
