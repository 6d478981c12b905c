"""A PC or an enemy as it is filed: what outlasts a scene, and no status."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from hantei.kernel import FiledCharacter, Id, Model, Name, Text, refusals

from ..options import MAX_LIFE, Boosters, DiceCount
from ..rules.arithmetic.cooldown import COOLDOWN_CELLS
from ..rules.arithmetic.gauges import IDEA_CELLS
from ..rules.arithmetic.reading import gauge_cells
from ..state.abilities import MAX_STARS, Bonus, StarCount, Stars
from ..state.effects import BUILT_IN_EFFECTS, MAX_EFFECTS, EffectId
from ..state.enemies import MAX_METEORS, MAX_VIGOR, Meteors, Nerve, Vigor
from ..state.names import Named
from ..state.pcs import MAX_BOOKS, MIN_LIFE, SLINGS, SubWeapon, sub_weapon_limit
from ..state.stamp_card import MAX_CELLS, Course
from ..state.table import MAX_COUNT
from ..view import EnemyView, PcView, TwentyDView

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Cells = Annotated[list[Id], Meta(max_length=MAX_CELLS)]
Cooldown = Annotated[int, Meta(ge=0, le=COOLDOWN_CELLS - 1)]
ONE_FOR_EACH_EFFECT = Meta(max_length=MAX_EFFECTS + len(BUILT_IN_EFFECTS))


class FiledBook(Named):
    """A book that a PC carries, named by its title."""

    effect: EffectId


class FiledReading(Model):
    """A reading gauge that has been begun."""

    effect: EffectId
    filled: Annotated[int, Meta(ge=1, le=gauge_cells(MAX_STARS, 0)), Meta(title="Filled cells")]
    """The cells filled so far."""
    """埋まったマス: これまでに読み進めたマスの数。"""


class FiledPc(Model):
    """A PC's sheet. Wounds and fatigue are on it, since only sleep or treatment ends them."""

    life: Annotated[int, Meta(ge=MIN_LIFE, le=MAX_LIFE)] = 20
    """How many dice they have (生命力)."""
    """生命力: 持っているダイスの総数。"""
    fatigued: Annotated[DiceCount, Meta(title="Fatigue")] = 0
    """The dice that fatigue has taken."""
    """疲労: 疲労しているダイスの数。"""
    wounded: Annotated[DiceCount, Meta(title="Wounds")] = 0
    """The dice that wounds have taken."""
    """負傷: 負傷しているダイスの数。"""
    run_down: bool = False
    """Whether hunger or lack of sleep has them count as seriously wounded."""
    """体を壊している: 食事や睡眠の不足で、重傷として扱われているかどうか。"""
    stars: Stars = field(default_factory=Stars)
    """Their stars; 0 in any ability that is left out."""
    """スター: 能力ごとのスター。省略した能力は0です。"""
    unspent_stars: Count = 0
    """Stars earned and not yet put into an ability."""
    """未使用のスター: まだ能力に割り振っていないスター。"""
    boosters: Boosters | None = None
    """Boosters in hand; a full gauge if left out."""
    """ブースター: 持っている数。省略すると上限まで持ちます。"""
    idea_gauge: Annotated[int, Meta(ge=0, le=IDEA_CELLS), Meta(title="Combat-idea gauge")] = 0
    """The combat-idea gauge, which is 0 once the play session has ended."""
    """戦闘発想力ゲージ: セッションを終えたあとは0です。"""
    vice_gauge: Count = 0
    """The vice gauge, which the new table's place tests."""
    """悪徳ゲージ: 読み込んだ卓の治安汚染度と、あらためて比べます。"""
    sub_weapon: Annotated[SubWeapon | None, Meta(title="Sub-weapon")] = None
    """Their spare shooting weapon."""
    """サブの射撃武器: 予備に持っている射撃武器。"""
    learned: Annotated[list[EffectId], ONE_FOR_EACH_EFFECT, Meta(title="Learned from books")] = []
    """The ids of the effects that books have unlocked."""
    """本で習得した能力効果: 本を読み終えてアンロックした能力効果の ID。"""
    effect_names: Annotated[list[Name], Meta(max_length=1000)] = []
    """Effects by name, as in a Cocofolia memo. Those that stars do not unlock count as learned."""
    """能力効果の名前: 名前で挙げた能力効果。スターが足りないものは、本で習得したものとします。"""
    reading: Annotated[list[FiledReading], ONE_FOR_EACH_EFFECT, Meta(title="Reading gauges")] = []
    """The gauges that they have begun."""
    """読書ゲージ: 読みかけの本の進み具合。"""
    books: Annotated[list[FiledBook], Meta(max_length=MAX_BOOKS)] = []
    """The books that they hold."""
    """本: 持っている本。"""
    stamps: Cells = []
    """The stamped cells of their card."""
    """スタンプ: 捺印済みのマスの ID。"""
    paid_cells: Cells = []
    """The star cells that have paid."""
    """スターを得たマス: すでにスターを得たマスの ID。"""
    paying_course: Course | None = None
    """Which of the two courses pays them, once one has."""
    """スターを得る編: 交流編と戦闘編のうち、先にスターを得たほう。"""
    cooldown: Annotated[Cooldown | None, Meta(title="Cooldown gauge")] = None
    """The gauge of an overheated main weapon, as on a Cocofolia sheet. Only a table in combat takes it."""
    """クールダウンゲージ: オーバーヒートしたメインの射撃武器のゲージ。戦闘中の卓だけが読み込みます。"""

    @property
    def effect_ids(self) -> list[str]:
        return [*self.learned, *(each.effect for each in self.reading), *(each.effect for each in self.books)]

    def faults(self) -> Iterator[tuple[str, Text]]:
        if self.wounded + self.fatigued > self.life:
            yield "life", Text("wounds and fatigue come to more", "負傷と疲労の合計が生命力を超えています")
        if self.sub_weapon and self.sub_weapon.stars > (most := sub_weapon_limit(self.stars)):
            yield "subWeapon.stars", Text(f"their ranged stars allow {most}", f"上限は{most}です")
        if self.sub_weapon and self.sub_weapon.form in SLINGS:
            yield "subWeapon.form", Text("a sling is a throw", "投石杖や投石紐は投擲です")
        if self.paying_course is Course.COMMON:
            yield "payingCourse", Text("it is RAPPORT or COMBAT", "RAPPORT か COMBAT にしてください")


class FiledEnemy(Model):
    """An enemy as `add-enemy` takes it, which is at full strength unless it says what is left."""

    stars: StarCount
    vigor: Vigor
    meteors: Annotated[int, Meta(ge=1, le=MAX_METEORS)]
    """Its meteors (流星)."""
    """流星: 全力や捨て身のスタンスと、心理戦で減ります。0で戦意を喪失します。"""
    bonus: Bonus = 0
    nerve: Nerve = Nerve.STEADY
    """When psychological warfare can reach it."""
    """心理戦の可否: この敵に心理戦を仕掛けられる場面。"""
    shown: Annotated[bool, Meta(title="Figures shown")] = False
    """Whether everyone sees its figures."""
    """データを公開: 活力や流星などを全員に見せるかどうか。"""
    vigor_left: Annotated[int, Meta(ge=0, le=MAX_VIGOR)] | None = None
    """The vigor that it arrives with; all of it if left out."""
    """残りの活力: 登場するときの活力。省略すると最大値です。"""
    meteors_left: Meteors | None = None
    """The meteors that it arrives with; all of them if left out."""
    """残りの流星: 登場するときの流星。省略すると初期値です。"""


class CharacterEntry(FiledCharacter):
    """One character of a file. It has either `pc` or `enemy`."""

    pc: Annotated[FiledPc | None, Meta(title="PC")] = None
    """A PC's sheet."""
    """PC: PC のキャラクターシート。"""
    enemy: FiledEnemy | None = None
    """An enemy's figures."""
    """敵キャラクター: 敵のデータ。"""

    def faults(self) -> Iterator[tuple[str, Text]]:
        if (self.pc is None) == (self.enemy is None):
            yield "pc", Text("give either this or enemy", "これか enemy のどちらか一方を指定してください")
        for place, problem in self.pc.faults() if self.pc else ():
            yield f"pc.{place}", problem
        if self.enemy and (self.enemy.vigor_left or 0) > self.enemy.vigor:
            yield "enemy.vigorLeft", Text("it is more than vigor", "活力の最大値を超えています")


def filed_pc(view: TwentyDView, pc: PcView) -> FiledPc:
    return FiledPc(
        life=pc.life,
        fatigued=pc.fatigued,
        wounded=pc.wounded,
        run_down=pc.run_down,
        stars=pc.stars,
        unspent_stars=pc.unspent_stars,
        boosters=pc.boosters,
        idea_gauge=pc.idea_gauge,
        vice_gauge=pc.vice_gauge,
        sub_weapon=pc.sub_weapon,
        learned=pc.learned,
        reading=[FiledReading(gauge.effect, gauge.filled) for gauge in pc.reading if gauge.filled],
        books=[FiledBook(book.effect, name=book.name, name_ja=book.name_ja) for book in view.books_of(pc)],
        stamps=pc.stamps,
        paid_cells=pc.paid_cells,
        paying_course=pc.paying_course,
    )


def filed_enemy(enemy: EnemyView) -> FiledEnemy:
    """TD-4.1: the GM's leave for psychological warfare is for one combat, so it is not filed."""
    if (figures := enemy.figures) is None:
        raise refusals.FIGURES_SECRET(name=enemy.name)
    nerve = Nerve.STEADY if enemy.nerve is Nerve.WAVERING else enemy.nerve
    return FiledEnemy(
        figures.stars, figures.max_vigor, figures.starting_meteors, figures.bonus, nerve, enemy.shown
    )
