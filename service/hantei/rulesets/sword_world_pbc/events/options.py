"""The table's settings changing."""

from hantei.kernel import Event, Text

from ..options import Options


class OptionsChanged(Event):
    """The master changed the table's settings."""

    options: Options
    """The settings now."""

    def describe(self) -> Text:
        return Text("The master changed the table's settings.", "マスターが卓の設定を変更しました。")
