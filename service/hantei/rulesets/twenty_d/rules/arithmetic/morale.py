"""What psychological warfare does to an enemy's will to fight (TD-4.2)."""

from hantei.kernel import Term, labelled


class Verdict(Term):
    """Psychological warfare FAILED, left its target SHAKEN (half a D6 of meteors), or left it BROKEN."""

    FAILED = labelled("the psychological warfare fails", "失敗しました")
    SHAKEN = labelled("the target is shaken", "相手は動揺しました")
    BROKEN = labelled("the target breaks", "相手の心が折れました")


def verdict_of(margin: int, meteors: int) -> Verdict:
    if margin <= 0:
        return Verdict.FAILED
    return Verdict.BROKEN if margin > meteors else Verdict.SHAKEN


def overwhelms(margin: int, meteors: int) -> bool:
    """Whether the margin is at least double the meteors, so that the GM may make the target faint."""
    return margin > 0 and margin >= 2 * meteors


def meteors_shaken_off(roll: int) -> int:
    return roll // 2
