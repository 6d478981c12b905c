"""The table page with a plug-in's drawing: installed from a wheel, absent, and broken."""

import pytest
from playwright.sync_api import expect

from tests.support.installing import HANTEI, copy_released_cho_han, pip_install
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei
from tests.support.table import Table, ok


def serving_cho_han(folder, env):
    return Hantei(folder, "--memory", "--rulesets", "cho-han", env=env, program=HANTEI, cwd=folder)


def cup_down(server):
    """Ichi has bet 2 on even, and the dice will show 3 and 4."""
    table = Table.open(server, "cho-han", demo=True, script={"dice": [3, 4]})
    table.play("gm", "shake-cup")
    table.play_example("seat-2", "place-bet", call="CHO", stake=2)
    return table


def test_an_installed_plug_in_is_drawn_by_its_own_module_and_style_sheet(tmp_path, sit):
    with serving_cho_han(tmp_path, pip_install(ROOT / "examples/cho_han", tmp_path / "site")) as server:
        oryu = sit(cup_down(server), "seat-1", locale="ja")
        expect(oryu.stage.get_by_role("img", name="壺")).to_have_css("height", "96px")
        oryu.play("place-bet", call="半", stake="3")
        assert [die.get_attribute("aria-label") for die in oryu.stage.locator(".die").all()] == ["3", "4"]
        expect(oryu.gauge("Oryu", "持ち金")).to_have_text("13")
        oryu.page.close()


def test_a_ruleset_with_no_drawing_is_played_from_its_view(tmp_path, sit):
    with serving_cho_han(tmp_path, copy_released_cho_han(tmp_path)) as server:
        assert ok(server.http.get("/drawings.json")) == {}
        assert server.http.get("/static/drawings/lost-worlds/index.js").status_code == 404
        table = cup_down(server)
        oryu, ichi = sit(table, "seat-1"), sit(table, "seat-2")
        expect(ichi.page.locator(".sheet.own")).to_contain_text("Stake2")
        oryu.play("place-bet", call="odd", stake="3")
        expect(oryu.page.locator(".sheet > .record")).to_have_text(["Coins13", "Coins8"])
        for player in (oryu, ichi):
            player.page.close()


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    return tmp_path_factory.mktemp("site") / "cho_han/web"


@pytest.fixture(scope="module")
def sketchy(web):
    """A server whose plug-in has files that must not be served, and modules that a test may rewrite."""
    site = web.parent.parent
    env = copy_released_cho_han(site)
    (web / "art").mkdir(parents=True)
    for file in ("index.js", "emblem.js", "art/壺 1.svg", "notes.txt", "../../private.js"):
        (web / file).write_text("")
    (web / "link.js").symlink_to(site / "private.js")
    (web / "linked").symlink_to(site)
    with serving_cho_han(site, env) as server:
        yield server


def test_only_regular_files_of_known_types_are_served(sketchy):
    assert ok(sketchy.http.get("/drawings.json")) == {"cho-han": ["art/壺 1.svg", "emblem.js", "index.js"]}
    picture = sketchy.http.get("/static/drawings/cho-han/art/壺 1.svg")
    assert picture.headers["content-type"] == "image/svg+xml"
    assert picture.headers["content-security-policy"].startswith("default-src 'none'")
    for path in ("notes.txt", "link.js", "linked/private.js", "art", "%2e%2e/%2e%2e/private.js"):
        assert sketchy.http.get(f"/static/drawings/cho-han/{path}").status_code == 404


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("export function sheet( {", "index.js could not be loaded. SyntaxError"),
        ('import "./absent.js";', "index.js could not be loaded. TypeError"),
        ("export const sheet = (table) => table.view.absent.map(String);", "sheet() failed. TypeError"),
    ],
)
def test_a_broken_drawing_gives_way_to_the_generic_one(sketchy, web, sit, complaints, source, complaint):
    (web / "index.js").write_text(source)
    oryu = sit(cup_down(sketchy), "seat-1")
    oryu.play("place-bet", call="odd", stake="3")
    expect(oryu.page.locator(".sheet > .record")).to_have_text(["Coins13", "Coins8"])
    oryu.page.close()
    assert any(complaint in each for each in complaints)
    complaints.clear()


def test_a_broken_emblem_gives_way_to_two_dice(sketchy, web, visit, complaints):
    (web / "emblem.js").write_text("export const emblem = () => absent;")
    page = visit(sketchy.url)
    expect(page.locator(".emblem .die")).to_have_count(2)
    page.close()
    assert any("emblem() failed. ReferenceError" in each for each in complaints)
    complaints.clear()


def test_a_table_has_no_other_rulesets_files(hantei, visit):
    page = visit(hantei.url)
    expect(page.locator(".emblem .pawn").first).to_have_css("border-radius", "50%")
    expect(page.locator(".emblem:not(:empty)")).to_have_count(6)
    page.locator('.game[data-key="twenty-d"]').get_by_role("button", name="Try the demo").click()
    expect(page.locator(".connection")).to_contain_class("live")
    expect(page.locator('link[href*="/drawings/"]')).to_have_attribute(
        "href", f"{hantei.url}/static/drawings/twenty-d/style.css"
    )

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.reload()
    expect(page.locator(".connection")).to_contain_class("live")
    own = {url.partition("/static/drawings/")[2] for url in fetched}
    assert {path.partition("/")[0] for path in own if "/" in path} == {"twenty-d"}
