"""What the installed package's types accept, and on each marked line must not. Only mypy reads this."""

from typing import Any, assert_type

from hantei_client import AsyncHantei, Hantei
from hantei_client.types.lost_worlds import LostWorldsHealth, LostWorldsSeat, LostWorldsView

later: LostWorldsHealth = "PETRIFIED"


def blocking(hantei: Hantei) -> None:
    game = hantei.game("lost-worlds")
    game.create_session({"dem": True})  # type: ignore[typeddict-unknown-key]
    seat = assert_type(game.seat("session", "token"), LostWorldsSeat)
    seat.play("seal-moves", {})  # type: ignore[call-overload]
    seat.play("seal-move")  # type: ignore[call-overload]
    seat.play("seal-move", {"step": "s", "character": "c", "move": "70"})  # type: ignore[call-overload]
    played = seat.play("undo", key="tap-1")
    assert_type(played["view"]["characters"][0]["bodyPoints"], int)
    for event in played["events"]:
        if event["type"] == "BlowStruck":
            assert_type(event["targetName"], str)
    assert_type(hantei.game("sword-world-pbc").query("rating", {"key": 20, "value": 7})["result"], int | None)
    assert_type(seat.transcript({"format": "html"}), str)
    circle = hantei.game("magic-circle").seat("session", "token")
    assert_type(circle.character_file("character-1")["characters"][0]["name"], str)
    assert_type(circle.table_file({"seat": "gm"})["version"], int)
    assert_type(hantei.game("cho-han").seat("session", "token").play("bet", {"on": "CHO"})["view"], Any)


async def asynchronous(hantei: AsyncHantei) -> None:
    seat = hantei.game("lost-worlds").act_as("session", "gm")
    assert_type((await seat.play("undo"))["view"], LostWorldsView)
    async for update in seat.live():
        assert_type(update["view"], LostWorldsView | None)
