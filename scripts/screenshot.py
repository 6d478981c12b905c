"""Film docs/duel.webp, a duel against the computer: `python -m scripts.screenshot`, with the test extras."""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Locator, Page

from tests.support.browser import chromium, press
from tests.support.player import Player
from tests.support.rulesets import ROOT
from tests.support.servers import Hantei, wait_until

ANIMATION = ROOT / "docs" / "duel.webp"
MOST_BYTES = 1_500_000
MOST_TURNS = 12
POINTER = ((0, 0), (0, 25), (6, 19), (11, 29), (15, 27), (10, 18), (18, 18))


class Film:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, milliseconds: int, pointing_at: Locator | None = None) -> None:
        """A screenshot has no pointer, so one is drawn in."""
        frame = Image.open(BytesIO(self.page.screenshot())).convert("RGB")
        if pointing_at and (box := pointing_at.bounding_box()):
            x, y = box["x"] + box["width"] * 0.55, box["y"] + box["height"] * 0.6
            ImageDraw.Draw(frame).polygon([(x + dx, y + dy) for dx, dy in POINTER], "white", "black", 2)
        self.frames.append(frame)
        self.durations.append(milliseconds)

    def save(self, path: Path) -> None:
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0, quality=70)


def play_a_turn(film: Film, player: Player) -> None:
    """The player takes the best hint that is a plain move."""
    hints = player.read("/suggestions")["suggestions"]
    chosen = next(hint["input"] for hint in hints if hint["command"] == "seal-move")
    press(move := player.stage.locator(f'.move[data-key="{chosen["move"]}"]'))
    film.page.evaluate("scrollTo(0, 0)")
    film.shoot(500, move)
    film.shoot(300, player.form.locator(".primary"))
    player.submit()


def film_a_duel(page: Page) -> Film:
    film = Film(page)
    press(page.locator('.game[data-key="lost-worlds"]').get_by_role("button", name="Play the computer"))
    player = Player(page)
    for _ in range(MOST_TURNS):
        wait_until(lambda: all(wait["seat"] == "seat-1" for wait in player.read()["waitingFor"]))
        player.catch_up()
        if player.read()["view"]["fight"]["over"]:
            film.shoot(3500)
            return film
        film.shoot(1200)
        play_a_turn(film, player)
    sys.exit(f"The duel took over {MOST_TURNS} turns. Run this again for another.")


def main() -> None:
    with (
        TemporaryDirectory() as logs,
        Hantei(Path(logs), "--memory", program=(sys.executable, "-m", "hantei")) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1120, "height": 760}, locale="en", reduced_motion="reduce")
        page.goto(server.url)
        film_a_duel(page).save(ANIMATION)
    if ANIMATION.stat().st_size > MOST_BYTES:
        sys.exit(f"{ANIMATION.name} is over {MOST_BYTES} bytes.")


if __name__ == "__main__":
    main()
