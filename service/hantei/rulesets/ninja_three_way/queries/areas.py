"""Whom an area attack would catch and target (NS-4 to NS-6)."""

from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import CharacterId, Model, Name, Query, SessionQuery, Text, find, invalid

from .. import refusals
from ..rules.area_target import Caught, Verdict, judge_area
from ..rules.attacks import check_area, open_enemies, technique_named
from ..rules.grid import Square
from ..state import CharacterIds
from ..view import BattleView
from .base import check_distinct


class AreaTarget(Query[Verdict]):
    """Whom a described area attack targets."""

    rules = ("NS-4", "NS-5", "NS-6")

    caught: Annotated[list[Caught], Meta(max_length=100)]
    """Everyone inside the area."""

    def answer(self) -> Verdict:
        check_distinct("caught", [each.name for each in self.caught])
        on_centre = [place for place, each in enumerate(self.caught) if each.on_centre]
        if len(on_centre) > 1:
            problem = Text("a square holds one character", "中心のマスにいられるのは1人だけです")
            raise invalid(f"caught[{on_centre[1]}].onCentre", problem)
        return judge_area(self.caught)


class Victim(Model):
    """Someone that an area would catch."""

    id: CharacterId
    name: Name
    damage: int
    """What a hit would take."""
    added_effect: Name | None
    """What else they would suffer."""


class AreaPreview(Model):
    """What an area attack would do."""

    victims: list[Victim]
    """Everyone that it would catch."""
    verdict: Verdict
    """Whom it would target."""


class PreviewArea(SessionQuery[BattleView, AreaPreview]):
    """Whom an area attack would catch and target. A forbidden aim is refused, with the reason."""

    rules = ("NS-4", "NS-5", "NS-6")
    cost = 5

    character: CharacterId
    technique: Name
    target: CharacterId | None = None
    """The character aimed at."""
    square: Square | None = None
    """On a grid, the square aimed at, if it is not that character's."""
    caught: CharacterIds = []
    """Without a grid, who else is inside the area."""

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [
            cls(attacker.id, technique.name, target.id)
            for attacker in view.characters
            for technique in attacker.techniques
            if technique.area
            for target in open_enemies(view, attacker)[:1]
        ]

    def answer(self, view: BattleView) -> AreaPreview:
        attacker = find(view.characters, self.character)
        technique = technique_named(attacker.techniques, self.technique)
        if not technique.area:
            raise refusals.NOT_AN_AREA_TECHNIQUE(technique=technique.label)
        blast = check_area(view, attacker, technique, self.target, self.square, self.caught)
        victims = [
            Victim(each.id, each.name, technique.damage + blast.added_damage(each), blast.added_effect(each))
            for each in blast.victims
        ]
        return AreaPreview(victims, blast.verdict())
