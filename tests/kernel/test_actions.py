"""The action list's short cuts leave each option with the verdict that `check` would give it."""

from typing import ClassVar

import pytest

from hantei.kernel import Command, Offer, Reason, Role, Seat, TableView, Text, View, cached_check, one_of
from hantei.kernel.requests.actions import as_action, checked_offers
from hantei.kernel.state.table import Status

SHUT = Reason("SHUT", en="The inn is shut.", ja="宿は休みです。")
TOO_MANY = Reason("TOO_MANY", en="{cups} cups are too many.", ja="{cups}杯は多すぎます。")


class Inn(View):
    serving: bool


def require_sober(cups):
    if cups > 2:
        raise TOO_MANY(cups=cups)


class Order(Command):
    label = Text("Order", "注文する")
    checks: ClassVar[list[None]] = []

    cups: int
    drink: int = 0

    @classmethod
    def ready(cls, view):
        cups = one_of("cups", [(count, str(count)) for count in (1, 2, 3)])
        yield Offer(cls(3), cups, one_of("drink", [(drink, str(drink)) for drink in range(100)]))

    def check(self, view):
        self.checks.append(None)
        if not view.serving:
            raise SHUT()
        require_sober(self.cups)


class QuickOrder(Order):
    def option_check(self, view, field):
        return require_sober if field == "cups" else None


def inn(*, serving, language="en"):
    me = Seat("gm", "GM", Role.GM)
    return Inn(TableView(me, [me], Status.OPEN, False, [], 0, False, [], None), serving)


CUPS = one_of("cups", [(count, str(count)) for count in (1, 2, 3)])


def require_at_most(most, cups):
    Order.checks.append(None)
    if cups > most:
        raise TOO_MANY(cups=cups)


class RegularsOrder(Order):
    @classmethod
    def ready(cls, view):
        yield Offer(cls(1), CUPS)

    def check(self, view):
        pass

    def option_check(self, view, field):
        return cached_check(require_at_most, 2 if view.serving else 1)


def verdicts(command, *, serving, language="en"):
    view = inn(serving=serving)
    command.checks.clear()
    (offer,) = checked_offers(command, view)
    choices = as_action(offer, view, "inn", language).choices
    return [[option.refusal and option.refusal.detail for option in choice.options] for choice in choices]


@pytest.mark.parametrize("command", [Order, QuickOrder])
def test_options_are_judged_against_the_accepted_example(command):
    assert verdicts(command, serving=True) == [[None, None, "3 cups are too many."], [None] * 100]
    assert len(command.checks) < 10


@pytest.mark.parametrize("command", [Order, QuickOrder])
def test_a_refusal_that_no_field_bears_on_is_every_options(command):
    assert verdicts(command, serving=False) == [["The inn is shut."] * 3, ["The inn is shut."] * 100]
    assert len(command.checks) < 10


class Round(Command):
    label = Text("Stand a round", "一杯おごる")
    pick: ClassVar = one_of("cups", [(1, Text("one", "一杯")), (2, Text("two", "二杯"))])

    cups: int
    drunk: int

    @classmethod
    def ready(cls, view):
        return [Offer(cls(1, drunk), cls.pick) for drunk in (1, 0, 2)]

    def check(self, view):
        require_sober(self.drunk + self.cups)


def test_offers_that_share_a_pick_have_their_own_verdicts_and_language():
    view = inn(serving=True)
    for language, labels in [("en", ["one", "two"]), ("ja", ["一杯", "二杯"])]:
        choices = [
            as_action(offer, view, "inn", language).choices[0] for offer in checked_offers(Round, view)
        ]
        allowed = [[option.allowed for option in choice.options] for choice in choices]
        assert allowed == [[True, False], [True, True], [False, False]]
        assert [option.label for option in choices[0].options] == labels
        assert ["4" in option.refusal.detail for option in choices[2].options] == [False, True]


def test_cached_verdicts_are_reused_only_for_the_same_facts_and_language():
    for checks_run in (3, 0):
        assert verdicts(RegularsOrder, serving=True) == [[None, None, "3 cups are too many."]]
        assert len(Order.checks) == checks_run
    assert verdicts(RegularsOrder, serving=False) == [[None, "2 cups are too many.", "3 cups are too many."]]
    assert verdicts(RegularsOrder, serving=True, language="ja") == [[None, None, "3杯は多すぎます。"]]
