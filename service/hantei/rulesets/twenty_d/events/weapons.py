"""Main weapons, their cooling, and sub-weapons (TD-2, TD-3)."""

from hantei.kernel import Text

from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..state.pcs import MainWeapon, SubWeapon, WeaponForm
from .base import About

MAIN_WEAPON_STATES = {
    MainWeapon.READY: Text("ready", "使用可能"),
    MainWeapon.OVERHEATED: Text("overheated", "オーバーヒート状態"),
    MainWeapon.OUT_OF_AMMUNITION: Text("out of ammunition", "弾切れ"),
    MainWeapon.UNAVAILABLE: Text("unavailable", "使用不能"),
}
FORMS = {
    WeaponForm.SMALL_BOW: Text("small bow", "小型弓"),
    WeaponForm.SLINGSHOT: Text("slingshot", "スリングショット"),
    WeaponForm.WEAK_GUN: Text("weak gun", "簡易な銃"),
    WeaponForm.OTHER_SHOOTING_WEAPON: Text("other shooting weapon", "その他の射撃武器"),
    WeaponForm.STAFF_SLING: Text("staff sling", "投石杖"),
    WeaponForm.CORD_SLING: Text("cord sling", "投石紐"),
}


class MainWeaponChanged(About):
    """A main weapon overheated, was marked by the GM, or is back."""

    state: MainWeapon
    """How it is now."""

    def describe(self) -> Text:
        return Text(
            "{name}'s main weapon is {state}.", "{name}のメインの射撃武器は{state}になりました。"
        ).format(name=self.name, state=MAIN_WEAPON_STATES[self.state])


class CooldownRolled(About):
    """An overheated weapon cooled at a round's end."""

    roll: int
    """The D6."""
    gauge: int
    """The cooldown gauge now."""

    def describe(self) -> Text:
        gauge = f"{self.gauge}/{COOLDOWN_CELLS}"
        return Text(
            f"{self.name}'s weapon cools by [{self.roll}], to {gauge}.",
            f"{self.name}のクールダウンチャレンジ [{self.roll}]: ゲージは {gauge} です。",
        )


class SubWeaponEvent(About):
    sub_weapon: SubWeapon
    """The weapon."""

    def worded(self, sentence: Text) -> Text:
        what = self.sub_weapon.name or FORMS[self.sub_weapon.form]
        return sentence.format(name=self.name, what=what, stars=self.sub_weapon.stars)


class SubWeaponGained(SubWeaponEvent):
    """A PC bought or produced a sub-weapon."""

    def describe(self) -> Text:
        return self.worded(
            Text(
                "{name} now has a sub-weapon: {what} ★{stars}.",
                "{name}がサブの射撃武器({what} ★{stars})を用意しました。",
            )
        )


class SubWeaponKept(SubWeaponEvent):
    """A PC found only a worse sub-weapon than the one that they have."""

    def describe(self) -> Text:
        return self.worded(
            Text(
                "{name} finds nothing better, and keeps their {what} ★{stars}.",
                "より良い品は見つからず、{name}は{what} ★{stars} を使い続けます。",
            )
        )


class SubWeaponDiscarded(SubWeaponEvent):
    """A PC no longer has their sub-weapon."""

    def describe(self) -> Text:
        return self.worded(Text("{name} parts with their {what}.", "{name}が{what}を手放しました。"))
