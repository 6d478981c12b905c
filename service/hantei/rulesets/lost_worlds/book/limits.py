"""A fighter's size, and the limits that it puts on throws and grabs (LW-1, LW-2.1)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, in_japanese

Height = Annotated[
    int,
    Meta(ge=0, le=99, description="A height; an ordinary human's is 3 to 5."),
    in_japanese("身長: 普通の人間は3〜5です。"),
]
Weight = Annotated[
    int,
    Meta(ge=0, le=999, description="A weight, on the scale of body points."),
    in_japanese("体重: 体力と同じ尺度で表した重さ。"),
]


class Limits(Model):
    """Whom a fighter can throw or grab. What is left out does not limit."""

    humanoid_only: bool = False
    """Whether the opponent must be humanoid."""
    min_height: Height | None = None
    """The least height."""
    max_height: Height | None = None
    """The greatest height."""
    max_weight: Weight | None = None
    """The greatest weight."""
