"""Keeping a character's success elements and hero points secret (MC-R5)."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM,
    GM_ONLY,
    YES_NO,
    CharacterCommand,
    Offer,
    Table,
    Text,
    in_japanese,
    one_of,
    with_id,
)

from ..events.characters import FiguresShown
from ..rules.names import among
from ..state import MagicCircle
from ..view import MagicCircleView, PersonaView

SecretFigures = Annotated[
    bool,
    Meta(description="Keep the hero points secret, and each element until it is offered. Only the SD can."),
    in_japanese("データを伏せる: ヒーローポイントと、未提出の成功要素を伏せます。SD だけが指定できます。"),
]


class ShowFigures(CharacterCommand[MagicCircle, MagicCircleView]):
    """Show everyone a character's elements and hero points, or make them secret."""

    """キャラクターの成功要素とヒーローポイントを、全員に公開するか、伏せます。"""

    label = Text("Show or hide a character's figures", "データを公開する・伏せる")
    rules = ("MC-R5",)
    roles = GM_ONLY
    aside = True

    shown: bool = True
    """False makes them secret, but for the elements that this play has seen used."""
    """公開する: false にすると、このプレイで使われた成功要素のほかは伏せます。"""

    @classmethod
    def among(cls, view: MagicCircleView) -> Sequence[PersonaView]:
        return [*view.characters, *view.hidden_characters]

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, shown=character.secret_figures), one_of("shown", YES_NO))

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = with_id(game.everyone, self.character)
        in_play = character in game.characters
        if not (self.shown or character.secret_figures):
            offers = game.check.offers if game.check else ()
            offered = [offer.name for offer in offers if offer.character == character.id]
            for element in character.elements:
                element.shown = in_play and (element.uses > 0 or among(element.name, offered))
        character.secret_figures = not self.shown
        table.reveal()
        table.emit(
            "MC-R5", FiguresShown(character.id, character.name, self.shown), to=EVERYONE if in_play else GM
        )
