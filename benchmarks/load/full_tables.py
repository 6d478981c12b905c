"""For each game, the commands with which the GM's seat fills a table and then brings it into play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final

Sent = tuple[str, dict[str, Any]]
"""A command's name and input."""

FIGURES: Final = 32


@dataclass(frozen=True, kw_only=True)
class FullTable:
    ruleset: str
    options: dict[str, Any] = field(default_factory=dict)
    figures: int = FIGURES
    sheet: Callable[[int], dict[str, Any]]
    """The input of `add-character` for each figure, counted from 0."""
    moments: dict[str, list[Sent]]
    """When the table is measured, each with the commands that lead there from the one before."""

    def admissions(self) -> Iterator[Sent]:
        for number in range(self.figures):
            yield "add-character", {"name": f"Figure {number + 1}"} | self.sheet(number)


def _adventurer(number: int) -> dict[str, Any]:
    """The deck deals a hand to 17 PCs, so the rest are NPCs."""
    skills = ("FIGHTER", "THIEF", "RANGER", "SAGE", "BARD", "SORCERER", "PRIEST", "SHAMAN", "MERCHANT")
    return {
        "npc": number >= 17,
        "abilities": dict.fromkeys(("dexterity", "agility", "intelligence", "strength", "life", "mind"), 18),
        "goodSuit": ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")[number % 4],
        "skills": [{"skill": skill, "level": 3} for skill in skills],
        "experience": 5000,
        "weapons": [{"name": f"Weapon {key}", "key": key} for key in range(8)],
        "spells": [
            {"name": f"Spell {key}", "skill": "SORCERER", "baseCost": 3 + key, "effect": "DAMAGE", "key": key}
            for key in range(64)
        ],
    }


def _ninja(number: int) -> dict[str, Any]:
    return {
        "team": f"Team {number % 3 + 1}",
        "abilities": {"karate": 5, "neuron": 3 + number, "wazamae": 4, "jitsu": 2},
        "techniques": [
            {"name": f"Technique {reach}", "style": "SHOOTING", "range": reach} for reach in range(1, 13)
        ],
    }


_ONE_AGAINST_FOUR: Final = {"character": "character-1", "opponents": [f"character-{n}" for n in (2, 3, 4, 5)]}


FULL_TABLES: Final = [
    FullTable(
        ruleset="sword-world-pbc",
        options={"convenienceCards": True, "deadStock": True},
        sheet=_adventurer,
        moments={
            "at rest": [],
            "in a scenario": [("start-scenario", {})],
            "in combat": [("start-combat", {})],
        },
    ),
    FullTable(
        ruleset="magic-circle",
        options={"anyLanguage": True},
        sheet=lambda number: {"elements": [f"Element {number}-{place}" for place in range(5)]},
        moments={
            "at rest": [],
            "in a check": [("declare", {"character": "character-1", "declaration": "Open the door."})],
        },
    ),
    FullTable(
        ruleset="ninja-three-way",
        sheet=_ninja,
        moments={"before battle": [], "in battle": [("start-battle", {})]},
    ),
    FullTable(
        ruleset="lost-worlds",
        options={"cards": False},
        figures=16,
        sheet=lambda number: {"book": ("swordsman", "grappler", "skirmisher")[number % 3]},
        moments={"at rest": [], "in a fight": [("start-fight", _ONE_AGAINST_FOUR)]},
    ),
    FullTable(
        ruleset="twenty-d",
        sheet=lambda number: {"stars": {"melee": 4, "ranged": 4, "rapport": 2, "vice": 2, "senses": 1}},
        moments={"at rest": [], "in combat": [("start-combat", {})]},
    ),
]
