"""What a phone app asks of its backend. Hantei keeps the games, the clocks and the invitations."""

from collections.abc import Iterator

from hantei_client import Hantei
from hantei_client.types import SessionsParameters, SessionSummary
from hantei_client.types.sword_world_pbc import PbcSeat

THREE_DAYS = 3 * 24 * 3600


class Backend:
    """Each `user` is one whom your app has signed in. It stores nothing, and keeps no token."""

    def __init__(self, hantei: Hantei) -> None:
        self._hantei, self._game = hantei, hantei.game("sword-world-pbc")

    def start_game(self, user: str, title: str, seconds_a_move: int = THREE_DAYS) -> str:
        """The user becomes the GM of a new session. Whoever runs out of time makes the default move."""
        table = self._game.create_session(
            {"demo": True, "title": title, "clock": {"seconds": seconds_a_move, "onTimeout": "DEFAULT"}}
        )
        self._game.act_as(table["id"], "gm").label_seat("gm", {"externalId": user})
        return table["id"]

    def invite(self, user: str, session: str, seat: str) -> str:
        """A code to read aloud, which hands over a seat. Hantei refuses any user but the GM."""
        return self.seat_of(user, session).create_invitation({"seat": seat})["code"]

    def join(self, user: str, name: str, code: str) -> str:
        """Limit each user's tries here: Hantei counts wrong codes for the whole backend."""
        return self._hantei.join_session({"code": code, "name": name, "externalId": user})["session"]

    def my_games(self, user: str, *, my_move: bool = False) -> Iterator[SessionSummary]:
        """The latest change first."""
        wanted: SessionsParameters = {"waitingFor": user} if my_move else {"externalId": user}
        wanted["order"] = "NEWEST_FIRST"
        while True:
            page = self._hantei.sessions(wanted)
            yield from page["sessions"]
            if not page["hasMore"]:
                return
            wanted["after"] = page["cursor"]

    def seat_of(self, user: str, session: str) -> PbcSeat:
        """The API key can act as anyone, so every request of a user's goes through this."""
        for seat in self._game.act_as(session, "gm").seats()["seats"]:
            if seat["externalId"] == user:
                return self._game.act_as(session, seat["id"])
        raise PermissionError(f"{user} has no seat in this game.")
