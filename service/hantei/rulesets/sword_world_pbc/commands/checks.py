"""Beginning a check (PBC-3), whether the master calls for it or a player declares it."""

from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    AS_NAME,
    EVERYONE,
    GM,
    GM_ONLY,
    CharacterId,
    Name,
    Offer,
    Pick,
    Table,
    Text,
    between,
    cached_check,
    folded,
    in_japanese,
    invalid,
    one_of,
)

from .. import refusals
from ..events.checks import CheckCalled, DeadStockDeclared, TargetValueSet
from ..events.secrecy import CheckBegun
from ..rules import figures
from ..rules.checks import CheckStep, side_for
from ..rules.figures import Footing, Rated
from ..rules.secrecy import tell
from ..state.cards import Cards
from ..state.sheet import MAX_POINTS, Abilities, Ability, Modifier, Points, Skill
from ..state.table import Pbc, Person, Side
from ..view import PbcView, PersonView, SkillView
from . import base
from .base import PersonCommand
from .dead_stock import require_dead_stock
from .descriptions import of_skill
from .plays import require_check_play

Purpose = Annotated[
    str,
    Meta(min_length=1, max_length=200, description="What the check is for."),
    in_japanese("目的: 何のための判定か。ログに残ります。"),
    AS_NAME,
]
TargetValue = Annotated[
    Points,
    Meta(description="The total to reach. Without one, only the total is told."),
    in_japanese("目標値: 成功に必要な達成値。省略すると達成値だけを出します。"),
]

USUAL_TARGET_VALUE: Final = 10
TERMS: Final = one_of("skill", Skill.options()), one_of("ability", Ability.options())
DEFENCE: Final = one_of("target_skill", Skill.options()), one_of("target_ability", Ability.options())
TARGET_VALUE: Final = between("target_value", 0, MAX_POINTS)
NOT_A_SIDE: Final = Text("name one of the two sides", "判定の当事者を指定してください")


def require_known(view: PbcView, other_skill: str | None) -> None:
    """PBC-R10: one that nobody has is more likely a slip of the keyboard than an unskilled check."""
    if other_skill is None:
        return
    lists = [
        *(who.other_skills for who in view.characters),
        *(race.other_skills for race in view.options.races),
    ]
    if all(folded(known.name) != folded(other_skill) for skills in lists for known in skills):
        raise refusals.UNKNOWN_SKILL(skill=other_skill)


def _other_skills(who: PersonView) -> list[Pick]:
    options = [(known.name, known.name, of_skill(known.level)) for known in who.other_skills]
    return [one_of("other_skill", options)] if options else []


class Check(PersonCommand):
    """What any check is made with."""

    skill: Skill | None = None
    """The skill. A character without it has no bonus, and plays the top card."""
    """技能: 持っていない技能ならひら目になり、ボーナスなしで山の一番上を切ります。"""
    ability: Annotated[Ability | None, Meta(title="Ability bonus")] = None
    """The ability whose bonus is added."""
    """能力値ボーナス: ボーナスを足す能力値。"""
    by_level: Annotated[bool, Meta(title="Use adventurer level")] = False
    """Use adventurer level in place of a skill, as resistance does."""
    """冒険者レベルを使う: 抵抗のように、技能の代わりに冒険者レベルを使います。"""
    base_value: Annotated[Modifier | None, ADVANCED] = None
    """A base value to use as it stands, for a skill that the sheet does not list."""
    """基準値: シートにない技能のために、基準値を直接指定します。"""
    modifier: Modifier = 0
    """Added to the base value."""
    """修正: 基準値に足します。"""
    purpose: Purpose | None = None
    other_skill: Annotated[Name | None, ADVANCED] = None
    """A skill beyond the nine listed, such as Craftsman, in place of `skill`."""
    """その他の技能: クラフトマンなど、一覧にない技能。指定すると、技能の欄の代わりに使います。"""

    def check(self, view: PbcView) -> None:
        super().check(view)
        require_known(view, self.other_skill)

    def footing(self, who: Rated) -> Footing:
        footing = figures.footing(
            who, self.skill, self.ability, self.by_level, self.base_value, self.other_skill
        )
        return footing.plus(self.modifier)

    def announce(self, table: Table, who: Person, footing: Footing, *, dead_stock: bool = False) -> Side:
        called = CheckCalled(who.id, who.name, footing.base_value, self.purpose)
        tell(table, "PBC-3.1", called, who, others=CheckBegun(who.id, who.name, self.purpose))
        if dead_stock:
            table.emit("PBC-O3", DeadStockDeclared(who.id, who.name), to=GM)
        return side_for(who, footing, dead_stock=dead_stock)

    def open(
        self,
        game: Pbc,
        table: Table,
        target_value: int | None,
        *,
        secret: bool = False,
        dead_stock: bool = False,
    ) -> CheckStep:
        who = game.character(self.character)
        side = self.announce(table, who, self.footing(who), dead_stock=dead_stock)
        if target_value is not None:
            table.emit(
                "PBC-3.2", TargetValueSet(who.id, who.name, target_value), to=GM if secret else EVERYONE
            )
        step = CheckStep(
            table.new_id("step"), actor=side, target_value=target_value, secret=secret, purpose=self.purpose
        )
        step.begin(game, table)
        return step


def _best_skill(who: PersonView) -> Skill | None:
    return max(who.skills, key=attrgetter("level")).skill if who.skills else None


@lru_cache(maxsize=256)
def _own_terms(skills: tuple[SkillView, ...], bonuses: Abilities, monster: bool) -> tuple[Pick, Pick]:
    """`TERMS` with a character's own levels and bonuses. A monster goes by its level instead."""
    if monster:
        return TERMS
    levels = {known.skill: known.level for known in skills}
    return (
        one_of("skill", [(skill, skill.label, of_skill(levels.get(skill, 0))) for skill in Skill]),
        one_of("ability", [(ability, ability.label, f"{bonuses[ability]:+}") for ability in Ability]),
    )


def _require_side(actor: str, opponent: str, character: str) -> None:
    if character not in (actor, opponent):
        raise invalid("deadStock", NOT_A_SIDE)


def _refuse_dead_stock(character: str) -> None:
    base.require_option(False, "deadStock")


class MakeCheck(Check):
    """Make a check at once: with `cards` from the hand, or else from the deck.

    From the deck, an unskilled check is over in this one request. A skilled one draws, and waits for
    `play-cards`.
    """

    """その場で判定します。カードを選べば手札から切り、選ばなければ山から引きます。"""

    label = Text("Make a check", "判定する")
    rules = ("PBC-2.1", "PBC-3.1", "PBC-3.2", "PBC-3.3", "PBC-3.4", "PBC-3.5", "PBC-3.6")

    target_value: TargetValue | None = None
    cards: Cards = []
    """The cards to play by operation 3. With none, the check goes to the deck."""
    """カード: 手札から切るカード(基本操作3)。選ばなければ山から引きます。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_free(view, who)
        example = cls(who.id, _best_skill(who), Ability.DEXTERITY, target_value=USUAL_TARGET_VALUE)
        return Offer(
            example,
            *_own_terms(tuple(who.skills), who.bonuses, bool(who.monster)),
            TARGET_VALUE,
            base.pick_cards(who, least=0),
            *_other_skills(who),
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        if who.monster and who.monster.fixed:
            if self.cards:
                raise refusals.FIXED_VALUES(name=who.name)
        elif self.cards:
            require_check_play(view, who, self.cards, skilled=self.footing(who).skilled)
        else:
            base.require_card_to_draw(view, who)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        who = view.character(self.character)
        if self.cards or who.monster:
            return None
        if field == "cards":
            skilled = self.footing(who).skilled
            return lambda card: require_check_play(view, who, [card], skilled=skilled)
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        who, step = game.character(self.character), self.open(game, table, self.target_value)
        if self.cards:
            step.play(game, table, who, self.cards)
        elif not step.actor.fixed:
            step.draw(game, table, who)


class CallCheck(Check):
    """Call for a check, which its player answers with one of the three operations."""

    """判定を求めます。プレイヤーは3つの基本操作のどれかで応じます。"""

    label = Text("Call for a check", "判定を求める")
    rules = ("PBC-3.1", "PBC-3.2", "PBC-3.6", "PBC-O3")
    roles = GM_ONLY

    target_value: TargetValue | None = None
    secret: Annotated[bool, Meta(title="Secret target value")] = False
    """Keep the target value from the players."""
    """目標値は秘密: 目標値をプレイヤーに隠します。"""
    dead_stock: Annotated[bool, ADVANCED] = False
    """Make whatever is played dead. The player learns of it with the result."""
    """デッドストック: 何を切ってもデッドカードになります。プレイヤーには結果とともに伝わります。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        example = cls(who.id, _best_skill(who), Ability.DEXTERITY, target_value=USUAL_TARGET_VALUE)
        return Offer(
            example,
            *TERMS,
            TARGET_VALUE,
            base.yes_or_no("secret"),
            base.yes_or_no("dead_stock"),
            *_other_skills(who),
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_room_in_scenario(view)
        if self.dead_stock:
            require_dead_stock(view, self.character)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        if field == "dead_stock":
            return lambda declared: require_dead_stock(view, self.character) if declared else None
        return base.ANY_OPTION

    def apply(self, game: Pbc, table: Table) -> None:
        self.open(game, table, self.target_value, secret=self.secret, dead_stock=self.dead_stock)


class CallOpposedCheck(Check, kw_only=True):
    """Set one character's attempt against another's defence. Both play face down, and a tie defends."""

    """2人に対抗判定を求めます。双方がカードを伏せて切り、同点なら受ける側の勝ちです。"""

    label = Text("Call for an opposed check", "対抗判定を求める")
    rules = ("PBC-B7", "PBC-O3", "PBC-O4.2")
    roles = GM_ONLY

    target: Annotated[CharacterId, Meta(title="Defender")]
    """The character who resists the attempt, and wins a tie."""
    """相手: 受ける側のキャラクター。"""
    target_skill: Annotated[Skill | None, Meta(title="Defender's skill")] = None
    """Without it, the defender has no bonus and plays the top card."""
    """相手の技能: 持っていない技能ならひら目になります。"""
    target_ability: Annotated[Ability | None, Meta(title="Defender's ability bonus")] = None
    """The ability whose bonus the defender adds."""
    """相手の能力値ボーナス: 相手がボーナスを足す能力値。"""
    target_by_level: Annotated[bool, Meta(title="Defender uses adventurer level")] = False
    """Whether the defender uses adventurer level in place of a skill."""
    """相手は冒険者レベルを使う: 相手が技能の代わりに冒険者レベルを使います。"""
    target_base_value: Annotated[Modifier | None, Meta(title="Defender's base value"), ADVANCED] = None
    """A base value for the defender, to use as it stands."""
    """相手の基準値: 相手の基準値を直接指定します。"""
    target_modifier: Annotated[Modifier, Meta(title="Defender's modifier")] = 0
    """Added to the defender's base value."""
    """相手の修正: 相手の基準値に足します。"""
    dead_stock: Annotated[CharacterId | None, ADVANCED] = None
    """The side, if any, whose play is to be dead."""
    """デッドストック: 切ったカードがデッドカードになる側。宣言しなければ省略します。"""
    target_other_skill: Annotated[Name | None, Meta(title="Defender's other skill"), ADVANCED] = None
    """A skill beyond the nine listed, in place of `targetSkill`."""
    """相手のその他の技能: 一覧にない技能。指定すると、相手の技能の欄の代わりに使います。"""

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        rivals = base.others(view.in_play(), who)
        skill, rival = _best_skill(who), base.first(rivals)
        example = cls(who.id, skill, Ability.DEXTERITY, target=rival.id, target_skill=_best_skill(rival))
        party = base.pick_character("dead_stock", view.party())
        return Offer(
            example, *TERMS, base.pick_character("target", rivals), *DEFENCE, party, *_other_skills(who)
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_room_in_scenario(view)
        base.other_than(who, view.character(self.target))
        require_known(view, self.target_other_skill)
        if self.dead_stock:
            require_dead_stock(view, self.dead_stock)
            _require_side(self.character, self.target, self.dead_stock)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        if field != "dead_stock":
            return None if self.dead_stock else base.ANY_OPTION
        if view.options.dead_stock:
            return cached_check(_require_side, self.character, self.target)
        return cached_check(_refuse_dead_stock)

    def apply(self, game: Pbc, table: Table) -> None:
        who, rival = game.character(self.character), game.character(self.target)
        defence = figures.footing(
            rival,
            self.target_skill,
            self.target_ability,
            self.target_by_level,
            self.target_base_value,
            self.target_other_skill,
        )
        CheckStep(
            table.new_id("step"),
            actor=self.announce(table, who, self.footing(who), dead_stock=self.dead_stock == who.id),
            opponent=self.announce(
                table, rival, defence.plus(self.target_modifier), dead_stock=self.dead_stock == rival.id
            ),
            purpose=self.purpose,
        ).begin(game, table)
