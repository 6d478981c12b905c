"""Questions about one table: whom a character can attack, what an area would catch, and its VTT sheet."""

from collections.abc import Iterable, Iterator
from typing import Self

from hantei.kernel import (
    CharacterId,
    CocofoliaQuery,
    Model,
    Name,
    Refused,
    SessionQuery,
    Sheet,
    SheetParam,
    SheetStatus,
    find,
)

from . import refusals
from .aiming import check_aim, check_area, open_enemies, technique_named
from .commands.base import CharacterIds, others_standing
from .dice import Difficulty
from .grid import Square
from .targeting import Verdict
from .techniques import Technique
from .view import BattleView, FighterView


class TechniqueTargets(Model):
    """Whom one technique can be aimed at."""

    name: Name
    targets: list[CharacterId]
    """The enemies that the restriction, adjacency, range and sight all allow."""


class Targets(Model):
    """A character's legal targets."""

    techniques: list[TechniqueTargets]
    """By technique."""


class LegalTargets(SessionQuery[BattleView, Targets]):
    """Whom a character could aim each technique at from where it stands, in its action or out of it."""

    rules = ("NS-2", "NS-3", "NS-B4")
    cost = 30

    character: CharacterId

    @classmethod
    def examples(cls, view: BattleView) -> Iterable[Self]:
        return [cls(character.id) for character in view.characters]

    def answer(self, view: BattleView) -> Targets:
        attacker = find(view.characters, self.character)
        return Targets(
            [
                TechniqueTargets(each.name, list(_targets(view, attacker, each)))
                for each in attacker.techniques
            ]
        )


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


class Cocofolia(CocofoliaQuery[BattleView]):
    """A character as a Cocofolia sheet, with a chat palette of its attacks and its evasion."""

    def sheet(self, view: BattleView) -> Sheet:
        character = find(view.characters, self.character)
        abilities, figures = character.abilities, character.figures
        params = {
            "カラテ": abilities.karate,
            "ニューロン": abilities.neuron,
            "ワザマエ": abilities.wazamae,
            "ジツ": abilities.jitsu,
            "脚力": figures.move,
        }
        rolls = [
            (each.pool, each.difficulty, " ".join(each.label.ja.split())) for each in character.techniques
        ]
        rolls.append((figures.max_evasion_dice, Difficulty.NORMAL, "回避"))
        return Sheet(
            character.name,
            memo=character.team or "",
            initiative=figures.initiative,
            status=[
                SheetStatus("体力", character.health, figures.max_health),
                SheetStatus("精神力", character.mind, figures.max_mind),
                SheetStatus("回避ダイス", character.evasion_dice, figures.max_evasion_dice),
                SheetStatus("緊急回避ダイス", character.emergency_dice, 0),
            ],
            params=[SheetParam(label, str(value)) for label, value in params.items()],
            commands="\n".join(f"{dice}B6>={level.face} {label}" for dice, level, label in rolls if dice),
        )


def _targets(view: BattleView, attacker: FighterView, technique: Technique) -> Iterator[str]:
    for enemy in others_standing(view, attacker):
        if attacker.down or enemy.team == attacker.team:
            continue
        try:
            if technique.area:
                check_area(view, attacker, technique, enemy.id, None, ())
            else:
                check_aim(view, attacker, technique, enemy.id)
        except Refused:
            continue
        yield enemy.id
