"""A player character's sheet."""

from typing import Annotated

from msgspec import Meta, field

from hantei.kernel import Character, Id, Model, Name, Term, Tracked, in_japanese, labelled

from ..rules.arithmetic.gauges import MAX_CORRUPTION, antisocial_level, infamy_level
from ..rules.arithmetic.reading import gauge_cells
from .abilities import StarCount, Stars
from .effects import Effect
from .stamp_card import Course
from .statuses import Status

MIN_LIFE = 2
HOURS_IN_A_DAY = 24
USUAL_SLEEP = 7
MAX_BOOKS = 64

Hours = Annotated[int, Meta(ge=0, le=HOURS_IN_A_DAY)]
BookId = Annotated[Id, Meta(description="A book's id."), in_japanese("本: 本の ID。")]


class Condition(Term):
    """How a character stands. Only a PC is LOST (キャラロスト), and only an enemy BROKEN (戦意喪失)."""

    ABLE = labelled("able", "行動可能")
    BROKEN = labelled("broken", "戦意喪失")
    FAINTED = labelled("fainted", "気絶")
    DEAD = labelled("dead", "死亡")
    LOST = labelled("lost", "キャラロスト")


class MainWeapon(Term):
    """Whether the main ranged weapon can be used, or why not."""

    READY = labelled("ready", "使用可能")
    OVERHEATED = labelled("overheated", "オーバーヒート状態")
    OUT_OF_AMMUNITION = labelled("out of ammunition", "弾切れ")
    UNAVAILABLE = labelled("unavailable", "使用不能")


class Weapon(Term):
    """What a ranged check is made with."""

    MAIN = labelled("main weapon", "メインの射撃武器")
    SUB = labelled("sub-weapon", "サブの射撃武器")
    THROW = labelled("throw", "投擲")


class WeaponForm(Term):
    """A light missile weapon. The two slings are throws, and cannot be sub-weapons."""

    SMALL_BOW = labelled("small bow", "小型弓")
    SLINGSHOT = labelled("slingshot", "スリングショット")
    WEAK_GUN = labelled("weak gun", "簡易な銃")
    OTHER_SHOOTING_WEAPON = labelled("other shooting weapon", "その他の射撃武器")
    STAFF_SLING = labelled("staff sling", "投石杖")
    CORD_SLING = labelled("cord sling", "投石紐")


SLINGS = (WeaponForm.STAFF_SLING, WeaponForm.CORD_SLING)


class SubWeapon(Model):
    """A spare shooting weapon (サブの射撃武器)."""

    form: Annotated[WeaponForm, Meta(title="Kind")]
    """The kind of weapon, which changes no number."""
    """種類: 武器の種類。数値には影響しません。"""
    stars: StarCount
    """The stars that set its bonus and relief."""
    """スター: 達成ボーナスと疲労軽減は、このスターで決まります。"""
    name: Name | None = None
    """What its owner calls it."""
    """名前: 持ち主が付けた呼び名。"""


def sub_weapon_limit(stars: Stars) -> int:
    """TD-3.2: two stars below the ranged ability."""
    return max(stars.ranged - 2, 0)


class DayLog(Model):
    """How a PC spends the day. Unless it is logged, they eat, sleep and do not read."""

    breakfast: bool = True
    """Missing both this and lunch is a wound."""
    """朝食: 朝食と昼食を両方抜くと、負傷1を受けます。"""
    lunch: bool = True
    """Missing both this and breakfast is a wound."""
    """昼食: 朝食か昼食のどちらかをとれば足ります。"""
    dinner: bool = True
    """Missing it is a wound."""
    """夕食: 抜くと負傷1を受けます。"""
    sleep_hours: Hours = USUAL_SLEEP
    """Whole hours. Under 3 is a wound, and recovers nothing."""
    """睡眠時間: 1時間単位。3時間未満だと負傷1を受け、回復もしません。"""
    reading_hours: Hours = 0
    """Whole hours. 2 roll a D6, and each further 3 another."""
    """読書時間: 1時間単位。2時間で1D6、さらに3時間ごとに1D6を振ります。"""
    books: list[BookId] = []
    """The books that they are reading at once."""
    """読む本: 同時に読んでいる本。"""


class Pool(Model):
    """TD-B1: life, each die of which is active, fatigued or wounded. Moves return how many dice moved."""

    life: int
    active: int
    fatigued: int = 0
    wounded: int = 0

    @property
    def serious_wound_point(self) -> int:
        return self.life // 2

    @property
    def at_serious_wound_point(self) -> bool:
        return self.wounded >= self.serious_wound_point

    def recount_active(self) -> None:
        """After a correction: whatever is neither fatigued nor wounded is active."""
        self.active = max(self.life - self.wounded - self.fatigued, 0)

    def tire(self, count: int) -> int:
        count = min(count, self.active)
        self.active -= count
        self.fatigued += count
        return count

    def wound(self, count: int) -> int:
        from_active = min(count, self.active)
        from_fatigued = min(count - from_active, self.fatigued)
        self.active -= from_active
        self.fatigued -= from_fatigued
        self.wounded += from_active + from_fatigued
        return from_active + from_fatigued

    def refresh(self, count: int) -> int:
        count = min(count, self.fatigued)
        self.fatigued -= count
        self.active += count
        return count

    def mend(self, count: int) -> int:
        count = min(count, self.wounded)
        self.wounded -= count
        self.active += count
        return count


class Pc(Character):
    tracked_figures = Tracked(
        *((name, f"pool.{name}") for name in Pool.__struct_fields__),
        *(f"stars.{ability}" for ability in Stars.__struct_fields__),
        "unspent_stars",
        "boosters",
        "idea_gauge",
        "vice_gauge",
        "antisocial_level",
        "infamy_level",
        ("cooldown", "cooldown_gauge"),
        ("sub_weapon.stars", "sub_weapon_stars"),
        "today.sleep_hours",
        "today.reading_hours",
    )

    pool: Pool
    stars: Stars
    boosters: int
    unspent_stars: int = 0
    idea_gauge: int = 0
    vice_gauge: int = 0
    expelled: bool = False
    run_down: bool = False
    """TD-9.2: hunger and lack of sleep have them count as seriously wounded."""
    main_weapon: MainWeapon = MainWeapon.READY
    cooldown: int = 0
    sub_weapon: SubWeapon | None = None
    learned: list[str] = []
    """The effects that books have unlocked."""
    reading: dict[str, int] = {}
    """By effect, the filled cells of a reading gauge."""
    today: DayLog = field(default_factory=DayLog)
    stamps: list[str] = []
    paid_cells: list[str] = []
    paying_course: Course | None = None
    statuses: list[Status] = []

    @property
    def condition(self) -> Condition:
        """TD-6.3 and TD-1.2. Death goes by the real count of wounds, so being run down does not kill."""
        if self.vice_gauge > MAX_CORRUPTION:
            return Condition.LOST
        if self.pool.active:
            return Condition.ABLE
        return Condition.DEAD if self.pool.at_serious_wound_point else Condition.FAINTED

    @property
    def in_play(self) -> bool:
        return self.condition not in (Condition.DEAD, Condition.LOST)

    @property
    def seriously_wounded(self) -> bool:
        return self.pool.at_serious_wound_point or self.run_down

    @property
    def antisocial_level(self) -> int:
        return antisocial_level(self.vice_gauge)

    @property
    def infamy_level(self) -> int:
        return infamy_level(self.vice_gauge)

    @property
    def cooldown_gauge(self) -> int | None:
        """TD-2.2: there is one only while the main weapon is overheated."""
        return self.cooldown if self.main_weapon is MainWeapon.OVERHEATED else None

    @property
    def sub_weapon_stars(self) -> int | None:
        return self.sub_weapon.stars if self.sub_weapon else None

    @property
    def sub_weapon_limit(self) -> int:
        return sub_weapon_limit(self.stars)

    @property
    def weapons(self) -> list[Weapon]:
        """TD-3.1: what they can make a ranged check with, best first."""
        at_hand = {
            Weapon.MAIN: self.main_weapon is MainWeapon.READY,
            Weapon.SUB: self.sub_weapon is not None,
            Weapon.THROW: True,
        }
        return [weapon for weapon, usable in at_hand.items() if usable]

    def mark_weapon(self, state: MainWeapon) -> None:
        self.main_weapon, self.cooldown = state, 0

    def has_unlocked(self, effect: Effect) -> bool:
        return self.stars[effect.ability] >= effect.unlock or effect.id in self.learned

    def reading_cells(self, effect: Effect) -> int:
        return gauge_cells(effect.unlock, self.stars[effect.ability])
