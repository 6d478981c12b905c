"""Changing a table's settings in play (PBC-N1, N4)."""

from collections.abc import Iterator
from enum import auto
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import EVERYONE, Offer, OptionsChange, Table, Term, Text, one_of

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

    STARTING_EXPERIENCE = auto()
    STARTING_SKILLS = auto()
    BIRTHS = auto()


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

    label = Text("Change the settings", "設定を変更する")
    rules = ("PBC-N1", "PBC-N4", "PBC-1.5", "PBC-B2", "PBC-B3", "PBC-B5")

    hand_size: HandSize | None = None
    """The hand limit. In a scenario, raising it deals the difference and lowering it asks for discards."""
    aces: UpToEight | None = None
    """The aces in the players' deck; between scenarios only."""
    fumbles: UpToEight | None = None
    """The fumbles in the players' deck; between scenarios only."""
    master_aces: UpToFour | None = None
    """The aces in the master's deck; between scenarios only."""
    master_fumbles: UpToFour | None = None
    """The fumbles in the master's deck; between scenarios only."""
    master_sees_hands: bool | None = None
    """Whether the master sees the players' hands; between scenarios only."""
    human_sevens: bool | None = None
    """Whether a human may take 7 for a sub-ability."""
    dead_suit: DeadSuitRule | None = None
    """The dead suit rule. Turning it off lifts every dead suit."""
    dead_stock: bool | None = None
    """Whether the master may declare dead stock."""
    convenience_cards: bool | None = None
    """Whether good cards are convenience cards."""
    extra_attacks_per_card: bool | None = None
    """Whether each card that buys an attack must reach the target's level."""
    creation_dice: bool | None = None
    """Whether creation rolls dice."""
    complete_edition: bool | None = None
    """Whether to read the rating table of the 完全版."""
    death_check_base: Points | None = None
    """A death check's target value at exactly 0 life."""
    starting_experience: Count | None = None
    """The experience that created characters start with."""
    starting_skills: Skills | None = None
    """The skills that created characters start with."""
    races: Races | None = None
    births: Births | None = None
    level_costs: CostTable | None = None
    clear: Annotated[list[Override], Meta(max_length=len(Override))] = []
    """The settings to put back to null, so that the birth table counts again."""

    def changed(self, options: Options) -> Options:
        return self.applied_to(replace(options, **dict.fromkeys(override.lower() for override in self.clear)))

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (Offer(offer.example, HAND_SIZE, *offer.picks) for offer in super().ready(view))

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
        table.emit(None, OptionsChanged(game.options), to=EVERYONE)
        if game.options.dead_suit is DeadSuitRule.OFF:
            for who in game.characters:
                who.dead_suit, who.dead_cards_played = None, 0
        if not game.running:
            game.players_deck, game.master_deck = fresh_decks(game.options)
        elif (more := game.options.hand_size - before.hand_size) > 0:
            for who in game.party():
                dealing.deal(game, table, who, more, "PBC-N4")
