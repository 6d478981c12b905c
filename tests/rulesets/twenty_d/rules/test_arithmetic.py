from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import pytest

from hantei.rulesets.twenty_d.rules.arithmetic import adrenaline, cooldown, gauges, reading
from hantei.rulesets.twenty_d.rules.arithmetic.stance import Stance, rate_enemy

MULTIPLIER_BY_FACE = {1: "0.2", 2: "0.7", 3: "0.7", 4: "1.3", 5: "1.3", 6: "2"}


def by_decimal(stars, face):
    return int((stars * Decimal(MULTIPLIER_BY_FACE[face])).quantize(1, ROUND_HALF_UP))


def test_the_rating_table_rounds_halves_up():
    for stars, face in product(range(100), range(1, 7)):
        assert rate_enemy(stars, face).successes == by_decimal(stars, face)


@pytest.mark.parametrize("keep", [False, True])
def test_an_enemy_takes_the_boldest_stance_that_it_rolled_and_can_bear(keep):
    for stars, face, vigor, meteors in product(range(12), range(1, 7), range(1, 25), range(4)):
        can_pay = meteors > (1 if keep else 0)
        if face == 6 and can_pay and by_decimal(stars, 6) <= vigor:
            expected = Stance.DESPERATE, by_decimal(stars, 6)
        elif face >= 4 and can_pay and by_decimal(stars, 4) <= vigor:
            expected = Stance.ALL_OUT, by_decimal(stars, 4)
        elif face >= 2:
            expected = Stance.CALM, min(by_decimal(stars, 2), vigor)
        else:
            expected = Stance.REST, min(by_decimal(stars, 1), vigor)
        rating = rate_enemy(stars, face, vigor=vigor, meteors=meteors, bonus=3, keep_last_meteor=keep)
        assert (rating.stance, rating.achievement - 3) == expected


def test_adrenaline_recovers_fatigue_or_offers_boosters():
    assert [adrenaline.fatigue_recovered(face) for face in range(1, 7)] == [1, 2, 3, 4, 0, 0]
    assert [adrenaline.TRADES[5].most(active, room=9) for active in range(4)] == [0, 1, 2, 2]
    assert [adrenaline.TRADES[6].most(active, room=9) for active in (1, 2, 7, 8, 10)] == [0, 1, 3, 4, 4]
    assert adrenaline.TRADES[6].most(20, room=1) == 1


def test_a_weapon_is_cool_at_six():
    assert [cooldown.cooled(3, face) for face in (2, 3, 6)] == [5, 6, 6]
    assert [cooldown.is_cool(gauge) for gauge in (5, 6)] == [False, True]


def test_gauge_steps_count_the_fives_exceeded_or_reached():
    for achievement in range(60):
        fives = range(5, 100, 5)
        assert gauges.gauge_steps(achievement) == sum(achievement > five for five in fives)
        assert gauges.gauge_steps(achievement, on_reaching=True) == sum(achievement >= five for five in fives)


def test_reading_dice_by_the_hour():
    assert "".join(str(reading.reading_dice(hours)) for hours in range(19)) == "0011122233344455566"


@pytest.mark.parametrize(("cells", "hours", "dice", "books"), [(5, 2, 1, 1), (35, 5, 2, 1), (12, 2, 1, 4)])
def test_expected_days_agree_with_following_every_reader_day_by_day(cells, hours, dice, books):
    rolls = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    still_reading, days = {0: 1.0}, 0.0
    for _ in range(200):
        days += sum(still_reading.values())
        tomorrow = dict.fromkeys(range(cells), 0.0)
        for (filled, share), roll in product(still_reading.items(), rolls):
            if (reached := filled + max(roll - books + 1, 0)) < cells:
                tomorrow[reached] += share / len(rolls)
        still_reading = tomorrow
    assert reading.expected_days(cells, hours, books) == pytest.approx(days)


def test_a_book_that_gains_nothing_is_never_finished():
    assert reading.expected_days(5, hours=1) is None
    assert reading.expected_days(5, hours=2, books=7) is None
    assert reading.expected_days(5, hours=2, books=6) == pytest.approx(30)
    assert reading.expected_days(0, hours=1) == 0
