"""What a body needs in a day (TD-9)."""

from hantei.kernel import Term, labelled

SLEEP_HOURS = 3
RUN_DOWN_AT = 2
"""TD-9.2: this many unmet needs in one day."""


class Need(Term):
    """A day's needs: a DAY_MEAL (breakfast or lunch), DINNER, and 3 hours of SLEEP."""

    DAY_MEAL = labelled("had neither breakfast nor lunch", "朝食も昼食も抜いた")
    DINNER = labelled("missed dinner", "夕食を抜いた")
    SLEEP = labelled("slept under 3 hours", "睡眠が3時間に満たなかった")


def unmet_needs(*, breakfast: bool, lunch: bool, dinner: bool, sleep_hours: int) -> list[Need]:
    """TD-9.1: each is a wound."""
    met = {Need.DAY_MEAL: breakfast or lunch, Need.DINNER: dinner, Need.SLEEP: sleep_hours >= SLEEP_HOURS}
    return [need for need in Need if not met[need]]
