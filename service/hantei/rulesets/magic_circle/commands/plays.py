"""Turns, and plays that follow one another (MC-7, MC-10, MC-16)."""

from hantei.kernel import EVERYONE, GM_ONLY, CharacterCommand, Command, Table, Text

from .. import refusals
from ..events.plays import PlayEnded, PlayStarted, TurnPassed, TurnStarted
from ..rules.bans import fix_bans
from ..rules.guards import require_free_to_act, require_no_check, require_playing
from ..rules.plays import spend_action
from ..rules.scene import lift
from ..rules.statuses import STATUSES, StatusUnit
from ..state import MagicCircle, Phase
from ..view import MagicCircleView, PersonaView


class PassTurn(CharacterCommand[MagicCircle, MagicCircleView]):
    """Give up a character's action, so that the turn no longer waits for them. Nor can they help in it."""

    """このターンの行動を見送ります。行動済みになるので、このターンは協力もできません。"""

    label = Text("Pass", "行動を見送る")
    rules = ("MC-16",)

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        require_free_to_act(view, character)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        table.emit("MC-16", TurnPassed(character.id, character.name), to=EVERYONE)
        spend_action(game, table, character)


class NextTurn(Command[MagicCircle, MagicCircleView]):
    """Start the next turn, in which every character may act or help once."""

    """次のターンを始めます。全員がまた1回ずつ、行動か協力を行えます。"""

    label = Text("Start the next turn", "次のターンへ進む")
    rules = ("MC-16",)
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        require_no_check(view)

    def apply(self, game: MagicCircle, table: Table) -> None:
        STATUSES.elapse(game, table, StatusUnit.TURN, [each for each in game.characters if not each.acted])
        game.turn += 1
        for character in game.characters:
            character.acted = False
        table.emit("MC-16", TurnStarted(game.turn), to=EVERYONE)


class EndPlay(Command[MagicCircle, MagicCircleView]):
    """End the play and its scene, and fix the next play's bans. Players may then ask to delete elements."""

    """プレイとシーンを終え、次回の使用禁止を決めます。このあと、成功要素の削除を申請できます。"""

    label = Text("End the play", "プレイを終了する")
    rules = ("MC-9", "MC-10")
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        require_no_check(view)

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.phase = Phase.BETWEEN_PLAYS
        table.emit("MC-10", PlayEnded(game.play), to=EVERYONE)
        lift(game, table, game.adverse)
        STATUSES.outlast(game, table, (StatusUnit.TURN, StatusUnit.CHECK, StatusUnit.SCENE), game.characters)
        STATUSES.elapse(game, table, StatusUnit.PLAY, game.characters)
        fix_bans(game, table)


class StartPlay(Command[MagicCircle, MagicCircleView]):
    """Start the next play. Elements, hero points and the universal list carry over; uses count from 0."""

    """次のプレイを始めます。使用回数は 0 に戻り、成功要素、ヒーローポイント、万能の記録は引き継ぎます。"""

    label = Text("Start the next play", "次のプレイを開始する")
    rules = ("MC-7", "MC-10")
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        if view.phase is Phase.PLAYING:
            raise refusals.PLAY_IS_UNDER_WAY()
        if view.deletions:
            raise refusals.DELETIONS_PENDING()
        if view.ties:
            raise refusals.BANS_PENDING()

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.phase = Phase.PLAYING
        game.play += 1
        game.turn = 1
        game.last_result = None
        game.final_uses, game.picked_bans = {}, {}
        for character in game.everyone:
            character.acted = False
            for element in character.elements:
                element.earlier_uses, element.uses = element.lifetime_uses, 0
        table.emit("MC-10", PlayStarted(game.play, game.banned), to=EVERYONE)
