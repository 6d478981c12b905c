"""Harms beyond plain damage, and healing."""

from hantei.kernel import CharacterEvent, Term, Text, counted, labelled

from ..rules.effects import Injury
from ..rules.grid import Square
from ..state import Remark


class Quantity(Term):
    """What dice are summed for."""

    DAMAGE = labelled("damage", "ダメージ")
    MIND_DAMAGE = labelled("mind damage", "精神力ダメージ")
    HEALING = labelled("healing", "回復量")


class AmountRolled(CharacterEvent):
    """Dice were rolled for an amount that this character is about to lose or regain."""

    quantity: Quantity
    """What their sum is added to."""
    sides: int
    """How many sides each die has."""
    faces: list[int]
    """Each die, in the order rolled."""

    def describe(self) -> Text:
        dice = f"{len(self.faces)}D{self.sides} [{', '.join(map(str, self.faces))}]"
        return self.say(
            "Rolled for {name}'s {quantity}: {dice}.", "{name}への{quantity}: {dice}。", dice=dice
        )


class MindDamaged(CharacterEvent):
    """A character lost mind."""

    sentence = Text("{name} takes {mind_damage} mind damage.", "{name}に精神力ダメージ{mind_damage}。")

    mind_damage: int
    """The damage dealt, which may be more than the mind that was left."""


class MindOverwhelmed(CharacterEvent):
    """Mind damage was more than the mind that was left. `KnockedOut` follows."""

    sentence = Text("{name}'s mind gives way.", "{name}の精神が耐えきれなくなりました。")


class Injured(CharacterEvent):
    """A character lost abilities or move, until it rests."""

    injury: Injury
    """What was inflicted, which may be more than there was to lose."""

    def describe(self) -> Text:
        losses = Text.listing(self.injury.particulars())
        return self.say("{name} is injured: {losses}.", "{name}は負傷しました: {losses}。", losses=losses)


class KnockedBack(CharacterEvent):
    """A character was thrown away from its attacker."""

    squares: int
    """How far it went before anything stopped it."""
    square: Square | None
    """Where it is now. Without a grid this is null, and it is next to nobody."""

    def describe(self) -> Text:
        if not self.squares:
            return self.say(
                "{name} has no room to be knocked back.", "{name}には弾き飛ばされる先がありません。"
            )
        return self.say(
            "{name} is knocked back {far}{where}.",
            "{name}は{where}{squares}マス弾き飛ばされました。",
            far=counted(self.squares, "square"),
            where=Text(f", to {self.square}", f"{self.square}まで") if self.square else "",
        )


class Healed(CharacterEvent):
    """A character was healed, as far as its maximums allow."""

    health_healed: int
    """The healing, which may be more than the health that it lacked."""
    mind_healed: int
    """The same for mind."""

    def describe(self) -> Text:
        healed = (("health", "体力", self.health_healed), ("mind", "精神力", self.mind_healed))
        what = Text.listing(Text(f"{n} {en}", f"{ja}{n}") for en, ja, n in healed if n)
        return self.say("{name} regains up to {what}.", "{name}は最大で{what}を回復します。", what=what)


class HarmInflicted(CharacterEvent):
    """The NM had something hurt a character, such as a trap. What it does follows."""

    reason: Remark | None

    def describe(self) -> Text:
        return self.say("Harm befalls {name}.", "{name}が被害を受けます。").aside(self.reason)


class AidGranted(CharacterEvent):
    """The NM had something help a character, such as a meal. What it does follows."""

    reason: Remark | None

    def describe(self) -> Text:
        return self.say("Help comes to {name}.", "{name}が援助を受けます。").aside(self.reason)
