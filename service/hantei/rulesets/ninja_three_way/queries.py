"""Questions about the rules, which need no session."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from hantei.kernel import MAX_CHARACTERS, Model, Odds, Query, Text, folded, invalid

from .abilities import Abilities, Dice, Figures, Overrides, figures_of
from .dice import (
    NAMUAMIDABUTSU_SIXES,
    SATSUBATSU_SIXES,
    Difficulty,
    chance_of_counter,
    chance_of_sixes,
    chance_of_success,
)
from .ranking import Standing, TeamHealth, rank
from .targeting import Caught, Verdict, judge_area


class Ranking(Model):
    """Teams by the share of health left."""

    standings: list[Standing]
    """Best first."""


class Standings(Query[Ranking]):
    """Rank teams as when a battle is cut short."""

    rules = ("NS-9",)

    teams: Annotated[list[TeamHealth], Meta(min_length=1, max_length=MAX_CHARACTERS)]
    """The teams."""

    def answer(self) -> Ranking:
        _check_distinct("teams", [team.name for team in self.teams])
        for place, team in enumerate(self.teams):
            for number, member in enumerate(team.members):
                if member.health > member.max_health:
                    problem = Text("health is above maxHealth", "体力が最大体力を超えています")
                    raise invalid(f"teams[{place}].members[{number}].health", problem)
        return Ranking(rank(self.teams))


class AreaTarget(Query[Verdict]):
    """Whom a described area attack targets."""

    rules = ("NS-4", "NS-5", "NS-6")

    caught: Annotated[list[Caught], Meta(max_length=100)]
    """Everyone inside the area."""

    def answer(self) -> Verdict:
        _check_distinct("caught", [each.name for each in self.caught])
        on_centre = [place for place, each in enumerate(self.caught) if each.on_centre]
        if len(on_centre) > 1:
            problem = Text("a square holds one character", "中心のマスにいられるのは1人だけです")
            raise invalid(f"caught[{on_centre[1]}].onCentre", problem)
        return judge_area(self.caught)


class EvasionChances(Model):
    """What comes of spending so many dice on evasion."""

    dice: int
    """The dice rolled to evade."""
    evade: Odds
    """That this roll succeeds."""
    lands: Odds
    """That the attack succeeds and is not evaded."""
    counter: Odds
    """That the attack succeeds, and this roll has more successes: in melee, a counter."""


class Chances(Model):
    """The exact odds of one attack."""

    hit: Odds
    """That the attack roll succeeds."""
    satsubatsu: Odds
    """That it shows two 6s or more: in melee, at least a Satsubatsu."""
    namuamidabutsu: Odds
    """That it shows three 6s or more."""
    evasion: list[EvasionChances]
    """By dice spent, from none up."""


class PoolOdds(Query[Chances]):
    """Exact odds for a pool at a difficulty, and for evading it with each number of dice."""

    rules = ("NS-B1", "NS-B4", "NS-B5")
    cost = 25

    dice: Annotated[int, Meta(ge=0, le=200)]
    """The attack's dice."""
    difficulty: Difficulty = Difficulty.NORMAL
    """The attack's difficulty."""
    evasion_dice: Dice = 6
    """The most evasion dice to give odds for."""
    evasion_difficulty: Difficulty = Difficulty.NORMAL
    """The evasion's difficulty."""

    def answer(self) -> Chances:
        hit = chance_of_success(self.dice, self.difficulty)
        return Chances(
            hit=Odds.of(hit),
            satsubatsu=Odds.of(chance_of_sixes(self.dice, SATSUBATSU_SIXES)),
            namuamidabutsu=Odds.of(chance_of_sixes(self.dice, NAMUAMIDABUTSU_SIXES)),
            evasion=[self._evading(hit, spent) for spent in range(self.evasion_dice + 1)],
        )

    def _evading(self, hit: Fraction, spent: int) -> EvasionChances:
        evade = chance_of_success(spent, self.evasion_difficulty)
        counter = chance_of_counter(self.dice, self.difficulty, spent, self.evasion_difficulty)
        return EvasionChances(spent, Odds.of(evade), Odds.of(hit * (1 - evade)), Odds.of(counter))


class DerivedFigures(Query[Figures]):
    """Health, mind, initiative, move and evasion dice from the four abilities."""

    rules = ("NS-B2",)

    abilities: Abilities
    """Karate, Neuron, Wazamae and Jitsu."""
    overrides: Overrides | None = None
    """The figures that do not follow from them."""

    def answer(self) -> Figures:
        return figures_of(self.abilities, self.overrides or Overrides())


def _check_distinct(field: str, names: list[str]) -> None:
    keys = [folded(name) for name in names]
    for place, key in enumerate(keys):
        if key in keys[:place]:
            raise invalid(
                f"{field}[{place}].name", Text("this name is used twice", "同じ名前が重複しています")
            )
