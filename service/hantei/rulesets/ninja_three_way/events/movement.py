"""Where everyone is."""

from hantei.kernel import CharacterEvent, CharacterId, Event, Name, Text

from ..rules.grid import Map, Square


class Moved(CharacterEvent):
    """A character moved, or was put somewhere."""

    placed: bool
    """True if it was put there outside its own move."""
    square: Square | None
    """Where it is now; null without a grid."""
    adjacent: list[CharacterId]
    """Who is next to it now."""
    adjacent_names: list[Name]
    """The names of `adjacent`, in the same order."""

    def describe(self) -> Text:
        if self.square:
            where = Text(f"at {self.square}", f"マス{self.square}")
        elif self.adjacent:
            names = Text.listing(self.adjacent_names)
            where = Text(f"next to {names.en}", f"{names.ja}の隣")
        else:
            where = Text("away from everyone", "誰とも隣接しない位置")
        if self.placed:
            return self.say("{name} is placed {where}.", "{name}を{where}に配置しました。", where=where)
        return self.say("{name} moves, and is now {where}.", "{name}は{where}に移動しました。", where=where)


class MapSet(Event):
    """The NM redrew the map."""

    map: Map
    """What it is now."""

    def describe(self) -> Text:
        size, walls = f"{self.map.width} × {self.map.height}", len(self.map.walls)
        return Text(
            f"The map is now {size} (walls: {walls}).", f"マップは {size}(壁{walls}マス)になりました。"
        )
