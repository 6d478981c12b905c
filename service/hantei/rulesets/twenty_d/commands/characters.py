"""Who is in the story (TD-B1)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    YES_NO,
    Admission,
    Name,
    Offer,
    Revelation,
    StagedRemoval,
    Staging,
    Table,
    Text,
    between,
    invalid,
    localised,
    one_of,
)

from ..events.characters import CharacterRemoved
from ..options import MAX_LIFE, Boosters
from ..rules.blows import DefenceStep
from ..rules.characters import join
from ..rules.psychological_warfare import ResistStep
from ..state.abilities import MAX_STARS, Bonus, StarCount, Stars
from ..state.enemies import MAX_METEORS, MAX_VIGOR, Enemy, Nerve, Vigor
from ..state.pcs import MIN_LIFE, Pc, Pool
from ..state.table import TwentyD
from ..view import TwentyDView


class AddCharacter(Admission[TwentyD, TwentyDView]):
    """Add a PC, with all of their dice active."""

    """PC を追加します。ダイスはすべてアクティブで始まります。"""

    label = Text("Add a PC", "PC を追加する")
    rules = ("TD-B1",)

    name: Name
    life: Annotated[int, Meta(ge=MIN_LIFE, le=MAX_LIFE)] = 20
    """How many dice they have (生命力)."""
    """生命力: 持っているダイスの総数。"""
    stars: Stars | None = None
    """Their stars; 0 in any ability that is left out."""
    """スター: 能力ごとのスター。省略した能力は0です。"""
    boosters: Annotated[Boosters | None, ADVANCED] = None
    """The boosters that they begin with; a full gauge if left out."""
    """ブースター: 最初に持っている数。省略すると上限まで持ちます。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        yield Offer(
            cls(f"PC {len(view.characters) + 1}", stars=Stars(), seat=view.me.id),
            view.seat_pick(),
            between("life", MIN_LIFE, MAX_LIFE),
        )

    def check(self, view: TwentyDView) -> None:
        super().check(view)
        if (self.boosters or 0) > (most := view.booster_max):
            raise invalid("boosters", Text(f"the gauge holds {most}", f"ゲージの上限は{most}です"))

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = Pc(
            *self.identity(table, self.name),
            pool=Pool(life=self.life, active=self.life),
            stars=replace(self.stars) if self.stars else Stars(),
            boosters=game.options.booster_max_in_use if self.boosters is None else self.boosters,
        )
        join(game, table, pc)


class AddEnemy(Staging[TwentyD, TwentyDView]):
    """Add an enemy, or any NPC who needs figures. They are hidden from players unless shown."""

    """敵や、データの必要な NPC を追加します。データは公開するまでプレイヤーには見えません。"""

    label = Text("Add an enemy", "敵キャラクターを追加する")
    rules = ("TD-1.3", "TD-8", "TD-R5")
    roles = GM_ONLY
    enter = staticmethod(join)

    name: Name
    stars: StarCount
    """Its stars, which its stance multiplies into successes."""
    """スター: これにスタンスの倍率を掛けた数が、サクセスになります。"""
    vigor: Vigor
    meteors: Annotated[int, Meta(ge=1, le=MAX_METEORS)]
    """Its meteors (流星). With none it loses the will to fight."""
    """流星: 全力や捨て身のスタンスと、心理戦で減ります。0で戦意を喪失します。"""
    bonus: Bonus = 0
    nerve: Annotated[Nerve, ADVANCED] = Nerve.STEADY
    """When psychological warfare can reach it."""
    """心理戦の可否: この敵に心理戦を仕掛けられる場面。"""
    shown: Annotated[bool, Meta(title="Figures shown")] = False
    """Whether everyone sees its figures."""
    """データを公開: 活力や流星などを全員に見せるかどうか。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        yield Offer(
            cls(f"{localised('Enemy', '敵')} {len(view.enemies) + 1}", stars=5, vigor=12, meteors=3),
            between("stars", 0, MAX_STARS),
            between("vigor", 1, MAX_VIGOR),
            between("meteors", 1, MAX_METEORS),
            one_of("nerve", Nerve.options()),
            one_of("shown", YES_NO),
            one_of("hidden", YES_NO),
        )

    def apply(self, game: TwentyD, table: Table) -> None:
        enemy = Enemy(
            *self.identity(table, self.name),
            stars=self.stars,
            bonus=self.bonus,
            vigor=self.vigor,
            max_vigor=self.vigor,
            meteors=self.meteors,
            nerve=self.nerve,
            shown=self.shown,
            starting_meteors=self.meteors,
        )
        self.admit(game, table, enemy)


class RevealCharacter(Revelation[TwentyD, TwentyDView]):
    """Bring a hidden enemy into the story. Its figures stay secret unless they are shown."""

    """非公開の敵を登場させます。データは、公開するまでプレイヤーには見えません。"""

    rules = ("TD-R5",)

    def enter(self, game: TwentyD, table: Table, character: Enemy) -> None:
        game.enemies.append(character)


class RemoveCharacter(StagedRemoval[TwentyD, TwentyDView]):
    """Take a PC or an enemy off the table. Their books, and unanswered checks by them or at them, go too."""

    """PC や敵を卓から外します。持っている本と、未解決の攻撃や心理戦もなくなります。"""

    def remove(self, game: TwentyD, table: Table) -> None:
        leaving = game.character(self.character)
        game.pcs = [pc for pc in game.pcs if pc is not leaving]
        game.enemies = [enemy for enemy in game.enemies if enemy is not leaving]
        game.books = [book for book in game.books if book.holder != leaving.id]
        sides = (game.outcome.winners, game.outcome.losers) if game.outcome else ()
        for listed in (*sides, game.acted, game.gm_order):
            listed[:] = [character for character in listed if character != leaving.id]
        for enemy in game.enemies:
            if enemy.latest_action and enemy.latest_action.target == leaving.id:
                enemy.latest_action.target = None
        for step in game.steps_of(ResistStep) + game.steps_of(DefenceStep):
            if leaving.id in (step.attacker, step.target):
                game.steps.remove(step)
        table.emit(None, CharacterRemoved(leaving.id, leaving.name), to=EVERYONE)
