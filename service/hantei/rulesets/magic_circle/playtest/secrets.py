"""Changing all that a seat may not know, so that the conformance suite can look for leaks."""

from random import Random

from hantei.kernel import Seat

from ..rules.requests import RequestStep
from ..state import Element, MagicCircle, Stage


def scramble(game: MagicCircle, seat: Seat, rng: Random) -> None:
    check = game.check
    for character in game.characters:
        if character.is_known_to(seat):
            continue
        others = [Element(f"秘密{number}", rng.randint(0, 9)) for number in range(rng.randint(0, 2))]
        character.elements = others + character.known_elements
        has_offered_one = check and check.actor == character.id and check.stage is Stage.HERO_POINT_RULING
        character.hero_points = rng.randint(1 if has_offered_one else 0, 3)
        for request in game.steps_of(RequestStep):
            if request.character == character.id:
                request.elements, request.reason = ["秘密"], "秘密"
