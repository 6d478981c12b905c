"""Changing a table's settings in play (PBC-N1, N4)."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import asdict, replace

from hantei.kernel import ADVANCED, EVERYONE, Offer, OptionsChange, Table, Term, Text, labelled, one_of

from .. import refusals
from ..events.options import OptionsChanged
from ..options import (
    MAX_HAND_SIZE,
    Births,
    CostTable,
    DeadSuitRule,
    HandSize,
    Options,
    Races,
    UpToEight,
    UpToFour,
)
from ..rules import dealing
from ..rules.races import require_sound
from ..state.sheet import Count, Points, Skills
from ..state.table import Pbc, fresh_decks
from ..view import PbcView
from . import base
from .characters import require_hands

HAND_SIZE: Final = one_of("hand_size", [(size, str(size)) for size in range(1, MAX_HAND_SIZE + 1)])


class Override(Term):
    """A setting that stands in for the birth table, or for part of it, until it is cleared."""

    STARTING_EXPERIENCE = labelled("starting experience", "初期経験点")
    STARTING_SKILLS = labelled("starting skills", "初期技能")
    BIRTHS = labelled("birth table", "生まれ表")


def _deck_settings(options: Options) -> tuple[object, ...]:
    """What stays as it is while hands are held: the decks' make-up, and who may see the hands."""
    return (
        options.aces,
        options.fumbles,
        options.master_aces,
        options.master_fumbles,
        options.master_sees_hands,
    )


class SetOptions(OptionsChange[Pbc, PbcView]):
    """Change the settings that are given, and leave the rest."""

    """指定した設定だけを変更します。ほかはそのままです。"""

    label = Text("Change the settings", "設定を変更する")
    rules = ("PBC-N1", "PBC-N4", "PBC-1.5", "PBC-B2", "PBC-B3", "PBC-B5")

    hand_size: HandSize | None = None
    """The hand limit. In a scenario, raising it deals the difference and lowering it asks for discards."""
    """手札の枚数: 手札の上限。シナリオ中に増やすと差の分を配り、減らすと捨てさせます。"""
    aces: Annotated[UpToEight | None, ADVANCED] = None
    """The aces in the players' deck; between scenarios only."""
    """エースの枚数: プレイヤーの山に入れる枚数。変更はシナリオの合間だけです。"""
    fumbles: Annotated[UpToEight | None, ADVANCED] = None
    """The fumbles in the players' deck; between scenarios only."""
    """ファンブルの枚数: プレイヤーの山に入れる枚数。変更はシナリオの合間だけです。"""
    master_aces: Annotated[UpToFour | None, Meta(title="Master's aces"), ADVANCED] = None
    """The aces in the master's deck; between scenarios only."""
    """マスターのエースの枚数: マスターの山に入れる枚数。変更はシナリオの合間だけです。"""
    master_fumbles: Annotated[UpToFour | None, Meta(title="Master's fumbles"), ADVANCED] = None
    """The fumbles in the master's deck; between scenarios only."""
    """マスターのファンブルの枚数: マスターの山に入れる枚数。変更はシナリオの合間だけです。"""
    master_sees_hands: bool | None = None
    """Whether the master sees the players' hands; between scenarios only."""
    """マスターが手札を見られる: プレイヤーの手札をマスターに見せるかどうか。変更はシナリオの合間だけです。"""
    human_sevens: Annotated[bool | None, Meta(title="Humans may take 7")] = None
    """Whether a human may take 7 for a sub-ability."""
    """人間の7: 人間が、カードを引かずに副能力値を7にできるかどうか。"""
    dead_suit: DeadSuitRule | None = None
    """The dead suit rule. Turning it off lifts every dead suit."""
    """デッドスート: 作成時の決め方。なしにすると、全員のデッドスートがなくなります。"""
    dead_stock: bool | None = None
    """Whether the master may declare dead stock."""
    """デッドストック: マスターがデッドストックを宣言できるかどうか。"""
    convenience_cards: bool | None = None
    """Whether good cards are convenience cards."""
    """ご都合カード: グッドカードをご都合カードとして使えるかどうか。"""
    extra_attacks_per_card: Annotated[
        bool | None, Meta(title="Extra attacks priced by the card"), ADVANCED
    ] = None
    """Whether each card that buys an attack must reach the target's level."""
    """複数攻撃を1枚ごとに見る: 合計ではなく、カード1枚ごとに目標のレベル以上を求めるかどうか。"""
    creation_dice: Annotated[bool | None, Meta(title="Create with dice"), ADVANCED] = None
    """Whether creation rolls dice."""
    """作成にダイスを使う: キャラクター作成でダイスを振るかどうか。"""
    complete_edition: Annotated[bool | None, ADVANCED] = None
    """Whether to read the rating table of the 完全版."""
    """完全版のレーティング表: 完全版の表を使うかどうか。"""
    death_check_base: Annotated[Points | None, ADVANCED] = None
    """A death check's target value at exactly 0 life."""
    """生死判定の基本目標値: 生命点がちょうど0のときの、生死判定の目標値。"""
    starting_experience: Annotated[Count | None, ADVANCED] = None
    """The experience that created characters start with."""
    """初期経験点: 作成するキャラクターに、生まれの代わりに与える経験点。"""
    starting_skills: Annotated[Skills | None, ADVANCED] = None
    """The skills that created characters start with."""
    """初期技能: 作成するキャラクターに、生まれの代わりに与える技能。"""
    races: Races | None = None
    births: Births | None = None
    level_costs: CostTable | None = None
    clear: Annotated[
        list[Override], Meta(max_length=len(Override)), Meta(title="Settings to clear"), ADVANCED
    ] = []
    """The settings to put back to null, so that the birth table counts again. Send no value for them."""
    """既定に戻す設定: 選んだ設定を消して、標準の生まれ表に戻します。その設定の欄は空にしてください。"""

    def changed(self, options: Options) -> Options:
        return self.applied_to(replace(options, **dict.fromkeys(override.lower() for override in self.clear)))

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        present = cls(**asdict(view.options))
        return (Offer(present, HAND_SIZE, *offer.picks) for offer in super().ready(view))

    def check(self, view: PbcView) -> None:
        before, after = view.options, self.changed(view.options)
        require_sound(after)
        if view.running and _deck_settings(after) != _deck_settings(before):
            raise refusals.SCENARIO_RUNNING()
        require_hands(after, view.pc_count)
        if view.running:
            base.require_cards_to_deal(view, len(view.party()) * (after.hand_size - before.hand_size))

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return None if field in ("hand_size", "master_sees_hands") else base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        before, game.options = game.options, self.changed(game.options)
        if game.options.dead_suit is DeadSuitRule.OFF:
            for who in (*game.characters, *game.hidden_characters):
                who.dead_suit, who.dead_cards_played = None, 0
        if not game.running:
            game.players_deck, game.master_deck = fresh_decks(game.options)
        table.emit(None, OptionsChanged(game.options), to=EVERYONE)
        if game.running and (more := game.options.hand_size - before.hand_size) > 0:
            for who in game.party():
                dealing.deal(game, table, who, more, "PBC-N4")
