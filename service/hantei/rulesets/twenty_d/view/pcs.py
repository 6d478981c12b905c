"""A PC's sheet with every derived number. All of it is public but a secret status."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import CharacterView, Id, Model, Seat, statuses_seen

from .. import refusals
from ..rules.arithmetic.adrenaline import TRADES
from ..rules.rounds import RoundEndStep
from ..state.abilities import STAND_INS, Ability, Stars
from ..state.effects import Effect
from ..state.pcs import Condition, DayLog, MainWeapon, Pc, SubWeapon, Weapon
from ..state.stamp_card import Course
from ..state.statuses import Status
from ..state.table import TwentyD

OUT_OF_PLAY = {Condition.DEAD: refusals.CHARACTER_DEAD, Condition.LOST: refusals.CHARACTER_LOST}
UNABLE = OUT_OF_PLAY | {Condition.FAINTED: refusals.CHARACTER_FAINTED}


class ReadingGauge(Model):
    """A reader's progress towards one effect."""

    effect: Id
    """The id of the effect that a full gauge unlocks."""
    """能力効果: ゲージが埋まるとアンロックされる能力効果の ID。"""
    filled: Annotated[int, Meta(title="Filled cells")]
    """The cells filled so far."""
    """埋まったマス: これまでに読み進めたマスの数。"""
    cells: Annotated[int, Meta(title="Gauge length")]
    """The gauge's length for this reader's stars."""
    """ゲージの長さ: アンロック値に足りないスター1個につき5マス。"""


class BoosterOffer(Model):
    """What an adrenaline die of 5 or 6 holds out."""

    price: int
    """Fatigue for each booster."""
    """支払う疲労: ブースター1マスあたりの疲労。"""
    most: Annotated[int, Meta(title="Most boosters")]
    """How many the PC can take."""
    """回復できる数: いま回復できるブースターの上限。"""


class PcView(CharacterView):
    """A player character."""

    condition: Condition
    """Whether they can act."""
    """状態: 行動できるかどうか。"""
    life: int
    """How many dice they have in all (生命力)."""
    """生命力: 持っているダイスの総数。"""
    active: Annotated[int, Meta(title="Active dice")]
    """The dice that they can roll. With none they faint."""
    """アクティブダイス: 判定で振れるダイス。なくなると気絶します。"""
    fatigued: Annotated[int, Meta(title="Fatigue")]
    """The dice that fatigue has taken."""
    """疲労: 疲労しているダイスの数。"""
    wounded: Annotated[int, Meta(title="Wounds")]
    """The dice that wounds have taken."""
    """負傷: 負傷しているダイスの数。"""
    serious_wound_point: Annotated[int, Meta(title="Serious-wound point")]
    """Half of life (重傷点)."""
    """重傷点: 生命力の半分。負傷がこれ以上になると重傷です。"""
    seriously_wounded: bool
    """Whether sleep heals no wound: they are at that point, or run down."""
    """重傷: 負傷が重傷点以上か、体を壊しています。睡眠では負傷が回復しません。"""
    run_down: bool
    """Whether hunger or lack of sleep has them count as seriously wounded."""
    """体を壊している: 食事や睡眠の不足で、重傷として扱われているかどうか。"""
    stars: Stars
    """Their stars in each ability."""
    """スター: 能力ごとのスター。"""
    unspent_stars: int
    """Stars earned and not yet put into an ability."""
    """未使用のスター: まだ能力に割り振っていないスター。"""
    effects: list[Id]
    """The ids of the effects that stars or books have unlocked."""
    """能力効果: スターや本でアンロックした能力効果の ID。"""
    boosters: int
    """Boosters in hand."""
    """ブースター: いま持っている数。"""
    booster_offer: BoosterOffer | None
    """Boosters that they may take at this round's end."""
    """回復できるブースター: このラウンドの終了時に、疲労を支払って回復できるブースター。"""
    idea_gauge: Annotated[int, Meta(title="Combat-idea gauge")]
    """The combat-idea gauge (戦闘発想力ゲージ), 0 to 8."""
    """戦闘発想力ゲージ: 0〜8マス。1マスごとに、【白兵戦】に代用できる能力が増えます。"""
    stand_ins: Annotated[list[Ability], Meta(title="Stand-ins")]
    """The abilities whose check gauges they may use for melee."""
    """代用できる能力: 判定ゲージを【白兵戦】に代用できる能力。"""
    vice_gauge: int
    """The vice gauge (悪徳ゲージ)."""
    """悪徳ゲージ: 【悪事】判定で進みます。10を超えるとキャラロストです。"""
    antisocial_level: int
    """How much worse a first meeting with a law-abiding NPC is (反社Lv)."""
    """反社Lv: 一般人の NPC との初対面で、関係性がこれだけ下がります。"""
    infamy_level: int
    """How much better a first meeting with an underworld NPC is (悪名Lv)."""
    """悪名Lv: 闇社会の NPC との初対面で、関係性がこれだけ上がります。"""
    expelled: bool
    """Whether society has cast them out."""
    """社会から排除: 社会から排除されているかどうか。"""
    main_weapon: MainWeapon
    """Whether their main ranged weapon can be used."""
    """メインの射撃武器: 使えるかどうかと、使えない理由。"""
    cooldown: Annotated[int | None, Meta(title="Cooldown gauge")]
    """The cooldown gauge, while that weapon is overheated. It is back at 6."""
    """クールダウンゲージ: オーバーヒート状態のあいだ進み、6で武器が使用可能に戻ります。"""
    sub_weapon: Annotated[SubWeapon | None, Meta(title="Sub-weapon")]
    """Their spare shooting weapon."""
    """サブの射撃武器: 予備に持っている射撃武器。"""
    sub_weapon_limit: Annotated[int, Meta(title="Sub-weapon limit")]
    """The most stars that a sub-weapon of theirs can have."""
    """サブの射撃武器の上限: サブの射撃武器が持てるスターの上限。【飛び道具】−2です。"""
    weapons: list[Weapon]
    """What they can make a ranged check with, best first."""
    """使える武器: 【飛び道具】判定に使える武器。良い順に並びます。"""
    today: DayLog
    """What the day's end will be judged by."""
    """今日の過ごし方: 1日を終えるときに適用される、食事、睡眠、読書の記録。"""
    reading: Annotated[list[ReadingGauge], Meta(title="Reading gauges")]
    """A gauge for each locked effect whose book they hold or have begun."""
    """読書ゲージ: 本を持っているか読みかけで、まだアンロックしていない能力効果ごとの進み具合。"""
    stamps: list[Id]
    """The stamped cells of their card."""
    """スタンプ: 捺印済みのマスの ID。"""
    next_cells: list[Id]
    """The first unstamped cell of each line."""
    """次のマス: それぞれの列で、最初の未捺印のマス。"""
    paid_cells: list[Id]
    """The star cells that have paid."""
    """スターを得たマス: すでにスターを得たマスの ID。"""
    paying_course: Course | None
    """Which of the two courses pays them, once one has."""
    """スターを得る編: 交流編と戦闘編のうち、先にスターを得たほう。"""
    learned: Annotated[list[Id], Meta(title="Learned from books")]
    """The ids of the effects that books have unlocked."""
    """本で習得した能力効果: 本を読み終えてアンロックした能力効果の ID。"""
    statuses: list[Status]
    """The statuses that they are under, as far as this seat knows."""
    """受けている状態: この席から見える、持続中の状態。"""

    def has_unlocked(self, effect: Effect) -> bool:
        return effect.id in self.effects

    def require_in_play(self) -> None:
        if self.condition in OUT_OF_PLAY:
            raise OUT_OF_PLAY[self.condition](name=self.name)

    def require_able(self) -> None:
        if self.condition in UNABLE:
            raise UNABLE[self.condition](name=self.name)


def look_at_pc(game: TwentyD, pc: Pc, seat: Seat) -> PcView:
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
        antisocial_level=pc.antisocial_level,
        infamy_level=pc.infamy_level,
        expelled=pc.expelled,
        main_weapon=pc.main_weapon,
        cooldown=pc.cooldown_gauge,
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
        learned=pc.learned,
        statuses=statuses_seen(pc, seat),
    )


def booster_offer(game: TwentyD, pc: Pc) -> BoosterOffer | None:
    for step in game.steps_of(RoundEndStep):
        if pc.id in step.trading:
            trade = TRADES[step.trading[pc.id]]
            room = game.options.booster_max_in_use - pc.boosters
            return BoosterOffer(trade.price, trade.most(pc.pool.active, room))
    return None
