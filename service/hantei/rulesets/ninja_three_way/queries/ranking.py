"""How described teams would rank (NS-9)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import MAX_CHARACTERS, Model, Query, Text, invalid

from ..rules.ranking import Standing, TeamHealth, rank
from .base import check_distinct


class Ranking(Model):
    """Teams by the share of health left."""

    """順位表: 残り体力の割合によるチームの順位。"""

    standings: list[Standing]
    """Best first."""
    """順位: 上位のチームから順に並びます。"""


class Standings(Query[Ranking]):
    """Rank teams as when a battle is cut short."""

    """順位の計算: イクサを切り上げたときと同じ方法で、チームの順位を求めます。"""

    rules = ("NS-9",)

    teams: Annotated[list[TeamHealth], Meta(min_length=1, max_length=MAX_CHARACTERS)]
    """Those to rank, each with its PCs' health."""
    """チーム: 順位を付けるチームと、その PC の体力。"""

    def answer(self) -> Ranking:
        check_distinct("teams", [team.name for team in self.teams])
        for place, team in enumerate(self.teams):
            for number, member in enumerate(team.members):
                if member.health > member.max_health:
                    problem = Text("health is above maxHealth", "体力が最大体力を超えています")
                    raise invalid(f"teams[{place}].members[{number}].health", problem)
        return Ranking(rank(self.teams))
