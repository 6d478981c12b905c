"""All that can be wrong with a workbook as such, in words."""

from hantei.kernel import Text

from ..faults import Wording


class Slip(Wording):
    NOT_XLSX = Text(
        "This is not an .xlsx workbook, or it is damaged or has a password. Save it as an Excel workbook.",
        ".xlsx のファイルではないか、壊れているか、パスワード付きです。Excel ブック形式で保存してください。",
    )
    TOO_LARGE_UNZIPPED = Text(
        "Unzipped, the workbook is over {megabytes} MiB, {parts} parts or {tags} XML tags.",
        "展開後の大きさが{megabytes} MiB、部品{parts}個、XML のタグ{tags}個のどれかを超えています。",
    )
    TOO_MUCH = Text(
        "The tab has more than {rows} rows, {columns} columns, {cells} cells or {characters} characters.",
        "{rows}行、{columns}列、{cells}セル、{characters}文字のどれかの上限を超えています。",
    )
    NO_TAB = Text("The workbook has no tab named {tab}.", "「{tab}」という名前のタブがありません。")
    NO_HEADER = Text(
        "No row has this tab's headings, such as {headings}.", "{headings} などの見出しの行がありません。"
    )
    NO_COLUMN = Text("The column {heading} is missing.", "「{heading}」の列がありません。")
    NO_FIELD = Text("The row {heading} is missing.", "「{heading}」の行がありません。")
    EMPTY = Text("The cell is empty, and {heading} is needed.", "空欄ですが、「{heading}」が必要です。")
    DATE = Text(
        "The spreadsheet has made a date or a time of this. Format the cell as text, and type it again.",
        "日付や時刻に変換されています。セルの書式を文字列にして、入力し直してください。",
    )
    ERROR = Text("The cell holds the error {typed}.", "セルがエラー {typed} になっています。")
    TOO_LONG = Text("The text is too long.", "文字数が多すぎます。")
    NOT_CALCULATED = Text(
        "The formula has no saved result. Open the file in a spreadsheet, and save it again.",
        "数式の計算結果が保存されていません。表計算ソフトで開いて、保存し直してください。",
    )
    NOT_WHOLE = Text('"{typed}" is not a whole number.', "「{typed}」は整数ではありません。")
    NOT_ONE_OF = Text('"{typed}" is none of: {words}.', "「{typed}」は {words} のどれでもありません。")
    GROUP_OR_NAME = Text(
        'Say which "{typed}" is: write "group: {typed}" or "name: {typed}".',
        "「{typed}」が分類か名前か分かりません。「分類: {typed}」か「名前: {typed}」と書いてください。",
    )
    TOO_MUCH_GEAR = Text(
        "That is more gear than this cell takes.", "この欄には、装備をそれだけ並べられません。"
    )
    NAMED_ON_SHEET = Text(
        '"{typed}" is not the weapon or the shield. List other gear on the tab Gear.',
        "「{typed}」は武器でも盾でもありません。ほかの装備は「装備」のタブに書いてください。",
    )
    NOT_TAKEN = Text("{type} takes nothing here.", "「{type}」の指示では、この欄は使いません。")
    NO_CRITICAL = Text("The page has no critical number.", "このページにはクリティカル値がありません。")

    # These are warnings, with which a book is still taken.
    UNKNOWN_TAB = Text('The tab "{typed}" was not read.', "タブ「{typed}」は読み飛ばしました。")
    UNKNOWN_COLUMN = Text(
        "This column has no heading that we know, and was not read.",
        "見出しが分からないため、この列は読み飛ばしました。",
    )
    UNKNOWN_FIELD = Text(
        '"{typed}" is not on a sheet, and was not read.',
        "「{typed}」という項目はないため、読み飛ばしました。",
    )


class Unreadable(Exception):
    """A cell's text is not what its column takes."""

    def __init__(self, wording: Wording, **values: object) -> None:
        _, self.problem = wording.at("", **values)
