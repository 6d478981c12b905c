"""Creating a PC step by step, with each choice that the rules give its player (PBC-1.1 to 1.5)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, Admission, Name, Offer, Table, Text, one_of, some_of

from .. import refusals
from ..rules.creation import NEIGHBOURS, Awaited, CreationStep, SubAbility
from ..rules.races import HUMAN, birth_at, is_human, race_named
from ..state.cards import Suit
from ..state.sheet import Abilities
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from . import base
from .base import Answer
from .characters import adventurer_name, bring_into_play, require_hands
from .descriptions import of_birth, of_race

BIRTH_ROWS = range(2, 13)
USUAL_BIRTH = 7


class CreateCharacter(Admission[Pbc, PbcView]):
    """Draw a new PC. The cards settle all that they can, and a step waits for each choice that is left."""

    """カードを引いて PC を作ります。選ぶところに来ると、そのたびに止まります。"""

    label = Text("Create a character", "キャラクターを作成する")
    rules = (
        "PBC-1.1",
        "PBC-1.2",
        "PBC-1.3",
        "PBC-1.4",
        "PBC-1.5",
        "PBC-O1",
        "PBC-N2",
        "PBC-B2",
        "PBC-B3",
        "PBC-R9",
    )

    name: Name
    race: Name | None = None
    """One of the table's races; by default human."""
    """種族: この卓に登録された種族。省略すると人間です。"""
    sevens: Annotated[
        list[SubAbility], Meta(max_length=8), Meta(title="Sub-abilities taken as 7"), ADVANCED
    ] = []
    """The sub-abilities for which a human takes 7 in place of a card."""
    """7にする副能力値: 人間が、カードを引かずに7にする副能力値。隣り合う2つは選べません。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(
            cls(adventurer_name(view)),
            view.seat_pick(),
            one_of(
                "race",
                [
                    (None, Text("Human", "人間")),
                    *((race.name, race.name, of_race(race)) for race in view.options.races),
                ],
            ),
            some_of("sevens", [(each, each.value) for each in SubAbility], most=4),
        )

    def check(self, view: PbcView) -> None:
        super().check(view)
        require_hands(view.options, view.pc_count + 1)
        base.require_room_for_step(view)
        race = race_named(view.options, self.race)
        if race is None:
            raise refusals.UNKNOWN_RACE(race=self.race)
        if self.sevens:
            base.require_option(view.options.human_sevens, "humanSevens")
            if not is_human(race.name):
                raise refusals.SEVENS_FOR_HUMANS()
        for one, other in NEIGHBOURS:
            if one in self.sevens and other in self.sevens:
                raise refusals.SEVENS_ADJACENT(one=one, other=other)

    def apply(self, game: Pbc, table: Table) -> None:
        race = race_named(game.options, self.race) or HUMAN
        who = Person(
            *self.identity(table, self.name),
            abilities=Abilities(*[0] * 6),
            life_points=0,
            mental_points=0,
            race=None if is_human(race.name) else race.name,
            draft=True,
        )
        game.characters.append(who)
        step = CreationStep(table.new_id("step"), who.id, game.options.creation_dice)
        step.begin(game, table, race, self.sevens)


class SuitChoice(Answer):
    suit: Suit
    """One of the suits that the cards leave open."""
    """スート: 引いたカードで候補になったスートのひとつ。"""

    @staticmethod
    def on_offer(view: PbcView, step: str) -> list[Suit]:
        return next(creation.suits for creation in view.creations if creation.step == step)

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        return Offer(cls(step, who.id, cls.on_offer(view, step)[0]), one_of("suit", Suit.options()))

    def verify(self, view: PbcView, who: PersonView) -> None:
        if self.suit not in (suits := self.on_offer(view, self.step)):
            reason = refusals.DEAD_SUIT_NOT_ON_OFFER if who.good_suit else refusals.GOOD_SUIT_NOT_ON_OFFER
            raise reason(suits=Text.listing(suit.label for suit in suits))


class ChooseGoodSuit(SuitChoice):
    """Break a tie for the good suit."""

    """同じ枚数で並んだスートから、グッドスートを選びます。"""

    label = Text("Choose the good suit", "グッドスートを選ぶ")
    rules = ("PBC-1.2",)
    answers = Awaited.GOOD_SUIT

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(CreationStep, self.step).settle_good_suit(game, table, self.suit)


class ChooseDeadSuit(SuitChoice):
    """Choose which of several suits is the dead one."""

    """複数の候補から、デッドスートを選びます。"""

    label = Text("Choose the dead suit", "デッドスートを選ぶ")
    rules = ("PBC-O2.1",)
    answers = Awaited.DEAD_SUIT

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(CreationStep, self.step).settle_dead_suit(game, table, self.suit)


class ChooseBirth(Answer):
    """After an ace, pick a row of the birth table."""

    """エースを引いたので、生まれ表から好きな行を選びます。"""

    label = Text("Choose a birth", "生まれを選ぶ")
    rules = ("PBC-1.3", "PBC-1.4", "PBC-B3")
    answers = Awaited.BIRTH

    row: Annotated[int, Meta(ge=2, le=12), Meta(title="Birth")]
    """The row of the birth table, which gives skills, experience and money."""
    """生まれ: 生まれ表の行。初期技能、初期経験点、所持金が決まります。"""

    @classmethod
    def offer(cls, view: PbcView, step: str, who: PersonView) -> Offer[Self]:
        births = {row: birth_at(view.options, who.race, row) for row in BIRTH_ROWS}
        labelled = [
            (row, Text.named(birth.name, birth.name_ja), of_birth(row, birth))
            for row, birth in births.items()
        ]
        return Offer(cls(step, who.id, USUAL_BIRTH), one_of("row", labelled))

    def apply(self, game: Pbc, table: Table) -> None:
        game.step(CreationStep, self.step).settle_birth(game, table, self.row)


class FinishCharacter(Answer):
    """Bring a created PC into play. Send `raise-skill` and `equip` first: its level sets its stock."""

    """作成した PC を卓に加えます。レベルでストックが決まるので、技能の成長と装備は先に済ませます。"""

    label = Text("Finish the character", "キャラクターを完成させる")
    rules = ("PBC-1.5", "PBC-1.6", "PBC-1.7")
    answers = Awaited.FINISH

    def verify(self, view: PbcView, who: PersonView) -> None:
        if view.running:
            base.require_cards_to_deal(view, view.options.hand_size)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        game.steps.remove(game.step(CreationStep, self.step))
        who.draft = False
        bring_into_play(game, table, who, "PBC-1.6")
