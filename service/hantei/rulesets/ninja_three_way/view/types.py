"""The records of a view."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import (
    CharacterId,
    CharacterView,
    JapaneseName,
    Model,
    Name,
    StepId,
    View,
    find,
    folded,
)
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..options import Options
from ..rules.abilities import Abilities, Figures
from ..rules.dice import Critical
from ..rules.evasion import Blow
from ..rules.grid import Map, Square
from ..rules.profiles import Profile
from ..rules.ranking import Standing
from ..rules.satsubatsu import SatsubatsuTable
from ..rules.statuses import Status
from ..rules.techniques import Technique
from ..state import CharacterKind, Outcome, Phase, TeamName


class TechniqueView(Technique, kw_only=True):
    """One of a character's ways of attacking."""

    pool: int
    """The dice that each strike rolls, statuses included; or, if `split`, that its strikes share."""
    """判定ダイス: 1回の攻撃で実際に振るダイスの数。分割する場合は、すべての攻撃の合計です。"""
    split: bool
    """Whether its strikes share the pool."""
    """分割する: 判定ダイスを複数回の攻撃で分け合うかどうか。"""

    def as_entered(self) -> Technique:
        return Technique(*(getattr(self, field) for field in Technique.__struct_fields__))


class FighterView(CharacterView):
    """A PC or an NPC."""

    kind: CharacterKind
    """A PC, or an NPC of which class."""
    """区分: PC か、ボス級の NPC か、それ以外の NPC か。"""
    team: TeamName | None
    """Its team; null for an NPC of the NM's own side."""
    """チーム: 所属するチーム。NM 側の NPC にはありません。"""
    abilities: Abilities
    """Karate, Neuron, Wazamae and Jitsu."""
    """能力値: カラテ、ニューロン、ワザマエ、ジツ。"""
    figures: Figures
    """What follows from the abilities, overrides included."""
    """算出値: 能力値から決まる数値。上書きも反映されています。"""
    health: int
    """What is left. At 0 the character is down."""
    """体力: 残りの体力。0になると戦闘不能です。"""
    mind: int
    """What is left to pay for techniques with."""
    """精神力: 残りの精神力。攻撃手段によっては消費します。"""
    evasion_dice: int
    """What is left this turn. They return as the next begins."""
    """回避ダイス: このターンの残り。次のターンの始めに回復します。"""
    emergency_dice: int
    """Emergency dice left. They do not return."""
    """緊急回避ダイス: 残りの数。使うと回復しません。"""
    down: bool
    """Whether it is out of the battle."""
    """戦闘不能: イクサから脱落しているかどうか。"""
    techniques: list[TechniqueView]
    """Its ways of attacking."""
    """攻撃手段: 使える武器、スキル、ジツ。"""
    square: Square | None
    """Where it is; null without a grid."""
    """マス: 現在の位置。グリッドを使わない卓では空です。"""
    adjacent: list[CharacterId]
    """Who is next to it."""
    """隣接する相手: 隣にいるキャラクター。"""
    acted: bool
    """Whether its action has come up this turn."""
    """手番済み: このターンの手番がすでに回ってきたかどうか。"""
    targeted: Annotated[list[TeamName], Meta(title="Teams targeted")]
    """The rival teams whose PCs it has targeted this turn."""
    """狙ったチーム: このターンに PC をターゲットにした相手チーム。"""
    response_dice: int
    """Response dice left, where the table uses them. They return with a rest."""
    """即応ダイス: 即応ダイスを使う卓での残りの数。休息すると回復します。"""
    statuses: list[Status]
    """The statuses that it is under, as far as this seat knows."""
    """状態: この席から分かる、いま受けている状態。"""
    secret_figures: bool
    """Whether only the NM and its own seat see its numbers. Others see 0 for each, and no techniques."""
    """データ非公開: 数値が NM と担当する席にだけ見えるかどうか。ほかの席にはすべて0と表示されます。"""
    profile: Profile | None
    """Its numbers when fully rested; null if they are secret from this seat."""
    """万全時のデータ: 負傷も消耗もないときの数値。この席に非公開なら空です。"""


class TeamView(Model):
    """A team, and whom it may attack."""

    name: TeamName
    members: list[CharacterId]
    """Its PCs, the downed included."""
    """メンバー: 所属する PC。戦闘不能の PC も含みます。"""
    standing: bool
    """Whether any of its PCs is still up."""
    """健在: 戦える PC が残っているかどうか。"""
    open_rivals: list[TeamName]
    """The teams that its PCs may target now."""
    """狙えるチーム: いまターゲットにできる相手チーム。"""
    barred: Annotated[TeamName | None, Meta(title="Barred from")]
    """The rival that it focused on last turn, and may not target in this one."""
    """制限で狙えないチーム: 前のターンに攻撃を集中したため、このターンは狙えない相手チーム。"""
    out_of_reach: list[TeamName]
    """The rivals that the NM says it cannot target."""
    """状況により狙えないチーム: NM が狙えないと裁定した相手チーム。"""
    had_choice: bool
    """Whether two or more rivals were open as this turn began. If not, no bar follows the turn."""
    """選択の余地: ターン開始時に2チーム以上を狙えたかどうか。なければ次のターンは制限されません。"""
    focus: TeamName | None
    """The rival targeted, so far this turn, by all its PCs who have attacked or still stand."""
    """攻撃の集中先: このターン、攻撃済みの PC と戦える PC の全員が狙った相手チーム。"""


class ActionView(Model):
    """The action in progress."""

    character: CharacterId
    may_move: bool
    """True until it has moved or attacked."""
    """移動できる: 移動か攻撃をするまでは移動できます。"""
    reachable: Annotated[list[Square], Meta(title="Squares in reach")]
    """Where it can move to, its own square included."""
    """移動できるマス: いまいるマスも含みます。"""
    technique: str | None
    """The technique that it has begun to strike with."""
    """使用中の攻撃手段: この手番で使い始めた攻撃手段。"""
    strikes_left: int
    """How many more attacks it may make. Beginning a technique of several strikes adds the rest."""
    """残りの攻撃回数: あと何回攻撃できるか。複数回攻撃する攻撃手段を使い始めると増えます。"""
    dice_used: int
    """Of a split pool, the dice that its strikes have taken so far."""
    """割り振り済みのダイス: 分割する判定ダイスのうち、これまでの攻撃に使った数。"""


class EvasionView(Model):
    """A blow that waits to be evaded."""

    step: StepId
    character: CharacterId
    blow: Blow
    """What the attack does unless it is evaded."""
    """攻撃: 回避できなかった場合に受けるもの。"""
    given_dice: int
    """The dice that team-mates have given for this roll."""
    """渡されたダイス: この回避判定のためにチームメンバーから渡された緊急回避ダイス。"""
    technique: Name | None
    """What the blow was struck with; null for a counter."""
    """攻撃手段: この攻撃に使われた攻撃手段。カウンターカラテでは空です。"""
    technique_ja: JapaneseName | None


class SatsubatsuView(Model):
    """A Satsubatsu that waits for the NM."""

    step: StepId
    target: CharacterId
    critical: Critical
    """A Satsubatsu for two 6s, or a Namuamidabutsu for more."""
    """サツバツの種類: サツバツか、ナムアミダブツか。"""
    die: int
    """The Satsubatsu die, to look up in the rulebook."""
    """出目: ルールブックのサツバツの表で参照する出目。"""


class BattleView(View):
    """A three-way battle."""

    """イクサ: 三つ巴のイクサの状況。"""

    options: Options
    """The switches in force."""
    """設定: この卓で採用しているルール。"""
    phase: Phase
    """How far the battle has got."""
    """進行状況: 準備中か、イクサ中か、終了後か。"""
    turn: int
    """The turn, from 1; in a turn, everyone acts once."""
    """ターン数: 1から数えます。1ターンに全員が1回ずつ行動します。"""
    map: Map | None
    """The battlefield; null without a grid."""
    """マップ: 戦場。グリッドを使わない卓では空です。"""
    characters: list[FighterView]
    """Everyone, in the order of joining."""
    """キャラクター: 参加した順の全員。"""
    teams: list[TeamView]
    """Every team, and whom it may attack."""
    """チーム: 各チームと、それぞれが狙える相手。"""
    order: Annotated[list[CharacterId], Meta(title="Order of acting")]
    """Those still standing, in the order in which they act."""
    """行動順: 戦えるキャラクターを、行動する順に並べたもの。"""
    tied: list[CharacterId]
    """The characters that the NM is being asked to order."""
    """同値のキャラクター: イニシアチブが同値で、NM が行動順を決めるのを待っているキャラクター。"""
    action: ActionView | None
    """The action in progress."""
    """手番: 進行中の手番。"""
    evasions: list[EvasionView]
    """The blows that wait to be evaded."""
    """回避待ちの攻撃: 攻撃判定に成功し、回避判定を待っている攻撃。"""
    satsubatsu: list[SatsubatsuView]
    """The Satsubatsu that wait for the NM."""
    """適用待ちのサツバツ: NM が効果を適用するのを待っているサツバツ。"""
    restriction_lifted: bool
    """Whether the targeting restriction has been lifted."""
    """ターゲット制限解除: ターゲット制限が解除されているかどうか。"""
    lift_advised: bool
    """Whether two or more PCs are down, and the restriction still holds."""
    """解除の推奨: PC が2人以上戦闘不能で、ターゲット制限がまだ有効かどうか。"""
    standings: list[Standing]
    """The ranking, were the battle to end now."""
    """現在の順位: いまイクサが終わった場合の順位。"""
    outcome: Outcome | None
    """How it ended, and who won; null until then."""
    """結果: イクサの終わり方と最終順位。終わるまでは空です。"""
    hidden_characters: list[FighterView]
    """For the NM alone, those who are staged unseen."""
    """非公開のキャラクター: NM にだけ見える、まだ登場していないキャラクター。"""
    satsubatsu_table: SatsubatsuTable | None
    """What each Satsubatsu die does; null if autoSatsubatsu is off and the NM has entered no table."""
    """サツバツの表: 出目ごとの効果。自動適用がオフで、NM が表を入力していなければ空です。"""

    def cast(self) -> list[FighterView]:
        return self.characters

    def hidden_cast(self) -> list[FighterView]:
        return self.hidden_characters

    def known(self, character_id: str) -> FighterView:
        """The character with this id, refused if its figures are secret from this seat."""
        character = find(self.characters, character_id)
        if not character.profile:
            raise common_refusals.FIGURES_SECRET(name=character.name)
        return character

    def action_of(self, character: FighterView) -> ActionView | None:
        return self.action if self.action and self.action.character == character.id else None

    def evasion(self, step: str) -> EvasionView:
        """The blow that waits at this step, refused if there is none."""
        for evasion in self.evasions:
            if evasion.step == step:
                return evasion
        raise common_refusals.STEP_NOT_OPEN(id=step)

    @property
    def open_action(self) -> ActionView:
        assert self.action
        return self.action

    def team(self, name: str) -> TeamView:
        """The team with this name, refused if there is none."""
        for team in self.teams:
            if folded(team.name) == folded(name):
                return team
        raise refusals.UNKNOWN_TEAM(team=name)

    def require_battle(self) -> None:
        if self.phase is Phase.SETUP:
            raise refusals.BATTLE_NOT_BEGUN()
        self.require_not_over()

    def require_setup(self) -> None:
        self.require_not_over()
        if self.phase is Phase.BATTLE:
            raise refusals.BATTLE_BEGUN()

    def require_not_over(self) -> None:
        if self.phase is Phase.OVER:
            raise refusals.BATTLE_OVER()
