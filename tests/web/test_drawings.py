"""Every drawing copes with a random game on a Japanese phone, and hides nothing of the view."""

import random
import re

import pytest
from playwright.sync_api import expect

from hantei.registry import RULESETS
from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, PHONE, press, seat_link
from tests.support.table import Table, ok

MOVES = 8
JAPANESE = {"Accept-Language": "ja"}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
DIFFICULTIES = ("Kids", "Easy", "Normal", "Ultra-Hard", "Hard")
"""Ninja Slayer's, which its Japanese rules write in English."""

OPEN_EVERY_FORM = f"""async () => {{
  const commands = [...document.querySelectorAll(".action[aria-expanded]")].map((it) => it.dataset.key);
  const [faulty, words] = [[], new Set()];
  for (const command of commands) {{
    await document.querySelector(`.action[data-key="${{command}}"]`)?.click();
    const form = document.querySelector(`form[data-command="${{command}}"]`);
    if (!form || {OVERFLOW}) faulty.push(command);
    const titles = form?.querySelectorAll("legend, .field > span:first-child, .check") ?? [];
    for (const title of titles) words.add(title.textContent);
  }}
  return [faulty, [...words].filter((word) => /[a-z]{{3}}/.test(word))];
}}"""
"""Gives the commands whose form does not open or fit, and the fields' titles that are not Japanese."""

SHOWN = "all => Object.fromEntries(all.map((it) => [it.dataset.path, it.textContent]))"


class JapaneseTable(Table):
    """So that the examples which random play sends are in Japanese."""

    def request(self, *arguments, **more):
        return super().request(*arguments, **more, headers=JAPANESE)


def leaves(value, form, path=""):
    """Each value that a player could want, by its path, with the form of its field."""
    if isinstance(value, list):
        items = next(each["items"] for each in form.get("anyOf", [form]) if "items" in each)
        for place, item in enumerate(value):
            yield from leaves(item, items, f"{path}.{place}")
    elif isinstance(value, dict):
        shapes = [each["properties"] for each in form.get("anyOf", [form]) if "properties" in each]
        tag = value.get("type")
        fields = next(each for each in shapes if len(shapes) == 1 or each["type"]["oneOf"][0]["const"] == tag)
        for name, item in value.items():
            is_plumbing = name in ("id", "displayName") or fields[name].get("x-refers-to") == "step"
            if not is_plumbing and not name.endswith("Ja"):
                yield from leaves(value.get(f"{name}Ja") or item, fields[name], f"{path}.{name}")
    elif value not in (None, ""):
        yield path, value, form


def missing_from(details, value, form, names):
    shown = details.locator("[data-path]").evaluate_all(SHOWN)
    for path, leaf, field in leaves(value, form):
        titles = {each["const"]: each["title"] for each in field.get("oneOf", ())}
        if isinstance(leaf, bool):
            wanted = {"はい" if leaf else "いいえ"}
        elif isinstance(leaf, str):
            wanted = {titles[leaf]} if titles else names.get(leaf, {leaf})
        else:
            wanted = {f"{leaf:.16g}", str(leaf)}
        if shown.get(path) not in wanted:
            yield path, wanted, shown.get(path)


def assert_every_form_opens(page):
    assert page.evaluate(OPEN_EVERY_FORM) == [[], []]
    assert re.findall(r"undefined|null|NaN|\[object", page.locator("main").text_content()) == []


def named(value):
    """Whatever has an id, with what it may be called."""
    if isinstance(value, dict) and "id" in value and "name" in value:
        yield value["id"], value.get("displayName") or value.get("nameJa") or value["name"]
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from named(each)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_a_random_game_is_drawn_and_all_of_the_view_can_be_reached(hantei, sit, ruleset):
    table = JapaneseTable.open(hantei, ruleset.id, JAPANESE, demo=True, seed=2)
    table.add_seat("Ｗ" * 60)
    player, rng = sit(table, "seat-1", **JAPANESE_PHONE), random.Random(2)
    for _ in range(MOVES):
        table.play_at_random(rng, 1)
        player.catch_up(table.get("gm")["revision"])
        assert player.page.evaluate(OVERFLOW) == 0

    form = ok(hantei.http.get(f"/api/v1/{ruleset.id}/forms", headers=JAPANESE))["view"]
    view = table.get("seat-1")["view"]
    names = {"gm": {ruleset.gm_title.ja}}
    for id_, name in named(view):
        names.setdefault(id_, set()).add(name)
    for field, value in list(view.items()):
        if value and "displayName" in form["properties"][field].get("items", {}).get("properties", ()):
            for character in view.pop(field):
                details = player.details(character["displayName"])
                assert list(missing_from(details, character, form["properties"][field]["items"], names)) == []
    assert list(missing_from(player.details(), view, form, names)) == []
    assert player.english(ruleset.title.ja, *DIFFICULTIES) == []
    assert (
        screens.unfit_for_a_phone(
            player.page, but=".stage > :not(.disclosure), .sheet > :not(header, .disclosure)"
        )
        == []
    )

    assert_every_form_opens(player.page)
    player.page.goto(seat_link(table, "gm"))
    expect(player.page.locator('.seat[aria-current="true"]')).to_contain_text(ruleset.gm_title.ja)
    press(player.page.locator('[data-key="asides"] > summary'))
    expect(player.action("assign-character")).to_be_visible()
    assert_every_form_opens(player.page)


@pytest.mark.parametrize(
    ("path", "content"), [("/explorer", ".index li"), ("/docs#pbcAddCharacter", ".property")]
)
def test_the_other_pages_fit_a_phone(hantei, visit, path, content):
    page = visit(hantei.url + path, viewport=PHONE, locale="ja")
    expect(page.locator(content).first).to_be_visible()
    assert page.evaluate(OVERFLOW) == 0
