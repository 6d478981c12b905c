"""What a roll spends, and how it is judged again after a correction (MC-7, MC-16, MC-17)."""

from hantei.kernel import EVERYONE, Table

from ..events.corrections import RollRejudged
from ..state import Check, MagicCircle, OfferKind, Stage
from .check import settle
from .outcome import judge


def spend(game: MagicCircle, check: Check) -> None:
    """MC-7, MC-15, MC-16: a use of each ordinary element, and the action of the actor and of each helper."""
    for offer in check.offers:
        if offer.kind is OfferKind.HELD:
            game.character(offer.character).element(offer.name).uses += 1
    for character in map(game.character, [check.actor, *check.help]):
        character.acted = True
        character.checks += 1


def rejudge(game: MagicCircle, table: Table) -> None:
    check = game.open_check
    difficulty, roll = check.rolled()
    if (outcome := judge(roll.total, difficulty)) is not roll.outcome:
        roll.outcome = outcome
        table.emit("MC-17", RollRejudged(outcome), to=EVERYONE)
        if check.stage is Stage.NARRATION:
            settle(game, table)
