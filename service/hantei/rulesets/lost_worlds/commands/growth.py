"""Between fights: spending experience, and resting (LW-B8, LW-1, LW-R3)."""

from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, CharacterCommand, Offer, Table, Text, invalid, one_of

from .. import refusals
from ..book.moves import MoveNumber
from ..events.growth import Advanced, Rested
from ..rules.growth import ADVANCE_COST, Improvement, can_grow
from ..state import LostWorlds
from ..view import FighterView, LostWorldsView
from .picks import move_pick


class Advance(CharacterCommand[LostWorlds, LostWorldsView]):
    """Spend five times one's maximum body points: +1 body point, and +1 to one thing more. Weight stays."""

    """最大体力の5倍の経験点を消費して、最大体力と、ほかの能力1つを1点ずつ上げます。体重は変わりません。"""

    label = Text("Advance", "成長する")
    rules = ("LW-B8", "LW-1")

    improve: Improvement
    """What to raise by 1 besides body points."""
    """成長させるもの: 最大体力のほかに1点上げる能力。"""
    move: Annotated[MoveNumber | None, Meta(examples=[4])] = None
    """The move whose MOD is to rise, if a MOD is."""
    """行動: 修整値を上げる場合、その行動の番号。"""

    @classmethod
    def offer(cls, view: LostWorldsView, fighter: FighterView) -> Offer[Self]:
        best = max(
            fighter.book.moves, key=lambda move: 2 * (move.mod or 0) - (fighter.move(move.number).mod or 0)
        )
        picks = one_of("improve", Improvement.options()), move_pick(fighter)
        return Offer(cls(fighter.id, Improvement.MOD, best.number), *picks)

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        if fighter.fighting:
            raise refusals.FIGHT_UNDER_WAY()
        fighter.require_alive()
        if fighter.experience < fighter.advance_cost:
            raise refusals.TOO_LITTLE_EXPERIENCE(
                name=fighter.name, cost=fighter.advance_cost, experience=fighter.experience
            )
        if not can_grow(*self._start_and_now(fighter)):
            raise refusals.CANNOT_IMPROVE()

    def _start_and_now(self, fighter: FighterView) -> tuple[int, int]:
        book = fighter.book
        match self.improve:
            case Improvement.CARD_POINTS:
                return book.card_points, fighter.card_points
            case Improvement.ATTACKS:
                return book.attacks, fighter.attacks
            case Improvement.NOTHING:
                return book.body_points, fighter.max_body_points
        if self.move is None:
            raise invalid(
                "move", Text("name the move whose MOD is to rise", "修整値を上げる行動を指定してください")
            )
        now, start = fighter.move(self.move).mod, book.move[self.move].mod
        if now is None or start is None:
            raise refusals.MOVE_HAS_NO_MOD(move=self.move)
        return start, now

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        fighter.experience -= ADVANCE_COST * fighter.max_body_points
        if can_grow(fighter.book.body_points, fighter.max_body_points):
            fighter.max_body_points += 1
            fighter.body_points = min(fighter.body_points + 1, fighter.max_body_points)
        if not game.options.carry_wounds:
            fighter.body_points = fighter.max_body_points
        move = self.move if self.improve is Improvement.MOD else None
        if move:
            fighter.mods[move] = (fighter.mod(fighter.book.move[move]) or 0) + 1
        elif self.improve is Improvement.CARD_POINTS:
            fighter.card_points += 1
        elif self.improve is Improvement.ATTACKS:
            fighter.attacks += 1
        advanced = Advanced(fighter.id, fighter.name, self.improve, move, fighter.max_body_points)
        table.emit("LW-B8", advanced, to=EVERYONE)


class Rest(CharacterCommand[LostWorlds, LostWorldsView]):
    """Let a fighter recover between fights, in full or by so many body points."""

    """戦闘の合間に、キャラクターの体力を全部、または指定した点数だけ回復させます。"""

    label = Text("Rest", "休息させる")
    rules = ("LW-R3",)
    roles = GM_ONLY

    amount: Annotated[int, Meta(ge=1, le=999)] | None = None
    """How many body points they recover; all of them by default."""
    """回復する点数: 省略すると全回復します。"""

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        if fighter.fighting:
            raise refusals.FIGHT_UNDER_WAY()
        fighter.require_alive()
        if fighter.body_points >= fighter.max_body_points:
            raise refusals.FIGHTER_UNHURT(name=fighter.name)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        before, most = fighter.body_points, fighter.max_body_points
        fighter.body_points = min(before + self.amount, most) if self.amount else most
        table.emit("LW-R3", Rested(fighter.id, fighter.name, before, fighter.body_points), to=EVERYONE)
