"""What play shows of a character whose figures are secret (MC-R5)."""

from hantei.kernel import Table

from ..state import Persona


def show(table: Table, character: Persona, name: str) -> None:
    """An element that is offered for a check is known from then on."""
    if character.secret_figures:
        character.element(name).shown = True
        table.reveal()
