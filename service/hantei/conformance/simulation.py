"""Seeded random legal play, with the invariants checked as it goes."""

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from hantei.conformance import handover, invariants, preparation, presentation, secrecy
from hantei.conformance.player import choose
from hantei.engine.match import Match, Move
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline, freeze
from hantei.kernel.common_commands.seating import AddSeat, ReissueToken
from hantei.kernel.records.model import kebab
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset, declared
from hantei.kernel.state.chance import secret_from
from hantei.kernel.state.game import Step
from hantei.kernel.state.seats import GM_SEAT, BotLevel, Role

ASIDE_RATE = 0.08
REISSUE_RATE = 0.005
INSPECTION_RATE = 0.06
"""The share of moves before which the costly checks run. The cheap ones run after every move."""
HANDOVER_RATE = 0.1
"""The share of answers to a step that are also tried as a sealed choice that changes hands."""
EXPORTED_EVERY = 5
"""One game in this many is also played again with a journal, exported, verified and imported."""
AFTERMATH = 8
"""Moves played once a game has finished, to reach what follows an ending."""
ENOUGH_GAMES = 100
"""From this many games on, a command that was never played is a fault."""


@dataclass
class Report:
    games: int = 0
    played: Counter[str] = field(default_factory=Counter)
    unreached: list[str] = field(default_factory=list)
    scrambles: int = 0
    """How many times a scramble changed something."""
    faults: list[str] = field(default_factory=list)
    omissions: set[str] = field(default_factory=set)
    """What a client is not told: labels, default moves and figures' changes. The game plays without them."""


def simulate(
    ruleset: AnyRuleset, games: int, seed: int = 0, on_game: Callable[[], None] | None = None
) -> Report:
    """Play games with the seeds from `seed` up, stopping at the first that breaks an invariant."""
    report = Report(omissions=set(presentation.missing_labels(ruleset)))
    for game_seed in range(seed, seed + games):
        game = RandomGame(ruleset, game_seed, report)
        try:
            game.play()
        except Exception as error:
            cause = str(error) if isinstance(error, invariants.Broken) else traceback.format_exc()
            latest = "".join(f"\n  {seat}: {command!r}" for seat, command in game.history[-6:])
            report.faults.append(
                f"seed {game_seed}, move {len(game.history)}: {cause}\nlatest moves:{latest}"
            )
            return report
        report.games += 1
        if on_game:
            on_game()
    needless = ("time-out",) if declared(Step, ruleset.chapters) else ("time-out", "cancel-step")
    report.unreached = [name for name in ruleset.commands if not report.played[name] and name not in needless]
    if games >= ENOUGH_GAMES:
        report.faults += [f"{name} was never played" for name in report.unreached]
        if ruleset.playtest.scramble and not report.scrambles:
            report.faults.append("scrambling never changed anything")
    return report


class RandomGame:
    def __init__(self, ruleset: AnyRuleset, seed: int, report: Report) -> None:
        self.ruleset = ruleset
        self.seed = seed
        self.report = report
        self.rng = Random(seed)
        self.history: list[tuple[str, AnyCommand]] = []

    def play(self) -> None:
        self._lay_table()
        playtest = self.ruleset.playtest
        for _ in range(playtest.moves):
            if playtest.finished and playtest.finished(self.table.match.game):
                break
            invariants.require(self._move(), "nobody has a way on")
        else:
            invariants.require(not playtest.finished, f"the game did not finish in {playtest.moves} moves")
        for _ in range(AFTERMATH if playtest.finished else 0):
            self._move()
        preparation.characters_travel(self.table.match, Random(self.seed))
        if self.seed % EXPORTED_EVERY == 0:
            invariants.replays_and_imports(self.table, self.opening, self.history)

    def _lay_table(self) -> None:
        """Most games begin at the demo table; every fourth is set up from nothing."""
        demo = self.seed % 4 != 3
        self.opening = opening = Opening(self.ruleset.playtest.options(self.rng), demo, self.seed)
        match, move = Match.open(self.ruleset, opening, secret_from(self.seed))
        invariants.events_are_sound(match, move)
        invariants.game_is_sound(match)
        self.table = Timeline(match)
        players = range(1, 1 if demo else self.rng.randint(2, 4) + 1)
        seats = [AddSeat(f"Player {number}", Role.PLAYER) for number in players]
        for command in (*seats, AddSeat("Spectator", Role.SPECTATOR)):
            self.history.append((GM_SEAT, command))
            self.table.play(GM_SEAT, command)
        self.seats = [seat.id for seat in self.table.match.state.seats]
        self.figures = presentation.figures_in(self.table.match, self.seats[-1])

    def _move(self) -> bool:
        rng, match = self.rng, self.table.match
        chosen: tuple[str, AnyCommand] | None
        if rng.random() < REISSUE_RATE:
            chosen = GM_SEAT, ReissueToken(rng.choice(self.seats))
        else:
            chosen = choose(match, rng, aside=rng.random() < ASIDE_RATE)
        if chosen is None:
            return False
        if rng.random() < INSPECTION_RATE:
            self._inspect(*chosen)
        if rng.random() < HANDOVER_RATE:
            handover.sealed_choices_are_withdrawn(self.table, chosen[0], chosen[1], rng)
        self.history.append(chosen)
        move = invariants.play_soundly(self.table, *chosen)
        self._note_omissions(move)
        self.report.played[kebab(type(chosen[1]).__name__)] += 1
        return True

    def _note_omissions(self, move: Move) -> None:
        match, before = self.table.match, self.figures
        self.figures = presentation.figures_in(match, self.seats[-1])
        self.report.omissions.update(
            presentation.untold_changes(self.ruleset, before, move, self.figures),
            presentation.undeclared_waits(match),
        )

    def _inspect(self, actor: str, command: AnyCommand) -> None:
        table, rng = self.table, self.rng
        seat = rng.choice([actor, rng.choice(self.seats)])
        invariants.awaited_seats_can_answer(table.match)
        invariants.everyone_awaited_is_reported(table.match)
        invariants.outcome_is_sound(table.match)
        invariants.consequences_are_settled(table)
        invariants.view_is_as_declared(table.match, seat)
        invariants.examples_are_accepted(table, seat, rng)
        invariants.timeouts_move_on(table, rng)
        self.report.omissions.update(presentation.untrustworthy_examples(table, seat))
        listed = [old for _, old in self.history if type(old) in self.ruleset.commands.values()]
        strays = listed[-4:] + rng.sample(listed, min(len(listed), 6))
        invariants.check_guards_all(table, seat, strays)
        if waits := table.match.waiting_for():
            wait, level = rng.choice(waits), rng.choice(list(BotLevel))
            invariants.bots_advise_soundly(table.match, wait, level, rng)
            secrecy.bots_cannot_peek(table.match, secrecy.scrambled(table, wait.seat, rng), wait.seat, level)
        for onlooker in {actor: None, rng.choice(self.seats): None}:
            twin = secrecy.scrambled(table, onlooker, rng)
            self.report.scrambles += freeze(twin) != table.frozen
            secrecy.secrets_do_not_show(table.match, twin, onlooker)
            secrecy.learning_is_declared(table.match, twin, onlooker, actor, command)
