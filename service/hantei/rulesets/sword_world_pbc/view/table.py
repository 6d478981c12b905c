"""What a seat sees of a Sword World PBC table."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterId, Model, StepId, View, Wait, by_id, find

from .. import refusals
from ..options import Options
from ..rules.creation import Awaited
from ..state.cards import Card
from ..state.table import Condition
from .characters import HeldCard, PersonView
from .steps import CheckView, ConvenienceView, CreationView, HitView, ReadingView, SideView


class DeckView(Model):
    """A deck and its discard pile."""

    size: int
    """The cards in the deck. A sealed draw does not change this until it is shown."""
    """山の枚数: 伏せたまま引いたカードは、公開するまで数に含めます。"""
    played: Annotated[list[Card], Meta(title="Face-up pile")]
    """The face-up cards on the pile, oldest first."""
    """表向きの捨て札: 切られたカード。古い順に並びます。"""
    face_down: Annotated[int, Meta(title="Face-down pile")]
    """How many cards on the pile are face down."""
    """伏せた捨て札の枚数: 捨て札のうち、伏せてあるカードの枚数。"""
    reserved: int
    """How many cards the deck keeps for sealed plays that might draw."""
    """取り置きの枚数: 伏せて切る側が引くときのために、山に残しておく枚数。"""

    @property
    def drawable(self) -> int:
        return self.size + len(self.played) + self.face_down - self.reserved


class CombatView(Model):
    """A combat under way."""

    round: int
    """The round, from 1."""
    """ラウンド: 1から数えます。"""
    order: list[CharacterId]
    """Those in it, by falling agility."""
    """行動順: 戦闘の参加者。敏捷度の高い順に並びます。"""
    turn: CharacterId | None
    """Whose turn it is; null if nobody can act."""
    """手番: 手番のキャラクター。誰も行動できなければ空です。"""
    actions_left: int
    """How many actions the turn has left: more than one only with extra attacks."""
    """残り行動回数: この手番に残っている行動の数。2以上になるのは複数攻撃のときです。"""
    quarry: Annotated[CharacterId | None, Meta(title="Target of extra attacks")]
    """The target against which this turn's extra attacks were bought."""
    """複数攻撃の目標: この手番の複数攻撃を宣言した相手。"""
    covered_level: Annotated[int | None, Meta(title="Highest level in reach")]
    """Once extra attacks are bought, the highest level of a target that this turn's attacks may go to."""
    """狙えるレベル: 複数攻撃で目標にできる、最も高いレベル。"""
    held_by: Annotated[StepId | None, Meta(title="Waiting on")]
    """A step that must end before the next action."""
    """解決待ちのステップ: 次の行動の前に終える必要があるステップ。"""


class PbcView(View, dict=True):
    """A Sword World PBC table."""

    """卓の様子: この席から見たソードワールドPBCの卓。"""

    options: Options
    """The optional rules in use, and the table's own races, births and costs."""
    """卓の設定: 採用している追加ルールと、この卓の種族・生まれ表・経験点表。"""
    scenario: Annotated[int, Meta(title="Scenario number")]
    """How many scenarios have been started."""
    """シナリオ番号: これまでに始めたシナリオの数。"""
    running: Annotated[bool, Meta(title="Scenario running")]
    """Whether a scenario is running. Cards are played only then."""
    """シナリオ進行中: カードを切れるのは、シナリオの進行中だけです。"""
    characters: list[PersonView]
    """PCs, NPCs and monsters, in the order of joining."""
    """キャラクター: PC、NPC、モンスター。卓に加わった順に並びます。"""
    players_deck: Annotated[DeckView, Meta(title="Players' deck")]
    """The deck that the players share."""
    """プレイヤーの山: プレイヤー全員で使う山と、その捨て札。"""
    master_deck: Annotated[DeckView, Meta(title="Master's deck")]
    """The deck from which the judgement cards come."""
    """マスターの山: 判定カードを補充する山と、その捨て札。"""
    master_hand: Annotated[list[HeldCard] | None, Meta(title="Judgement cards")]
    """The judgement cards, for the master."""
    """判定カード: マスターの手札。マスターにだけ見えます。"""
    combat: CombatView | None
    """The combat, if there is one."""
    """戦闘: 戦闘中でなければ空です。"""
    checks: list[CheckView] = []
    """The checks under way."""
    """判定: 進行中の判定。"""
    readings: Annotated[list[ReadingView], Meta(title="Rating reads")] = []
    """The rating reads under way."""
    """レーティング: レーティング表を引いている途中のもの。"""
    hits: list[HitView] = []
    """The hits that someone may yet cover."""
    """命中した攻撃: まだ誰かがかばえる攻撃。"""
    conveniences: list[ConvenienceView] = []
    """The conveniences asked for and not yet paid."""
    """ご都合の宣言: 宣言されて、まだ払われていないご都合。"""
    creations: list[CreationView] = []
    """The characters being created."""
    """キャラクター作成: 作成の途中経過。"""
    hidden_characters: list[PersonView] = []
    """For the master, those who are staged unseen."""
    """非公開のキャラクター: 登場前のキャラクター。マスターにだけ見えます。"""

    def cast(self) -> list[PersonView]:
        return self.characters

    def hidden_cast(self) -> list[PersonView]:
        return self.hidden_characters

    @cached_property
    def _by_id(self) -> Callable[[str | None], PersonView | None]:
        return by_id(self.characters)

    @cached_property
    def _in_play(self) -> list[PersonView]:
        return [who for who in self.characters if not who.draft]

    @cached_property
    def pending(self) -> list[Wait]:
        return self.table.pending

    @cached_property
    def pc_count(self) -> int:
        """Drafts included."""
        return sum(who.is_pc for who in self.characters)

    @cached_property
    def dead(self) -> frozenset[str]:
        return frozenset(who.id for who in self.characters if who.condition is Condition.DEAD)

    @cached_property
    def fallen(self) -> list[PersonView]:
        """Those who are out of action, and not dead."""
        return [who for who in self.in_play() if who.condition in (Condition.DOWN, Condition.UNCONSCIOUS)]

    @cached_property
    def standing_first(self) -> tuple[list[PersonView], list[PersonView]]:
        """The PCs, and the master's side, each with those who can act first."""
        everyone = sorted(self.in_play(), key=lambda who: who.condition is not Condition.ACTIVE)
        return [who for who in everyone if who.is_pc], [who for who in everyone if not who.is_pc]

    @cached_property
    def _party(self) -> list[PersonView]:
        return [who for who in self._in_play if who.is_pc]

    def in_play(self) -> list[PersonView]:
        return self._in_play.copy()

    def party(self) -> list[PersonView]:
        return self._party.copy()

    def anyone(self, character_id: str | None) -> PersonView:
        """The character with this id, finished or not."""
        return self._by_id(character_id) or find(self.characters, character_id)

    def my(self, character_id: str) -> PersonView:
        """The same, refused unless this seat plays it."""
        who = self.anyone(character_id)
        return who if who.seat == self.table.me.id else self.own([who], character_id)

    def character(self, character_id: str | None) -> PersonView:
        """The finished character with this id."""
        if (who := self._by_id(character_id)) and not who.draft:
            return who
        raise refusals.STILL_A_DRAFT(name=self.anyone(character_id).name)

    def pc(self, character_id: str) -> PersonView:
        who = self.character(character_id)
        if not who.is_pc:
            raise refusals.NOT_A_PC(name=who.name)
        return who

    def is_being_born(self, who: PersonView) -> bool:
        """Whether a draft's starting skills, experience and money are still to come."""
        return who.draft and all(
            (wait.kind, wait.character) != (Awaited.FINISH, who.id) for wait in self.pending
        )

    def deck_of(self, who: PersonView) -> DeckView:
        return self.players_deck if who.is_pc else self.master_deck

    def check_at(self, step: str) -> CheckView | None:
        return next((check for check in self.checks if check.step == step), None)

    def reading_at(self, step: str | None) -> ReadingView | None:
        return next((reading for reading in self.readings if reading.step == step), None)

    def side(self, step: str, character: str) -> SideView | None:
        """A character's side of a check; None if the step is no check."""
        check = self.check_at(step)
        return next((side for side in check.sides if side.character == character), None) if check else None
