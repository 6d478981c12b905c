"""What must hold of any table. Imports are checked against it, and so is every move of random play."""

from collections.abc import Collection, Iterable, Iterator

from hantei.kernel import MAX_CHARACTERS, tidied

from ..rules.bans import TieStep
from ..rules.check import CheckStep
from ..rules.names import MAX_NAME, MAX_PHRASE, among, key, named
from ..rules.outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, SIDES, Outcome, judge
from ..rules.pool import OfferKind
from ..rules.requests import DeletionStep, ProposalStep
from ..state import (
    HERO_POINT_STAGES,
    MAX_ADJUSTMENT,
    MAX_ADVERSE,
    MAX_BANS,
    MAX_ELEMENTS,
    MAX_HERO_POINTS,
    MAX_OFFERS,
    MAX_TEMPORARY,
    MAX_UNIVERSAL,
    NEGOTIATING,
    Check,
    MagicCircle,
    Persona,
    Phase,
    Stage,
)

Claims = Iterator[tuple[object, str]]
"""Each is something that must be true, and the complaint if it is not."""

COUNTS = range(2**30)
DIFFICULTIES = range(MIN_DIFFICULTY, MAX_DIFFICULTY + 1)


def audit(game: MagicCircle) -> Iterator[str]:
    return (complaint for holds, complaint in _table(game) if not holds)


def _table(game: MagicCircle) -> Claims:
    cast = {character.id for character in game.characters}
    yield len(cast) <= MAX_CHARACTERS, "there are too many characters"
    yield game.play - 1 in COUNTS and game.turn - 1 in COUNTS, "the play or the turn is out of range"
    yield from _names("the universal list", game.universal, MAX_UNIVERSAL)
    yield from _names("the list of bans", game.banned, MAX_BANS)
    yield from _names("the adverse list", [it.name for it in game.adverse], MAX_ADVERSE, MAX_PHRASE)
    for adverse in game.adverse:
        yield _at_table(f"“{adverse.name}”", adverse.characters, cast)
    for character in game.everyone:
        yield from _character(game, character)
    for requests in (game.steps_of(ProposalStep), game.steps_of(DeletionStep)):
        yield _are_distinct(it.character for it in requests), "a character has two requests of one kind"
        for request in requests:
            yield _at_table(request.id, [request.character], cast)
            yield from _names(request.id, request.elements, MAX_ELEMENTS)
    for proposal in game.steps_of(ProposalStep):
        yield len(proposal.used_before) <= MAX_ELEMENTS, f"{proposal.id} brings too many elements"
        for element in proposal.used_before:
            yield element.name in proposal.elements, f"{proposal.id} brings what it does not propose"
            yield (
                element.uses in COUNTS and element.earlier_uses in COUNTS,
                f"{proposal.id} has a count out of range",
            )
    yield from _between_plays(game, cast)
    yield from _queue(game, cast)
    yield len(game.steps_of(CheckStep)) == (game.check is not None), "the check and its step disagree"
    if check := game.check:
        involved = {check.actor, *check.help, *check.registered, *(it.character for it in check.offers)}
        yield _at_table("the check", involved, cast)
        if involved <= cast:
            yield from _check(game, check)


def _between_plays(game: MagicCircle, cast: set[str]) -> Claims:
    ties = game.steps_of(TieStep)
    yield len(game.final_uses) <= MAX_CHARACTERS, "there are final uses of too many characters"
    for holder, uses in game.final_uses.items():
        yield from _names(f"{holder}'s list of final uses", uses, MAX_ELEMENTS)
    yield game.picked_bans.keys() <= game.final_uses.keys(), "bans are picked for someone with no final uses"
    for holder, picked in game.picked_bans.items():
        yield from _names(f"{holder}'s list of picked bans", picked, MAX_ELEMENTS)
    yield _are_distinct(tie.character for tie in ties), "a character has two ties"
    for tie in ties:
        yield _at_table(tie.id, [tie.character], cast & game.final_uses.keys())
        yield len(tie.elements) > 1, f"{tie.id} is no tie"
        yield from _names(tie.id, tie.elements, MAX_ELEMENTS)
    if game.phase is Phase.PLAYING:
        yield not (game.steps_of(DeletionStep) or game.final_uses), "a play has begun before the last ended"
    else:
        yield not (game.check or game.adverse), "a check or a scene outlasts its play"


def _queue(game: MagicCircle, cast: set[str]) -> Claims:
    queue = game.queue
    yield game.check or not queue, "checks are queued behind no open one"
    yield _at_table("the queue", (each.actor for each in queue), cast)
    yield _are_distinct((each.actor, each.reaction) for each in queue), "a character is queued twice"
    yield (
        all(each.difficulty in DIFFICULTIES for each in queue if each.reaction),
        "a queued difficulty is out of range",
    )


def _character(game: MagicCircle, character: Persona) -> Claims:
    who, names = character.name, [element.name for element in character.elements]
    counts = [character.checks, *(n for it in character.elements for n in (it.uses, it.earlier_uses))]
    yield from _names(f"{who}'s list of elements", names, MAX_ELEMENTS)
    yield not any(among(name, game.universal) for name in names), f"{who} holds a universal element"
    yield all(count in COUNTS for count in counts), f"one of {who}'s counts is out of range"
    yield 0 <= character.hero_points <= MAX_HERO_POINTS, f"{who}'s hero points are out of range"


def _check(game: MagicCircle, check: Check) -> Claims:
    offers, stage, difficulty = check.offers, check.stage, check.difficulty
    temporary = [offer for offer in offers if offer.kind is OfferKind.TEMPORARY]
    unrolled = stage is Stage.DIFFICULTY or stage in NEGOTIATING
    yield (difficulty is None) == (stage is Stage.DIFFICULTY), "the difficulty is out of step"
    yield difficulty is None or difficulty in DIFFICULTIES, "the difficulty is out of range"
    yield abs(check.adjustment) <= MAX_ADJUSTMENT, "the adjustment is out of range"
    yield (check.roll is None) == unrolled, "the roll is out of step"
    yield len(offers) <= MAX_OFFERS, "there are too many offers"
    yield _are_distinct(offer.id for offer in offers), "two offers share an id"
    yield _are_distinct((it.character, key(it.name)) for it in offers), "an element is offered twice"
    yield _are_distinct(check.registered), "a character registered two elements during the check"
    yield len(temporary) <= MAX_TEMPORARY, "there are too many temporary elements"
    yield {it.character for it in offers} - {check.actor} == set(check.help), "helpers and offers disagree"
    for offer in offers:
        yield from _names(offer.id, [offer.name], 1, MAX_PHRASE if offer in temporary else MAX_NAME)
        yield offer.accepted or stage in (Stage.OFFER, Stage.RULING), f"{offer.name} was never ruled on"
        yield not (offer.accepted and offer.kind is OfferKind.NEW), f"{offer.name} was never registered"
        yield not among(offer.name, game.banned), f"{offer.name} is offered, and banned"
        if unrolled and offer.kind is OfferKind.HELD:
            yield named(game.character(offer.character).elements, offer.name), f"{offer.name} is not held"
    if (roll := check.roll) and difficulty:
        yield len(roll.dice) + roll.fixed == roll.pool.size, "the roll is not of its pool"
        yield roll.fixed in COUNTS and roll.total in COUNTS, "the roll's flat 2s or total are out of range"
        yield all(1 <= face <= SIDES for face in roll.dice), "a die shows a face that it lacks"
        yield roll.overruled or roll.outcome is judge(roll.total, difficulty), "the roll is misjudged"
        if stage in HERO_POINT_STAGES:
            actor = game.character(check.actor)
            asked_anyway = actor.secret_figures and stage is Stage.HERO_POINT
            yield actor.hero_points or asked_anyway, "the actor has no hero point to offer"
        else:
            yield roll.outcome is Outcome.INTERMEDIATE, "a clear result is waiting to be narrated"


def _names(what: str, names: Collection[str], most: int, length: int = MAX_NAME) -> Claims:
    yield len(names) <= most, f"{what} has more than {most} names"
    yield _are_distinct(map(key, names)), f"{what} has a name twice"
    yield all(0 < len(name) <= length for name in names), f"{what} has a name that is empty or too long"
    yield all(name == tidied(name) for name in names), f"{what} has a name with stray spaces or odd widths"


def _at_table(what: str, characters: Iterable[str], cast: set[str]) -> tuple[bool, str]:
    strangers = sorted(set(characters) - cast)
    return not strangers, f"{what} names {', '.join(strangers)}, who is not at the table"


def _are_distinct(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(set(listed)) == len(listed)
