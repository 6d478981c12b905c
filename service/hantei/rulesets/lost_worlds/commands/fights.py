"""Beginning a fight, and leaving one before it is fought out (LW-B2, LW-B9)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, Barred, CharacterId, Command, Offer, Table, Text, some_of

from .. import refusals
from ..events.fights import FightStarted
from ..rules.cards import can_afford_a_card
from ..rules.fights import end_pair, square_up
from ..rules.turns import CardsStep
from ..state import MAX_OPPONENTS, Ending, Fight, Health, LostWorlds, Pair
from ..view import LostWorldsView


class StartFight(Command[LostWorlds, LostWorldsView]):
    """Face one to four opponents. Everyone begins unhurt and fully armed, at extended range."""

    label = Text("Start a fight", "戦闘を始める")
    rules = ("LW-B2", "LW-B9")

    character: CharacterId
    """The fighter who faces all the others: the sender's own, unless the GM sends this."""
    opponents: Annotated[list[CharacterId], Meta(min_length=1, max_length=MAX_OPPONENTS)]
    """Whom they face."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self] | Barred]:
        for fighter in view.characters if view.me.is_gm else view.mine(view.characters):
            others = [(other.id, other.name) for other in view.characters if other is not fighter]
            if others:
                opponents = some_of("opponents", others, least=1, most=min(len(others), MAX_OPPONENTS))
                yield Offer(cls(fighter.id, [others[0][0]]), opponents)
            else:
                yield Barred(refusals.NO_OPPONENT(name=fighter.name), fighter.id)

    def check(self, view: LostWorldsView) -> None:
        if not view.me.is_gm:
            view.own_fighter(self.character)
        if view.fight and not view.fight.over:
            raise refusals.FIGHT_UNDER_WAY()
        named = [self.character, *self.opponents]
        for fighter in map(view.fighter, named):
            if named.count(fighter.id) > 1:
                raise refusals.FIGHTER_TWICE(name=fighter.name)
            if fighter.health is Health.DEAD:
                raise refusals.FIGHTER_DEAD(name=fighter.name)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fight = game.latest_fight = Fight(self.character, [Pair(opponent) for opponent in self.opponents])
        lone, *opponents = fighters = [game.fighter(fighter) for fighter in fight.everyone()]
        for fighter in fighters:
            square_up(fighter, faced=list(fight.facing(fighter.id)))
        started = FightStarted(lone.id, lone.name, self.opponents, [opponent.name for opponent in opponents])
        table.emit("LW-B2", started, to=EVERYONE)
        choosers = [fighter.id for fighter in fighters if can_afford_a_card(fighter)]
        if game.options.cards and choosers:
            game.steps.append(CardsStep(table.new_id("step"), choosers))


class Concede(Command[LostWorlds, LostWorldsView]):
    """Give up the fight, which counts as a win for the other side. A move already sealed stays unseen."""

    label = Text("Concede", "降参する")
    rules = ("LW-B6", "LW-B8")

    character: CharacterId

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        return (Offer(cls(fighter.id)) for fighter in view.mine(view.characters))

    def check(self, view: LostWorldsView) -> None:
        fighter = view.own_fighter(self.character)
        if not fighter.fighting:
            raise refusals.NOT_FIGHTING(name=fighter.name)
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        for other, pair in game.fight.facing(self.character).items():
            end_pair(game, table, pair, Ending.CONCESSION, winner=game.fighter(other))


class CallOff(Command[LostWorlds, LostWorldsView]):
    """End the fight with no result. Nothing sealed is shown."""

    label = Text("Call the fight off", "戦闘を中止する")
    roles = GM_ONLY
    aside = True

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        yield Offer(cls())

    def check(self, view: LostWorldsView) -> None:
        if not view.fight or view.fight.over:
            raise refusals.NO_FIGHT()

    def apply(self, game: LostWorlds, table: Table) -> None:
        for pair in game.fight.live_pairs:
            end_pair(game, table, pair, Ending.CALLED_OFF)
