"""What a seat sees of a Sword World PBC table."""

from functools import cached_property

from hantei.kernel import CharacterId, Model, StepId, View, Wait, find

from .. import refusals
from ..options import Options
from ..state.cards import Card
from ..state.table import Condition
from .characters import HeldCard, PersonView
from .steps import CheckView, ConvenienceView, CreationView, HitView, ReadingView, SideView


class DeckView(Model):
    """A deck and its discard pile."""

    size: int
    """The cards in the deck. A sealed draw does not change this until it is shown."""
    played: list[Card]
    """The face-up cards on the pile, oldest first."""
    face_down: int
    """How many cards on the pile are face down."""
    reserved: int
    """How many cards the deck keeps for sealed plays that might draw."""

    @property
    def drawable(self) -> int:
        return self.size + len(self.played) + self.face_down - self.reserved


class CombatView(Model):
    """A combat under way."""

    round: int
    """The round, from 1."""
    order: list[CharacterId]
    """Those in it, by falling agility."""
    turn: CharacterId | None
    """Whose turn it is; null if nobody can act."""
    actions_left: int
    """How many actions the turn has left: more than one only with extra attacks."""
    quarry: CharacterId | None
    """The target against which this turn's extra attacks were bought."""
    covered_level: int | None
    """Once extra attacks are bought, the highest level of a target that this turn's attacks may go to."""
    held_by: StepId | None
    """A step that must end before the next action."""


class PbcView(View, dict=True):
    """A Sword World PBC table."""

    options: Options
    """The table's settings."""
    scenario: int
    """How many scenarios have been started."""
    running: bool
    """Whether a scenario is running. Cards are played only then."""
    characters: list[PersonView]
    """PCs, NPCs and monsters, in the order of joining."""
    players_deck: DeckView
    """The deck that the players share."""
    master_deck: DeckView
    """The master's deck."""
    master_hand: list[HeldCard] | None
    """The judgement cards, for the master."""
    combat: CombatView | None
    """The combat, if there is one."""
    checks: list[CheckView] = []
    """The checks under way."""
    readings: list[ReadingView] = []
    """The rating reads under way."""
    hits: list[HitView] = []
    """The hits that someone may yet cover."""
    conveniences: list[ConvenienceView] = []
    """The conveniences asked for and not yet paid."""
    creations: list[CreationView] = []
    """The characters being created."""

    def cast(self) -> list[PersonView]:
        return self.characters

    @cached_property
    def _in_play(self) -> dict[str | None, PersonView]:
        return {who.id: who for who in self.characters if not who.draft}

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
    def standing_first(self) -> tuple[list[PersonView], list[PersonView]]:
        """The PCs, and the master's side, each with those who can act first."""
        everyone = sorted(self.in_play(), key=lambda who: who.condition is not Condition.ACTIVE)
        return [who for who in everyone if who.is_pc], [who for who in everyone if not who.is_pc]

    @cached_property
    def _party(self) -> list[PersonView]:
        return [who for who in self._in_play.values() if who.is_pc]

    def in_play(self) -> list[PersonView]:
        return list(self._in_play.values())

    def party(self) -> list[PersonView]:
        return self._party.copy()

    def anyone(self, character_id: str | None) -> PersonView:
        """The character with this id, finished or not."""
        return self._in_play.get(character_id) or find(self.characters, character_id)

    def my(self, character_id: str) -> PersonView:
        """The same, refused unless this seat plays it."""
        who = self.anyone(character_id)
        return who if who.seat == self.table.me.id else self.own([who], character_id)

    def character(self, character_id: str | None) -> PersonView:
        """The finished character with this id."""
        if who := self._in_play.get(character_id):
            return who
        raise refusals.STILL_A_DRAFT(name=self.anyone(character_id).name)

    def pc(self, character_id: str) -> PersonView:
        who = self.character(character_id)
        if not who.is_pc:
            raise refusals.NOT_A_PC(name=who.name)
        return who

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
