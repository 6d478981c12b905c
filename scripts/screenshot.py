"""Retake docs/table.png, a duel at its third turn: `python -m scripts.screenshot`, with the test extras."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.browser import chromium
from tests.support.player import Player
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei

PICTURE = ROOT / "docs" / "table.png"
MOST_BYTES = 300_000


def main() -> None:
    with (
        TemporaryDirectory() as logs,
        Hantei(Path(logs), "--memory", program=(sys.executable, "-m", "hantei")) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1440, "height": 785}, locale="en", reduced_motion="reduce")
        page.goto(server.url)
        page.locator('.game[data-key="lost-worlds"]').get_by_role("button", name="Try the demo").click()
        player = Player(page)
        for name in ("Gensai", "Kaya", "Gensai", "Kaya", "Gensai"):
            player.take_seat(name)
            player.submit()
        player.take_seat("Kaya")
        player.pick("Whirling shaft")
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE)
    if PICTURE.stat().st_size > MOST_BYTES:
        sys.exit(f"{PICTURE.name} is over {MOST_BYTES} bytes.")


if __name__ == "__main__":
    main()
