"""Characters and their teams (NS-1, NS-B2, NS-B3)."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    ADVANCED,
    EVERYONE,
    GM_ONLY,
    Admission,
    CharacterId,
    GmAside,
    Name,
    Offer,
    Removal,
    Table,
    Text,
    find,
    folded,
    invalid,
    localised,
    one_of,
    tidied,
)

from .. import refusals
from ..events.characters import BossMarked, CharacterAdded, CharacterRemoved, TechniquesSet
from ..rules.abilities import Abilities, Dice, Overrides
from ..rules.grid import Square
from ..rules.movement import check_free, starting_square
from ..rules.restriction import open_rivals
from ..rules.techniques import Techniques, basic_techniques, check_techniques
from ..state import Battle, CharacterKind, Fighter, Phase, Team, TeamName
from ..view import BattleView, FighterView
from .base import SetupCommand
from .choices import KINDS

TEAM_SIZE: Final = 2


class Arrival(Admission[Battle, BattleView]):
    """A character coming to the table."""

    rules = ("NS-1", "NS-B2", "NS-B3")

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

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        taken = {folded(character.name) for character in view.characters}
        ninja = localised("Ninja", "ニンジャ")
        name = next(name for number in count(1) if folded(name := f"{ninja} {number}") not in taken)
        yield Offer(cls(name, seat=view.me.id), view.seat_pick(), KINDS)

    def check(self, view: BattleView) -> None:
        super().check(view)
        if self.kind is not CharacterKind.PC and not view.me.is_gm:
            raise refusals.GM_DECIDES()
        _check_name("name", self.name)
        if any(folded(character.name) == folded(self.name) for character in view.characters):
            raise refusals.NAME_TAKEN(name=self.name)
        if self.team:
            _check_name("team", self.team)
            if self.kind is not CharacterKind.PC:
                view.team(self.team)
        check_techniques(self.techniques or [])
        if self.square:
            check_free(view, self.square)
        elif view.map and len(view.map.floor()) <= len(view.characters):
            raise refusals.MAP_FULL()

    def apply(self, game: Battle, table: Table) -> None:
        team = self._join(game)
        fighter = Fighter(
            *self.identity(table, tidied(self.name)),
            kind=self.kind,
            team=team.name if team else None,
            abilities=replace(self.abilities or Abilities()),
            overrides=replace(self.overrides or Overrides()),
            techniques=self.techniques or basic_techniques(),
            emergency_dice=self.emergency_dice,
            square=self.square or starting_square(game, team),
        )
        fighter.rest()
        game.fighters.append(fighter)
        if team and game.phase is Phase.BATTLE and game.pcs(team) == [fighter]:
            # NS-3: a team that was not there as the turn began counts its rivals as it arrives.
            team.choice = open_rivals(game, team)
        table.emit("NS-1", CharacterAdded(fighter.id, fighter.name, fighter.seat, fighter.team), to=EVERYONE)

    def _join(self, game: Battle) -> Team | None:
        """NS-1: a PC who names no team makes up a pair, or begins one."""
        if not self.team and self.kind is not CharacterKind.PC:
            return None
        taken = {folded(team.name) for team in game.teams}
        short_handed = (team.name for team in game.teams if len(game.pcs(team)) < TEAM_SIZE)
        unused = (name for number in count(1) if folded(name := f"Team {number}") not in taken)
        chosen = self.team or next(short_handed, None) or next(unused)
        if folded(chosen) not in taken:
            game.teams.append(Team(tidied(chosen)))
        return game.team(chosen)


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


class RemoveCharacter(Removal[Battle, BattleView]):
    """Take a character off the table, and out of the ranking. A team goes with its last PC."""

    """キャラクターを卓と順位の計算から外します。最後の PC が外れたチームはなくなります。"""

    rules = ("NS-1",)

    def verify(self, view: BattleView, character: FighterView) -> None:
        view.require_not_over()

    def apply(self, game: Battle, table: Table) -> None:
        leaver = game.fighter(self.character)
        game.fighters.remove(leaver)
        for fighter in game.fighters:
            fighter.beside = _without(fighter.beside, leaver.id)
        if game.action and game.action.character == leaver.id:
            game.action = None
        if leaver.team:
            team = game.team(leaver.team)
            if not game.pcs(team):
                _disband(game, team)
            elif leaver.attacked:
                team.leavers_targeted.append(leaver.targeted)
        table.emit("NS-1", CharacterRemoved(leaver.id, leaver.name), to=EVERYONE)


class SetTechniques(SetupCommand):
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
        fighter = game.fighter(self.character)
        fighter.techniques = self.techniques
        table.emit("NS-B3", TechniquesSet(fighter.id, fighter.name, self.techniques), to=EVERYONE)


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


def _check_name(where: str, name: str) -> None:
    """Tidying can empty a name, or lengthen it by spelling out a ligature."""
    if not 0 < len(tidied(name)) <= 60:
        raise invalid(where, Text("a name has 1 to 60 characters", "名前は1〜60文字にしてください"))


def _disband(game: Battle, gone: Team) -> None:
    game.teams.remove(gone)
    for team in game.teams:
        team.barred = None if team.barred == gone.name else team.barred
        team.out_of_reach = _without(team.out_of_reach, gone.name)
    for fighter in game.fighters:
        fighter.team = None if fighter.team == gone.name else fighter.team


def _without(items: list[str], gone: str) -> list[str]:
    return [item for item in items if item != gone]
