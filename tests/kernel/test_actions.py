"""The action list's short cuts leave each option with the verdict that `check` would give it."""

from typing import ClassVar

import pytest

from hantei.kernel import Command, Offer, Reason, Role, Seat, TableView, Text, View, one_of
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


def verdicts(command, *, serving):
    me = Seat("gm", "GM", Role.GM)
    view = Inn(TableView(me, [me], Status.OPEN, False, [], 0, False, [], None), serving)
    command.checks.clear()
    (offer,) = checked_offers(command, view)
    choices = as_action(offer, view, "inn", "en").choices
    return [[option.refusal and option.refusal.detail for option in choice.options] for choice in choices]


@pytest.mark.parametrize("command", [Order, QuickOrder])
def test_options_are_judged_against_the_accepted_example(command):
    assert verdicts(command, serving=True) == [[None, None, "3 cups are too many."], [None] * 100]
    assert len(command.checks) < 10


@pytest.mark.parametrize("command", [Order, QuickOrder])
def test_a_refusal_that_no_field_bears_on_is_every_options(command):
    assert verdicts(command, serving=False) == [["The inn is shut."] * 3, ["The inn is shut."] * 100]
    assert len(command.checks) < 10
