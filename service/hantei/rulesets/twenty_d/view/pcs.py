"""A PC's sheet with every derived number. All of it is public."""

from hantei.kernel import CharacterView, Id, Model

from .. import refusals
from ..rules.arithmetic.adrenaline import TRADES
from ..rules.arithmetic.gauges import antisocial_level, infamy_level
from ..rules.rounds import RoundEndStep
from ..state.abilities import STAND_INS, Ability, Stars
from ..state.pcs import Condition, DayLog, MainWeapon, Pc, SubWeapon, Weapon
from ..state.stamp_card import Course
from ..state.table import TwentyD

OUT_OF_PLAY = {Condition.DEAD: refusals.CHARACTER_DEAD, Condition.LOST: refusals.CHARACTER_LOST}
UNABLE = OUT_OF_PLAY | {Condition.FAINTED: refusals.CHARACTER_FAINTED}


class ReadingGauge(Model):
    """A reader's progress towards one effect."""

    effect: Id
    """The effect's id."""
    filled: int
    """The cells filled so far."""
    cells: int
    """The gauge's length for this reader's stars."""


class BoosterOffer(Model):
    """What an adrenaline die of 5 or 6 holds out."""

    price: int
    """Fatigue for each booster."""
    most: int
    """How many the PC can take."""


class PcView(CharacterView):
    """A player character."""

    condition: Condition
    """Whether they can act."""
    life: int
    """How many dice they have in all (生命力)."""
    active: int
    """Active dice."""
    fatigued: int
    """Fatigued dice."""
    wounded: int
    """Wounded dice."""
    serious_wound_point: int
    """Half of life (重傷点)."""
    seriously_wounded: bool
    """Whether sleep heals no wound: they are at that point, or run down."""
    run_down: bool
    """Whether hunger or lack of sleep has them count as seriously wounded."""
    stars: Stars
    """Their stars in each ability."""
    unspent_stars: int
    """Stars earned and not yet put into an ability."""
    effects: list[Id]
    """The ids of the effects that stars or books have unlocked."""
    boosters: int
    """Boosters in hand."""
    booster_offer: BoosterOffer | None
    """Boosters that they may take at this round's end."""
    idea_gauge: int
    """The combat-idea gauge (戦闘発想力ゲージ), 0 to 8."""
    stand_ins: list[Ability]
    """The abilities whose check gauges they may use for melee."""
    vice_gauge: int
    """The vice gauge (悪徳ゲージ)."""
    antisocial_level: int
    """How much worse a first meeting with a law-abiding NPC is (反社Lv)."""
    infamy_level: int
    """How much better a first meeting with an underworld NPC is (悪名Lv)."""
    expelled: bool
    """Whether society has cast them out."""
    main_weapon: MainWeapon
    """Whether their main ranged weapon can be used."""
    cooldown: int | None
    """The cooldown gauge, while that weapon is overheated. It is back at 6."""
    sub_weapon: SubWeapon | None
    """Their spare shooting weapon."""
    sub_weapon_limit: int
    """The most stars that a sub-weapon of theirs can have."""
    weapons: list[Weapon]
    """What they can make a ranged check with, best first."""
    today: DayLog
    """What the day's end will be judged by."""
    reading: list[ReadingGauge]
    """A gauge for each locked effect whose book they hold or have begun."""
    stamps: list[Id]
    """The stamped cells of their card."""
    next_cells: list[Id]
    """The first unstamped cell of each line."""
    paid_cells: list[Id]
    """The star cells that have paid."""
    paying_course: Course | None
    """Which of the two courses pays them, once one has."""

    def require_in_play(self) -> None:
        if self.condition in OUT_OF_PLAY:
            raise OUT_OF_PLAY[self.condition](name=self.name)

    def require_able(self) -> None:
        if self.condition in UNABLE:
            raise UNABLE[self.condition](name=self.name)


def look_at_pc(game: TwentyD, pc: Pc) -> PcView:
    effects = game.options.effects_in_use
    unlocked = [effect.id for effect in effects.values() if pc.has_unlocked(effect)]
    in_hand = {book.effect: 0 for book in game.books if book.holder == pc.id}
    return PcView(
        id=pc.id,
        name=pc.name,
        seat=pc.seat,
        condition=pc.condition,
        life=pc.pool.life,
        active=pc.pool.active,
        fatigued=pc.pool.fatigued,
        wounded=pc.pool.wounded,
        serious_wound_point=pc.pool.serious_wound_point,
        seriously_wounded=pc.seriously_wounded,
        run_down=pc.run_down,
        stars=pc.stars,
        unspent_stars=pc.unspent_stars,
        effects=unlocked,
        boosters=pc.boosters,
        booster_offer=booster_offer(game, pc),
        idea_gauge=pc.idea_gauge,
        stand_ins=STAND_INS[: pc.idea_gauge],
        vice_gauge=pc.vice_gauge,
        antisocial_level=antisocial_level(pc.vice_gauge),
        infamy_level=infamy_level(pc.vice_gauge),
        expelled=pc.expelled,
        main_weapon=pc.main_weapon,
        cooldown=pc.cooldown if pc.main_weapon is MainWeapon.OVERHEATED else None,
        sub_weapon=pc.sub_weapon,
        sub_weapon_limit=pc.sub_weapon_limit,
        weapons=pc.weapons,
        today=pc.today,
        reading=[
            ReadingGauge(effect, filled, pc.reading_cells(effects[effect]))
            for effect, filled in (in_hand | pc.reading).items()
            if effect not in unlocked
        ],
        stamps=pc.stamps,
        next_cells=game.options.card_in_use.next_cells(pc.stamps),
        paid_cells=pc.paid_cells,
        paying_course=pc.paying_course,
    )


def booster_offer(game: TwentyD, pc: Pc) -> BoosterOffer | None:
    for step in game.steps_of(RoundEndStep):
        if pc.id in step.trading:
            trade = TRADES[step.trading[pc.id]]
            room = game.options.booster_max_in_use - pc.boosters
            return BoosterOffer(trade.price, trade.most(pc.pool.active, room))
    return None
