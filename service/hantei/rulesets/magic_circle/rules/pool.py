"""Counting the dice of a check (MC-4, MC-11 to MC-15, MC-17)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Final

from msgspec import Meta

from hantei.kernel import Model, Term, labelled, modifier_to

from .names import among
from .statuses import StatusFigure

if TYPE_CHECKING:
    from ..state import Adverse, Check, MagicCircle, Persona

EXPERT_BONUS: Final = "専門家修正"
MASCOT_MISCHIEF: Final = "おちゃめ"


class CharacterRole(Term):
    """A character's role (役割): an EXPERT (専門家) has a die more, and a MASCOT (マスコット) one fewer."""

    ORDINARY = labelled("no special role", "役割なし")
    EXPERT = labelled("expert", "専門家")
    MASCOT = labelled("mascot", "マスコット")


class OfferKind(Term):
    """An offered element is HELD already, NEW (registered if it is accepted), or TEMPORARY."""

    HELD = labelled("held", "登録済み")
    NEW = labelled("new", "新規登録")
    TEMPORARY = labelled("temporary", "一時的成功要素")


class Pool(Model):
    """The dice of a check, and where they come from."""

    elements: int
    """Dice from the actor's accepted elements."""
    """成功要素: 採用された本人の成功要素によるダイスの数。"""
    temporary: Annotated[int, Meta(title="Temporary elements")]
    """Dice from accepted temporary elements."""
    """一時的成功要素: 採用された一時的成功要素によるダイスの数。"""
    help: int
    """Dice from helpers' accepted elements."""
    """協力: 採用された協力者の成功要素によるダイスの数。"""
    cooperative: bool
    """Whether any help is accepted, which sets the actor's role aside."""
    """協力成功判定: 協力が採用されているかどうか。採用されると役割の効果はなくなります。"""
    expert: Annotated[bool, Meta(title="Expert's bonus")]
    """Whether 専門家修正 adds a die."""
    """専門家修正: 専門家修正でダイスが1個増えているかどうか。"""
    adverse: Annotated[list[str], Meta(title="Adverse elements")]
    """The adverse elements that each take a die from the actor, a mascot's おちゃめ included."""
    """逆成功要素: ダイスを1個ずつ減らしている逆成功要素。マスコットの「おちゃめ」を含みます。"""
    adjustment: int
    """Dice that the SD has added or taken away by hand, and those of the actor's statuses."""
    """ダイス数の補正: SD の手動の補正と、本人の状態によって増減したダイスの数。"""
    size: Annotated[int, Meta(title="Dice in the pool")]
    """The dice to roll or to swap for flat 2s. It is never below 0."""
    """ダイス数: 振るか固定値にできるダイスの数。0 未満にはなりません。"""

    def size_with(self, more: int) -> int:
        """With so many more of the actor's elements."""
        accepted = self.elements + self.temporary + self.help + more
        return max(accepted + self.expert - len(self.adverse) + self.adjustment, 0)


def pool_of(game: "MagicCircle", check: "Check") -> Pool:
    """A die for each accepted element, less one for each adverse element. The roll fixes it for good."""
    if check.roll:
        return check.roll.pool
    actor = game.character(check.actor)
    accepted = [offer for offer in check.offers if offer.accepted]
    temporary = sum(offer.kind is OfferKind.TEMPORARY for offer in accepted)
    helping = sum(offer.character != actor.id for offer in accepted)
    cooperative = helping > 0
    expert = actor.role is CharacterRole.EXPERT and not cooperative
    adverse = adverse_for(actor, game.adverse, cooperative=cooperative)
    pool = Pool(
        elements=len(accepted) - temporary - helping,
        temporary=temporary,
        help=helping,
        cooperative=cooperative,
        expert=expert,
        adverse=adverse,
        adjustment=adjustment_of(game, check),
        size=0,
    )
    pool.size = pool.size_with(0)
    return pool


def adjustment_of(game: "MagicCircle", check: "Check") -> int:
    """MC-R1: the actor's statuses count beside the SD's own adjustment."""
    if check.roll:
        return check.roll.pool.adjustment
    return check.adjustment + modifier_to(game.character(check.actor).statuses, StatusFigure.DICE)


def adverse_for(actor: "Persona", standing: Iterable["Adverse"], *, cooperative: bool) -> list[str]:
    """MC-13, MC-14: what hinders the actor. No name counts twice, a mascot's own included."""
    names = [each.name for each in standing if not each.characters or actor.id in each.characters]
    if actor.role is CharacterRole.MASCOT and not cooperative and not among(MASCOT_MISCHIEF, names):
        names.append(MASCOT_MISCHIEF)
    return names
