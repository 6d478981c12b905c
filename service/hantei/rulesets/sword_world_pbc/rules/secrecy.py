"""Keeping the figures of an NPC or a monster from the players (PBC-R3)."""

from hantei.kernel import EVERYONE, GM_SEAT, Event, Table, only

from ..state.table import Person


def tell(table: Table, rule: str | None, event: Event, *about: Person, others: Event | None = None) -> None:
    """Log an event that holds these characters' figures. If any are secret, the table gets `others`."""
    if not any(who.secret_figures for who in about):
        table.emit(rule, event, to=EVERYONE)
        return
    privy = (who.seat for who in about if all(each.shows_figures_to(who.seat) for each in about))
    table.emit(rule, event, to=only(GM_SEAT, *privy))
    if others:
        table.emit(rule, others, to=EVERYONE)
    table.reveal()


def hint_at(table: Table, *characters: Person) -> None:
    """What happens next turns on their figures, so if those are secret it cannot be taken back."""
    if any(who.secret_figures for who in characters):
        table.reveal()
