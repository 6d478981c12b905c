"""The table and its fight as one seat sees them."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, Model, TableView, View, find

from .. import refusals
from ..book.moves import Range
from ..events.books import TableBook
from ..events.choices import Purpose
from ..options import Options
from ..rules.turns import TargetsStep
from ..state import Ending, Fight, LostWorlds, ShownMove
from .fighters import FighterView, fighter_view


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
    last_exchange: list[ShownMove]
    """The moves that were last shown in this fight, and what they cost. A new fight has none."""
    """直前のターン: この戦闘で最後に公開された行動と、その結果。新しい戦闘では空です。"""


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
    hidden_characters: Annotated[list[FighterView], Meta(title="Hidden fighters")]
    """For the GM, the fighters who are staged unseen."""
    """非公開のキャラクター: GM が非公開で準備しているキャラクター。GM にだけ見えます。"""
    books: list[TableBook]
    """The books that were put on the table, which `add-character` offers beside the shipped ones."""
    """ブック: 卓に置かれたブック。同梱のブックとともに、キャラクターの追加で選べます。"""

    def cast(self) -> list[FighterView]:
        return self.characters

    def hidden_cast(self) -> list[FighterView]:
        return self.hidden_characters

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
    fighters = table.views_of(game.fighters, lambda fighter: fighter_view(game, fighter, table.me))
    hidden = [fighter_view(game, fighter, table.me) for fighter in game.hidden] if table.me.is_gm else []
    fight = _fight(game, game.latest_fight) if game.latest_fight else None
    return LostWorldsView(
        table, game.options, fighters, fight, hidden, [TableBook.of(book) for book in game.books]
    )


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
        last_exchange=(
            [ShownMove(who, shown.move, shown.card, None) for who, shown in fight.exchange.declared.items()]
            if fight.exchange
            else game.last_exchange or []
        ),
    )
