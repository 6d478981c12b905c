"""The course of a fight: the steps at which it waits, and what follows each."""

from collections.abc import Collection, Iterator

from hantei.kernel import EVERYONE, Step, Table, Wait

from ..book.instructions import Duration
from ..book.numbers import is_distant
from ..events.choices import HoldsDeadlocked, Purpose, Sign, TargetsAsked, TargetsChosen
from ..events.exchange import TurnOpened, Unsealed
from ..state import Declaration, Exchange, LostWorlds, ShownMove
from .aftermath import conclude
from .exchange import Clash, approached, clashes, damaged
from .fights import count_the_fallen, end_fight
from .legality import at_a_distance
from .reveal import reveal
from .statuses import end_a_standstill, pass_a_turn, pass_the_fight

PURPOSE_RULES = {Purpose.DAMAGE: "LW-B9", Purpose.CLOSE: "LW-5.1"}


class CardsStep(Step[LostWorlds]):
    """LW-B10: before the first turn, fighters choose their cards. Cancelled, the undecided go without."""

    undecided: list[str]

    def awaits(self, game: LostWorlds) -> Iterator[Wait]:
        return (self.wait_for(game.fighter(fighter)) for fighter in self.undecided if game.in_fight(fighter))


class MoveStep(Step[LostWorlds]):
    """LW-B2: everyone chooses in secret."""

    sealed: dict[str, Declaration] = {}

    def awaits(self, game: LostWorlds) -> Iterator[Wait]:
        undecided = (fighter for fighter in game.fight.fighting() if fighter not in self.sealed)
        return (self.wait_for(game.fighter(fighter)) for fighter in undecided)

    def cancel(self, game: LostWorlds, table: Table) -> None:
        """Sealed moves and their cards go back unseen, and the same turn begins again."""
        _ask_for_moves(game, table)

    def withdraw(self, game: LostWorlds, table: Table, characters: Collection[str]) -> None:
        _unseal(game, table, self.sealed, characters)


class JankenStep(Step[LostWorlds]):
    """LW-2.3: two holds took at once."""

    opponent: str
    sealed: dict[str, Sign] = {}

    def awaits(self, game: LostWorlds) -> Iterator[Wait]:
        undecided = (fighter for fighter in (game.fight.lone, self.opponent) if fighter not in self.sealed)
        return (self.wait_for(game.fighter(fighter)) for fighter in undecided)

    def cancel(self, game: LostWorlds, table: Table) -> None:
        """It counts as a draw: both holds fail."""
        self.settle(game, winner=None)

    def withdraw(self, game: LostWorlds, table: Table, characters: Collection[str]) -> None:
        _unseal(game, table, self.sealed, characters)

    def settle(self, game: LostWorlds, winner: str | None) -> None:
        _exchange(game).janken[self.opponent] = winner


class TargetsStep(Step[LostWorlds]):
    """LW-B9, LW-5.1: the lone fighter has more opponents within reach than attacks."""

    purpose: Purpose
    among: list[str]
    count: int

    def awaits(self, game: LostWorlds) -> Iterator[Wait]:
        yield self.wait_for(game.fighter(game.fight.lone))

    def cancel(self, game: LostWorlds, table: Table) -> None:
        """The opponents are taken in the order in which the fight lists them."""
        self.settle(game, table, self.among[: self.count])

    def settle(self, game: LostWorlds, table: Table, chosen: list[str]) -> None:
        if self.purpose is Purpose.DAMAGE:
            _exchange(game).targets = chosen
        else:
            _exchange(game).closing_with = chosen
        lone, names = game.fighter(game.fight.lone), [game.fighter(target).name for target in chosen]
        told = TargetsChosen(lone.id, lone.name, self.purpose, chosen, names)
        table.emit(PURPOSE_RULES[self.purpose], told, to=EVERYONE)


def press_on(game: LostWorlds, table: Table) -> None:
    """Take the fight as far as it can go without another answer."""
    fight = game.fight
    if not fight.exchange:
        _close_ranks(game, table)
    elif not fight.over:
        _drop_needless_questions(game, fight.exchange)
    if fight.over:
        end_fight(game, table)
        pass_the_fight(game, table)
    elif not game.waiting_for():
        answered, game.steps = game.steps_of(MoveStep), []
        if answered:
            reveal(game, table, answered[0].sealed)
        if fight.exchange:
            _resolve(game, table, fight.exchange)
        else:
            fight.turn += 1
            _ask_for_moves(game, table)


def _close_ranks(game: LostWorlds, table: Table) -> None:
    """Between exchanges, the fight goes on without those who have fallen or left it."""
    count_the_fallen(game, table)
    end_a_standstill(game, table)
    _forget_the_departed(game)
    for step in game.steps_of(MoveStep):
        step.sealed = {fighter: sealed for fighter, sealed in step.sealed.items() if game.in_fight(fighter)}
        # The range of a sealed move is no secret: it was the only one open.
        misplaced = [
            fighter
            for fighter, sealed in step.sealed.items()
            if is_distant(sealed.move) != at_a_distance(game, fighter)
        ]
        step.withdraw(game, table, misplaced)


def _drop_needless_questions(game: LostWorlds, exchange: Exchange) -> None:
    """After a correction, a shown exchange keeps only those questions that it would still ask."""
    for janken in game.steps_of(JankenStep):
        if not clashes(game, exchange)[janken.opponent].deadlocked:
            game.steps.remove(janken)
    for step in game.steps_of(TargetsStep):
        if (step.purpose, step.among, step.count) != _choice_of_targets(
            game, exchange, clashes(game, exchange)
        ):
            game.steps.remove(step)


def _ask_for_moves(game: LostWorlds, table: Table) -> None:
    game.steps.append(MoveStep(table.new_id("step")))
    table.emit("LW-B2", TurnOpened(game.fight.turn), to=EVERYONE)


def _resolve(game: LostWorlds, table: Table, exchange: Exchange) -> None:
    """Holds come first, for they decide the damage, which decides the criticals, which can move the range."""
    met, lone = clashes(game, exchange), game.fighter(game.fight.lone)
    if deadlocked := [game.fighter(opponent) for opponent, clash in met.items() if clash.deadlocked]:
        for opponent in deadlocked:
            game.steps.append(JankenStep(table.new_id("step"), opponent.id))
            table.emit("LW-2.3", HoldsDeadlocked(lone.id, lone.name, opponent.id, opponent.name), to=EVERYONE)
    elif choice := _choice_of_targets(game, exchange, met):
        step = TargetsStep(table.new_id("step"), *choice)
        game.steps.append(step)
        asked = TargetsAsked(lone.id, lone.name, step.purpose, step.count)
        table.emit(PURPOSE_RULES[step.purpose], asked, to=EVERYONE)
    else:
        _end_the_turn(game, table, exchange, met)
        press_on(game, table)


def _end_the_turn(game: LostWorlds, table: Table, exchange: Exchange, met: dict[str, Clash]) -> None:
    before = {fighter: game.fighter(fighter).body_points for fighter in exchange.declared}
    conclude(game, table, exchange, met)
    game.last_exchange = [
        ShownMove(fighter, declared.move, declared.card, game.fighter(fighter).body_points - before[fighter])
        for fighter, declared in exchange.declared.items()
    ]
    pass_a_turn(game, table, exchange.declared)


def _choice_of_targets(
    game: LostWorlds, exchange: Exchange, met: dict[str, Clash]
) -> tuple[Purpose, list[str], int] | None:
    """What the lone fighter has yet to choose opponents for, among whom, and how many."""
    attacks = game.fighter(game.fight.lone).attacks
    hit, neared = damaged(met.items()), approached(met.items())
    if game.options.limit_attacks and exchange.targets is None and len(hit) > attacks:
        return Purpose.DAMAGE, hit, attacks
    if exchange.closing_with is None and len(neared) > attacks:
        return Purpose.CLOSE, neared, attacks
    return None


def _forget_the_departed(game: LostWorlds) -> None:
    """An opponent who has left the fight restricts the next turn no longer."""
    lone = game.fighter(game.fight.lone)
    lone.effects = [
        effect
        for effect in lone.effects
        if effect.opponent is None
        or game.in_fight(effect.opponent)
        or effect.instruction.lasts is Duration.FIGHT
    ]


def _unseal(
    game: LostWorlds,
    table: Table,
    sealed: dict[str, Declaration] | dict[str, Sign],
    characters: Collection[str],
) -> None:
    for fighter in game.fighters:
        if fighter.id in characters and fighter.id in sealed:
            del sealed[fighter.id]
            table.emit(None, Unsealed(fighter.id, fighter.name), to=EVERYONE)


def _exchange(game: LostWorlds) -> Exchange:
    assert game.fight.exchange is not None
    return game.fight.exchange
