"""Every drawing copes with whatever a random game brings, on a phone and in Japanese."""

import random

import pytest
from playwright.sync_api import expect

from hantei.registry import RULESETS
from tests.support.browser import PHONE
from tests.support.table import Table

MOVES = 15
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

OPEN_EVERY_FORM = f"""() => {{
  document.querySelector("details.aside").open = true;
  const commands = [...document.querySelectorAll(".action[aria-expanded]")].map((it) => it.dataset.key);
  return commands.filter((command) => {{
    document.querySelector(`.action[data-key="${{command}}"]`).click();
    return !document.querySelector(`form[data-key="${{command}}"]`) || {OVERFLOW};
  }});
}}"""
"""Gives the commands whose form does not open, or does not fit."""

UNTRANSLATED = """async (mutations) => {
  const { typeOf } = await import("./static/lib/schema.js");
  const { inputOf } = await import("./static/table/client.js");
  const { isTranslated } = await import("./static/table/terms.js");
  const names = (type) => (typeOf(type).inputFields ?? []).flatMap((it) => [it.name, ...names(it.type)]);
  const labels = new Set(mutations.map(inputOf).filter(Boolean).flatMap(names));
  return [...labels].filter((name) => !isTranslated(name));
}"""


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_a_random_game_is_drawn_at_phone_width(hantei, sit, ruleset):
    table = Table.open(hantei, ruleset.id, demo=True, seed=2)
    table.add_seat("W" * 60)
    gm, player = sit(table, "gm", viewport=PHONE, locale="ja"), sit(table, "seat-1", viewport=PHONE)
    rng = random.Random(2)
    for _ in range(MOVES):
        table.play_at_random(rng, 1)
        for seat in (gm, player):
            seat.catch_up(table.get("gm")["revision"])
            assert seat.page.evaluate(OVERFLOW) == 0
    for seat in (gm, player):
        assert seat.page.evaluate(OPEN_EVERY_FORM) == []
        for leak in ("undefined", "null", "NaN", "[object"):
            expect(seat.page.locator("main")).not_to_contain_text(leak)

    mutations = [ruleset.prefix + command.__name__ for command in ruleset.commands.values()]
    assert gm.page.evaluate(UNTRANSLATED, mutations) == []


@pytest.mark.parametrize(
    ("path", "content"),
    [("/", ".game"), ("/explorer", ".index li"), ("/docs#pbcAddCharacter", ".property")],
)
def test_the_other_pages_fit_a_phone(hantei, visit, path, content):
    page = visit(hantei.url + path, viewport=PHONE, locale="ja")
    expect(page.locator(content).first).to_be_visible()
    assert page.evaluate(OVERFLOW) == 0
