"""A status, in the one form in which it is entered, stored and shown."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Final, Protocol, Self, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel.records.model import ADVANCED, JapaneseName, Model, Name
from hantei.kernel.records.term import Term, labelled
from hantei.kernel.records.text import Text, counted, folded
from hantei.kernel.state.seats import EVERYONE, GM, GM_SEAT, Audience, Seat, only

MAX_STATUSES: Final = 16
"""On one character."""
UNNAMED: Final = Text("Unknown status", "正体不明の状態")
IN_A_STATUS: Final = Meta(max_length=8)
"""The limit of a status's effects, and of its modifiers."""

S = TypeVar("S", bound="BaseStatus")


class StatusAudience(Term):
    """Who knows a status's name and duration."""

    EVERYONE = labelled("everyone", "全員")
    OWNER = labelled("the GM and the character's seat", "GM と担当する席")
    GM = labelled("the GM alone", "GM のみ")


class BaseModifier(Model, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """A game extends it as `StatusModifier`, with its own `Term` as the type of `figure`."""

    figure: Any
    """The figure that it changes."""
    """対象の数値: 修正する数値。"""
    amount: Annotated[int, Meta(ge=-99, le=99)]
    """What it adds; negative for a penalty."""
    """修正値: 足す値。ペナルティは負の数にします。"""


class BaseStatus(Model, frozen=True):  # type: ignore[misc]
    """A game extends it as `Status`, with its own types for `unit`, `effects` and `modifiers`."""

    name: Name
    duration: Annotated[int, Meta(ge=1, le=9999)] | None = None
    """How many of `unit` are left. Without one, it lasts until it is removed."""
    """持続: 残りの長さ。省略すると、解除されるまで続きます。"""
    unit: Any = None
    """What `duration` counts."""
    """単位: 持続を数える単位。"""
    effects: Sequence[Any] = []
    """What it does to the character."""
    """効果: キャラクターに及ぼす効果。"""
    modifiers: Sequence[Any] = []
    """What it adds to the character's figures."""
    """修正: キャラクターの数値に足す修正。"""
    audience: StatusAudience = StatusAudience.EVERYONE
    """Who knows its name and duration. Effects and modifiers show in play, so everyone sees those."""
    """公開範囲: 名前と持続を知る範囲。効果と修正は判定に現れるため、全員に見えます。"""
    name_ja: Annotated[JapaneseName | None, ADVANCED] = None

    def __hash__(self) -> int:
        """So that what holds one, such as a spell, can key a cache."""
        return hash((self.name, self.duration))

    @property
    def label(self) -> Text:
        return Text.named(self.name, self.name_ja)

    @property
    def shows_in_play(self) -> bool:
        return bool(self.effects or self.modifiers)

    def is_called(self, name: str) -> bool:
        return folded(name) in (folded(self.name), folded(self.name_ja or self.name))

    def told_to(self, bearer: "Bearer") -> Audience:
        if self.audience is StatusAudience.EVERYONE:
            return EVERYONE
        return only(GM_SEAT, bearer.seat) if self.audience is StatusAudience.OWNER else GM

    def is_known_to(self, seat: str, bearer: "Bearer") -> bool:
        return self.audience is StatusAudience.EVERYONE or seat in self.told_to(bearer)

    def masked(self) -> Self:
        """What those outside its audience can tell of it."""
        return type(self)(
            UNNAMED.en,
            effects=self.effects,
            modifiers=self.modifiers,
            audience=StatusAudience.GM,
            name_ja=UNNAMED.ja,
        )

    def shortened(self, by: int) -> Self | None:
        """What is left of it after that many of its unit, if anything."""
        if self.duration is None:
            return self
        return replace(self, duration=self.duration - by) if self.duration > by else None

    def described(self) -> Text:
        """As in `Sleep (3 rounds, loses its turn, evasion -4)`."""
        details = [effect.label for effect in self.effects]
        for each in self.modifiers:
            figure = each.figure.label
            details.append(Text(f"{figure.en} {each.amount:+}", f"{figure.ja}{each.amount:+}"))
        if self.duration:
            unit = self.unit.label
            details.insert(0, Text(counted(self.duration, unit.en), f"{self.duration}{unit.ja}"))
        return self.label.aside(Text.listing(details))


class Bearer(Protocol):
    """A character, or its view, that has statuses."""

    id: str
    name: str
    seat: str
    statuses: list[Any]


def statuses_seen(bearer: Bearer, by: Seat) -> list[Any]:
    """For a view. A secret status is left out, or masked if it shows in play."""
    return [
        status if status.is_known_to(by.id, bearer) else status.masked()
        for status in bearer.statuses
        if status.shows_in_play or status.is_known_to(by.id, bearer)
    ]


def status_with(statuses: Iterable[S], effect: Term) -> S | None:
    """The first status that has an effect. Name it in a public event only by `public_label`."""
    return next((status for status in statuses if effect in status.effects), None)


def public_label(status: BaseStatus) -> Text:
    return status.label if status.audience is StatusAudience.EVERYONE else UNNAMED


def modifier_to(statuses: Iterable[BaseStatus], *figures: Term) -> int:
    """The sum of their modifiers to any of these figures."""
    return sum(each.amount for status in statuses for each in status.modifiers if each.figure in figures)
