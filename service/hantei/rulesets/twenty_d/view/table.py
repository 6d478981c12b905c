"""The whole table, with the look-ups that commands begin with."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, Id, Pick, TableView, Term, Text, View, labelled, one_of, status_with
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..options import Options, SleepRecovery
from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..rules.arithmetic.gauges import IDEA_CELLS
from ..rules.blows import DefenceStep
from ..rules.rounds import RoundEndStep
from ..rules.turns import order_of_turns
from ..state.blows import BlowRecipe
from ..state.boosts import BoosterUse
from ..state.effects import PLACEHOLDER_EFFECTS, Effect
from ..state.names import Named
from ..state.pcs import BookId
from ..state.recipe import Recipe
from ..state.stamp_card import EXAMPLE_CARD, StampCard
from ..state.statuses import StatusEffect
from ..state.table import Place, TwentyD
from .blows import OpposedCheck, look_at_opposed_check
from .enemies import EnemyView, look_at_enemy
from .pcs import PcView, look_at_pc
from .picks import OUT_OF_TURN_PICK, about_book, about_cell, about_effect, about_enemy, about_target


class Placeholder(Term):
    """A setting in which Hantei's own figures stand in for the author's."""

    RECIPE = labelled("recipe", "判定レシピ")
    UNLOCK_VALUES = labelled("unlock values", "アンロック値")
    SLEEP_RECOVERY = labelled("sleep recovery", "睡眠での回復")
    BOOSTER_MAX = labelled("booster maximum", "ブースターの上限")
    STAMP_CARD = labelled("stamp card", "スタンプカード")


class BookView(Named):
    """A book that a PC holds, named by its title."""

    id: Annotated[BookId, Meta(title="ID")]
    effect: Id
    """The id of the effect that it teaches."""
    """能力効果: この本で学べる能力効果の ID。"""
    holder: CharacterId
    """The PC who has it."""
    """持ち主: この本を持っている PC。"""


class TwentyDView(View, dict=True):
    """A 20D table."""

    """20Dシステムの卓: この席から見た卓の様子。"""

    options: Options
    """The settings as the table entered them."""
    """設定: 卓で入力したままの設定。"""
    placeholders: list[Placeholder]
    """The settings in force that are Hantei's stand-ins, and not the author's rules."""
    """仮の設定: 原作のルールではなく、Hantei の仮の値を使っている設定。"""
    recipe: Recipe | None
    """The recipe in force, or null if the table rolls its own checks."""
    """判定レシピ: 使用中の判定レシピ。卓で振る場合は空です。"""
    effects: Annotated[list[Effect], Meta(title="Effect list")]
    """The effect list in force."""
    """能力効果リスト: この卓で使えるすべての能力効果。"""
    sleep_recovery: SleepRecovery
    """What a night's sleep gives back."""
    """睡眠での回復: 一晩の睡眠で回復する量。"""
    booster_max: Annotated[int, Meta(title="Booster maximum")]
    """The length of the booster gauge."""
    """ブースターの上限: ブースターゲージの長さ。"""
    stamp_card: StampCard
    """The stamp card in force."""
    """スタンプカード: 使用中のカード。"""
    day: int
    """The day in the story, from 1."""
    """日数: 物語の何日目か。1から数えます。"""
    round: int | None
    """The round of combat, or null in peace."""
    """ラウンド数: 戦闘の何ラウンド目か。平時は空です。"""
    round_ending: bool
    """Whether that round has ended, and adrenaline is on offer."""
    """ラウンドの終了処理中: ラウンドが終わり、アドレナリンチャレンジを待っているかどうか。"""
    place: Place
    """Where the story is."""
    """舞台: 物語がいま進んでいる場所。"""
    characters: Annotated[list[PcView], Meta(title="PCs")]
    """Every PC, the dead and the lost included."""
    """PC: 死亡やキャラロストした者も含む、すべての PC。"""
    enemies: list[EnemyView]
    """The enemies and other NPCs."""
    """敵キャラクター: 敵と、そのほかの NPC。"""
    books: list[BookView]
    """Every book that a PC holds."""
    """本: PC が持っているすべての本。"""
    blow_recipe: BlowRecipe | None
    """The recipe for blows in force, or null if the GM works out their damage."""
    """攻撃のレシピ: 使用中の攻撃のレシピ。GM がダメージを決める場合は空です。"""
    booster_use: BoosterUse | None
    """What each booster adds to a check, or null if the table works that out."""
    """ブースターの効果: ブースター1点が判定に加える修正。卓で処理する場合は空です。"""
    opposed_checks: list[OpposedCheck]
    """The blows, and other checks with a target, that wait for a defence."""
    """防御待ちの判定: 相手の防御を待っている攻撃や対抗判定。"""
    turn_order: Annotated[list[CharacterId], Meta(title="Order of turns")]
    """Everyone, in the order of their turns. It is empty where anyone may act."""
    """行動順: 手番の順に並べた全員。順番がなければ空です。"""
    turn: CharacterId | None
    """Whose turn it is in that order."""
    """手番: 行動順のうち、いま手番のキャラクター。"""
    acted: list[CharacterId]
    """Who has had their turn in this round."""
    """行動済み: このラウンドの手番を終えたキャラクター。"""
    hidden_characters: list[EnemyView]
    """For the GM, the enemies that wait unseen."""
    """非公開のキャラクター: GM だけに見える、登場前の敵。"""
    idea_gauge_max: Annotated[int, Meta(title="Combat-idea maximum")]
    """The length of the combat-idea gauge."""
    """戦闘発想力の上限: 戦闘発想力ゲージの長さ。"""
    cooldown_max: Annotated[int, Meta(title="Cooldown maximum")]
    """The length of the cooldown gauge, at which a weapon is back."""
    """クールダウンの上限: クールダウンゲージの長さ。ここまで進むと武器が戻ります。"""

    def cast(self) -> list[PcView | EnemyView]:
        return [*self.characters, *self.enemies]

    def hidden_cast(self) -> list[EnemyView]:
        return self.hidden_characters

    # An action list looks these up once for every option of every character.
    @cached_property
    def _characters(self) -> dict[str, PcView | EnemyView]:
        return {character.id: character for character in self.cast()}

    @cached_property
    def _effects(self) -> dict[str, Effect]:
        return {effect.id: effect for effect in self.effects}

    @cached_property
    def _books(self) -> dict[str, BookView]:
        return {book.id: book for book in self.books}

    @cached_property
    def effect_pick(self) -> Pick:
        return one_of("effect", [(effect.id, effect.label, about_effect(effect)) for effect in self.effects])

    @cached_property
    def cell_pick(self) -> Pick:
        return one_of("cell", [(cell.id, cell.label, about_cell(cell)) for cell in self.stamp_card.cells])

    @cached_property
    def pc_pick(self) -> Pick:
        return one_of("target", [(pc.id, pc.name) for pc in self.characters])

    @cached_property
    def enemy_pick(self) -> Pick:
        return one_of("target", [(enemy.id, enemy.name, about_enemy(enemy)) for enemy in self.enemies])

    @cached_property
    def _target_picks(self) -> list[Pick]:
        """The choice of a check's target, at a table that resolves blows."""
        if self.blow_recipe is None:
            return []
        targets = [(each.id, each.name, about_target(each)) for each in self.cast()]
        return [one_of("target", [(None, Text("nobody", "相手なし")), *targets])]

    @cached_property
    def usable_effects(self) -> list[Effect]:
        """Those that can be named in a check."""
        return [effect for effect in self.options.effects if effect.use and not effect.use.passive]

    @cached_property
    def cell_ids(self) -> set[str]:
        return {cell.id for cell in self.stamp_card.cells}

    def character(self, character_id: str) -> PcView | EnemyView:
        if character_id not in self._characters:
            raise common_refusals.UNKNOWN_CHARACTER(id=character_id)
        return self._characters[character_id]

    def pc(self, character_id: str) -> PcView:
        character = self._characters.get(character_id)
        if not isinstance(character, PcView):
            raise refusals.NOT_A_PC(name=self.character(character_id).name)
        return character

    def enemy(self, character_id: str) -> EnemyView:
        character = self.character(character_id)
        if not isinstance(character, EnemyView):
            raise refusals.NOT_AN_ENEMY(name=character.name)
        return character

    def effect(self, effect_id: str) -> Effect:
        if effect_id not in self._effects:
            raise refusals.UNKNOWN_EFFECT(id=effect_id)
        return self._effects[effect_id]

    def require_unlocked(self, pc: PcView, effect: Effect) -> None:
        if effect.id not in pc.effects:
            raise refusals.EFFECT_LOCKED(name=pc.name, effect=self.effect(effect.id).label)

    def books_of(self, pc: PcView) -> list[BookView]:
        return [book for book in self.books if book.holder == pc.id]

    def book_options(self, pc: PcView) -> list[tuple[str, Text, Text]]:
        """A PC's books as options."""
        return [(book.id, book.label, about_book(self.effect(book.effect), pc)) for book in self.books_of(pc)]

    def held_book(self, pc: PcView, book_id: str) -> BookView:
        book = self._books.get(book_id)
        if book is None:
            raise refusals.UNKNOWN_BOOK(id=book_id)
        if book.holder != pc.id:
            raise refusals.BOOK_NOT_HELD(name=pc.name, title=book.label)
        return book

    def action_picks(self, character: PcView | EnemyView) -> list[Pick]:
        """An action's target; and for the GM, where it may not be the character's turn, acting out of it."""
        if self.me.is_gm and (self.turn_order or character.statuses):
            return [*self._target_picks, OUT_OF_TURN_PICK]
        return self._target_picks

    def opposed_check(self, step: str) -> OpposedCheck:
        return next(each for each in self.opposed_checks if each.step == step)

    def require_peace(self) -> None:
        if self.round is not None:
            raise refusals.IN_COMBAT()

    def require_combat(self) -> None:
        if self.round is None:
            raise refusals.NOT_IN_COMBAT()

    def require_time_to_act(self) -> None:
        if self.round_ending:
            raise refusals.ROUND_IS_ENDING()

    def require_turn(self, character: PcView | EnemyView, *, out_of_turn: bool = False) -> None:
        """TD-R2 and TD-R4: refuse an action that the round, a status or the order of turns forbids."""
        self.require_time_to_act()
        if out_of_turn:
            if not self.me.is_gm:
                raise refusals.GM_CALLS_OUT_OF_TURN()
        elif character.statuses and (status := status_with(character.statuses, StatusEffect.LOSES_TURN)):
            raise refusals.TURN_LOST(name=character.name, status=status.label)
        elif self.turn_order and self.turn != character.id:
            raise refusals.NOT_YOUR_TURN(name=character.name)


def look(game: TwentyD, table: TableView) -> TwentyDView:
    options = game.options
    return TwentyDView(
        table=table,
        options=options,
        placeholders=_placeholders(options),
        recipe=options.recipe_in_use,
        effects=list(options.effects_in_use.values()),
        sleep_recovery=options.sleep_in_use,
        booster_max=options.booster_max_in_use,
        stamp_card=options.card_in_use,
        day=game.day,
        round=game.round,
        round_ending=bool(game.steps_of(RoundEndStep)),
        place=game.place,
        characters=[look_at_pc(game, pc, table.me) for pc in game.pcs],
        enemies=[look_at_enemy(game, enemy, table.me) for enemy in game.enemies],
        books=[
            BookView(book.id, book.effect, book.holder, name=book.name, name_ja=book.name_ja)
            for book in game.books
        ],
        blow_recipe=options.blow_recipe_in_use,
        booster_use=options.booster_use_in_force,
        opposed_checks=[look_at_opposed_check(step) for step in game.steps_of(DefenceStep)],
        turn_order=[each.id for each in order_of_turns(game)],
        turn=game.turn,
        acted=game.acted,
        hidden_characters=[look_at_enemy(game, enemy, table.me) for enemy in game.hidden if table.me.is_gm],
        idea_gauge_max=IDEA_CELLS,
        cooldown_max=COOLDOWN_CELLS,
    )


def _placeholders(options: Options) -> list[Placeholder]:
    entered = {effect.id for effect in options.effects}
    ours = {
        Placeholder.RECIPE: options.goes_by_example,
        Placeholder.UNLOCK_VALUES: any(effect.id not in entered for effect in PLACEHOLDER_EFFECTS),
        Placeholder.SLEEP_RECOVERY: options.sleep_recovery is None,
        Placeholder.BOOSTER_MAX: options.booster_max is None,
        Placeholder.STAMP_CARD: options.card_in_use == EXAMPLE_CARD,
    }
    return [placeholder for placeholder, stands_in in ours.items() if stands_in]
