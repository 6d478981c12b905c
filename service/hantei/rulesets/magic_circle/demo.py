"""A table ready for its first declaration: an expert, a mascot, and someone who is neither."""

from hantei.kernel import Table

from .commands.characters import AddCharacter
from .commands.hero_points import GrantHeroPoints
from .rules.pool import CharacterRole
from .state import MagicCircle

PARTY = (
    ("Akira", CharacterRole.ORDINARY, ["空手", "腕力", "度胸", "身軽", "懐中電灯"]),
    ("Shiori", CharacterRole.EXPERT, ["考古学", "古文書", "観察眼", "鍵開け", "ロープ"]),
    ("Pochi", CharacterRole.MASCOT, ["嗅覚", "小柄", "愛嬌", "穴掘り", "遠吠え"]),
)


def lay_demo(game: MagicCircle, table: Table) -> None:
    for name, role, elements in PARTY:
        AddCharacter(name, role, elements, seat=table.add_seat(name).id).apply(game, table)
    GrantHeroPoints(game.characters[0].id).apply(game, table)
