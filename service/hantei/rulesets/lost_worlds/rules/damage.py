"""What one fighter's move does to another (LW-B3, LW-B5, LW-2.2, LW-5.3, LW-6.1, LW-R1)."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model

from ..book.format import Card, CardKind
from ..book.instructions import Bonus, Deal, Instruction, Success, each, first
from ..book.moves import Colour, Gear, Move, Range
from ..options import HeightRule
from ..state import Fighter
from ..statuses import StatusEffect, StatusFigure
from .lookup import Reading
from .reach import reaches

POINT_BLANK_PENALTY: Final = -2


class Blow(Model):
    """A move that scored, and its sum."""

    score: Annotated[int, Meta(title="SCORE")] = 0
    """The page's SCORE, or what stands in for it."""
    """得点: ページの得点、またはその代わりの値。"""
    mod: Annotated[int, Meta(title="MOD")] = 0
    """The move's MOD, or the conversion card's."""
    """修整値: 行動の修整値。技変換ではカードの修整値です。"""
    height: Annotated[int, Meta(title="Height bonus")] = 0
    """What height adds."""
    """身長による増減: 身長の差で加わる点数。"""
    point_blank: Annotated[int, Meta(title="Point-blank penalty")] = 0
    """What a weapon loses at point-blank range."""
    """至近距離のペナルティ: 至近距離で武器を使ったために減る点数。"""
    bonus: int = 0
    """What earlier pages, cards and statuses add."""
    """ボーナス: 以前のページ、カード、状態で加わる点数。"""
    dealt: Annotated[int, Meta(title="Dealt by instructions")] = 0
    """What instructions deal outright."""
    """追加ダメージ: 指示が直接与える点数。"""
    armour: int = 0
    """What the target's cards and statuses take off."""
    """防御: 相手のカードや状態で減る点数。"""
    damage: int = 0
    """The body points lost, which are never below 0."""
    """ダメージ: 相手が失う体力。0未満にはなりません。"""


def height_bonus(rule: HeightRule, colour: Colour, own: int, other: int) -> int:
    """LW-B5."""
    if rule is HeightRule.DIFFERENCE:
        return own - other if colour in (Colour.ORANGE, Colour.RED) else 0
    return int(colour is Colour.RED and own > other)


def point_blank_penalty(fighter: Fighter, move: Move, apart: Range) -> int:
    """LW-5.3: weapons are too long at point-blank range, unless claw-like or marked exempt."""
    if apart is not Range.POINT_BLANK or move.point_blank_exempt:
        return 0
    book = fighter.book
    named_weapon = any(book.named[piece].weapon for piece in move.pieces if piece in book.named)
    return POINT_BLANK_PENALTY if named_weapon or (Gear.WEAPON in move.uses and not book.claw_like) else 0


def takes_hold(attacker: Reading, target: Reading, apart: Range) -> bool:
    """LW-2.2: a throw or grab works only if the page about its user says "success"."""
    return (
        attacker.move.is_hold
        and not attacker.fighter.under(StatusEffect.LOSES_TURN)
        and first(Success, attacker.entry.instructions) is not None
        and reaches(attacker.fighter, attacker.move, target.fighter, apart)
    )


def strike(attacker: Reading, target: Reading, apart: Range, rule: HeightRule) -> Blow | None:
    """LW-B3: SCORE + MOD, if there is a SCORE. A hold that takes needs none; one that fails gets nothing."""
    fighter, move = attacker.fighter, attacker.move
    if fighter.under(StatusEffect.LOSES_TURN) or not (
        takes_hold(attacker, target, apart) if move.is_hold else reaches(fighter, move, target.fighter, apart)
    ):
        return None
    score, mod = target.entry.page.score, _mod(attacker)
    if score is None and move.is_hold and (success := first(Success, attacker.entry.instructions)):
        score = success.score or 0
    if score is None and target.fighter.under(StatusEffect.CANNOT_EVADE):
        score = 0
    blow = Blow(dealt=sum(deal.amount for deal in each(Deal, attacker.instructions)))
    if score is not None and mod is not None:
        blow.score, blow.mod = score, mod
        blow.height = height_bonus(rule, move.colour, fighter.height, target.fighter.height)
        blow.point_blank = point_blank_penalty(fighter, move, apart)
        blow.bonus = _page_bonus(fighter, move, target.fighter) + _card_bonus(attacker)
        blow.bonus += fighter.modifier(StatusFigure.DAMAGE)
    elif not blow.dealt:
        return None
    blow.armour = sum(card.armour for card in _cards_at_work(target))
    blow.armour += target.fighter.modifier(StatusFigure.ARMOUR)
    scored = max(blow.score + blow.mod + blow.height + blow.point_blank + blow.bonus, 0)
    blow.damage = max(scored + blow.dealt - blow.armour, 0)
    return blow


def critical_instructions(attacker: Reading, target: Reading, blow: Blow | None) -> list[Instruction]:
    """LW-B3: damage that reaches the page's critical number adds its critical instructions."""
    critical = target.entry.page.critical
    if blow and critical and blow.damage >= critical.damage:
        return target.side.heeded(critical.instructions, attacker.move)
    return []


def _mod(attacker: Reading) -> int | None:
    """LW-6.1: a conversion card's MOD replaces the sheet's, for its own move and not after a re-judge."""
    card = attacker.side.card
    if card and card.mod is not None and card.converts == attacker.move.number and not attacker.rejudged:
        return card.mod
    return attacker.fighter.mod(attacker.move)


def _page_bonus(fighter: Fighter, move: Move, target: Fighter) -> int:
    earned = (effect.instruction for effect in fighter.effects if effect.opponent in (None, target.id))
    return sum(bonus.amount for bonus in each(Bonus, earned) if bonus.on is None or move in bonus.on)


def _card_bonus(attacker: Reading) -> int:
    cards = attacker.fighter.items_in_play() if attacker.rejudged else _cards_at_work(attacker)
    return sum(card.bonus for card in cards if card.on is None or attacker.move in card.on)


def _cards_at_work(reading: Reading) -> list[Card]:
    """LW-B10: the card played in this exchange, and the items played before it."""
    items, card = reading.fighter.items_in_play(), reading.side.card
    return [*items, card] if card and (card.kind is CardKind.ABILITY or card not in items) else items
