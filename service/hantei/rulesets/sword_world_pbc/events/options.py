"""The table's settings changing."""

from hantei.kernel import Event, Text

from ..options import Options


class OptionsChanged(Event):
    """The master changed the table's settings."""

    sentence = Text("The master changed the table's settings.", "マスターが卓の設定を変更しました。")

    options: Options
    """The settings now."""
