"""What a table of Aの魔法陣 holds, and the limits on it."""

from enum import auto
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import MAX_CHARACTERS, Character, Game, Model, Term, labelled

from .options import Options
from .rules.names import named
from .rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, Outcome

MAX_ELEMENTS: Final = 20
MAX_TEMPORARY: Final = 2

# The document leaves these open. They are the service's limits.
MAX_HERO_POINTS: Final = 99
MAX_ADVERSE: Final = 100
MAX_UNIVERSAL: Final = 500
MAX_BANS: Final = MAX_CHARACTERS * MAX_ELEMENTS
MAX_OFFERS: Final = MAX_CHARACTERS * (MAX_ELEMENTS + 1) + MAX_TEMPORARY
MAX_ADJUSTMENT: Final = 100
MAX_POOL: Final = 1000
"""More dice than any table can gather within these limits."""

Difficulty = Annotated[
    int, Meta(ge=MIN_DIFFICULTY, le=MAX_DIFFICULTY, description="How hard the action is (難易度).")
]


class CharacterRole(Term):
    """A character's role (役割): an EXPERT (専門家) has a die more, and a MASCOT (マスコット) one fewer."""

    ORDINARY = labelled("no special role", "役割なし")
    EXPERT = labelled("expert", "専門家")
    MASCOT = labelled("mascot", "マスコット")


class Phase(Term):
    """Whether a play is under way, or has ended and the next has not begun."""

    PLAYING = auto()
    BETWEEN_PLAYS = auto()


class Stage(Term):
    """What an open check is waiting for, in the order of MC-1."""

    DIFFICULTY = auto()
    OFFER = auto()
    RULING = auto()
    ROLL = auto()
    HERO_POINT = auto()
    HERO_POINT_RULING = auto()
    NARRATION = auto()


NEGOTIATING: Final = (Stage.OFFER, Stage.RULING, Stage.ROLL)
"""The stages in which elements may be offered: from the difficulty until the roll."""
HERO_POINT_STAGES: Final = (Stage.HERO_POINT, Stage.HERO_POINT_RULING)


class OfferKind(Term):
    """An offered element is HELD already, NEW (registered if it is accepted), or TEMPORARY."""

    HELD = auto()
    NEW = auto()
    TEMPORARY = auto()


class Element(Model):
    name: str
    uses: int = 0
    """In this play."""
    earlier_uses: int = 0

    @property
    def lifetime_uses(self) -> int:
        return self.earlier_uses + self.uses


class Persona(Character):
    role: CharacterRole = CharacterRole.ORDINARY
    elements: list[Element] = []
    hero_points: int = 0
    acted: bool = False
    checks: int = 0
    """The rolled checks that the character has made or helped in."""

    def element(self, name: str) -> Element:
        element = named(self.elements, name)
        assert element is not None
        return element


class Adverse(Model):
    name: str
    characters: list[str]
    """Whom it hinders; everyone, if empty."""


class OfferedElement(Model):
    id: str
    character: str
    name: str
    kind: OfferKind
    accepted: bool = False


class Pool(Model):
    """The dice of a check, and where they come from."""

    elements: int
    """Dice from the actor's accepted elements."""
    temporary: int
    """Dice from accepted temporary elements."""
    help: int
    """Dice from helpers' accepted elements."""
    cooperative: bool
    """Whether any help is accepted, which sets the actor's role aside."""
    expert: bool
    """Whether 専門家修正 adds a die."""
    adverse: list[str]
    """The adverse elements that each take a die from the actor, a mascot's おちゃめ included."""
    adjustment: int
    """Dice that the SD has added or taken away by hand."""
    size: int
    """The dice to roll or to swap for flat 2s. It is never below 0."""


class Throw(Model):
    """A pool as it was rolled."""

    pool: Pool
    """The pool at the moment of the roll."""
    dice: list[int]
    """The faces rolled."""
    fixed: int
    """How many dice were swapped for a flat 2."""
    total: int
    """The faces and the flat 2s together."""
    outcome: Outcome
    """The outcome as it stands, after any hero point."""
    overruled: bool = False
    """Whether the SD set that outcome for a hero point."""


class Check(Model):
    """The open check. It keeps accepted and undecided offers; declined ones live on only in the log."""

    actor: str
    declaration: str
    stage: Stage = Stage.DIFFICULTY
    difficulty: int | None = None
    offers: list[OfferedElement] = []
    help: dict[str, str] = {}
    """By helper, how they say that they help."""
    registered: list[str] = []
    """The characters who have registered their one new element."""
    adjustment: int = 0
    roll: Throw | None = None
    plea: str | None = None

    def keep_offers(self, offers: list[OfferedElement]) -> None:
        """Drop the other offers, and with them any helper who has nothing left in the check."""
        self.offers = offers
        offering = {offer.character for offer in offers}
        self.help = {helper: how for helper, how in self.help.items() if helper in offering}

    def rolled(self) -> tuple[int, Throw]:
        """The difficulty and the roll of a check that has got that far."""
        assert self.difficulty is not None
        assert self.roll is not None
        return self.difficulty, self.roll


class Result(Model):
    """A finished check."""

    character: str
    """The actor's id."""
    name: str
    """The actor's name."""
    declaration: str
    """What the actor set out to do."""
    difficulty: Difficulty
    roll: Throw
    """The roll, with the final outcome."""
    narration: str | None
    """What the SD said that an intermediate result means."""


class MagicCircle(Game):
    options: Options
    characters: list[Persona] = []
    phase: Phase = Phase.PLAYING
    play: int = 1
    turn: int = 1
    check: Check | None = None
    last_result: Result | None = None
    adverse: list[Adverse] = []
    universal: list[str] = []
    banned: list[str] = []
    final_uses: dict[str, dict[str, int]] = {}
    """Between plays: by character and element, the uses that fixed the bans. Deletions leave it alone."""

    def cast(self) -> list[Persona]:
        return self.characters

    def character(self, character_id: str) -> Persona:
        return next(character for character in self.characters if character.id == character_id)

    @property
    def open_check(self) -> Check:
        assert self.check is not None
        return self.check
