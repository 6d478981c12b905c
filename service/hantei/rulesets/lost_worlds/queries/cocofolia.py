"""A fighter as a Cocofolia sheet."""

from hantei.kernel import CocofoliaQuery, Sheet, SheetParam, SheetStatus

from ..view import LostWorldsView


class Cocofolia(CocofoliaQuery[LostWorldsView]):
    """A fighter as a Cocofolia sheet, with the moves in its memo. The game has no dice, so no palette."""

    """ココフォリアの駒: 行動の一覧をメモに入れた駒を作ります。チャットパレットはありません。"""

    def sheet(self, view: LostWorldsView) -> Sheet:
        fighter = view.fighter(self.character)
        moves = [
            f"{move.number} {move.title.ja} ({'S' if move.mod is None else format(move.mod, '+')})"
            for move in fighter.moves
        ]
        figures = {
            "身長": fighter.height,
            "体重": fighter.weight,
            "攻撃数": fighter.attacks,
            "カードの持ち点": fighter.card_points,
            "ブック": fighter.book_id,
            "ブック名": fighter.book.title.ja,
        }
        return Sheet(
            name=fighter.name,
            memo="\n".join([fighter.book.title.ja, *moves]),
            status=[
                SheetStatus("体力", fighter.body_points, fighter.max_body_points),
                SheetStatus("経験点", fighter.experience, fighter.advance_cost),
            ],
            params=[SheetParam(label, str(value)) for label, value in figures.items()],
        )
