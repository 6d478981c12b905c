"""Changes to the switches."""

from hantei.kernel import Event, Text

from ..options import SWITCHES, Options


class OptionsChanged(Event):
    """The NM changed the table's switches."""

    options: Options
    """What they are now."""

    def describe(self) -> Text:
        on = [label for switch, label in SWITCHES.items() if getattr(self.options, switch)]
        return Text("The options have changed. In use: {on}.", "設定が変わりました。採用中: {on}。").format(
            on=Text.listing(on) if on else Text("none", "なし")
        )
