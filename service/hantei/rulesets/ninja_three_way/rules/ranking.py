"""Teams ranked by the health that they have left (NS-9)."""

from collections.abc import Sequence
from math import gcd
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Name

from .abilities import MAX_POINTS, MaxHealth


class MemberHealth(Model):
    """One PC's health."""

    health: Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
    """What is left. Anything below 0 counts as 0."""
    """体力: 残りの体力。0未満は0として数えます。"""
    max_health: MaxHealth
    """Health when unhurt."""
    """最大体力: 無傷のときの体力。"""
    name: Name | None = None


class TeamHealth(Model):
    """One team's health."""

    name: Name
    members: Annotated[list[MemberHealth], Meta(min_length=1, max_length=32)]
    """Its PCs, the downed included."""
    """メンバー: 所属する PC。戦闘不能の PC も含めます。"""


class Standing(Model):
    """One team's place."""

    name: Name
    rank: int
    """From 1. Equal teams share a rank, and the next rank is skipped: 1, 1, 3."""
    """順位: 同率のチームは同じ順位になり、次の順位は飛ばします(1位、1位、3位)。"""
    health: int
    """Its PCs' health, summed."""
    """体力: チームの PC の残り体力の合計。"""
    max_health: int
    """Its PCs' maximum health, summed."""
    """最大体力: チームの PC の最大体力の合計。"""
    fraction: str
    """Health over maximum in lowest terms, such as "5/12", by which it is ranked."""
    """残り体力の割合(分数): 5/12 のような既約分数。順位はこれで決まります。"""
    ratio: float
    """The same, as a number from 0 to 1."""
    """残り体力の割合(小数): 同じ割合を0から1までの数で表したもの。"""


def rank(teams: Sequence[TeamHealth]) -> list[Standing]:
    """NS-9: best first, and equal teams in the order given."""
    totals = [
        (
            team.name,
            sum(max(each.health, 0) for each in team.members),
            sum(each.max_health for each in team.members),
        )
        for team in teams
    ]
    standings = []
    for name, left, full in totals:
        ahead = sum(other_left * full > left * other_full for _, other_left, other_full in totals)
        standings.append(Standing(name, 1 + ahead, left, full, _in_lowest_terms(left, full), left / full))
    return sorted(standings, key=lambda standing: standing.rank)


def _in_lowest_terms(left: int, full: int) -> str:
    """As `str(Fraction)`, which is too slow for every view."""
    common = gcd(left, full)
    return f"{left // common}/{full // common}".removesuffix("/1")
