"""The rulesets that the service referees."""

from dataclasses import replace
from importlib import import_module

from hantei.dice import refusals as dice_refusals
from hantei.dice import table as dice_table
from hantei.dice.playtest import with_chat_rolls
from hantei.kernel.ruleset import AnyRuleset

FOLDERS: list[str] = [
    "sword_world_pbc",
    "magic_circle",
    "ninja_three_way",
    "lost_worlds",
    "twenty_d",
]


def with_chat_dice(ruleset: AnyRuleset) -> AnyRuleset:
    """The ruleset with the commands `roll` and `reveal-roll`, which every table has."""
    chapters = (*ruleset.chapters, dice_table, dice_refusals)
    return replace(ruleset, chapters=chapters, playtest=with_chat_rolls(ruleset.playtest))


def _load(folder: str) -> AnyRuleset:
    ruleset: AnyRuleset = import_module(f"hantei.rulesets.{folder}").RULESET
    return with_chat_dice(ruleset)


RULESETS: dict[str, AnyRuleset] = {ruleset.id: ruleset for ruleset in map(_load, FOLDERS)}


def resolve(ruleset: str | AnyRuleset) -> AnyRuleset:
    if isinstance(ruleset, str):
        return RULESETS[ruleset]
    return with_chat_dice(ruleset)
