"""Characters who come to the table, typed in, from a file or out of hiding, and who leave it (NS-1)."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    ADVANCED,
    GM_ONLY,
    CharacterImport,
    Name,
    Offer,
    Revelation,
    StagedRemoval,
    Staging,
    Table,
    Text,
    folded,
    in_japanese,
    localised,
    tidied,
)

from .. import refusals
from ..character_file import CharacterFile, FiledFighter
from ..rules import roster
from ..rules.abilities import Abilities, Dice, Overrides
from ..rules.grid import Square
from ..rules.positions import check_free
from ..rules.profiles import ResistsDeath, ResponsePool
from ..rules.satsubatsu import check_table
from ..rules.techniques import Techniques
from ..state import Battle, CharacterKind, Fighter, Phase, TeamName
from ..view import BattleView, FighterView
from .choices import KINDS
from .satsubatsu import adopt_table

SecretFigures = Annotated[
    bool,
    Meta(description="Keep an NPC's numbers and techniques from the players, until `show-figures`."),
    in_japanese("データ非公開: show-figures で公開するまで、NPC の数値と攻撃手段をプレイヤーに伏せます。"),
]


class Arrival(Staging[Battle, BattleView]):
    """A character coming to the table."""

    rules = ("NS-1", "NS-B2", "NS-B3", "NS-R2", "NS-R3")
    enter = staticmethod(roster.enter)

    name: Name
    kind: CharacterKind = CharacterKind.PC
    """A PC, or an NPC of which class."""
    """区分: PC か、ボス級の NPC か、それ以外の NPC か。"""
    team: TeamName | None = None
    """Its team, which a PC founds if it is new. By default PCs pair up, and NPCs are on the NM's side."""
    """チーム: PC が新しい名前を指定するとチームができます。省略すると PC は2人1組、NPC は NM 側です。"""
    abilities: Abilities | None = None
    """Left out, Karate, Neuron and Wazamae are 3, and Jitsu is 0."""
    """能力値: 省略すると、カラテ、ニューロン、ワザマエが3、ジツが0です。"""
    overrides: Annotated[Overrides | None, ADVANCED] = None
    """The figures that do not follow from its abilities."""
    """数値の上書き: スキルや装備により、能力値どおりにならない数値。"""
    emergency_dice: Dice = 0
    """Its emergency dice for the whole battle."""
    """緊急回避ダイス: イクサ全体を通して使える数。"""
    techniques: Techniques | None = None
    """Its ways of attacking; by default bare hands and shuriken."""
    """攻撃手段: 省略すると素手とスリケンです。"""
    square: Annotated[Square | None, Meta(title="Starting square"), ADVANCED] = None
    """Where it starts; by default with its team."""
    """開始マス: 省略するとチームの近くに配置します。"""
    response_dice: Annotated[ResponsePool, ADVANCED] = None
    resists_death: Annotated[ResistsDeath, ADVANCED] = False
    secret_figures: SecretFigures = False

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(_unused_name(view), seat=view.me.id), view.seat_pick(), KINDS)

    def check(self, view: BattleView) -> None:
        super().check(view)
        roster.check_recruit(view, self, team_can_wait=self.hidden)
        if self.secret_figures and self.kind is CharacterKind.PC:
            raise refusals.PC_FIGURES_PUBLIC(name=self.name)
        if not self.hidden:
            roster.require_unused(view.characters, self.name)
        if self.square:
            check_free(view, self.square)
        elif not self.hidden:
            roster.require_floor_for(view, 1)

    def apply(self, game: Battle, table: Table) -> None:
        identity = self.identity(table, tidied(self.name))
        fighter = roster.fighter_from(self, identity, secret_figures=self.secret_figures, square=self.square)
        self.admit(game, table, fighter)


class AddCharacter(Arrival):
    """Add a character before the battle. A player adds PCs for their own seat, and the NM anyone."""

    """イクサの前にキャラクターを追加します。プレイヤーは自分の PC を、NM は誰でも追加できます。"""

    def check(self, view: BattleView) -> None:
        view.require_setup()
        super().check(view)


class AddReinforcement(Arrival):
    """Bring a character into a battle under way. It acts in the present turn."""

    """進行中のイクサにキャラクターを加えます。現在のターンから行動します。"""

    label = Text("Bring in a reinforcement", "増援を出す")
    roles = GM_ONLY
    aside = True

    def check(self, view: BattleView) -> None:
        view.require_battle()
        super().check(view)


class ImportCharacter(CharacterImport[Battle, BattleView]):
    """Add the characters of a file. The NM's import also adopts its Satsubatsu table, and works in battle."""

    """ファイルのキャラクターを追加します。NM はイクサ中も読み込め、サツバツの表も取り込みます。"""

    rules = ("NS-1", "NS-R2", "NS-R3", "NS-R4")
    aside = True
    file_type = CharacterFile
    enter = staticmethod(roster.enter)

    kind: CharacterKind | None = None
    """What they all join as, in place of what the file says. A Cocofolia sheet is otherwise a PC."""
    """区分: ファイルの指定に代えて、全員に使う区分。省略すると、ココフォリアの駒は PC になります。"""
    team: TeamName | None = None
    """The team that they all join, in place of what the file says."""
    """チーム: ファイルの指定に代えて、全員が加わるチーム。"""
    secret_figures: SecretFigures = False

    @classmethod
    def example(cls, view: BattleView) -> CharacterFile:
        return CharacterFile([FiledFighter(_unused_name(view))])

    def verify(self, view: BattleView, file: CharacterFile) -> None:
        """A namesake is refused if it is a PC, which is then most likely here already. An NPC is numbered."""
        view.require_not_over()
        if view.phase is Phase.BATTLE and not view.me.is_gm:
            raise refusals.GM_DECIDES()
        if file.satsubatsu_table:
            check_table(file.satsubatsu_table, "file.satsubatsuTable")
        earlier: list[FiledFighter] = []
        for place, entry in enumerate(map(self._as_asked, file.characters)):
            founded = {folded(each.team or "") for each in earlier if each.kind is CharacterKind.PC}
            team_can_wait = self.hidden or folded(entry.team or "") in founded
            roster.check_recruit(view, entry, f"file.characters[{place}].", team_can_wait=team_can_wait)
            if entry.kind is CharacterKind.PC and not self.hidden:
                roster.require_unused([*view.characters, *earlier], entry.name)
            earlier.append(entry)
        if not self.hidden:
            roster.require_floor_for(view, len(earlier))

    def adopt(self, game: Battle, table: Table, file: CharacterFile) -> list[str]:
        if not file.satsubatsu_table:
            return []
        if not self.adopts(table.actor):
            return ["satsubatsuTable"]
        adopt_table(game, table, file.satsubatsu_table)
        return []

    def identity(self, table: Table, name: str) -> tuple[str, str, str]:
        return super().identity(table, tidied(name))

    def build(self, game: Battle, entry: Any, identity: tuple[str, str, str]) -> Fighter:
        recruit = self._as_asked(entry)
        secret = self.secret_figures and recruit.kind is not CharacterKind.PC
        return roster.fighter_from(recruit, identity, secret_figures=secret)

    def _as_asked(self, entry: FiledFighter) -> FiledFighter:
        """A PC who is brought in as an NPC leaves its team behind."""
        kind = self.kind or entry.kind
        return replace(entry, kind=kind, team=self.team or (entry.team if kind is entry.kind else None))


class RevealCharacter(Revelation[Battle, BattleView]):
    """Bring a hidden character into play. In a battle, it acts in the present turn."""

    """非公開のキャラクターを登場させます。イクサ中なら、現在のターンから行動します。"""

    rules = ("NS-R2",)
    enter = staticmethod(roster.enter)

    square: Square | None = None
    """On a grid, where it appears; by default as near as can be to where it was staged."""
    """マス: グリッド使用時に登場する位置。省略すると、準備したときの位置か、その近くです。"""

    def verify(self, view: BattleView, character: FighterView) -> None:
        view.require_not_over()
        if character.team and character.kind is not CharacterKind.PC:
            view.team(character.team)
        if self.square:
            check_free(view, self.square)
        roster.require_floor_for(view, 1)

    def apply(self, game: Battle, table: Table) -> None:
        newcomer = game.fighter_or_hidden(self.character)
        newcomer.square = self.square or newcomer.square
        super().apply(game, table)


class RemoveCharacter(StagedRemoval[Battle, BattleView]):
    """Take a character off the table, and out of the ranking. A team goes with its last PC."""

    """キャラクターを卓と順位の計算から外します。最後の PC が外れたチームはなくなります。"""

    rules = ("NS-1",)

    def verify(self, view: BattleView, character: FighterView) -> None:
        view.require_not_over()

    def remove(self, game: Battle, table: Table) -> None:
        roster.leave(game, table, game.fighter(self.character))


def _unused_name(view: BattleView) -> str:
    taken = {folded(character.name) for character in view.characters}
    ninja = localised("Ninja", "ニンジャ")
    return next(name for number in count(1) if folded(name := f"{ninja} {number}") not in taken)
