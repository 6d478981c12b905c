"""Stamps, and the stars that they pay (TD-12)."""

from hantei.kernel import Id, JapaneseName, Name, Text

from ..state.abilities import ABILITIES, Ability
from .base import About, counted


class AboutCell(About):
    cell: Id
    """The cell's id."""
    cell_name: Name
    cell_name_ja: JapaneseName | None

    @property
    def cell_label(self) -> Text:
        return Text.named(self.cell_name, self.cell_name_ja)


class Stamped(AboutCell):
    """The GM stamped a cell."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} gets a stamp: {self.cell_label.en}.",
            f"{self.name}の「{self.cell_label.ja}」にスタンプが押されました。",
        )


class StampErased(AboutCell):
    """The GM took a stamp back."""

    def describe(self) -> Text:
        return Text(
            f"{self.name}'s stamp is erased: {self.cell_label.en}.",
            f"{self.name}の「{self.cell_label.ja}」のスタンプが消されました。",
        )


class StarEarned(AboutCell):
    """A line was stamped from the start to a star cell."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} earns a star: {self.cell_label.en}.",
            f"{self.name}は「{self.cell_label.ja}」までを埋め、スターを1個得ました。",
        )


class StarWithheld(AboutCell):
    """A line was finished in the course that does not pay."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} earns no star for “{self.cell_label.en}”: the other course has paid.",
            f"{self.name}はもう一方の編でスターを得ているため、「{self.cell_label.ja}」のスターは得られません。",
        )


class StarsAwarded(About):
    """The GM gave stars without the card."""

    stars: int
    """How many."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} is awarded {counted(self.stars, 'star')}.",
            f"{self.name}がスターを{self.stars}個得ました。",
        )


class AbilityRaised(About):
    """A PC put a star into an ability."""

    ability: Ability
    """Which."""
    stars: int
    """Its stars now."""

    def describe(self) -> Text:
        ability = ABILITIES[self.ability]
        return Text(
            f"{self.name} raises {ability.en} to ★{self.stars}.",
            f"{self.name}の【{ability.ja}】が★{self.stars}になりました。",
        )
