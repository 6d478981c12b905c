"""Whether a conversion card counts on paper (LW-6.2)."""

from hantei.kernel import Model, Query, Term, labelled


class CardHeld(Term):
    """How a conversion card lay on the open page at the reveal."""

    FACE_UP = labelled("face up", "表向き")
    FACE_DOWN = labelled("face down", "裏向き")
    NOT_HELD = labelled("no card", "カードなし")


class CardUse(Term):
    """Whether a conversion card counts."""

    USED = labelled("used", "使用した")
    NOT_USED = labelled("not used", "使用していない")
    OPPONENT_DECIDES = labelled("the opponent decides", "相手が決める")


class ConversionVerdict(Model):
    """The verdict on a declaration."""

    """技変換の判定: 技変換カードが有効かどうかの判定。"""

    verdict: CardUse
    """Whether the card is used, or who says."""
    """判定: カードを使ったことになるか、相手が決めるか。"""


class JudgeConversion(Query[ConversionVerdict]):
    """Whether a conversion card counts on paper. If face and declaration disagree, the opponent says."""

    """技変換を判定する: 紙で遊ぶときの判定です。カードの向きと宣言が食い違えば、相手が決めます。"""

    rules = ("LW-6.2",)

    card: CardHeld
    """How the card lay when the moves were shown."""
    """カードの向き: 行動を公開したときのカードの置き方。"""
    declared: bool
    """Whether the player declared a conversion."""
    """技変換の宣言: 技変換を宣言したかどうか。"""

    def answer(self) -> ConversionVerdict:
        if self.declared != (self.card is CardHeld.FACE_UP):
            return ConversionVerdict(CardUse.OPPONENT_DECIDES)
        return ConversionVerdict(CardUse.USED if self.declared else CardUse.NOT_USED)
