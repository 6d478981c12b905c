"""What a seat sees. The game is played in the open; only the advice on universal elements is the SD's own."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Final

from hantei.kernel import CharacterId, CharacterView, Id, Model, StepId, TableView, View

from .options import Options
from .rules.check import CheckStep
from .rules.names import ElementName, HasName, Phrase, key
from .rules.outcome import success_at
from .rules.pool import pool_of
from .rules.requests import DeletionStep, ProposalStep, RequestStep
from .state import (
    MAX_ELEMENTS,
    MAX_TEMPORARY,
    CharacterRole,
    Difficulty,
    Element,
    MagicCircle,
    OfferKind,
    Persona,
    Phase,
    Pool,
    Result,
    Stage,
    Throw,
)

UNIVERSAL_SHARE: Final = Fraction(30, 100)


class Share(Model):
    """How often an element has fitted its holder's checks so far. It is only advice."""

    percent: int
    """Its lifetime uses as a share of the checks that its holder made or helped in, rounded down."""
    looks_universal: bool
    """Whether that is 30% or more."""


class ElementView(Model):
    """A success element (成功要素) that a character holds."""

    name: ElementName
    uses: int
    """Its uses in this play, or between plays in the one just ended."""
    lifetime_uses: int
    """Its uses in all plays."""
    banned: bool
    """Whether it is among the table's `banned`."""
    share: Share | None
    """For the SD, once its holder has taken part in a check."""


class PersonaView(CharacterView, dict=True):
    """A character."""

    role: CharacterRole
    """Their role."""
    elements: list[ElementView]
    """The success elements that they hold."""
    free_places: int
    """How many more they could hold."""
    hero_points: int
    """The hero points that they hold."""
    acted: bool
    """Whether they have used this turn's action."""
    checks: int
    """The rolled checks that they have made or helped in, over all plays."""

    @cached_property
    def held(self) -> dict[str, ElementView]:
        """Their elements, by key."""
        return {key(element.name): element for element in self.elements}


class AdverseView(Model):
    """An adverse element (逆成功要素) that stands in the scene."""

    name: Phrase
    characters: list[CharacterId]
    """Whom it hinders; everyone, if empty."""


class OfferView(Model):
    """An element offered for the open check."""

    id: Id
    """What the SD accepts it by."""
    character: CharacterId
    name: Phrase
    kind: OfferKind
    """What sort of element it is."""
    accepted: bool
    """False while it awaits the SD's ruling. A declined offer leaves the list."""


class HelpView(Model):
    """A character's offer to cooperate."""

    character: CharacterId
    how: str
    """How they say that they help."""


class CheckView(Model, dict=True):
    """The open check (行動判定)."""

    step: StepId
    stage: Stage
    """What it is waiting for."""
    character: CharacterId
    """The actor."""
    declaration: str
    """What the actor sets out to do."""
    difficulty: Difficulty | None
    success_at: int | None
    """The least total that succeeds."""
    offers: list[OfferView]
    """Accepted and undecided offers, oldest first."""
    help: list[HelpView]
    """The helpers behind those offers."""
    temporary_left: int
    """How many more temporary elements the actor may offer."""
    registered: list[CharacterId]
    """Who has registered their one new element during this check."""
    pool: Pool
    """The dice as they stand, counting only what is accepted."""
    roll: Throw | None
    """The roll, once it is made."""
    plea: str | None
    """What the actor hopes for from an offered hero point."""

    @cached_property
    def undecided(self) -> dict[str, OfferView]:
        return {offer.id: offer for offer in self.offers if not offer.accepted}

    @cached_property
    def temporary_keys(self) -> set[str]:
        return {key(offer.name) for offer in self.offers if offer.kind is OfferKind.TEMPORARY}

    @cached_property
    def offered(self) -> set[tuple[str, str]]:
        """Each offer's character and key."""
        return {(offer.character, key(offer.name)) for offer in self.offers}


class RequestView(Model):
    """A request to register or delete elements, awaiting the SD."""

    step: StepId
    character: CharacterId
    elements: list[ElementName]
    """The elements in question."""
    reason: str | None
    """The player's explanation."""


class MagicCircleView(View, dict=True):
    """A table of Aの魔法陣."""

    options: Options
    """The table's switches."""
    phase: Phase
    """Whether a play is under way."""
    play: int
    """The number of the play under way, or between plays of the one just ended."""
    turn: int
    """The turn's number within the play."""
    characters: list[PersonaView]
    """Everyone in the story."""
    check: CheckView | None
    """The open check."""
    last_result: Result | None
    """The latest check of this play that reached a result."""
    proposals: list[RequestView]
    """New elements that await approval."""
    deletions: list[RequestView]
    """Deletions that await approval."""
    adverse: list[AdverseView]
    """The scene's adverse elements."""
    banned: list[ElementName]
    """The names that nobody may use in this play, or between plays in the next."""
    universal: list[ElementName]
    """The names that the SD has ruled universal (万能)."""

    def cast(self) -> list[PersonaView]:
        return self.characters

    # An action list asks these of every element at the table.
    @cached_property
    def banned_keys(self) -> set[str]:
        return set(map(key, self.banned))

    @cached_property
    def universal_keys(self) -> set[str]:
        return set(map(key, self.universal))

    @cached_property
    def keys_in_use(self) -> set[str]:
        """Every name that something at the table has."""
        held = [element for character in self.characters for element in character.elements]
        things: list[HasName] = [*held, *self.adverse, *(self.check.offers if self.check else ())]
        return self.banned_keys | self.universal_keys | {key(thing.name) for thing in things}


def look(game: MagicCircle, table: TableView) -> MagicCircleView:
    banned = {key(name) for name in game.banned}
    return MagicCircleView(
        table=table,
        options=game.options,
        phase=game.phase,
        play=game.play,
        turn=game.turn,
        characters=[_character(each, banned, advise=table.me.is_gm) for each in game.characters],
        check=_check(game) if game.check else None,
        last_result=game.last_result,
        proposals=_requests(game.steps_of(ProposalStep)),
        deletions=_requests(game.steps_of(DeletionStep)),
        adverse=[AdverseView(each.name, each.characters) for each in game.adverse],
        banned=game.banned,
        universal=game.universal,
    )


def _character(character: Persona, banned: set[str], *, advise: bool) -> PersonaView:
    elements = [
        ElementView(
            name=element.name,
            uses=element.uses,
            lifetime_uses=element.lifetime_uses,
            banned=key(element.name) in banned,
            share=_share(element, character.checks) if advise and character.checks else None,
        )
        for element in character.elements
    ]
    return PersonaView(
        id=character.id,
        name=character.name,
        seat=character.seat,
        role=character.role,
        elements=elements,
        free_places=MAX_ELEMENTS - len(elements),
        hero_points=character.hero_points,
        acted=character.acted,
        checks=character.checks,
    )


def _share(element: Element, checks: int) -> Share:
    """MC-8. The SD's corrections can leave more uses than checks, which is still 100%."""
    share = Fraction(min(element.lifetime_uses, checks), checks)
    return Share(int(100 * share), share >= UNIVERSAL_SHARE)


def _check(game: MagicCircle) -> CheckView:
    check = game.open_check
    return CheckView(
        step=game.steps_of(CheckStep)[0].id,
        stage=check.stage,
        character=check.actor,
        declaration=check.declaration,
        difficulty=check.difficulty,
        success_at=success_at(check.difficulty) if check.difficulty else None,
        offers=[OfferView(it.id, it.character, it.name, it.kind, it.accepted) for it in check.offers],
        help=[HelpView(helper, how) for helper, how in check.help.items()],
        temporary_left=MAX_TEMPORARY - sum(offer.kind is OfferKind.TEMPORARY for offer in check.offers),
        registered=check.registered,
        pool=pool_of(game, check),
        roll=check.roll,
        plea=check.plea,
    )


def _requests(steps: Iterable[RequestStep]) -> list[RequestView]:
    return [RequestView(step.id, step.character, step.elements, step.reason) for step in steps]
