"""Reading a Cocofolia sheet: the labels that ours has, and those that people commonly type."""

from typing import Any

from hantei.kernel import PastedSheet

from ..rules.arithmetic.cooldown import is_cool
from ..state.abilities import Ability, Stars

OTHER_LABELS = {
    Ability.MELEE: ("白兵",),
    Ability.RAPPORT: ("交渉",),
    Ability.RANGED: ("飛具", "飛道具"),
    Ability.MACHINES_AND_BEASTS: ("機・獣", "機械獣"),
}
DERIVED = ("重傷点", "反社Lv", "悪名Lv")
FIGURES_SHOWN = "データ公開"
"""The line of an enemy's memo without which its figures arrive secret."""


def read_sheet(sheet: PastedSheet) -> dict[str, Any]:
    """A sheet is an enemy's if it has vigor, or a roll for its stance."""
    rolls_stance = sheet.palette("S?1D6 スタンス")
    vigor_left, vigor = _left_and_full(sheet, "活力", "Vigor")
    if vigor is None and not rolls_stance:
        return {"name": sheet.name, "pc": _pc(sheet)}
    meteors_left, meteors = _left_and_full(sheet, "流星", "Meteors")
    enemy = {
        "stars": sheet.number("スター", "★", "星", "Stars", default=1),
        "vigor": vigor or sheet.number("活力", default=1),
        "vigorLeft": vigor_left if vigor else None,
        "meteors": sheet.number("流星", default=1) if meteors is None else meteors or 1,
        "meteorsLeft": meteors_left,
        "bonus": sheet.number("達成ボーナス", "ボーナス", "Bonus") or 0,
        "shown": bool(sheet.memo(FIGURES_SHOWN)),
    }
    return {"name": sheet.name, "enemy": enemy}


def _pc(sheet: PastedSheet) -> dict[str, Any]:
    wounded = sheet.number("負傷", "負傷ダイス", "Wounds") or 0
    fatigued = sheet.number("疲労", "疲労ダイス", "Fatigue")
    active, most_active = sheet.gauge("アクティブ", "アクティブダイス", "Active") or (None, 0)
    _, life = _left_and_full(sheet, "生命力", "Life")
    life = life or most_active or sheet.number("生命力", default=20) or 0
    if fatigued is None:
        fatigued = 0 if active is None else max(life - wounded - active, 0)
    for label in DERIVED:
        sheet.number(label)
    sheet.palette("1D6 (アドレナリンチャレンジ|クールダウンチャレンジ|読書チェック)")
    cooldown = sheet.number("クールダウン", "クールダウンゲージ") or 0
    stars = [_stars(sheet, ability) for ability in Ability]
    return {
        "life": life,
        "fatigued": fatigued,
        "wounded": wounded,
        "stars": dict(zip(Stars.__struct_encode_fields__, stars, strict=True)),
        "boosters": sheet.number("ブースター", "流星", "Boosters"),
        "ideaGauge": sheet.number("戦闘発想力", "戦闘発想力ゲージ") or 0,
        "viceGauge": sheet.number("悪徳", "悪徳ゲージ") or 0,
        "cooldown": cooldown if cooldown and not is_cool(cooldown) else None,
        "effectNames": [line[1] for line in sheet.memo("『?(.{1,60}?)』?")],
    }


def _stars(sheet: PastedSheet, ability: Ability) -> int | None:
    labels = (ability.label.ja, *OTHER_LABELS.get(ability, ()), ability.label.en)
    return sheet.number(*labels, default=0)


def _left_and_full(sheet: PastedSheet, *labels: str) -> tuple[int | None, int | None]:
    """What is left of a status, and its maximum. With no maximum, or as a parameter, its value is both."""
    if gauge := sheet.gauge(*labels):
        return max(gauge[0], 0), max(gauge)
    return None, sheet.number(*labels)
