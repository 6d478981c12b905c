"""Changes to the switches."""

from hantei.kernel import Event, Text

from ..options import LANGUAGES, Options


class OptionsChanged(Event):
    """The SD changed the table's switches."""

    options: Options
    """The switches as they now stand."""

    def describe(self) -> Text:
        return Text("Names of new elements: {language}.", "新しい成功要素の名前：{language}").format(
            language=LANGUAGES[self.options.any_language]
        )
