"""The NM's part in a Satsubatsu: entering its effect, or the table that gives it (NS-B5, NS-U6)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, GM_ONLY, Command, GmAside, Offer, StepId, Table, Text, between

from ..events.evasion import SatsubatsuApplied
from ..events.harm import MindOverwhelmed
from ..events.satsubatsu import SatsubatsuTableSet
from ..rules.abilities import MAX_POINTS, Points
from ..rules.evasion import SatsubatsuStep
from ..rules.harm import fell, wound
from ..rules.satsubatsu import USUAL_TABLE, SatsubatsuTable, check_table
from ..state import Battle, Remark
from ..view import BattleView


class ApplySatsubatsu(Command[Battle, BattleView]):
    """Enter what the rulebook gives for the Satsubatsu die. For anything else, use `inflict-harm`."""

    """サツバツの出目に対応するルールブックの効果を入力します。ほかの効果は「被害を与える」を使います。"""

    label = Text("Apply the Satsubatsu", "サツバツの効果を適用する")
    rules = ("NS-B5",)
    roles = GM_ONLY

    step: StepId
    damage: Annotated[Points, Meta(title="Extra damage")] = 0
    """Damage on top of the blow's own."""
    """追加ダメージ: 攻撃そのもののダメージに加えて与えるダメージ。"""
    mind_damage: Points = 0
    """The mind that the victim loses."""
    """精神力ダメージ: 相手が失う精神力。"""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for wait in view.waits("satsubatsu"):
            yield Offer(
                cls(wait.step), between("damage", 0, MAX_POINTS), between("mind_damage", 0, MAX_POINTS)
            )

    def check(self, view: BattleView) -> None:
        view.awaited("satsubatsu", self.step)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(SatsubatsuStep, self.step)
        game.steps.remove(step)
        victim = game.fighter(step.character)
        overwhelmed = victim.lose_mind(self.mind_damage) and game.options.mind_knock_out
        applied = SatsubatsuApplied(victim.id, victim.name, self.damage, self.mind_damage, self.reason)
        table.emit("NS-B5", applied, to=EVERYONE)
        if self.damage:
            wound(game, table, victim, self.damage, "NS-B5")
        if overwhelmed and not victim.down:
            fell(table, victim, "NS-U7", MindOverwhelmed(victim.id, victim.name))


class SetSatsubatsuTable(GmAside[Battle, BattleView]):
    """Replace the table from which a Satsubatsu's effect is applied while autoSatsubatsu is on."""

    """「サツバツの自動適用」がオンのときに使う、サツバツの表を差し替えます。"""

    label = Text("Set the Satsubatsu table", "サツバツの表を設定する")
    rules = ("NS-U6",)

    table: SatsubatsuTable | None = None
    """The whole new table; left out, the one that the service comes with."""
    """サツバツの表: 設定後の表全体。省略すると、初期設定の表に戻ります。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(view.satsubatsu_table))

    def check(self, view: BattleView) -> None:
        if self.table:
            check_table(self.table, "table")

    def apply(self, game: Battle, table: Table) -> None:
        adopt_table(game, table, self.table or USUAL_TABLE)


def adopt_table(game: Battle, table: Table, new: SatsubatsuTable) -> None:
    game.satsubatsu_table = None if new == USUAL_TABLE else new
    table.emit("NS-U6", SatsubatsuTableSet(new, game.options.auto_satsubatsu), to=EVERYONE)
