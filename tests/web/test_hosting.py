"""Running a table: invitations, seats, clocks, hints, hidden characters and files."""

import json
import re
import zipfile

from playwright.sync_api import expect

from tests.support.browser import JAPANESE_PHONE, press
from tests.support.player import Player
from tests.support.table import Table, ok


def confirm(player, verb):
    with player.accepted():
        press(player.dialog.get_by_role("button", name=verb, exact=True))


def test_guests_join_by_one_code_and_the_host_never_holds_their_tokens(hantei, host, join, visit):
    gm = host("magic-circle", title="金曜の卓", realDice="Allowed")
    assert gm.read()["realDice"] == "ALLOWED"
    link = gm.invite()
    aoi = join(link + "。", "葵", **JAPANESE_PHONE)
    expect(aoi.page.get_by_role("heading", level=1)).to_have_text("金曜の卓")

    lobby = visit(hantei.url)
    lobby.get_by_label("Your name").fill("Ben")
    lobby.get_by_label("Code").fill("33333-33333")
    press(lobby.get_by_role("button", name="Join"))
    expect(lobby.get_by_role("alert")).to_contain_text("No table has this code.")
    lobby.get_by_label("Code").fill(link.partition("=")[2].lower().replace("-", "　"))
    press(lobby.get_by_role("button", name="Join"))
    Player(lobby)

    expect(gm.page.locator(".seat")).to_contain_text(["SD", "葵", "Ben"])
    expect(gm.page.locator("a.seat")).to_have_count(0)
    everything = gm.page.evaluate("JSON.stringify([localStorage, sessionStorage])") + gm.page.content()
    assert set(re.findall(r"hnt_[\w-]+", everything)) == {gm.page.url.partition("token=")[2]}

    aoi.page.goto(link)
    press(aoi.page.get_by_role("link", name="自分の席に戻る"))
    expect(aoi.page.locator('.seat[aria-current="true"]')).to_have_text("葵")


def test_the_host_reissues_revokes_removes_and_seats_the_computer(hantei, sit):
    table = Table.open(hantei, "cho-han")
    emi = sit(table, table.add_seat("Emi"))
    gm = sit(table, "gm")
    with gm.within("seats") as seats:
        row = gm.page.locator(".roster-list li", has_text="Emi")
        expect(row.get_by_role("button", name="Copy")).to_have_count(0)
        press(row.get_by_role("button", name="Reissue"))
        confirm(gm, "Reissue")
        expect(emi.page.get_by_role("alert")).to_contain_text("replaced or revoked")
        press(row.get_by_role("button", name="Copy the new link"))
        expect(row).to_contain_text("Copied")
        emi.page.goto(gm.page.evaluate("navigator.clipboard.readText()"))
        expect(emi.room).to_be_visible()

        press(row.get_by_role("button", name="Revoke"))
        confirm(gm, "Revoke")
        expect(emi.page.get_by_role("alert")).to_contain_text("replaced or revoked")

        press(row.get_by_role("button", name="Invite to this seat"))
        expect(seats.locator(".codes")).to_contain_text("Emi's seat · 1 more can join")
        press(seats.get_by_role("button", name="Withdraw"))
        expect(seats.locator(".codes li")).to_have_count(0)

        press(row.get_by_role("button", name="Remove"))
        confirm(gm, "Remove")

        press(seats.get_by_text("Add a seat for the computer"))
        seats.get_by_label("Name").fill("Robo")
        with gm.accepted():
            seats.get_by_role("button", name="Add a seat").dblclick(delay=120)
        with gm.accepted():
            seats.locator("li", has_text="Robo").get_by_label("Played by").select_option("HARD")
    assert [(each["name"], each["bot"]) for each in table.get("gm", "/seats")["seats"]] == [
        ("GM", None),
        ("Robo", "HARD"),
    ]


def test_a_clock_counts_down_pauses_and_moves_the_game_on(host):
    gm = host("lost-worlds", demo=True, clock={"seconds": "６００"})
    times = gm.page.locator(".others .countdown")
    expect(times).to_have_text([re.compile(r"^9:[345]\d$")] * 2)
    with gm.within("settings") as settings:
        confirm(gm, "Pause")
        confirm(gm, "Give a minute more")
        expect(times).to_have_text([re.compile(r"^10:[345]\d, paused$")] * 2)
        settings.locator("[name=seconds]").fill("1")
        confirm(gm, "Change the clock")
        expect(times).to_have_text(["0:01, paused"] * 2)
        confirm(gm, "Resume")
        expect(gm.events.filter(has_text="Kaya declares").first).to_be_attached()
        confirm(gm, "Remove the clock")
        expect(times).to_have_count(0)

        settings.locator("[name=title]").fill("Dawn")
        confirm(gm, "Rename")
        press(settings.get_by_role("button", name="Close the table"))
        confirm(gm, "Close the table")
        press(gm.page.get_by_role("button", name="Save"))
    expect(gm.page.locator(".titles")).to_contain_text(re.compile("Dawn.*Closed"))
    expect(gm.page.locator("button.action")).to_have_count(0)


def test_a_hint_fills_in_the_form_and_sends_nothing(hantei, sit):
    table = Table.open(hantei, "lost-worlds", demo=True, seed=1)
    kaya = sit(table, "seat-1")
    press(kaya.page.get_by_text("Hints"))
    hint = kaya.page.locator(".hints button", has_text="Seal a move").last
    move = int(hint.inner_text().split()[0])
    press(hint)
    expect(kaya.form.locator("[name=move] :checked")).to_have_attribute("data-value", str(move))
    assert table.get("gm")["revision"] == 0

    ok(table.request("gm", "PUT", "/suggestions", json={"allowed": False}))
    expect(kaya.page.get_by_text("Hints", exact=True)).to_have_count(0)
    kaya.submit()
    assert table.get("seat-1")["view"]["characters"][0]["sealedMove"]["move"] == move


def test_a_hidden_character_with_a_status_is_revealed_saved_and_brought_back(hantei, sit, tmp_path):
    table = Table.open(hantei, "magic-circle", demo=True)
    sd, akira = sit(table, "gm"), sit(table, "seat-1", **JAPANESE_PHONE)
    sd.play("add-character", name="影", elements=["闇"], hidden=True)
    expect(sd.sheet("影")).to_contain_text("Hidden")
    sd.play(
        "add-status",
        character="影",
        status={"name": "眠り", "duration": 2, "unit": "TURN", "effects": ["LOSES_TURN"]},
    )
    akira.catch_up()
    expect(akira.room).not_to_contain_text("影")

    press(sd.sheet("影").get_by_role("button", name="Reveal"))
    sd.submit()
    expect(akira.sheet("影").locator(".status")).to_contain_text("眠り 残り2ターン")

    own = akira.save_character("Akira", tmp_path)
    assert (own.name, [each["name"] for each in json.loads(own.read_text())["characters"]]) == (
        "Akira.json",
        ["Akira"],
    )
    assert len(json.loads(sd.save_table(tmp_path).read_text())["characters"]) == 4
    sd.play("import-character", file=[own, sd.save_character("影", tmp_path)])
    akira.play("import-character", file=own.read_text())
    expect(sd.page.locator(".sheet h2")).to_contain_text(["Akira 2", "影 2", "Akira 3"])

    assert "影 waits unseen." in sd.save_log(tmp_path, audience="mine").read_text()
    public = sd.save_log(tmp_path, "markdown").read_text()
    assert ("影 appears." in public, "waits unseen" in public) == (True, False)


def test_an_uploaded_book_is_chosen_and_stays_on_offer(hantei, sit, tmp_path):
    book = ok(hantei.http.get("/api/v1/lost-worlds/books/swordsman")) | {"name": "Veteran", "bodyPoints": 19}
    (sound := tmp_path / "veteran.json").write_text(json.dumps(book), "utf-8-sig")
    (faulty := tmp_path / "faulty.csv").write_text(",2\n2,l9\n")
    gm = sit(Table.open(hantei, "lost-worlds"), "gm")
    gm.open("add-character")
    gm.fill(name="Old Tom")
    press(gm.form.get_by_role("button", name="Upload"))
    gm.fill_dialog(book=sound, matrixCsv=faulty)
    press(gm.dialog.locator(".primary"))
    expect(gm.dialog.get_by_role("alert")).to_contain_text("No line lists the column numbers")

    press(gm.dialog.locator("li", has_text="faulty.csv").get_by_role("button"))
    press(gm.dialog.locator(".primary"))
    expect(gm.form.get_by_label("Veteran")).to_be_checked()

    workbook = tmp_path / "grappler.xlsx"
    workbook.write_bytes(hantei.http.get("/api/v1/lost-worlds/books/grappler/xlsx").content)
    press(gm.form.get_by_role("button", name="Upload"))
    with gm.page.expect_download() as template:
        press(gm.dialog.get_by_role("button", name="Download a template"))
    assert zipfile.is_zipfile(template.value.path())
    gm.fill_dialog(xlsx=workbook)
    press(gm.dialog.locator(".primary"))
    expect(gm.form.locator(":checked[name=book]")).to_have_accessible_name("Quarry Wrestler")

    gm.page.reload()
    gm.play("add-character", name="Old Tom", book="Veteran")
    expect(gm.gauge("Old Tom", "Body points")).to_have_text("19 / 19")
