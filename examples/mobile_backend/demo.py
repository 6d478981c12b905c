"""Three users play a check of Sword World PBC and begin a combat. Their pushes are printed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from queue import SimpleQueue
from threading import Thread

from backend import Backend
from pushes import Endpoint, Pushes

from hantei_client import Hantei


@contextmanager
def phones(hantei: Hantei) -> Iterator[SimpleQueue[str]]:
    """A real backend makes its webhook once, and keeps the secret and the database."""
    pushed: SimpleQueue[str] = SimpleQueue()
    with Endpoint() as endpoint, closing(sqlite3.connect(":memory:", check_same_thread=False)) as database:
        webhook = hantei.create_webhook({"url": endpoint.url, "types": ["seat.awaited"]})
        endpoint.pushes = Pushes(
            webhook["secret"], database, lambda user, text: pushed.put(f"Push to {user}: {text}")
        )
        Thread(target=endpoint.serve_forever, daemon=True).start()
        try:
            yield pushed
        finally:
            endpoint.shutdown()
            hantei.delete_webhook(webhook["id"])


def play(backend: Backend, pushed: SimpleQueue[str]) -> None:
    session = backend.start_game("user-mika", "Friday's dungeon")
    for seat, user, name in [("seat-1", "user-emi", "Emi"), ("seat-2", "user-ren", "Ren")]:
        backend.join(user, name, backend.invite("user-mika", session, seat))

    master = backend.seat_of("user-mika", session)
    master.play(
        "call-check",
        {"character": "character-1", "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": 14},
    )
    print(pushed.get())
    master.play("note", {"text": "Take your time."})

    # Emi opens the app, and taps the play that the action list suggests. If the phone retries too,
    # an id that it chose for the tap makes the key.
    (game,) = backend.my_games("user-emi", my_move=True)
    print(f"Waiting for Emi: {game['title']}")
    emi = backend.seat_of("user-emi", game["id"])
    cards = next(
        each for each in emi.actions({"allowed": True})["actions"] if each["command"] == "play-cards"
    )
    print(emi.act(cards, key="tap-1", view="none")["events"][0]["text"])

    master.play("start-combat")
    print(pushed.get())
    # Ren never answers. The GM does now what the clock would do in three days.
    (wait,) = master.session()["waitingFor"]
    master.play("time-out", {"step": wait["step"], "onTimeout": "DEFAULT"})
    print(pushed.get())
    master.close_session()


if __name__ == "__main__":
    url = os.environ.get("HANTEI", "http://127.0.0.1:8000")
    with Hantei(url, api_key=os.environ["HANTEI_API_KEY"]) as client, phones(client) as queue:
        play(Backend(client), queue)
