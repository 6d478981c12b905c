"""Casting a spell, with mental points (PBC-B8) or with convenience cards (O4.4)."""

from collections.abc import Iterator
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    MAX_CHARACTERS,
    Barred,
    CharacterId,
    Name,
    Narration,
    Offer,
    Table,
    Text,
    one_of,
    some_of,
)

from .. import refusals
from ..events.combat import SpellCast
from ..events.conveniences import Convenience, ConveniencePaid
from ..rules import figures, magic
from ..rules.races import require_distinct
from ..rules.wounds import set_mental
from ..state.cards import Cards
from ..state.sheet import SKILL_NAMES, Effect, Modifier, Spell
from ..state.table import Condition, Pbc
from ..view import PbcView, PersonView, SpellView
from . import base
from .base import ELLIPSIS, PbcCommand
from .combat import likely_targets
from .conveniences import likely_payment, pay, require_payment

MAX_EXPANSION: Final = MAX_CHARACTERS
EXPANSIONS: Final = [(times, f"×{times}") for times in range(1, MAX_EXPANSION + 1)]


def _require_living(target: PersonView, spell: Spell) -> None:
    if target.condition is Condition.DEAD and spell.effect is not Effect.OTHER:
        raise refusals.ALREADY_DEAD(name=target.name)


class CastSpell(PbcCommand):
    """Cast a spell; in a combat, as the turn's action. Steps then ask for resistance and for the effect."""

    label = Text("Cast a spell", "魔法を使う")
    rules = ("PBC-B8", "PBC-B9", "PBC-O4.1", "PBC-O4.4")

    character: CharacterId
    spell: Name
    """One of the caster's spells."""
    targets: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)] = []
    """Whom it is cast on. A spell that neither harms nor heals may have no target."""
    expansion: Annotated[int, Meta(ge=1, le=MAX_EXPANSION)] | None = None
    """What the cost is multiplied by, for targets, reach or duration; by default the least that will do."""
    modifier: Modifier = 0
    """Added to the caster's check."""
    cards: Cards = []
    """Convenience cards to pay with, for a caster who is short of mental points."""
    narration: Narration | None = None

    def least_expansion(self, spell: Spell) -> int:
        return 1 if spell.area else max(len(self.targets), 1)

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self] | Barred]:
        for who in view.mine(view.in_play()):
            if not who.spells:
                continue
            if barred := base.hindrance(view, who, in_turn=True):
                yield barred
                continue
            first, targets = who.spells[0], [*likely_targets(view, who), who]
            example = cls(
                who.id, first.spell.name, [who.id if first.spell.effect is Effect.HEALING else targets[0].id]
            )
            if view.options.convenience_cards and who.is_pc and who.mental_points < (first.cost or 0):
                example.cards, example.narration = likely_payment(who, first.cost or 0), ELLIPSIS
            yield Offer(
                example,
                one_of("spell", [(known.spell.name, known.spell.name) for known in who.spells]),
                some_of("targets", base.named(targets)),
                one_of("expansion", EXPANSIONS[: len(targets)]),
                base.pick_cards(who, least=0),
            )

    def check(self, view: PbcView) -> None:
        who = base.actor(view, self.character)
        base.require_turn(view, who)
        self._check_spell(view, who, self._known(who))

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        who = view.character(self.character)
        known = self._known(who)
        if field == "spell":
            by_name = {each.spell.name: each for each in who.spells}
            return lambda name: self._check_spell(view, who, by_name[name])
        if field == "targets":
            return lambda target: _require_living(view.character(target), known.spell)
        if field == "expansion":
            return lambda times: self._check_cost(view, who, known, times)
        return None

    def _known(self, who: PersonView) -> SpellView:
        spell = base.called([known.spell for known in who.spells], self.spell)
        if spell is None:
            raise refusals.UNKNOWN_SPELL(name=who.name, spell=self.spell)
        return next(known for known in who.spells if known.spell is spell)

    def _check_spell(self, view: PbcView, who: PersonView, known: SpellView) -> None:
        spell = known.spell
        if known.cost is None:
            raise refusals.SKILL_NEEDED(name=who.name, skill=SKILL_NAMES[spell.skill])
        if len(self.targets) > 1:
            require_distinct("targets", self.targets)
        if not self.targets and spell.effect is not Effect.OTHER:
            raise refusals.TARGET_NEEDED(spell=spell.name)
        least = self.least_expansion(spell)
        if self.expansion and self.expansion < least:
            raise refusals.TOO_MANY_TARGETS(count=len(self.targets))
        for target in self.targets:
            _require_living(view.character(target), spell)
        self._check_cost(view, who, known, self.expansion or least)

    def _check_cost(self, view: PbcView, who: PersonView, known: SpellView, expansion: int) -> None:
        cost = (known.cost or 0) * expansion
        if self.cards:
            self._check_cards(view, who, cost, expansion)
        elif cost > who.mental_points:
            raise refusals.NOT_ENOUGH_MENTAL_POINTS(name=who.name, cost=cost, points=who.mental_points)

    def _check_cards(self, view: PbcView, who: PersonView, cost: int, expansion: int) -> None:
        base.require_option(view.options.convenience_cards, "convenienceCards")
        view.pc(who.id)
        if expansion > 1:
            raise refusals.NO_EXPANSION_WITH_CARDS()
        if who.mental_points >= cost:
            raise refusals.MENTAL_POINTS_SUFFICE(name=who.name)
        require_payment(view, who, self.cards, cost)
        if self.narration is None:
            raise refusals.NARRATION_NEEDED()

    def perform(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        spell = base.called(who.spells, self.spell)
        assert spell
        expansion = self.expansion or self.least_expansion(spell)
        cost = figures.spell_cost(spell.base_cost, who.level_in(spell.skill), expansion)
        left = who.mental_points if self.cards else who.mental_points - cost
        base.spend_action(game, who.id)
        if self.cards and self.narration:
            paid = ConveniencePaid(who.id, who.name, Convenience.SPELL, self.cards, self.narration)
            pay(game, table, who, "PBC-O4.4", paid)
        table.emit("PBC-B8", SpellCast(who.id, who.name, spell.name, cost, expansion, left), to=EVERYONE)
        set_mental(table, who, left)
        magic.cast(
            game, table, who, [game.character(target) for target in self.targets], spell, self.modifier
        )
