"""A character as a Cocofolia sheet, and what can be read back from one."""

from collections.abc import Iterator
from typing import Any, Final

from msgspec import to_builtins
from msgspec.structs import asdict

from hantei.kernel import PastedSheet, Sheet, SheetParam, SheetStatus, folded

from .chat_dice import DIFFICULTIES
from .options import Options
from .rules.abilities import Abilities, Overrides, figures_of
from .rules.dice import Difficulty
from .rules.techniques import MAX_TECHNIQUES, Style, Technique, pool_of
from .view import FighterView

EVASION: Final = "回避"
_ROLL: Final = (
    r"(?:(?P<dice>[1-9][0-9]?|100)B6>=(?P<face>[2-6])|(?P<level>K|E|N|H|UH?)(?P<pool>[1-9][0-9]?)) "
    r"(?P<name>.{1,60}?)(?<!判定)(?: \(UH(?P<sixes>[23])\))?"
)
"""`5B6>=4 素手` or `N5 素手`. What ends in 判定 is a check, and no technique."""
_TEAM: Final = r"(?:チーム|所属|team) ?: ?(.{1,60})"
_STYLE_WORDS: Final = {
    Style.JITSU: ("ジツ", "jitsu"),
    Style.SHOOTING: ("スリケン", "射撃", "銃", "ガン", "shuriken"),
    Style.MELEE: ("素手", "近接", "カラテ", "カタナ", "bare hands"),
}


def sheet_of(character: FighterView, options: Options) -> Sheet:
    """A whole room sees it, so of an NPC with secret figures it has only the name and the team."""
    if character.secret_figures:
        return Sheet(character.name, memo=character.team or "")
    abilities, figures = character.abilities, character.figures
    params = {
        "カラテ": abilities.karate,
        "ニューロン": abilities.neuron,
        "ワザマエ": abilities.wazamae,
        "ジツ": abilities.jitsu,
        "脚力": figures.move,
    }
    rolls = [(each.pool, each.difficulty, " ".join(each.label.ja.split())) for each in character.techniques]
    rolls.append((figures.max_evasion_dice, Difficulty.NORMAL, EVASION))
    status = [
        SheetStatus("体力", character.health, figures.max_health),
        SheetStatus("精神力", character.mind, figures.max_mind),
        SheetStatus("回避ダイス", character.evasion_dice, figures.max_evasion_dice),
        SheetStatus("緊急回避ダイス", character.emergency_dice, 0),
    ]
    if options.response_dice and character.profile:
        status.append(
            SheetStatus("即応ダイス", character.response_dice, character.profile.response_dice or 0)
        )
    return Sheet(
        character.name,
        memo=character.team or "",
        initiative=figures.initiative,
        status=status,
        params=[SheetParam(label, str(value)) for label, value in params.items()],
        commands="\n".join(
            f"{dice}B6>={level.face} {label}" + (f" (UH{level.needs})" if level.needs > 1 else "")
            for dice, level, label in rolls
            if dice
        ),
    )


def entry_from(sheet: PastedSheet) -> dict[str, Any]:
    """A figure becomes an override only where it differs from what the abilities give."""
    abilities = Abilities(
        karate=sheet.number("カラテ", "Karate", default=3) or 0,
        neuron=sheet.number("ニューロン", "Neuron", default=3) or 0,
        wazamae=sheet.number("ワザマエ", "Wazamae", default=3) or 0,
        jitsu=sheet.number("ジツ", "ジツ値", "Jitsu", default=0) or 0,
    )
    stated = Overrides(
        max_health=_full(sheet, "体力", "Health", "HP") or None,
        max_mind=_full(sheet, "精神力", "Mind", "MP"),
        initiative=sheet.initiative or None,
        move=sheet.number("脚力", "Move"),
        max_evasion_dice=_full(sheet, "回避ダイス", EVASION, "Evasion"),
    )
    derived = asdict(figures_of(abilities, Overrides()))
    overrides = {name: figure for name, figure in asdict(stated).items() if figure != derived[name]}
    evades_as_ours = bool(sheet.palette(rf"[0-9]+B6>=4 {EVASION}"))
    return {
        "name": sheet.name,
        "team": _team(sheet, is_ours=evades_as_ours),
        "abilities": to_builtins(abilities),
        "overrides": to_builtins(Overrides(**overrides)),
        "emergencyDice": _full(sheet, "緊急回避ダイス", "緊急回避", "Emergency dice") or 0,
        "responseDice": _full(sheet, "即応ダイス", "即応", "Response dice"),
        "techniques": to_builtins(list(_techniques(sheet, abilities))) or None,
    }


def _full(sheet: PastedSheet, *labels: str) -> int | None:
    """A gauge's maximum, or its value if it has none."""
    gauge = sheet.gauge(*labels)
    return max(gauge) if gauge else sheet.number(*labels)


def _team(sheet: PastedSheet, *, is_ours: bool) -> str | None:
    """Our own memo is the team's name and nothing else."""
    named = sheet.memo(_TEAM)
    if not named and is_ours and sum(each.startswith("memo: ") for each in sheet.passed_over()) == 1:
        named = sheet.memo("(.{1,60})")
    return named[0][1] if named else None


def _techniques(sheet: PastedSheet, abilities: Abilities) -> Iterator[Technique]:
    """A palette has no damage, range or cost, so each technique has the defaults, and the sender is told."""
    taken: set[str] = set()
    for line in sheet.palette(_ROLL):
        name, dice = line["name"], int(line["dice"] or line["pool"])
        if name == EVASION or folded(name) in taken or len(taken) == MAX_TECHNIQUES:
            sheet.put_back(line)
            continue
        taken.add(folded(name))
        wanted = int(line["face"] or DIFFICULTIES[line["level"].upper()]), int(line["sixes"] or 1)
        difficulty = next(
            (each for each in Difficulty if (each.face, each.needs) == wanted), Difficulty.ULTRA_HARD
        )
        pools = {style: pool_of(Technique(name, style), abilities, []) for style in Style}
        by_name = (
            style for style, words in _STYLE_WORDS.items() if any(word in folded(name) for word in words)
        )
        style = next(by_name, None) or min(Style, key=lambda style: abs(pools[style] - dice))
        sheet.assumed += [f"techniques.{part}" for part in ("style", "damage", "range", "area", "cost")]
        yield Technique(name, style, bonus_dice=dice - pools[style], difficulty=difficulty)
