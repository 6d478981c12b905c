"""Who sits at a table, and who is told what."""

from typing import Final

from hantei.kernel.records.model import Model, Name, SeatId
from hantei.kernel.records.term import Term, labelled

GM_SEAT: Final = "gm"
GM_NAME: Final = "GM"
"""As it is stored in every game. People are told the game's own title."""


class Role(Term):
    """What a seat is at the table for. The GM is a seat like the others, and not all-seeing."""

    GM = labelled("GM", "GM")
    PLAYER = labelled("player", "プレイヤー")
    SPECTATOR = labelled("spectator", "見学者")


class Custody(Term):
    """Who else may know a seat's token: its issuer, nobody after a rotation or a join, or no token."""

    ISSUED = labelled("as issued", "発行時のまま")
    ROTATED = labelled("rotated", "本人が更新済み")
    REVOKED = labelled("revoked", "無効")
    JOINED = labelled("received on joining", "参加時に本人が受け取り済み")


class BotLevel(Term):
    """How well the computer plays."""

    EASY = labelled("easy", "やさしい")
    NORMAL = labelled("normal", "ふつう")
    HARD = labelled("hard", "つよい")


class Seat(Model):
    """A place at the table."""

    id: SeatId
    name: Name
    role: Role
    """What the seat may do."""
    """役割: この席にできること。"""
    custody: Custody = Custody.ISSUED
    """Whether the seat's token is as issued, was rotated by its holder, is revoked, or came with a join."""
    """トークンの状態: 発行時のままか、本人が更新したか、無効か、参加時に本人が受け取ったか。"""
    bot: BotLevel | None = None
    """The level at which the computer plays the seat, if it does."""
    """コンピューター: コンピューターがこの席を担当していれば、その強さ。"""

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM


GM_ONLY: Final = frozenset({Role.GM})
PLAYING: Final = frozenset({Role.GM, Role.PLAYER})
ANYONE: Final = frozenset(Role)

Audience = tuple[str, ...]
"""The ids of the seats that are told of an event."""

EVERYONE: Final[Audience] = ("*",)
"""All seats, those added later included."""
GM: Final[Audience] = (GM_SEAT,)


def only(*seats: str) -> Audience:
    return tuple(dict.fromkeys(seats))


def includes(audience: Audience, seat: str) -> bool:
    return audience == EVERYONE or seat in audience
