"""The file in which ninja travel between tables, rested and with all their growth (NS-R4)."""

from typing import Annotated, Any, Self

from hantei.kernel import IN_A_FILE, BaseCharacterFile, FiledCharacter, PastedSheet
from hantei.kernel import refusals as common_refusals

from .cocofolia import entry_from
from .rules.abilities import Abilities, Dice, Overrides
from .rules.profiles import ResistsDeath, ResponsePool
from .rules.satsubatsu import USUAL_TABLE, SatsubatsuTable
from .rules.techniques import Techniques
from .state import CharacterKind, TeamName
from .view import BattleView, FighterView


class FiledFighter(FiledCharacter):
    """A character, with the fields of `add-character`."""

    kind: CharacterKind = CharacterKind.PC
    """A PC, or an NPC of which class."""
    """区分: PC か、ボス級の NPC か、それ以外の NPC か。"""
    team: TeamName | None = None
    """Its team. The service writes only a PC's, since an NPC's need not be at the next table."""
    """チーム: 所属するチーム。書き出すときは PC にだけ入ります。"""
    abilities: Abilities | None = None
    """Left out, Karate, Neuron and Wazamae are 3, and Jitsu is 0."""
    """能力値: 省略すると、カラテ、ニューロン、ワザマエが3、ジツが0です。"""
    overrides: Overrides | None = None
    """The figures that do not follow from its abilities."""
    """数値の上書き: スキルや装備により、能力値どおりにならない数値。"""
    emergency_dice: Dice = 0
    """Its emergency dice before any is spent."""
    """緊急回避ダイス: 消費する前の数。"""
    response_dice: ResponsePool = None
    resists_death: ResistsDeath = False
    techniques: Techniques | None = None
    """Its techniques; by default bare hands and shuriken."""
    """攻撃手段: 省略すると素手とスリケンです。"""


class CharacterFile(BaseCharacterFile):
    """Ninja, and a Satsubatsu table, that any three-way table can import."""

    """キャラクターファイル: 三つ巴のどの卓にも読み込める、キャラクターとサツバツの表。"""

    ruleset_id = "ninja-three-way"

    characters: Annotated[list[FiledFighter], IN_A_FILE] = []
    satsubatsu_table: SatsubatsuTable | None = None
    """The NM's own Satsubatsu table. Only an NM's import adopts it."""
    """サツバツの表: NM が差し替えた表。NM が読み込んだ場合にだけ取り込まれます。"""

    @classmethod
    def entry_of(cls, view: BattleView, character: FighterView) -> FiledFighter:
        if not (profile := character.profile):
            raise common_refusals.FIGURES_SECRET(name=character.name)
        return FiledFighter(
            character.name,
            character.kind,
            character.team if character.kind is CharacterKind.PC else None,
            profile.abilities,
            profile.overrides,
            profile.emergency_dice,
            profile.response_dice,
            profile.resists_death,
            [technique.as_entered() for technique in character.techniques],
        )

    @classmethod
    def of(cls, view: BattleView, entries: list[FiledFighter], *, whole: bool) -> Self:
        return cls(entries, view.satsubatsu_table if whole and view.satsubatsu_table != USUAL_TABLE else None)

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> dict[str, Any]:
        return entry_from(sheet)
