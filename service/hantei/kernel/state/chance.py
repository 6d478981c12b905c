"""The one port through which dice and cards enter a game."""

import hashlib
import hmac
from collections.abc import Sequence
from enum import auto
from typing import Annotated, TypeVar

from msgspec import Meta

from hantei.kernel import refusals
from hantei.kernel.records.model import Model
from hantei.kernel.records.term import Term, labelled
from hantei.kernel.records.text import Text

MAX_SIDES = 10_000
MAX_SCRIPT = 10_000
MAX_DRAWS = 10_000
"""For one command, which keeps its journal entry small enough to read whole."""

Face = Annotated[int, Meta(ge=1, le=MAX_SIDES)]
CardT = TypeVar("CardT", bound=str)


class Source(Term):
    """Where a draw came from."""

    STREAM = auto()
    SCRIPT = auto()
    ENTERED = auto()


class RealDice(Term):
    """Whether seats may, or must, enter the faces of dice that they roll themselves."""

    OFF = labelled("off", "使わない")
    ALLOWED = labelled("allowed", "使ってもよい")
    REQUIRED = labelled("required", "必ず使う")


class Script(Model):
    """What a test session's dice and cards will be, each in order."""

    dice: Annotated[list[Face], Meta(max_length=MAX_SCRIPT)] = []
    """The faces of the next dice."""
    """ダイス: これから振るダイスの出目。"""
    cards: Annotated[list[Annotated[str, Meta(max_length=32)]], Meta(max_length=MAX_SCRIPT)] = []
    """The next cards drawn from any deck, as the ruleset spells them."""
    """カード: これから引くカード。ルールセットの表記で書きます。"""


class ChanceState(Model):
    """Where a session's chance stands. None of it is served."""

    secret: bytes
    position: int = 0
    seeded: bool = False
    """Whether the stream takes over where the script ends."""
    script: Script | None = None
    real_dice: RealDice = RealDice.OFF


class Draw(Model, omit_defaults=True):
    """One outcome from 1 to `out_of`: a die's face, or a card's place in its sorted deck."""

    source: Source
    out_of: int
    value: int
    card: str | None = None


def secret_from(seed: int | str) -> bytes:
    return hashlib.sha256(f"seed:{seed}".encode()).digest()


def fingerprint(secret: bytes) -> str:
    """The hash that is public from the start, and binds the service to its secret."""
    return hashlib.sha256(secret).hexdigest()


def from_stream(state: ChanceState, out_of: int) -> int:
    """The next outcome from 1 to `out_of` in the secret's HMAC-SHA256 counter stream."""
    unbiased = 2**64 - 2**64 % out_of
    while True:
        block = hmac.digest(state.secret, b"draw:%d" % state.position, "sha256")
        state.position += 1
        if (number := int.from_bytes(block[:8])) < unbiased:
            return number % out_of + 1


class Chance:
    """One command's dice and cards. It may abort the command, whose changes are then thrown away."""

    def __init__(self, state: ChanceState, entered: Sequence[int] = (), *, unattended: bool = False) -> None:
        """`unattended` lets the service roll for someone who is away, where real dice are required."""
        if entered and state.real_dice is RealDice.OFF:
            raise refusals.REAL_DICE_OFF()
        self._state = state
        self._entered = entered
        self._entered_used = 0
        self._by_hand = bool(entered) or (state.real_dice is RealDice.REQUIRED and not unattended)
        self.draws: list[Draw] = []

    def die(self, sides: int = 6) -> int:
        return self.dice(1, sides)[0]

    def dice(self, count: int, sides: int = 6) -> list[int]:
        if self._by_hand:
            missing = self._entered_used + count - len(self._entered)
            if missing > 0:
                raise refusals.DICE_NEEDED(count=missing, sides=sides).at(("realDice", f"{missing}D{sides}"))
            draws = [self._enter(sides) for _ in range(count)]
        else:
            draws = [self._roll(sides, place) for place in range(count)]
        self.draws += draws
        return [draw.value for draw in draws]

    def card(self, deck: list[CardT]) -> CardT:
        """Take a card out of `deck`. A deck is a bag, so there is no order to leak."""
        deck.sort()
        script = self._state.script
        if script and script.cards:
            scripted = script.cards.pop(0)
            places = [place for place, card in enumerate(deck, 1) if card == scripted]
            if not places:
                drawn = sum(draw.card is not None for draw in self.draws)
                raise refusals.SCRIPT_MISFIT(what="cards", place=drawn + 1)
            source, place = Source.SCRIPT, places[0]
        else:
            source, place = Source.STREAM, self._stream(len(deck), "cards")
        card = deck.pop(place - 1)
        self.draws.append(Draw(source, len(deck) + 1, place, str(card)))
        return card

    def settle(self) -> None:
        """Refuse too many draws, and real dice that nothing called for: their sender thinks they counted."""
        if len(self.draws) > MAX_DRAWS:
            raise refusals.OVER_LIMIT(setting="dice and cards in one command", limit=MAX_DRAWS)
        if self._entered_used < len(self._entered):
            problem = Text("this command rolls {used} dice, not {sent}", "この操作で振るダイスは{used}個です")
            raise refusals.invalid(
                "realDice", problem.format(used=self._entered_used, sent=len(self._entered))
            )

    def _enter(self, sides: int) -> Draw:
        face = self._entered[self._entered_used]
        if face > sides:
            problem = Text(f"a D{sides} cannot show {face}", f"D{sides} に {face} の目はありません")
            raise refusals.invalid(f"realDice[{self._entered_used}]", problem)
        self._entered_used += 1
        return Draw(Source.ENTERED, sides, face)

    def _roll(self, sides: int, place_in_roll: int) -> Draw:
        script = self._state.script
        if not (script and script.dice):
            return Draw(Source.STREAM, sides, self._stream(sides, "dice"))
        face = script.dice.pop(0)
        if face > sides:
            rolled = sum(draw.card is None for draw in self.draws)
            raise refusals.SCRIPT_MISFIT(what="dice", place=rolled + place_in_roll + 1)
        return Draw(Source.SCRIPT, sides, face)

    def _stream(self, out_of: int, what: str) -> int:
        # A seed takes over where a script ends; a script alone is all the chance there is.
        if self._state.script is not None and not self._state.seeded:
            raise refusals.SCRIPT_EXHAUSTED(what=what)
        return from_stream(self._state, out_of)
