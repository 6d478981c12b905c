"""A fighter as one seat sees them. Their numbers are never secret."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from hantei.kernel import (
    CharacterId,
    CharacterView,
    Model,
    Seat,
    WorkId,
    status_with,
    statuses_seen,
)

from .. import refusals
from ..book.descriptions import describe_card
from ..book.format import Book, Card, CardId, CardKind
from ..book.instructions import Standing
from ..book.limits import Height, Weight
from ..book.moves import Colour, Gear, MoveKind, MoveNumber, Named
from ..book.shelf import BOOKS
from ..events.choices import Sign
from ..rules.growth import ADVANCE_COST
from ..rules.legality import Bar, bars
from ..rules.turns import JankenStep, MoveStep
from ..state import Declaration, Fighter, GearState, Health, LostWorlds
from ..statuses import Status, StatusEffect


class MoveView(Named, kw_only=True):
    """A move on a fighter's sheet, as it stands now."""

    number: MoveNumber
    group: str
    """The heading that it stands under."""
    """分類: シートでこの行動が属する見出し。"""
    colour: Colour
    """Its colour on the sheet, by which instructions restrict it."""
    """色: シート上の色。指示による制限の多くは、色で指定されます。"""
    kind: MoveKind
    """Whether it is a throw or a grab."""
    """種類: 投げ技やつかみ技かどうか。"""
    mod: Annotated[int | None, Meta(title="MOD")]
    """Its MOD, growth included; null for "S"."""
    """修整値: 成長分を含む修整値。「S」の行動では空です。"""
    x: Annotated[int | None, Meta(title="X number")]
    """The extended move that distant opponents are given in its place."""
    """X 番号: 遠距離の相手に対して、代わりに使われる行動の番号。"""
    allowed: bool
    """Whether the fighter is in a fight and may choose it this turn."""
    """選択可能: 戦闘中で、このターンに選べるかどうか。"""
    bar: Annotated[Bar | None, Meta(title="Why it is barred")]
    """What bars it, in a fight."""
    """選べない理由: 戦闘中に、この行動を選べない理由。"""


class EffectView(Model):
    """An instruction that still binds a fighter."""

    instruction: Standing
    """The restriction or bonus, as the page or card gave it."""
    """指示: ページやカードによる制限またはボーナス。"""
    opponent: CharacterId | None
    """The opponent in whose exchange it came up; null for a card's."""
    """相手: この指示が出たときの相手。カードの指示では空です。"""
    summary: str
    """The instruction in English words."""
    """英語の説明: 指示の内容を英語で表した文。"""
    summary_ja: Annotated[str, Meta(title="Japanese summary")]
    """The instruction in Japanese words."""
    """日本語の説明: 指示の内容を日本語で表した文。"""


class NamedGearView(Named, kw_only=True):
    """A piece of gear beyond the weapon and the shield."""

    state: GearState
    """Whether it is held, dropped or destroyed."""
    """状態: 手にしているか、落としたか、壊れたか。"""


class CardSummary(Model):
    """What a card does."""

    card: CardId
    summary: str
    """Its text in English words."""
    """英語の説明: カードの効果を英語で表した文。"""
    summary_ja: Annotated[str, Meta(title="Japanese summary")]
    """Its text in Japanese words."""
    """日本語の説明: カードの効果を日本語で表した文。"""


class FighterView(CharacterView):
    """A fighter."""

    book_id: Annotated[WorkId, Meta(title="Book")]
    """The id of the book that they were made from."""
    """ブック: このキャラクターの元になったブックの ID。"""
    book_name: str
    """The name of their book."""
    """ブック名: ブックの名前。"""
    humanoid: bool
    """Whether they have a human shape."""
    """人型: 人の形をしているかどうか。"""
    height: Height
    weight: Weight
    attacks: int
    """How many opponents they can damage, or close with, in a turn."""
    """攻撃数: 1ターンにダメージを与えたり、接近したりできる相手の数。"""
    body_points: int
    """What is left of their body points."""
    """体力: 残っている体力。"""
    max_body_points: Annotated[int, Meta(title="Maximum body points")]
    """Their body points when unhurt."""
    """最大体力: 無傷のときの体力。"""
    health: Health
    """Standing; beaten, at 0 body points or less; or dead, at -5 or less."""
    """状態: 体力が0以下で戦闘不能、-5以下で死亡です。"""
    experience: int
    """Experience not yet spent."""
    """経験点: まだ使っていない経験点。"""
    advance_cost: int
    """The experience that their next advance takes."""
    """成長に必要な経験点: 次の成長で消費する経験点。"""
    card_points: int
    """How many points of cards they can take into a fight."""
    """カードの持ち点: 戦闘に持ち込めるカードのコストの合計。"""
    fighting: bool
    """Whether they are in a fight."""
    """戦闘中: 戦闘に加わっているかどうか。"""
    weapon: GearState | None
    """Where their weapon is, if they carry one."""
    """武器: 武器の状態。もともと持たない場合は空です。"""
    shield: GearState | None
    """Where their shield is, if they carry one."""
    """盾: 盾の状態。もともと持たない場合は空です。"""
    effects: Annotated[list[EffectView], Meta(title="Restrictions and bonuses")]
    """The restrictions and bonuses that bind them."""
    """制限とボーナス: いま有効な指示。"""
    moves: list[MoveView]
    """Every move on their sheet, and whether it is open now."""
    """行動: シートにあるすべての行動と、いま選べるかどうか。"""
    played: Annotated[list[Card], Meta(title="Played cards")]
    """The cards that they have played in their latest fight. Items among them are still at work."""
    """使用済みのカード: 直近の戦闘で使ったカード。アイテムは使用後も働きます。"""
    hand: list[Card] | None
    """Their unplayed cards in their book's order, for their own seat."""
    """手札: まだ使っていないカード。本人の席にだけ見えます。"""
    sealed_move: Declaration | None
    """What they have sealed, for their own seat."""
    """伏せた行動: このターンに決めた行動。本人の席にだけ見えます。"""
    sealed_sign: Sign | None
    """The sign that they have sealed last, for their own seat."""
    """伏せたじゃんけんの手: 最後に決めた手。本人の席にだけ見えます。"""
    book_name_ja: Annotated[str | None, Meta(title="Japanese book name")]
    """The Japanese name of their book, if it has one of its own."""
    """ブックの日本語名: ブックに日本語の名前が別にあれば、その名前。"""
    named_gear: list[NamedGearView]
    """What they carry besides a weapon and a shield."""
    """名前付きの装備: 武器と盾のほかに持っている装備。"""
    card_summaries: list[CardSummary]
    """What each card in `played` and `hand` does."""
    """カードの効果: 使用済みのカードと手札の効果。"""
    statuses: list[Status]
    """The statuses that they are under, as far as this seat knows."""
    """状態変化: かかっている状態のうち、この席が知っているもの。"""

    @property
    def losing_the_turn(self) -> Status | None:
        return status_with(self.statuses, StatusEffect.LOSES_TURN)

    @property
    def book(self) -> Book:
        return BOOKS[self.book_id]

    def move(self, number: int) -> MoveView:
        for move in self.moves:
            if move.number == number:
                return move
        raise refusals.NO_SUCH_MOVE(name=self.name, move=number)

    def changed_mods(self) -> dict[int, int]:
        """By move, the MODs that are no longer the sheet's."""
        sheet = self.book.move
        return {
            move.number: move.mod
            for move in self.moves
            if move.mod is not None and move.mod != sheet[move.number].mod
        }

    def require_fighting(self) -> None:
        if not self.fighting:
            raise refusals.NOT_FIGHTING(name=self.name)

    def require_alive(self) -> None:
        if self.health is Health.DEAD:
            raise refusals.FIGHTER_DEAD(name=self.name)

    def playable_cards(self) -> list[Card]:
        """LW-B10: an ability works once, and an item lasts."""
        return [*(self.hand or ()), *(card for card in self.played if card.kind is CardKind.ITEM)]


def fighter_view(game: LostWorlds, fighter: Fighter, seat: Seat) -> FighterView:
    book, fighting, own = fighter.book, game.in_fight(fighter.id), fighter.seat == seat.id
    hand = [card for card in book.cards if card.id in fighter.hand] if own else None
    played = [book.card[card] for card in fighter.played]
    moves = {who: sealed for step in game.steps_of(MoveStep) for who, sealed in step.sealed.items()}
    signs = {who: sealed for step in game.steps_of(JankenStep) for who, sealed in step.sealed.items()}
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        seat=fighter.seat,
        book_id=fighter.book_id,
        book_name=book.name,
        humanoid=book.humanoid,
        height=fighter.height,
        weight=fighter.weight,
        attacks=fighter.attacks,
        body_points=fighter.body_points,
        max_body_points=fighter.max_body_points,
        health=fighter.health,
        experience=fighter.experience,
        advance_cost=ADVANCE_COST * fighter.max_body_points,
        card_points=fighter.card_points,
        fighting=fighting,
        weapon=fighter.gear.get(Gear.WEAPON),
        shield=fighter.gear.get(Gear.SHIELD),
        effects=[
            EffectView(effect.instruction, effect.opponent, summary.en, summary.ja)
            for effect in fighter.effects
            for summary in [effect.instruction.describe()]
        ],
        moves=_moves(fighter, bars(game, fighter) if fighting else {}),
        played=played,
        hand=hand,
        sealed_move=moves.get(fighter.id) if own else None,
        sealed_sign=signs.get(fighter.id) if own else None,
        book_name_ja=book.name_ja,
        named_gear=[
            NamedGearView(name=gear.name, name_ja=gear.name_ja, state=fighter.gear[piece])
            for piece, gear in book.named.items()
        ],
        card_summaries=[_card_summary(fighter.book_id, card.id) for card in played + (hand or [])],
        statuses=statuses_seen(fighter, seat),
    )


@lru_cache(maxsize=1024)
def _card_summary(book_id: str, card_id: str) -> CardSummary:
    book = BOOKS[book_id]
    summary = describe_card(book, book.card[card_id])
    return CardSummary(card_id, summary.en, summary.ja)


def _moves(fighter: Fighter, judged: dict[int, Bar | None]) -> list[MoveView]:
    return [
        MoveView(
            number=move.number,
            name=move.name,
            name_ja=move.name_ja,
            group=move.group,
            colour=move.colour,
            kind=move.kind,
            mod=fighter.mod(move),
            x=move.x,
            allowed=bool(judged) and judged[move.number] is None,
            bar=judged.get(move.number),
        )
        for move in fighter.book.moves
    ]
