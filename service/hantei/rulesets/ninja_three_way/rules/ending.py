"""The end of a battle, its ranking and its objective (NS-1, NS-9)."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, GameOutcome, Table, Wait

from ..events.ending import BattleEnded, BattleResumed, NextBattleCalled, ObjectiveTaken
from ..state import Battle, BattleStep, CharacterKind, Ending, Outcome, Phase, Team
from .durations import battle_passes


class ObjectiveStep(BattleStep):
    """The NM chooses among the teams that share first place. Cancelled, nobody takes the objective."""

    def awaits(self, game: Battle) -> Iterator[Wait]:
        yield self.wait_for_gm()


def conclude(game: Battle, table: Table, ending: Ending) -> None:
    """Rank the teams. Whatever was still pending is dropped."""
    standings, was_fighting = game.standings(), game.phase is Phase.BATTLE
    game.phase, game.outcome = Phase.OVER, Outcome(ending, standings)
    game.steps, game.action, game.lift_advised = [], None, False
    for team in game.teams:
        team.barred = None
    table.emit("NS-9" if ending is Ending.CUT_SHORT else "NS-1", BattleEnded(ending, standings), to=EVERYONE)
    if was_fighting:
        battle_passes(game, table)
    first = [standing.name for standing in standings if standing.rank == 1]
    if len(first) == 1:
        award(game, table, first[0])
    elif first:
        game.steps.append(ObjectiveStep(table.new_id("step")))


def award(game: Battle, table: Table, winner: str) -> None:
    """NS-9: the first team takes the objective, and whoever else still stands withdraws."""
    assert game.outcome
    game.outcome.winner = winner
    withdrawing = [team.name for team in game.teams_standing() if team.name != winner]
    table.emit("NS-9", ObjectiveTaken(winner, game.options.objective, withdrawing), to=EVERYONE)


def reconsider(game: Battle, table: Table, outcome: Outcome) -> None:
    """A correction after the end changes the ranking, or shows that the battle was not over after all."""
    if outcome.ending is Ending.FOUGHT_OUT and len(game.teams_standing()) > 1:
        game.phase, game.outcome, game.steps = Phase.BATTLE, None, []
        table.emit("NS-1", BattleResumed(), to=EVERYONE)
    elif game.standings() != outcome.standings:
        conclude(game, table, outcome.ending)


def call_next_battle(game: Battle, table: Table, *, rest: bool) -> None:
    """NS-R4: the characters, their teams and the map stay, and the targeting restriction begins afresh."""
    game.phase, game.outcome, game.turn, game.lifted = Phase.SETUP, None, 0, False
    game.teams = [Team(team.name) for team in game.teams]
    for fighter in game.fighters:
        if rest and (fighter.kind is CharacterKind.PC or not fighter.down):
            fighter.rest()
        fighter.begin_turn()
    table.emit("NS-R4", NextBattleCalled(rest), to=EVERYONE)


def outcome_of(game: Battle) -> GameOutcome | None:
    """NS-9: a team wins or loses with its NPCs. If nobody takes the objective, those in first place draw."""
    if not game.outcome or game.steps_of(ObjectiveStep):
        return None
    winner, standings = game.outcome.winner, game.outcome.standings
    beaten = {each.name for each in standings if (each.name != winner if winner else each.rank > 1)}
    return GameOutcome(
        winners=[fighter.id for fighter in game.fighters if winner and fighter.team == winner],
        losers=[fighter.id for fighter in game.fighters if fighter.team in beaten],
    )
