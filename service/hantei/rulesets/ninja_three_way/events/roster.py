"""Who is at the table, and where."""

from hantei.kernel import CharacterId, Event, Name, SeatId, Text

from ..grid import Map, Square
from ..state import Options, TeamName
from ..techniques import Technique
from .base import CharacterEvent

SWITCHES = {
    "back_to_back": Text("back to back", "背中を預ける"),
    "counters": Text("counters", "カウンターカラテ"),
    "cut_short": Text("cutting the battle short", "イクサの切り上げ"),
    "auto_lift": Text("automatic lifting", "制限の自動解除"),
}


class CharacterAdded(CharacterEvent):
    """A character joined."""

    seat: SeatId
    side: TeamName | None
    """Its team; null for an NPC of the NM's own side."""

    def describe(self) -> Text:
        if self.side:
            return Text(f"{self.name} joins {self.side}.", f"{self.name}が{self.side}に加わりました。")
        return Text(f"{self.name} appears.", f"{self.name}が現れました。")


class CharacterRemoved(CharacterEvent):
    """The NM took a character off the table."""

    def describe(self) -> Text:
        return Text(f"{self.name} leaves the table.", f"{self.name}が卓から外れました。")


class TechniquesSet(CharacterEvent):
    """A character's ways of attacking were replaced."""

    techniques: list[Technique]
    """What they are now."""

    def describe(self) -> Text:
        return Text("{name} now attacks with: {list}.", "{name}の攻撃手段は{list}になりました。").format(
            name=self.name, list=Text.listing(technique.label for technique in self.techniques)
        )


class BossMarked(CharacterEvent):
    """The NM changed an NPC's class."""

    boss: bool
    """Whether it is boss-class now."""

    def describe(self) -> Text:
        if self.boss:
            return Text(f"{self.name} is boss-class.", f"{self.name}をボス級の敵として扱います。")
        return Text(f"{self.name} is not boss-class.", f"{self.name}はボス級の敵として扱いません。")


class Moved(CharacterEvent):
    """A character moved, or was put somewhere."""

    placed: bool
    """True if it was put there outside its own move."""
    square: Square | None
    """Where it is now; null without a grid."""
    adjacent: list[CharacterId]
    """Who is next to it now."""
    adjacent_names: list[Name]
    """Their names."""

    def describe(self) -> Text:
        if self.square:
            where = Text(f"at {self.square}", f"マス{self.square}")
        elif self.adjacent:
            names = Text.listing(self.adjacent_names)
            where = Text(f"next to {names.en}", f"{names.ja}の隣")
        else:
            where = Text("away from everyone", "誰とも隣接しない位置")
        if self.placed:
            sentence = Text("{name} is placed {where}.", "{name}を{where}に配置しました。")
        else:
            sentence = Text("{name} moves, and is now {where}.", "{name}は{where}に移動しました。")
        return sentence.format(name=self.name, where=where)


class MapSet(Event):
    """The NM redrew the map."""

    map: Map
    """What it is now."""

    def describe(self) -> Text:
        size, walls = f"{self.map.width} × {self.map.height}", len(self.map.walls)
        return Text(
            f"The map is now {size} (walls: {walls}).", f"マップは {size}(壁{walls}マス)になりました。"
        )


class OptionsChanged(Event):
    """The NM changed the table's switches."""

    options: Options
    """What they are now."""

    def describe(self) -> Text:
        on = [label for switch, label in SWITCHES.items() if getattr(self.options, switch)]
        return Text("The options have changed. In use: {on}.", "設定が変わりました。採用中: {on}。").format(
            on=Text.listing(on) if on else Text("none", "なし")
        )
