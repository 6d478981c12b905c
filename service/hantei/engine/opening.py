"""What a new session is asked to be."""

import secrets
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from hantei.kernel.records.model import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import RealDice, Script, secret_from

Seed = Annotated[int, Meta(ge=-(2**53), le=2**53)] | Annotated[str, Meta(min_length=1, max_length=200)]


class Opening(Model):
    """Opens a table. With no fields it is empty, and has the ruleset's default options."""

    options: Any = None
    """The ruleset's switches and data."""
    demo: bool = False
    """Seat players and give them characters, ready to play."""
    seed: Seed | None = None
    """Makes a test session, whose chance is the same whenever the seed is."""
    script: Script | None = None
    """Makes a test session with these dice and cards, once any demo is laid. A seed takes over at its end."""
    real_dice: RealDice = RealDice.OFF
    """Whether seats enter the dice that they roll themselves."""
    ttl_seconds: Annotated[int, Meta(ge=1, le=10 * 365 * 86400)] | None = None
    """Delete the session this long after its last change. Without it, the session is kept."""
    state: Any = None
    """Makes a test session from another test session's state, as it was read or after editing."""


def secret_for(seed: Seed | None, script: Script | None) -> bytes:
    """A new session's secret. A script alone stands on seed 0, so that its demo deals alike every time."""
    if seed is None and script is None:
        return secrets.token_bytes(32)
    return secret_from(0 if seed is None else seed)


def as_sent(opening: Opening) -> dict[str, Any]:
    """An opening as plain data, which is the same in every release unless it has a state."""
    sent: dict[str, Any] = msgspec.to_builtins(opening)
    if opening.state is None:
        del sent["state"]
    return sent


@cache
def opening_type(ruleset: AnyRuleset) -> type[Opening]:
    """`Opening` with one ruleset's options."""
    specific: Any = msgspec.defstruct(
        "CreateSession",
        [("options", ruleset.options | None, None)],
        bases=(Opening,),
        module=ruleset.package,
        namespace={"__doc__": Opening.__doc__},
    )
    return specific  # type: ignore[no-any-return]
