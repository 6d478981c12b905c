"""What a seat sees of a Lost Worlds table. Only unplayed cards and sealed choices are secret."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, CharacterView, Model, TableView, View, WorkId, find

from . import refusals
from .book.format import Book, Card, CardKind, Height, Weight
from .book.instructions import Standing
from .book.moves import Colour, Gear, MoveKind, MoveNumber, Named, Range
from .book.shelf import BOOKS
from .events.choices import Purpose, Sign
from .options import Options
from .rules.growth import ADVANCE_COST
from .rules.legality import Bar, bars
from .rules.turns import JankenStep, MoveStep, TargetsStep
from .state import Declaration, Ending, Fight, Fighter, GearState, Health, LostWorlds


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

    @property
    def book(self) -> Book:
        return BOOKS[self.book_id]

    def move(self, number: int) -> MoveView:
        for move in self.moves:
            if move.number == number:
                return move
        raise refusals.NO_SUCH_MOVE(name=self.name, move=number)

    def require_fighting(self) -> None:
        if not self.fighting:
            raise refusals.NOT_FIGHTING(name=self.name)

    def require_alive(self) -> None:
        if self.health is Health.DEAD:
            raise refusals.FIGHTER_DEAD(name=self.name)

    def playable_cards(self) -> list[Card]:
        """LW-B10: an ability works once, and an item lasts."""
        return [*(self.hand or ()), *(card for card in self.played if card.kind is CardKind.ITEM)]


class PairView(Model):
    """The lone fighter and one opponent."""

    opponent: CharacterId
    """The fighter whom the lone fighter faces in this pair."""
    """相手: この組で、単独側と戦うキャラクター。"""
    range: Range
    """How far apart they stand."""
    """距離: この2人の間の距離。"""
    ending: Ending | None
    """How their part of the fight ended, once it has."""
    """結果: この組の戦いの終わり方。続いている間は空です。"""
    winner: CharacterId | None
    """Who won the pair; nobody after a draw, an escape or a fight called off."""
    """勝者: この組で勝ったほう。引き分け、逃走、中止では空です。"""


class TargetChoice(Model):
    """A choice of opponents that the lone fighter has to make."""

    purpose: Purpose
    """Whether the chosen are damaged, or closed with."""
    """目的: ダメージを与える相手を選ぶのか、接近する相手を選ぶのか。"""
    among: Annotated[list[CharacterId], Meta(title="Candidates")]
    """Who can be chosen."""
    """候補: 選べる相手。"""
    count: int
    """How many must be chosen: the fighter's attacks."""
    """人数: 選ぶ人数。攻撃数と同じです。"""


class FightView(Model):
    """One fighter against one to four."""

    lone: Annotated[CharacterId, Meta(title="Lone fighter")]
    """The fighter who faces all the others; in a duel, the one who began it."""
    """単独側: 1人でほかの全員と戦うキャラクター。1対1では戦闘を始めた側です。"""
    pairs: list[PairView]
    """The range and the result against each opponent."""
    """組: 相手ごとの距離と結果。"""
    turn: int
    """The turn's number; 0 while cards are being chosen."""
    """ターン数: 現在のターン。カードの選択中は0です。"""
    resolving: bool
    """Whether this turn's moves are shown, and wait on rock-paper-scissors or a choice of targets."""
    """解決中: このターンの行動が公開済みで、じゃんけんや相手の選択を待っているかどうか。"""
    target_choice: Annotated[TargetChoice | None, Meta(title="Choice of opponents")]
    """The choice of opponents that is awaited, if one is."""
    """相手の選択: 単独側がいま求められている選択。"""
    over: bool
    """Whether every pair's fight has ended."""
    """戦闘終了: すべての組の戦いが終わったかどうか。"""
    winners: list[CharacterId]
    """Who won, once it is over."""
    """勝者: 戦闘が終わったとき、勝ったキャラクター。"""


class LostWorldsView(View):
    """A Lost Worlds table."""

    """卓: ロストワールドの卓。"""

    options: Options
    """The table's settings."""
    """設定: この卓の設定。"""
    characters: Annotated[list[FighterView], Meta(title="Fighters")]
    """Every fighter."""
    """キャラクター: 卓にいる全員。"""
    fight: FightView | None
    """The fight that is on, or else the last one."""
    """戦闘: 進行中の戦闘。なければ直前の戦闘です。"""

    def cast(self) -> list[FighterView]:
        return self.characters

    def fighter(self, fighter_id: str | None) -> FighterView:
        return find(self.characters, fighter_id)

    def ongoing_fight(self) -> FightView:
        if not self.fight or self.fight.over:
            raise refusals.NO_FIGHT()
        return self.fight

    def require_moves_unshown(self) -> None:
        if self.fight and self.fight.resolving:
            raise refusals.EXCHANGE_UNDER_WAY()


def look(game: LostWorlds, table: TableView) -> LostWorldsView:
    fighters = [_fighter(game, fighter, own=fighter.seat == table.me.id) for fighter in game.fighters]
    fight = _fight(game, game.latest_fight) if game.latest_fight else None
    return LostWorldsView(table, game.options, fighters, fight)


def _fight(game: LostWorlds, fight: Fight) -> FightView:
    choices = (TargetChoice(step.purpose, step.among, step.count) for step in game.steps_of(TargetsStep))
    return FightView(
        lone=fight.lone,
        pairs=[PairView(pair.opponent, pair.range, pair.ending, pair.winner) for pair in fight.pairs],
        turn=fight.turn,
        resolving=fight.exchange is not None,
        target_choice=next(choices, None),
        over=fight.over,
        winners=fight.winners(),
    )


def _fighter(game: LostWorlds, fighter: Fighter, *, own: bool) -> FighterView:
    book, fighting = fighter.book, game.in_fight(fighter.id)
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
        played=[book.card[card] for card in fighter.played],
        hand=[card for card in book.cards if card.id in fighter.hand] if own else None,
        sealed_move=moves.get(fighter.id) if own else None,
        sealed_sign=signs.get(fighter.id) if own else None,
    )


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
