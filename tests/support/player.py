"""A seat's page as its player handles it. With the fixtures `host` and `join`, an evening reads like this:

gm = host("magic-circle", title="Friday")
aoi = join(gm.invite(), "葵", **JAPANESE_PHONE)
aoi.play("add-character", name="葵", elements=["身軽", "空手"])
aoi.play("declare", declaration="扉を蹴破る")
gm.play("set-difficulty", difficulty=4)
expect(aoi.stage).to_contain_text("扉を蹴破る")
assert aoi.english() == []
"""

from contextlib import contextmanager
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from tests.support import filling, screens
from tests.support.browser import press
from tests.support.servers import wait_until
from tests.support.table import bearer


class Player:
    def __init__(self, page):
        self.page = page
        self.room, self.stage, self.desk = map(page.locator, (".room", ".stage", ".desk"))
        self.heading, self.form = page.locator(".desk h2"), page.locator("form.order")
        self.events = page.locator(".log .text")
        """The log's sentences, the latest command's first."""
        self.dialog = page.locator("dialog[open]").last
        self._changes = []
        page.on("response", lambda it: "idempotency-key" in it.request.headers and self._changes.append(it))
        self._expect_live()

    # Playing

    def play(self, command, /, **fields):
        """Send a command as a player would, once the page shows the table as it is. It must be accepted."""
        with self.accepted():
            if self.open(command):
                self.fill(**fields)
                press(self.form.locator(".primary"))

    def open(self, command):
        """Press a command's button. Returns False if that sent it, since there was nothing to fill in."""
        self.catch_up()
        if self.page.locator(f'form[data-command="{command}"]').count():
            return True
        button = self.action(command)
        if (
            not button.count()
            and (tools := self.page.locator('[data-key="asides"]:not([open]) > summary')).count()
        ):
            press(tools)
            expect(self.page.locator('[data-key="asides"] .buttons')).to_be_visible()
        assert button.count(), f"{command} is not on offer: {self._refusals(command)}"
        has_form = button.get_attribute("aria-expanded") is not None
        press(button)
        return has_form

    def fill(self, **fields):
        """As `filling.fill`, by the API's names. `character="Name"` says whose action it is."""
        if "character" in fields:
            expect(self.form).to_be_visible()
            whose = fields.pop("character")
            if self.form.locator('[data-field="character"]').count():
                filling.fill(self.form, {"character": whose})
            else:
                expect(self.form.locator(".whose")).to_have_text(whose)
        filling.fill(self.form, fields)

    def fill_dialog(self, **fields):
        filling.fill(self.dialog, fields)

    def add_item(self, path, value):
        filling.add_item(self.form, path, value)

    def pick(self, label):
        """Press the piece that stands for the option whose label has this in it."""
        press(self.room.locator(f'.pickable[data-label*="{label}"]:visible').first)

    def submit(self):
        with self.accepted():
            press(self.form.locator(".primary"))

    def submit_refused(self):
        """Returns the notice."""
        press(self.form.locator(".primary"))
        expect(notice := self.form.get_by_role("alert")).to_be_visible()
        return notice

    @contextmanager
    def accepted(self):
        """What is done inside makes one change, and the page shows its outcome."""
        before, notices = len(self._changes), self.page.locator(".notice:not(.pending)")
        yield
        wait_until(lambda: notices.count() or self._changes[before:], "a change to be sent")
        expect(self.room).to_have_attribute("data-sender", "idle")
        assert notices.all_inner_texts() == []

    def catch_up(self, revision=None):
        """Wait until the page shows this revision, or by default the server's."""
        wanted = self.read()["revision"] if revision is None else revision
        wait_until(lambda: int(self.room.get_attribute("data-revision")) >= wanted, f"revision {wanted}")

    # Running the table

    def take_seat(self, name):
        press(self.page.locator("a.seat", has_text=name))
        expect(self.page.locator('.seat[aria-current="true"]')).to_contain_text(name)
        self._expect_live()

    @contextmanager
    def within(self, tool):
        """The dialog `seats`, `settings` or `saving`, which is closed afterwards."""
        press(self.page.locator(".tools button").nth({"seats": 0, "settings": 1, "saving": -1}[tool]))
        yield self.dialog
        press(self.dialog.locator(".dialog-head button"))
        expect(self.dialog).to_have_count(0)

    def invite(self):
        """The GM makes a code for players. Returns the invitation's link."""
        with self.within("seats") as seats:
            made = seats.locator(".join-code")
            with self.accepted():
                press(seats.locator(".invitations > .row button").first)
            code = self._changes[-1].json()["code"]
            expect(made.filter(has_text=code)).to_be_visible()
        return f"{self._site}#join={code}"

    def close_table(self):
        press(self.page.locator(".tools button").nth(1))
        press(self.dialog.locator(".row > button").last)
        with self.accepted():
            press(self.dialog.locator(".primary"))

    def save_character(self, name, folder):
        """Returns the path of the file, which `import-character` takes as its `file`."""
        return self._download(self.details(name).locator("> button"), folder)

    def save_table(self, folder):
        with self.within("saving") as saving:
            return self._download(saving.locator("section").nth(2).get_by_role("button"), folder)

    def save_log(self, folder, format="text", audience="public"):
        with self.within("saving") as saving:
            buttons = saving.locator("section").nth(("public", "mine").index(audience)).get_by_role("button")
            return self._download(buttons.nth(("html", "markdown", "text").index(format)), folder)

    # Looking

    def action(self, command):
        return self.page.locator(f'button.action[data-key="{command}"]')

    def sheet(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def gauge(self, name, label):
        return self.sheet(name).locator(".gauge", has_text=label).locator("b")

    def details(self, name=None):
        """A sheet's "All details", or else the table's, opened."""
        details = (self.sheet(name) if name else self.stage).locator('> [data-key^="details"]')
        if details.get_attribute("open") is None:
            press(details.locator("> summary"))
        expect(details.locator("> .record")).to_be_visible()
        return details

    def read(self, path=""):
        """What the API tells this seat, asked behind the page's back."""
        return self._request("GET", path).json()

    def post(self, path, body):
        """A change that this seat makes behind the page's back. It must be accepted."""
        response = self._request("POST", path, data=body)
        assert response.ok, response.text()

    def english(self, *allowed):
        """The English and the code names on a Japanese screen, besides names that have no Japanese."""
        self.catch_up()
        return screens.english_on(self.page, [*allowed, *_untranslated_names(self.read()["view"])])

    @property
    def _site(self):
        return self.page.url.partition("#")[0]

    def _request(self, method, path, **more):
        link = dict(parse_qsl(self.page.url.partition("#")[2]))
        url = f"{self._site}api/v1/{link['ruleset']}/sessions/{link['session']}{path}"
        return self.page.request.fetch(url, method=method, headers=bearer(link["token"]), **more)

    def _expect_live(self):
        expect(self.page.locator(".connection:is(.live, .closed)")).to_be_visible()

    def _refusals(self, command):
        return [each["refusal"] for each in self.read("/actions")["actions"] if each["command"] == command]

    def _download(self, button, folder):
        with self.page.expect_download() as saved:
            press(button)
        saved.value.save_as(path := folder / saved.value.suggested_filename)
        return path


def _untranslated_names(value):
    if isinstance(value, dict):
        if not value.get("nameJa"):
            yield from filter(None, (value.get("name"), value.get("displayName")))
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _untranslated_names(each)
