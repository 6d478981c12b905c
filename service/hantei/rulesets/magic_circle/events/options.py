"""Changes to the switches."""

from hantei.kernel import Event, Text

from ..options import Options

_NAMES = {
    True: Text("Names of new elements: any language.", "新しい成功要素の名前：言語の制限なし"),
    False: Text("Names of new elements: Japanese words only.", "新しい成功要素の名前：日本語の単語のみ"),
}


class OptionsChanged(Event):
    """The SD changed the table's switches."""

    options: Options
    """The switches as they now stand."""

    def describe(self) -> Text:
        said = _NAMES[self.options.any_language]
        if self.options.queue_declarations:
            said = said.then(Text("Declarations can wait in line.", "／行動宣言の順番待ち：あり"))
        if self.options.pick_tied_bans:
            said = said.then(Text("The SD picks among tied bans.", "／同数の使用禁止：SD が選ぶ"))
        return said
