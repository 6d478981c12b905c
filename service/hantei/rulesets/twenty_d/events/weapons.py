"""Main weapons, their cooling, and sub-weapons (TD-2, TD-3)."""

from hantei.kernel import CharacterEvent, Text

from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..state.pcs import MainWeapon, SubWeapon


class MainWeaponChanged(CharacterEvent):
    """A main weapon overheated, was marked by the GM, or is back."""

    sentence = Text("{name}'s main weapon is {state}.", "{name}のメインの射撃武器は{state}になりました。")

    state: MainWeapon
    """How it is now."""


class CooldownRolled(CharacterEvent):
    """An overheated weapon cooled at a round's end."""

    roll: int
    """What the D6 showed."""
    gauge: int
    """The cooldown gauge now."""

    def describe(self) -> Text:
        gauge = f"{self.gauge}/{COOLDOWN_CELLS}"
        return Text(
            f"{self.name}'s weapon cools by [{self.roll}], to {gauge}.",
            f"{self.name}のクールダウンチャレンジ [{self.roll}]: ゲージは {gauge} です。",
        )


class SubWeaponEvent(CharacterEvent):
    sub_weapon: SubWeapon
    """The sub-weapon that was gained, kept or discarded."""

    def say(self, en: str, ja: str, **values: object) -> Text:
        what = self.sub_weapon.name or self.sub_weapon.form.label
        return super().say(en, ja, what=what, stars=self.sub_weapon.stars, **values)


class SubWeaponGained(SubWeaponEvent):
    """A PC bought or produced a sub-weapon."""

    sentence = Text(
        "{name} now has a sub-weapon: {what} ★{stars}.",
        "{name}がサブの射撃武器({what} ★{stars})を用意しました。",
    )


class SubWeaponKept(SubWeaponEvent):
    """A PC found only a worse sub-weapon than the one that they have."""

    sentence = Text(
        "{name} finds nothing better, and keeps their {what} ★{stars}.",
        "より良い品は見つからず、{name}は{what} ★{stars} を使い続けます。",
    )


class SubWeaponDiscarded(SubWeaponEvent):
    """A PC no longer has their sub-weapon."""

    sentence = Text("{name} parts with their {what}.", "{name}が{what}を手放しました。")
