"""Stamps, and the stars that they pay (TD-12)."""

from hantei.kernel import CharacterEvent, Id, JapaneseName, Name, Text, counted

from ..state.abilities import Ability


class AboutCell(CharacterEvent):
    cell: Id
    """The cell's id."""
    cell_name: Name
    cell_name_ja: JapaneseName | None

    def say(self, en: str, ja: str, **values: object) -> Text:
        return super().say(en, ja, cell_name=Text.named(self.cell_name, self.cell_name_ja), **values)


class Stamped(AboutCell):
    """The GM stamped a cell."""

    sentence = Text("{name} gets a stamp: {cell_name}.", "{name}の「{cell_name}」にスタンプが押されました。")


class StampErased(AboutCell):
    """The GM took a stamp back."""

    sentence = Text(
        "{name}'s stamp is erased: {cell_name}.", "{name}の「{cell_name}」のスタンプが消されました。"
    )


class StarEarned(AboutCell):
    """A line was stamped from the start to a star cell."""

    sentence = Text(
        "{name} earns a star: {cell_name}.", "{name}は「{cell_name}」までを埋め、スターを1個得ました。"
    )


class StarWithheld(AboutCell):
    """A line was finished in the course that does not pay."""

    sentence = Text(
        "{name} earns no star for “{cell_name}”: the other course has paid.",
        "{name}はもう一方の編でスターを得ているため、「{cell_name}」のスターは得られません。",
    )


class StarsAwarded(CharacterEvent):
    """The GM gave stars without the card."""

    stars: int
    """How many stars were given."""

    def describe(self) -> Text:
        return self.say(
            "{name} is awarded {award}.",
            "{name}がスターを{stars}個得ました。",
            award=counted(self.stars, "star"),
        )


class AbilityRaised(CharacterEvent):
    """A PC put a star into an ability."""

    sentence = Text("{name} raises {ability} to ★{stars}.", "{name}の【{ability}】が★{stars}になりました。")

    ability: Ability
    """The ability that took the star."""
    stars: int
    """Its stars now."""
