"""Characters who come from another table (MC-R3)."""

from collections.abc import Iterator

from msgspec.structs import replace

from hantei.kernel import EVERYONE, CharacterImport, Seat, Table, localised, tidied

from .. import refusals
from ..events.bans import BansBrought
from ..events.options import OptionsChanged
from ..files import CharacterFile, FiledPersona
from ..rules.characters import enter
from ..rules.guards import (
    require_japanese,
    require_may_keep_secrets,
    require_no_check,
    require_one_new_at_most,
)
from ..rules.names import among, distinct, require_legible
from ..rules.universal import rule_universal
from ..state import MAX_BANS, MAX_UNIVERSAL, Element, MagicCircle, Persona
from ..view import MagicCircleView
from .secrets import SecretFigures


class ImportCharacter(CharacterImport[MagicCircle, MagicCircleView]):
    """Bring characters in from files. A player's elements are proposed; the SD's bring their bans along."""

    """ファイルから読み込みます。プレイヤーが送ると成功要素は申請になり、SD なら使用禁止も引き継ぎます。"""

    rules = ("MC-3", "MC-5", "MC-6", "MC-8", "MC-10", "MC-R2", "MC-R3", "MC-R5")
    file_type = CharacterFile
    enter = staticmethod(enter)

    secret_figures: SecretFigures = False

    @classmethod
    def example(cls, view: MagicCircleView) -> CharacterFile:
        return CharacterFile([FiledPersona(localised("Traveller", "旅人"))])

    def verify(self, view: MagicCircleView, file: CharacterFile) -> None:
        if self.secret_figures:
            require_may_keep_secrets(view)
        adopts = self.adopts(view.me)
        for place, entry in enumerate(file.characters):
            names = [element.name for element in entry.elements]
            require_legible(f"file.characters[{place}].name", [entry.name])
            require_legible(f"file.characters[{place}].elements", names)
            if not (adopts and file.any_language):
                require_japanese(view, names)
            if not self.hidden:
                require_one_new_at_most(view, names)
        if adopts:
            _require_adoptable(view, file)

    def adopt(self, game: MagicCircle, table: Table, file: CharacterFile) -> Iterator[str]:
        universal, bans = distinct(file.universal, but=game.universal), distinct(file.bans, but=game.banned)
        if self.adopts(table.actor):
            if file.any_language and not game.options.any_language:
                game.options = replace(game.options, any_language=True)
                table.emit("MC-3", OptionsChanged(game.options), to=EVERYONE)
            for name in universal:
                rule_universal(game, table, name)
            if bans:
                game.banned = game.banned + bans
                table.emit("MC-10", BansBrought(bans), to=EVERYONE)
        else:
            yield from (f"universal: {name}" for name in universal)
            yield from (f"banned: {name}" for name in bans)
        yield from (element.name for element in file.elements if among(element.name, game.universal))

    def identity(self, table: Table, name: str) -> tuple[str, str, str]:
        return super().identity(table, tidied(name))

    def build(self, game: MagicCircle, entry: FiledPersona, identity: tuple[str, str, str]) -> Persona:
        elements = [
            Element(tidied(each.name), each.uses, each.earlier_uses)
            for each in entry.elements
            if not among(each.name, game.universal)
        ]
        return Persona(
            *identity,
            entry.role,
            elements,
            entry.hero_points,
            checks=entry.checks,
            secret_figures=self.secret_figures,
        )

    def adopts(self, sender: Seat) -> bool:
        """The campaign's lists are public, so they would give secret figures away too."""
        return super().adopts(sender) and bool(self.table_data or not self.secret_figures)


def _require_adoptable(view: MagicCircleView, file: CharacterFile) -> None:
    require_legible("file.banned", distinct(file.banned))
    require_legible("file.universal", distinct(file.universal))
    if len(distinct([*view.universal, *file.universal])) > MAX_UNIVERSAL:
        raise refusals.TOO_MANY_UNIVERSAL(limit=MAX_UNIVERSAL)
    if bans := distinct(file.bans, but=view.banned):
        require_no_check(view)
        if len(view.banned) + len(bans) > MAX_BANS:
            raise refusals.TOO_MANY_BANS(limit=MAX_BANS)
