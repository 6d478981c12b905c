"""All that can be wrong with a book, in words."""

from collections.abc import Sequence
from enum import Enum
from typing import Final

from hantei.kernel import Text

from .. import refusals

MAX_FAULTS: Final = 1000

Fault = tuple[str, Text]
"""A place in a book or a spreadsheet, and what is wrong there."""


class Wording(Enum):
    """Its members are `Text` templates."""

    def at(self, place: str, **values: object) -> Fault:
        return place, self.value.format(**values)


class Flaw(Wording):
    NOT_A_MOVE = Text(
        "{number} is not a move number: those are even, from 2 to 64 or from 70 to 84.",
        "{number} は行動番号ではありません(2〜64 または 70〜84 の偶数)。",
    )
    TWICE = Text("{what} is given twice.", "{what} が重複しています。")
    NO_CLOSE_MOVE = Text("The sheet needs a move at close range.", "近距離の行動が1つは必要です。")
    NO_EXTENDED_MOVE = Text("The sheet needs a move at extended range.", "遠距離の行動が1つは必要です。")
    BAD_X = Text(
        "A close move's X number must be one of the sheet's extended moves.",
        "近距離の行動の X 番号には、シートにある遠距離の行動を指定してください。",
    )
    DISTANT_X = Text(
        "An extended move's X number can only be its own.",
        "遠距離の行動の X 番号は、その行動自身に限ります。",
    )
    DISTANT_POINT_BLANK = Text(
        "An extended move cannot be point-blank-only.", "遠距離の行動は至近距離専用にできません。"
    )
    NO_SUCH_GEAR = Text("The sheet's gear has no {gear}.", "シートの装備に{gear}がありません。")
    NO_SUCH_NAMED_GEAR = Text(
        "The book's named gear has nothing with the name {name}.", "名前付きの装備に「{name}」がありません。"
    )
    UNNAMED_GEAR = Text(
        "Give WEAPON or SHIELD as `gear`, or else a name as `named`.",
        "`gear` に WEAPON か SHIELD を指定するか、`named` に名前を指定してください。",
    )
    NAMED_MISPLACED = Text(
        "NAMED does not belong here: give the gear's name in `{field}`.",
        "ここに NAMED は書けません。装備の名前を `{field}` に指定してください。",
    )
    RESERVED_NAME = Text(
        "{name} means the ordinary weapon or shield. Give this piece another name.",
        "「{name}」は通常の武器や盾を指します。別の名前を付けてください。",
    )
    ARMED_AND_DISARMED = Text(
        "A move that uses the weapon can never be made while disarmed.",
        "武器を使う行動は、武器を失っている間には選べません。",
    )
    LIMITS_UNUSED = Text("Only a throw or a grab has limits.", "条件を持てるのは投げ技とつかみ技だけです。")
    NOT_ON_SHEET = Text("No move on the sheet matches {what}.", "{what} に当たる行動がシートにありません。")
    EMPTY_SET = Text("It names no colour, group, name or number.", "色・分類・名前・番号のどれもありません。")
    NO_HEIGHT_FITS = Text("minHeight is above maxHeight.", "minHeight が maxHeight を超えています。")
    EVEN_PAGE = Text(
        "Result pages are odd, and {page} is not.", "結果ページは奇数ですが、{page} は偶数です。"
    )
    NO_SUCH_PAGE = Text("The book has no page {page}.", "{page}ページがこのブックにありません。")
    NO_OPENING = Text("Page 57, on which a fight opens, is missing.", "戦闘開始の57ページがありません。")
    ENDLESS = Text("Turning pages from here leads back here.", "ページ送りがこのページに戻ってきます。")
    MISPLACED = Text("{type} belongs in a page's own instructions.", "{type} はページ本体の指示に限ります。")
    REJUDGE_RANGE = Text(
        "It re-judges with {move}, but column {column} leads here and is of the other range.",
        "行動{move}での再判定がありますが、距離の異なる列{column}からこのページに来ます。",
    )
    MOD_UNCONVERTED = Text("Only a conversion card has a MOD.", "修整値を持てるのは技変換カードだけです。")
    TOO_MANY_FIGHT_LONG = Text(
        "{count} different instructions last for the fight, and {most} is the most.",
        "戦闘中ずっと続く指示が{count}種類あります(上限は{most}種類)。",
    )
    NO_MATRIX = Text(
        "The book has no matrix: give it here, or as matrixCsv.",
        "対応表がありません。ここに書くか、matrixCsv で送ってください。",
    )
    NOT_A_ROW = Text(
        "{number} is not a row: those are even, from 2 to 64.",
        "{number} は行番号ではありません(2〜64 の偶数)。",
    )
    ROW_MISSING = Text("The row is missing.", "この行がありません。")
    COLUMN_MISSING = Text(
        "The column is missing, but the sheet has move {column}.",
        "シートに行動{column}があるのに、この列がありません。",
    )
    ROW_TOO_LONG = Text(
        "The row has {count} cells, and only {most} columns.", "列は{most}個ですが、{count}個の欄があります。"
    )
    CELL_EMPTY = Text(
        "The cell is empty, but the sheet has move {column}.", "シートに行動{column}があるのに空欄です。"
    )
    CELL_OFF_RANGE = Text(
        "The cell must be empty: its row and column are of different ranges.",
        "行と列の距離が異なるので、空欄にしてください。",
    )
    NOT_A_NUMBER = Text('"{typed}" is not a page number.', "「{typed}」はページ番号ではありません。")
    NOT_A_HEADING = Text('"{typed}" is not a move number.', "「{typed}」は行動番号ではありません。")
    NO_COLUMN = Text('"{typed}" stands under no column number.', "「{typed}」の上に列番号がありません。")
    NO_ROW = Text("The line has pages, but no row number.", "ページ番号がありますが、行番号がありません。")
    NO_HEADER = Text(
        "No line lists the column numbers (2, 4, 6 and so on) after a first cell for the row numbers.",
        "列番号(2, 4, 6 …)を並べた見出し行がありません。左端の列は行番号に使います。",
    )
    NOT_TEXT = Text(
        "This is not text in UTF-8, UTF-16 or Shift_JIS. Save the sheet as CSV.",
        "UTF-8、UTF-16、Shift_JIS のテキストではありません。CSV 形式で保存してください。",
    )
    EMPTY_FILE = Text("The file is empty.", "ファイルが空です。")
    NO_BOOK = Text(
        "it is missing, and so is `xlsx`: send one of them", "`xlsx` もありません。どちらかを送ってください"
    )
    TWO_BOOKS = Text(
        "it is a whole book, so send neither `book` nor `matrixCsv` with it",
        "これだけでブック全体なので、`book` や `matrixCsv` は一緒に送れません",
    )

    # These are warnings, with which a book is still taken.
    COLUMN_UNUSED = Text(
        "The sheet has no move {column}, so its column is left out.",
        "シートに行動{column}がないため、この列は読み飛ばしました。",
    )
    GROUPS_ALIKE = Text(
        '"{group}" and "{other}" are taken as two groups.',
        "「{group}」と「{other}」は別の分類として扱います。",
    )
    NO_X = Text(
        "There is no X number for {moves}, so the fighter can face only one opponent at a time.",
        "{moves}に X 番号がないため、1人で複数の相手とは戦えません。",
    )


def cell(source: str, row: int, column: int) -> str:
    return f"{source}[row {row}, column {column}]"


def quoted(typed: str) -> str:
    """Someone's text, fit for a message."""
    return "".join(filter(str.isprintable, typed[:20]))


def refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise refusals.FAULTY_BOOK(count=len(faults)).at(*faults[:MAX_FAULTS])
