"""Who is told of a character's numbers (NS-R2, NS-R3)."""

from hantei.kernel import EVERYONE, GM, GM_SEAT, Event, Table, only

from ..state import Battle, Fighter


def tell(
    game: Battle, table: Table, rule: str | None, about: Fighter, event: Event, others: Event | None = None
) -> None:
    """Log an event that holds a character's numbers. Where they are secret, `others` is what play shows."""
    if about in game.hidden:
        table.emit(rule, event, to=GM)
    elif not about.secret_figures:
        table.emit(rule, event, to=EVERYONE)
    else:
        table.emit(rule, event, to=only(GM_SEAT, about.seat))
        if others:
            table.reveal()
            table.emit(rule, others, to=EVERYONE)
