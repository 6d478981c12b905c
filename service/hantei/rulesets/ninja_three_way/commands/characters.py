"""Changing a character who is at the table: its techniques, its growth, its class and its secrecy."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM,
    GM_ONLY,
    YES_NO,
    CharacterId,
    GmAside,
    Offer,
    Table,
    Text,
    find,
    one_of,
)

from .. import refusals
from ..events.characters import BossMarked, ProfileSet, TechniquesSet
from ..events.secrecy import FiguresShown
from ..rules.abilities import check_abilities
from ..rules.profiles import ProfileChanges
from ..rules.secrecy import tell
from ..rules.techniques import Techniques, check_techniques
from ..state import Battle, CharacterKind
from ..view import BattleView, FighterView
from .base import SetupCommand


class SheetCommand(SetupCommand):
    """It is for hidden characters too."""

    @classmethod
    def among(cls, view: BattleView) -> Sequence[FighterView]:
        return [*view.characters, *view.hidden_characters]


class SetTechniques(SheetCommand):
    """Replace a character's ways of attacking. Once the battle has begun, only the NM can."""

    """キャラクターの攻撃手段を入れ替えます。イクサ開始後は NM だけが行えます。"""

    label = Text("Set techniques", "攻撃手段を設定する")
    rules = ("NS-B3",)

    techniques: Techniques
    """The whole new list. A technique left out of it is lost."""
    """攻撃手段: 設定後のすべての攻撃手段。ここにないものは失われます。"""

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        return Offer(cls(character.id, [technique.as_entered() for technique in character.techniques]))

    def verify(self, view: BattleView, character: FighterView) -> None:
        super().verify(view, character)
        check_techniques(self.techniques)

    def apply(self, game: Battle, table: Table) -> None:
        fighter = game.fighter_or_hidden(self.character)
        fighter.techniques = self.techniques
        tell(game, table, "NS-B3", fighter, TechniquesSet(fighter.id, fighter.name, self.techniques))


class SetProfile(SheetCommand):
    """Change a character's abilities and other lasting numbers between battles, as when it grows."""

    """成長などにより、イクサの合間にキャラクターの能力値とそのほかの数値を変更します。"""

    label = Text("Set abilities", "能力値を設定する")
    rules = ("NS-B2", "NS-R4")

    profile: ProfileChanges
    """Its new numbers when rested. Those left out stay, and so does what it has lost or spent."""
    """万全時のデータ: 変更する数値。省略した数値と、いまの負傷や消耗はそのまま残ります。"""

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        assert character.profile
        return Offer(cls(character.id, ProfileChanges.restating(character.profile)))

    def verify(self, view: BattleView, character: FighterView) -> None:
        if character not in view.hidden_characters:
            view.require_setup()
        assert character.profile
        check_abilities(self.profile.applied_to(character.profile).abilities, "profile.abilities")

    def apply(self, game: Battle, table: Table) -> None:
        fighter = game.fighter_or_hidden(self.character)
        fighter.grow(self.profile.applied_to(fighter.profile))
        tell(game, table, "NS-R4", fighter, ProfileSet(fighter.id, fighter.name, fighter.profile))


class ShowFigures(SheetCommand):
    """Show everyone an NPC's numbers and techniques, or make them secret."""

    """NPC の数値と攻撃手段を全員に公開します。非公開に戻すこともできます。"""

    label = Text("Show an NPC's figures", "NPC のデータを公開する")
    rules = ("NS-R3",)
    roles = GM_ONLY

    shown: bool = True
    """False makes them secret."""
    """公開する: オフにすると非公開になります。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for npc in cls.among(view):
            if npc.kind is not CharacterKind.PC:
                yield Offer(cls(npc.id), one_of("shown", YES_NO))

    def verify(self, view: BattleView, character: FighterView) -> None:
        if character.kind is CharacterKind.PC:
            raise refusals.PC_FIGURES_PUBLIC(name=character.name)

    def apply(self, game: Battle, table: Table) -> None:
        npc = game.fighter_or_hidden(self.character)
        npc.secret_figures = not self.shown
        table.reveal()
        table.emit(
            "NS-R3", FiguresShown(npc.id, npc.name, self.shown), to=GM if npc in game.hidden else EVERYONE
        )


class MarkBoss(GmAside[Battle, BattleView]):
    """Say whether an NPC is boss-class, and so can be the target of an area attack."""

    """NPC をボス級として扱うかを決めます。ボス級の敵は範囲攻撃のターゲットになります。"""

    label = Text("Mark an NPC as boss-class", "NPC をボス級に指定する")
    rules = ("NS-4",)

    character: CharacterId
    boss: Annotated[bool, Meta(title="Boss-class")] = True
    """False makes it an ordinary NPC again."""
    """ボス級: オフにすると、ボス級でない NPC に戻ります。"""

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        classes = [(True, CharacterKind.BOSS.label), (False, CharacterKind.MINION.label)]
        for npc in view.characters:
            if npc.kind is not CharacterKind.PC:
                yield Offer(cls(npc.id, npc.kind is CharacterKind.BOSS), one_of("boss", classes))

    def check(self, view: BattleView) -> None:
        character = find(view.characters, self.character)
        if character.kind is CharacterKind.PC:
            raise refusals.NOT_AN_NPC(name=character.name)

    def apply(self, game: Battle, table: Table) -> None:
        npc = game.fighter(self.character)
        npc.kind = CharacterKind.BOSS if self.boss else CharacterKind.MINION
        table.emit("NS-4", BossMarked(npc.id, npc.name, self.boss), to=EVERYONE)
