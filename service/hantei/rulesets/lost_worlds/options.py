"""A Lost Worlds table's settings."""

from hantei.kernel import Model, Term, labelled


class HeightRule(Term):
    """TALLER: +1 on the taller fighter's red moves. DIFFERENCE: the signed difference on orange and red."""

    TALLER = labelled("+1 on the taller fighter's red moves", "高いほうの赤の行動に+1")
    DIFFERENCE = labelled("the difference on orange and red", "橙と赤の行動に身長差を加算")


class Options(Model):
    """A Lost Worlds table's settings."""

    height_rule: HeightRule = HeightRule.TALLER
    """How height counts. DIFFERENCE follows an older edition, and is unconfirmed."""
    cards: bool = True
    """Whether fighters choose cards before a fight."""
    limit_attacks: bool = True
    """Whether a fighter damages only as many opponents in a turn as they have attacks (unconfirmed)."""
