"""A change of the table's options."""

from hantei.kernel import Event, Text

from ..options import Options


class OptionsChanged(Event):
    """The GM changed the table's settings."""

    sentence = Text("The GM changed the table's options.", "GM が卓の設定を変更しました。")

    options: Options
    """The settings now."""
