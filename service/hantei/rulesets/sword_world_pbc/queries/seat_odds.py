"""Odds at a table, worked out from the asker's view alone."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, CharacterId, Name, Odds, SessionQuery, StepId, Text, invalid
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..commands.base import require_held
from ..commands.checks import require_known
from ..commands.plays import require_check_play
from ..rules import figures
from ..rules.arithmetic import NO_CRITICAL
from ..rules.checks import CheckKind
from ..rules.odds import Unseen
from ..state.cards import Card, Cards
from ..state.sheet import Ability, CriticalValue, Key, Modifier, Points, Skill
from ..state.table import Stage, fresh_decks
from ..view import CheckView, PbcView, PersonView, SideView
from .answers import CheckChances, PlayOutcome, RatingChances

OUT_OF_REACH = 10_000
"""A target value that only an ace meets."""


def holder(view: PbcView, character: str) -> PersonView:
    who = view.character(character)
    if who.hand is None:
        raise common_refusals.NOT_YOUR_CHARACTER(name=who.name) if who.is_pc else refusals.MASTERS_DECK()
    return who


def unseen_by(view: PbcView, who: PersonView) -> Unseen:
    """The character's deck, less each card that this seat sees now. An empty deck takes its pile back."""
    deck = view.deck_of(who)
    sharing = [other for other in view.characters if other.is_pc == who.is_pc]
    ids = {other.id for other in sharing}
    sides = [
        side
        for check in view.checks
        for side in check.sides
        if side.character in ids and side.stage is not Stage.SHOWN
    ]
    seen = [card for other in (sharing if who.is_pc else [who]) for card in other.cards]
    seen += [
        card for side in sides for card in (*(side.cards or ()), *(swap.card for swap in side.swaps)) if card
    ]
    size = deck.size - sum(bool(side.concealed and side.drew) for side in sides)
    if size:
        seen += deck.played + [card for other in sharing for card in other.discarded or ()]
    elif not (size := len(deck.played) + deck.face_down):
        raise refusals.NOT_ENOUGH_CARDS(needed=1, left=0)
    players, masters = fresh_decks(view.options)
    return Unseen(Counter((players if who.is_pc else masters).cards) - Counter(seen), size)


def _least_winning_total(check: CheckView, side: SideView) -> int | None:
    """What the side must reach, as far as the table can see."""
    rival = next((other for other in check.sides if other is not side), None)
    if rival is None:
        only_a_fumble_fails = check.target_value is None and check.kind in (CheckKind.ATTACK, CheckKind.SPELL)
        return side.base_value if only_a_fumble_fails else check.target_value
    is_ace = rival.stage is Stage.SHOWN and Card.ACE in (rival.cards or ())
    return OUT_OF_REACH if is_ace else rival.total


class MyCheckOdds(SessionQuery[PbcView, CheckChances]):
    """Draw, or play from the hand? The chance of a pending check, or of one that is only thought of."""

    """自分の判定の成功率: 進行中の判定や、これから行う判定の成功率を、基本操作ごとに求めます。"""

    rules = ("PBC-2.1", "PBC-3.2", "PBC-3.6")

    character: CharacterId
    step: StepId | None = None
    """A pending check, which gives the base value and any target value that the seat knows."""
    """ステップ: 進行中の判定。その基準値と、この席に見えている目標値を使います。"""
    target_value: Points | None = None
    """The total to reach; for a secret target value or a sealed opponent, a guess."""
    """目標値: 成功に必要な達成値。秘密の目標値や、伏せている相手には予想を入れます。"""
    skill: Skill | None = None
    """Without a step, the skill."""
    """技能: ステップを指定しないときに使う技能。"""
    ability: Annotated[Ability | None, Meta(title="Ability bonus")] = None
    """Without a step, the ability whose bonus is added."""
    """能力値ボーナス: ステップを指定しないときに、ボーナスを足す能力値。"""
    by_level: Annotated[bool, Meta(title="Use adventurer level")] = False
    """Without a step, use adventurer level in place of a skill."""
    """冒険者レベルを使う: ステップを指定しないときに、技能の代わりに使います。"""
    base_value: Annotated[Modifier | None, ADVANCED] = None
    """Without a step, a base value to use as it stands."""
    """基準値: ステップを指定しないときに、基準値を直接指定します。"""
    modifier: Modifier = 0
    """Added to the base value."""
    """修正: 基準値に足します。"""
    other_skill: Annotated[Name | None, ADVANCED] = None
    """Without a step, a skill beyond the nine listed, in place of `skill`."""
    """その他の技能: ステップを指定しないときに、技能の欄の代わりに使う、一覧にない技能。"""
    cards: Cards = []
    """Cards that the player has in mind, whose own outcome is then given as `selected`."""
    """カード: 切ろうとしている手札。指定すると、そのカードでの結果も返します。"""

    @classmethod
    def examples(cls, view: PbcView) -> Iterator[Self]:
        for wait in view.waits("play"):
            if wait.character and view.check_at(wait.step):
                yield cls(wait.character, wait.step, target_value=12)
        yield from (
            cls(who.id, target_value=12, by_level=True) for who in view.in_play() if who.hand is not None
        )

    def answer(self, view: PbcView) -> CheckChances:
        who, side, target_value = holder(view, self.character), None, self.target_value
        require_known(view, self.other_skill)
        footing = figures.footing(
            who, self.skill, self.ability, self.by_level, self.base_value, self.other_skill
        )
        if self.step:
            check, side = view.check_at(self.step), view.side(self.step, who.id)
            if not (check and side and side.stage is Stage.CHOOSING):
                raise common_refusals.NOT_AWAITED(id=self.step)
            footing = figures.Footing(side.base_value, side.skilled)
            target_value = _least_winning_total(check, side) if target_value is None else target_value
        selected = self._selected(view, who, side, footing.plus(self.modifier), target_value)
        if target_value is None:
            if selected:
                return CheckChances(
                    None, None, None, Odds.of(unseen_by(view, who).chances()[0]), None, selected
                )
            raise invalid(
                "targetValue", Text("give the total to reach, or a guess at it", "目標値かその予想が必要です")
            )
        needed = target_value - footing.base_value - self.modifier
        chances = CheckChances.of(unseen_by(view, who), who.cards, who.suits, needed, footing.skilled)
        chances.selected = selected
        if side and side.drew:
            # The draw is made, so all that is left of operation 1 is to play from the hand.
            chances.play = None if side.cards else chances.play
            chances.draw_and_play, chances.from_hand = Odds.of(Fraction(chances.play is not None)), None
        return chances

    def _selected(
        self,
        view: PbcView,
        who: PersonView,
        side: SideView | None,
        footing: figures.Footing,
        target_value: int | None,
    ) -> PlayOutcome | None:
        """They are refused as the play itself would be."""
        if not self.cards:
            return None
        if not (side and side.cards):
            require_check_play(view, who, self.cards, skilled=footing.skilled, step=self.step)
        elif self.cards != side.cards:
            raise refusals.FUMBLE_DRAWN(name=who.name)
        return PlayOutcome.of(self.cards, who.suits, footing.base_value, target_value)


class MyRatingOdds(SessionQuery[PbcView, RatingChances]):
    """Every total that a rating read can come to, whether it is pending or only thought of."""

    """自分のレーティングの確率: 進行中の、またはこれから引くレーティングの合計と確率を求めます。"""

    rules = ("PBC-4.1", "PBC-4.2", "PBC-4.3")
    cost = 60

    character: CharacterId
    step: StepId | None = None
    """A pending read, which gives the key, the bonus, the critical value and the criticals so far."""
    """ステップ: 進行中のレーティング。そのキーナンバー、追加値、クリティカル値、ここまでの結果を使います。"""
    card: Card | None = None
    """A card of the hand to play next. Without one, the top card is played."""
    """カード: 次に手札から切るカード。省略すると山の一番上を切ります。"""
    key: Key | None = None
    bonus: Modifier = 0
    """Without a step, what is added after the last read."""
    """追加値: ステップを指定しないときに、最後に足す値。"""
    critical_value: CriticalValue = 10

    @classmethod
    def examples(cls, view: PbcView) -> Iterator[Self]:
        return (
            cls(who.id, key=10, critical_value=NO_CRITICAL) for who in view.in_play() if who.hand is not None
        )

    def answer(self, view: PbcView) -> RatingChances:
        who = holder(view, self.character)
        require_held(who, [self.card] if self.card else [])
        reading = view.reading_at(self.step)
        if self.step and not (reading and reading.character == who.id):
            raise common_refusals.NOT_AWAITED(id=self.step)
        terms = reading or self
        if terms.key is None:
            raise invalid("key", Text("give a key or a step", "キーナンバーかステップが必要です"))
        return RatingChances.of(
            unseen_by(view, who),
            who.suits,
            key=terms.key,
            bonus=terms.bonus,
            critical_value=terms.critical_value,
            complete_edition=view.options.complete_edition,
            card=self.card,
            so_far=reading.results if reading else (),
        )
