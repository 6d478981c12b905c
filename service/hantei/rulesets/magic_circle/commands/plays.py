"""Turns, and plays that follow one another (MC-7, MC-10, MC-16)."""

from hantei.kernel import EVERYONE, GM_ONLY, Command, Table, Text

from .. import refusals
from ..events.plays import BansFixed, PlayEnded, PlayStarted, TurnStarted
from ..rules.guards import require_no_check, require_playing
from ..rules.plays import most_used
from ..rules.scene import lift
from ..state import MagicCircle, Phase
from ..view import MagicCircleView


class NextTurn(Command[MagicCircle, MagicCircleView]):
    """Start the next turn, in which every character may act or help once."""

    label = Text("Start the next turn", "次のターンへ進む")
    rules = ("MC-16",)
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        require_no_check(view)

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.turn += 1
        for character in game.characters:
            character.acted = False
        table.emit("MC-16", TurnStarted(game.turn), to=EVERYONE)


class EndPlay(Command[MagicCircle, MagicCircleView]):
    """End the play and its scene, and fix the next play's bans. Players may then ask to delete elements."""

    label = Text("End the play", "プレイを終了する")
    rules = ("MC-9", "MC-10")
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        require_no_check(view)

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.phase = Phase.BETWEEN_PLAYS
        game.final_uses = {
            character.id: {element.name: element.uses for element in character.elements}
            for character in game.characters
        }
        table.emit("MC-10", PlayEnded(game.play), to=EVERYONE)
        lift(game, table, game.adverse)
        game.banned = most_used(game.final_uses.values())
        table.emit("MC-10", BansFixed(game.banned), to=EVERYONE)


class StartPlay(Command[MagicCircle, MagicCircleView]):
    """Start the next play. Elements, hero points and the universal list carry over; uses count from 0."""

    label = Text("Start the next play", "次のプレイを開始する")
    rules = ("MC-7", "MC-10")
    roles = GM_ONLY

    def check(self, view: MagicCircleView) -> None:
        if view.phase is Phase.PLAYING:
            raise refusals.PLAY_IS_UNDER_WAY()
        if view.deletions:
            raise refusals.DELETIONS_PENDING()

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.phase = Phase.PLAYING
        game.play += 1
        game.turn = 1
        game.last_result = None
        game.final_uses = {}
        for character in game.characters:
            character.acted = False
            for element in character.elements:
                element.earlier_uses, element.uses = element.lifetime_uses, 0
        table.emit("MC-10", PlayStarted(game.play, game.banned), to=EVERYONE)
