"""The switches of a three-way battle."""

from hantei.kernel import Model, Name, Text


class Options(Model):
    """A table's switches, which everyone sees."""

    grid: bool = True
    """Keep the map here. Without it, the table states who is adjacent and who is inside an area."""
    back_to_back: bool = True
    """Let adjacent team-mates give each other dice to evade with (NS-8)."""
    counters: bool = True
    """Let an evasion that outdoes a melee attack deal 1 damage (NS-B5)."""
    cut_short: bool = False
    """Let the NM end the battle early and rank the teams by health (NS-9, NS-10)."""
    auto_lift: bool = False
    """Lift the targeting restriction as soon as two PCs are down (NS-7)."""
    objective: Name | None = None
    """What the teams are fighting for."""


SWITCHES = {
    "back_to_back": Text("back to back", "背中を預ける"),
    "counters": Text("counters", "カウンターカラテ"),
    "cut_short": Text("cutting the battle short", "イクサの切り上げ"),
    "auto_lift": Text("automatic lifting", "制限の自動解除"),
}
