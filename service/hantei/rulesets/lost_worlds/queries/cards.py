"""Whether a conversion card counts on paper (LW-6.2)."""

from enum import auto

from hantei.kernel import Model, Query, Term


class CardHeld(Term):
    """How a conversion card lay on the open page at the reveal."""

    FACE_UP = auto()
    FACE_DOWN = auto()
    NOT_HELD = auto()


class CardUse(Term):
    """Whether a conversion card counts."""

    USED = auto()
    NOT_USED = auto()
    OPPONENT_DECIDES = auto()


class ConversionVerdict(Model):
    """The verdict on a declaration."""

    verdict: CardUse
    """Whether the card is used, or who says."""


class JudgeConversion(Query[ConversionVerdict]):
    """Whether a conversion card counts on paper. If face and declaration disagree, the opponent says."""

    rules = ("LW-6.2",)

    card: CardHeld
    """How the card was held."""
    declared: bool
    """Whether the player declared a conversion."""

    def answer(self) -> ConversionVerdict:
        if self.declared != (self.card is CardHeld.FACE_UP):
            return ConversionVerdict(CardUse.OPPONENT_DECIDES)
        return ConversionVerdict(CardUse.USED if self.declared else CardUse.NOT_USED)
