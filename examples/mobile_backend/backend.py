"""A phone app's backend, which plays a check of Sword World PBC and begins a combat for its users."""

import os

from hantei_client import Hantei
from hantei_client.types import LabelledWait, SessionsParameters


class Notifier:
    """Sends one push for each wait, a step's or a turn's, however often its session changes meanwhile."""

    def __init__(self, hantei: Hantei) -> None:
        self._hantei = hantei
        self._polled_to: SessionsParameters = {}
        self._awaited: dict[str, list[LabelledWait]] = {}

    def poll(self) -> None:
        more = True
        while more:
            page = self._hantei.sessions(self._polled_to)
            self._polled_to, more = {"after": page["cursor"]}, page["hasMore"]
            for session in page["sessions"]:
                pushed = {identity(wait) for wait in self._awaited.pop(session["id"], [])}
                if session["status"] == "OPEN":
                    waits = [
                        each for each in session["waitingFor"] if each["externalId"] and not each["optional"]
                    ]
                    self._awaited[session["id"]] = waits
                    for wait in waits:
                        if identity(wait) not in pushed:
                            print(f"Push to {wait['externalId']}: your {wait['kind']}.")


def identity(wait: LabelledWait) -> tuple[str | None, ...]:
    return wait["step"], wait["kind"], wait["character"], wait["externalId"]


def main(hantei: Hantei) -> None:
    game, notifier = hantei.game("sword-world-pbc"), Notifier(hantei)
    table = game.create_session({"demo": True, "ttlSeconds": 3600})
    master = game.act_as(table["id"], "gm")
    for seat in table["seats"]:
        master.label_seat(seat["id"], {"externalId": f"user-{seat['name'].lower()}"})

    master.play(
        "call-check",
        {"character": "character-1", "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": 14},
    )
    notifier.poll()
    master.play("note", {"text": "Take your time."})
    notifier.poll()

    # The user opens the app, and taps the play that the action list suggests. If the phone retries too,
    # an id that it chose for the tap makes the key.
    aldo = game.act_as(table["id"], "seat-1")
    play = next(
        each for each in aldo.actions({"allowed": True})["actions"] if each["command"] == "play-cards"
    )
    print(aldo.act(play, key="tap-1", view="none")["events"][0]["text"])

    master.play("start-combat")
    notifier.poll()


if __name__ == "__main__":
    with Hantei(
        os.environ.get("HANTEI", "http://127.0.0.1:8000"), api_key=os.environ["HANTEI_API_KEY"]
    ) as client:
        main(client)
