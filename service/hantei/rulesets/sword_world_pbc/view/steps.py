"""What a seat sees of each kind of pending step."""

from hantei.kernel import CharacterId, Model, StepId

from ..rules.checks import CheckKind
from ..rules.rating import ReadingKind
from ..state.cards import Card, Suit
from ..state.table import Stage


class SwapView(Model):
    """A card held out to a helper."""

    helper: CharacterId
    card: Card | None
    """The card, for those who see the hand that it came from."""


class SideView(Model):
    """One character's part in a check."""

    character: CharacterId
    base_value: int
    """What its cards are added to."""
    skilled: bool
    """Whether it may use its hand. If not, it plays the top card."""
    fixed: bool
    """Whether it is a monster's fixed value."""
    stage: Stage
    """How far it has got."""
    concealed: bool
    """Whether its play is hidden until its opponent has played too."""
    drew: bool | None
    """Whether it has drawn; null if that is hidden."""
    cards: list[Card] | None
    """What it has played, or the fumble that it must; null if that is hidden."""
    total: int | None
    """What it comes to, once shown."""
    dead_stock: bool | None
    """Whether the master declared dead stock; null if that is hidden."""
    cooperated: bool
    """Whether it has asked for help."""
    swaps: list[SwapView]
    """The helpers who have yet to answer."""


class CheckView(Model):
    """A check under way."""

    step: StepId
    kind: CheckKind
    """What it decides."""
    purpose: str | None
    """What it is for, in the words of whoever began it."""
    sides: list[SideView]
    """The actor, and then any opponent."""
    target_value: int | None
    """The total to reach; null if there is none, or it is secret from this seat."""
    secret: bool
    """Whether the target value is secret."""
    price: int | None
    """What buying success would cost, while that is on offer and this seat may know."""


class ReadingView(Model):
    """A rating read under way."""

    step: StepId
    kind: ReadingKind
    """What it decides."""
    character: CharacterId
    target: CharacterId | None
    """Whom its total will harm or heal."""
    damage: int | None
    """For an armour read, the damage that it is taken off."""
    key: int
    """The row of the table."""
    bonus: int
    """What is added to the result."""
    critical_value: int
    """The least good card that makes a critical; 13 for none."""
    results: list[int]
    """What its criticals have given so far."""


class HitView(Model):
    """A hit that someone may yet cover."""

    step: StepId
    character: CharacterId
    """The attacker."""
    target: CharacterId


class ConvenienceView(Model):
    """A convenience that a player has asked for."""

    step: StepId
    character: CharacterId
    narration: str
    """What the player wants to be so."""
    price: int | None
    """Its value, once the master has named it."""


class CreationView(Model):
    """A character's creation so far."""

    step: StepId
    character: CharacterId
    sub_abilities: list[int]
    """A to H."""
    cards: list[Card]
    """The cards that count towards its suits."""
    suits: list[Suit]
    """The suits to choose from, while a suit is awaited."""
