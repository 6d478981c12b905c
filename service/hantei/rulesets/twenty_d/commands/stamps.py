"""Reward stars: earning them on the stamp card, and putting them into abilities (TD-12)."""

from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    Id,
    Offer,
    Table,
    Text,
    between,
    one_of,
)

from .. import refusals
from ..events.stamps import AbilityRaised, Stamped, StampErased, StarsAwarded
from ..rules.stamps import pay_star
from ..state.abilities import MAX_STARS, Ability
from ..state.table import MAX_COUNT, TwentyD
from ..view import PcView, TwentyDView
from ..view.picks import ability_pick, about_cell
from .base import OptionCheck, PcCommand


class CellCommand(PcCommand):
    roles = GM_ONLY

    cell: Id
    """The id of a cell of the table's card."""
    """マス: スタンプカードのマスの ID。"""

    @staticmethod
    def check_cell(pc: PcView, cell: str) -> None:
        """Refuse a cell that is not as this command needs it, stamped or blank."""
        raise NotImplementedError

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if self.cell not in view.cell_ids:
            raise refusals.UNKNOWN_CELL(id=self.cell)
        self.check_cell(pc, self.cell)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return partial(self.check_cell, view.pc(self.character)) if field == "cell" else None


class Stamp(CellCommand):
    """Stamp any cell of a PC's card. A star cell pays once its whole line from the start is stamped."""

    """好きなマスにスタンプを押します。スタートからスターのマスまでが埋まると、スターを得ます。"""

    label = Text("Stamp a cell", "スタンプを押す")
    rules = ("TD-12.1", "TD-12.2")

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id, (pc.next_cells or pc.stamps)[0]), view.cell_pick)

    @staticmethod
    def check_cell(pc: PcView, cell: str) -> None:
        if cell in pc.stamps:
            raise refusals.ALREADY_STAMPED(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, card = game.pc(self.character), game.options.card_in_use
        joined_before = list(card.unbroken(pc.stamps))
        pc.stamps.append(self.cell)
        stamped = card.cell(self.cell)
        table.emit("TD-12.1", Stamped(pc.id, pc.name, stamped.id, stamped.name, stamped.name_ja), to=EVERYONE)
        for cell in card.unbroken(pc.stamps):
            if cell.star and cell not in joined_before:
                pay_star(table, pc, cell)


class EraseStamp(CellCommand):
    """Take a stamp back. A star that has been paid stays paid, and its cell does not pay twice."""

    """スタンプを取り消します。得たスターはそのまま残り、同じマスで再び得ることはありません。"""

    label = Text("Erase a stamp", "スタンプを消す")
    rules = ("TD-12.1",)
    aside = True

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        if not pc.stamps:
            raise refusals.NOT_STAMPED(name=pc.name)
        stamped = [
            (cell.id, cell.label, about_cell(cell)) for cell in view.stamp_card.cells if cell.id in pc.stamps
        ]
        return Offer(cls(pc.id, pc.stamps[-1]), one_of("cell", stamped))

    @staticmethod
    def check_cell(pc: PcView, cell: str) -> None:
        if cell not in pc.stamps:
            raise refusals.NOT_STAMPED(name=pc.name)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, cell = game.pc(self.character), game.options.card_in_use.cell(self.cell)
        pc.stamps.remove(cell.id)
        table.emit("TD-12.1", StampErased(pc.id, pc.name, cell.id, cell.name, cell.name_ja), to=EVERYONE)


class AwardStars(PcCommand):
    """Give a PC stars without the card, as the base rules do for a scenario."""

    """シナリオの報酬などとして、カードを使わずに PC にスターを与えます。"""

    label = Text("Award stars", "スターを与える")
    rules = ("TD-12.1",)
    roles = GM_ONLY

    stars: Annotated[int, Meta(ge=1, le=MAX_STARS)] = 1
    """How many to give. They stay unspent until the PC puts them into abilities."""
    """スター: 与える数。能力に割り振るまでは、未使用のスターになります。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id), between("stars", 1, MAX_STARS))

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.unspent_stars = min(pc.unspent_stars + self.stars, MAX_COUNT)
        table.emit("TD-12.1", StarsAwarded(pc.id, pc.name, self.stars), to=EVERYONE)


class SpendStar(PcCommand):
    """Put an unspent star into an ability, which may unlock effects and shortens its reading gauges."""

    """未使用のスターを1個、能力に割り振ります。能力効果がアンロックされたり、読書ゲージが短くなったりします。"""

    label = Text("Spend a star", "スターを能力に割り振る")
    rules = ("TD-B1", "TD-11.2", "TD-12.1")

    ability: Ability
    """The ability to raise."""
    """能力: スターを1個増やす能力。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return Offer(cls(pc.id, Ability.MELEE), ability_pick(pc))

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        if not pc.unspent_stars:
            raise refusals.NO_STAR_TO_SPEND(name=pc.name)
        if pc.stars[self.ability] >= MAX_STARS:
            raise refusals.ABILITY_AT_ITS_LIMIT(limit=MAX_STARS)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        pc.unspent_stars -= 1
        pc.stars[self.ability] += 1
        raised = AbilityRaised(pc.id, pc.name, self.ability, pc.stars[self.ability])
        table.emit("TD-B1", raised, to=EVERYONE)
