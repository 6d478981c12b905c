"""Beginning a fight, and leaving one before it is fought out (LW-B2, LW-B9)."""

from typing import Annotated, Self

from msgspec import UNSET, Meta

from hantei.kernel import (
    EVERYONE,
    CharacterCommand,
    CharacterId,
    GmAside,
    Offer,
    Table,
    Text,
    some_of,
)

from .. import refusals
from ..book.moves import MoveSet
from ..events.fights import FightStarted
from ..rules.cards import can_afford_a_card
from ..rules.fights import end_pair, give_up, square_up
from ..rules.turns import CardsStep
from ..state import MAX_OPPONENTS, Ending, Fight, Health, LostWorlds, Pair
from ..view import FighterView, LostWorldsView
from .picks import opponent_option


class StartFight(CharacterCommand[LostWorlds, LostWorldsView]):
    """Face one to four opponents. All begin fully armed at extended range, and unhurt unless wounds carry."""

    """1〜4人の相手と戦闘を始めます。全員が装備をそろえ、遠距離から始まります。負傷は、持ち越す設定でなければ治ります。"""

    label = Text("Start a fight", "戦闘を始める")
    rules = ("LW-B2", "LW-B9")
    gm_may = True

    character: CharacterId
    """The fighter who faces all the others: the sender's own, unless the GM sends this."""
    """キャラクター: 1人でほかの全員と戦うキャラクター。GM 以外は、自分のキャラクターを指定します。"""
    opponents: Annotated[list[CharacterId], Meta(min_length=1, max_length=MAX_OPPONENTS)]
    """The one to four fighters whom they face."""
    """相手: 戦う相手。1〜4人です。"""

    @classmethod
    def offer(cls, view: LostWorldsView, fighter: FighterView) -> Offer[Self]:
        if not (others := [other for other in view.characters if other is not fighter]):
            raise refusals.NO_OPPONENT(name=fighter.name)
        sized_up = [
            opponent_option(other, other.body_points if view.options.carry_wounds else other.max_body_points)
            for other in others
        ]
        most = 1 if fighter.book.without_x else min(len(others), MAX_OPPONENTS)
        opponents = some_of("opponents", sized_up, least=1, most=most)
        return Offer(cls(fighter.id, [others[0].id]), opponents)

    def verify(self, view: LostWorldsView, lone: FighterView) -> None:
        if view.fight and not view.fight.over:
            raise refusals.FIGHT_UNDER_WAY()
        named = [lone.id, *self.opponents]
        for fighter in map(view.fighter, named):
            if named.count(fighter.id) > 1:
                raise refusals.FIGHTER_TWICE(name=fighter.name)
            fighter.require_alive()
            if view.options.carry_wounds and fighter.health is Health.BEATEN:
                raise refusals.FIGHTER_BEATEN(name=fighter.name)
        if len(self.opponents) > 1 and (moves := lone.book.without_x):
            raise refusals.X_NUMBERS_NEEDED(name=lone.name, moves=MoveSet(numbers=moves).describe())

    def apply(self, game: LostWorlds, table: Table) -> None:
        fight = game.latest_fight = Fight(self.character, [Pair(opponent) for opponent in self.opponents])
        game.last_exchange = UNSET
        lone, *opponents = fighters = [game.fighter(fighter) for fighter in fight.everyone()]
        for fighter in fighters:
            square_up(fighter, list(fight.facing(fighter.id)), carry_wounds=game.options.carry_wounds)
        started = FightStarted(lone.id, lone.name, self.opponents, [opponent.name for opponent in opponents])
        table.emit("LW-B2", started, to=EVERYONE)
        choosers = [fighter.id for fighter in fighters if can_afford_a_card(fighter)]
        if game.options.cards and choosers:
            game.steps.append(CardsStep(table.new_id("step"), choosers))


class Concede(CharacterCommand[LostWorlds, LostWorldsView]):
    """Give up the fight, which counts as a win for the other side. A move already sealed stays unseen."""

    """降参して、相手の勝利とします。伏せていた行動は公開されません。"""

    label = Text("Concede", "降参する")
    rules = ("LW-B6", "LW-B8")

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        fighter.require_fighting()
        view.require_moves_unshown()

    def apply(self, game: LostWorlds, table: Table) -> None:
        give_up(game, table, self.character, Ending.CONCESSION)


class CallOff(GmAside[LostWorlds, LostWorldsView]):
    """End the fight with no result. Nothing sealed is shown."""

    """勝敗をつけずに戦闘を終えます。伏せていたものは公開されません。"""

    label = Text("Call the fight off", "戦闘を中止する")

    def check(self, view: LostWorldsView) -> None:
        view.ongoing_fight()

    def apply(self, game: LostWorlds, table: Table) -> None:
        for pair in game.fight.live_pairs:
            end_pair(game, table, pair, Ending.CALLED_OFF)
