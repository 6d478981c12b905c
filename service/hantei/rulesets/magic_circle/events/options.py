"""Changes to the switches."""

from hantei.kernel import Event, Text

from ..options import Options


class OptionsChanged(Event):
    """The SD changed the table's switches."""

    options: Options
    """The switches as they now stand."""

    def describe(self) -> Text:
        if self.options.any_language:
            return Text("Names of new elements: any language.", "新しい成功要素の名前：言語の制限なし")
        return Text("Names of new elements: Japanese words only.", "新しい成功要素の名前：日本語の単語のみ")
