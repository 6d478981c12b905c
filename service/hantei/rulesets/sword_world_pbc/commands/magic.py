"""Casting a spell, with mental points (PBC-B8) or with convenience cards (O4.4)."""

from functools import cache
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    ADVANCED,
    MAX_CHARACTERS,
    CharacterId,
    Name,
    Offer,
    Pick,
    Table,
    Text,
    cached_check,
    one_of,
    some_of,
)

from .. import refusals
from ..events.combat import SpellCast
from ..events.conveniences import Convenience
from ..events.secrecy import SpellSpoken
from ..rules import figures, magic
from ..rules.races import require_distinct
from ..rules.wounds import set_mental
from ..state.cards import Cards
from ..state.sheet import Effect, Modifier, Spell
from ..state.statuses import StatusEffect
from ..state.table import Pbc
from ..view import PbcView, PersonView, SpellView
from . import base
from .base import ELLIPSIS, Narrated, PersonCommand
from .combat import likely_targets
from .conveniences import likely_payment, pay, require_payment

MAX_EXPANSION: Final = MAX_CHARACTERS
LONGEST_DURATION: Final = 9999


@cache
def _pick_expansion(most: int) -> Pick:
    return one_of("expansion", [(times, f"×{times}") for times in range(1, most + 1)])


def _require_skill(caster: str, known: SpellView) -> None:
    if known.cost is None:
        raise refusals.SKILL_NEEDED(name=caster, skill=known.spell.skill.label)


def _require_mental_points(caster: str, points: int, cost: int, expansion: int) -> None:
    if cost * expansion > points:
        raise refusals.NOT_ENOUGH_MENTAL_POINTS(name=caster, cost=cost * expansion, points=points)


def _require_castable(caster: str, points: int, spells: tuple[SpellView, ...], name: str) -> None:
    """What casting a spell at one living target asks of its caster."""
    known = next(known for known in spells if known.spell.name == name)
    _require_skill(caster, known)
    _require_mental_points(caster, points, known.cost or 0, expansion=1)


def _require_living(target: PersonView, spell: Spell) -> None:
    if spell.effect is not Effect.OTHER:
        base.require_living(target)


def _prolonged(spell: Spell, times: int) -> Spell:
    if not (spell.status and spell.status.duration):
        return spell
    duration = min(spell.status.duration * times, LONGEST_DURATION)
    return replace(spell, status=replace(spell.status, duration=duration))


class CastSpell(PersonCommand):
    """Cast a spell; in a combat, as the turn's action. Steps then ask for resistance and for the effect."""

    """魔法を使います。戦闘中は、その手番の行動になります。抵抗と効果のカードは順に求められます。"""

    label = Text("Cast a spell", "魔法を使う")
    rules = ("PBC-B8", "PBC-B9", "PBC-O4.1", "PBC-O4.4", "PBC-R5")

    spell: Name
    """One of the caster's spells."""
    """魔法: 術者が持っている魔法のひとつ。"""
    targets: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)] = []
    """Whom it is cast on. A spell that is only narrated may have no target."""
    """目標: 魔法をかける相手。演出だけの魔法では省略できます。"""
    expansion: Annotated[Annotated[int, Meta(ge=1, le=MAX_EXPANSION)] | None, ADVANCED] = None
    """What the cost is multiplied by, for targets, reach or duration; by default the least that will do."""
    """拡大: 数・距離・時間の拡大で、消費精神力を何倍にするか。省略すると必要最小限です。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """Added to the caster's check."""
    """修正: 術者の基準値に足します。"""
    cards: Annotated[Cards, Meta(title="Convenience cards")] = []
    """Convenience cards to pay with, for a caster who is short of mental points."""
    """ご都合カード: 精神点が足りないとき、代わりに切るカード。"""
    narration: Narrated | None = None
    duration_factor: Annotated[int, Meta(ge=1, le=MAX_EXPANSION), ADVANCED] = 1
    """How many times as long its status lasts. The least expansion is multiplied by as much."""
    """持続の拡大: 状態の持続を何倍にするか。必要な拡大も同じ倍率になります。"""

    def least_expansion(self, spell: Spell) -> int:
        return self.duration_factor * (1 if spell.area else max(len(self.targets), 1))

    @classmethod
    def among(cls, view: PbcView) -> list[PersonView]:
        return [who for who in view.in_play() if who.spells]

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        base.require_action(view, who)
        base.require_without(who, StatusEffect.CANNOT_CAST)
        first, targets = who.spells[0], [*likely_targets(view, who), who]
        example = cls(
            who.id, first.spell.name, [who.id if first.spell.effect is Effect.HEALING else targets[0].id]
        )
        if view.options.convenience_cards and who.is_pc and who.mental_points < (first.cost or 0):
            example.cards, example.narration = likely_payment(who, first.cost or 0), ELLIPSIS
        return Offer(
            example,
            base.pick_spell(tuple(who.spells)),
            base.pick_targets(some_of, "targets", targets),
            _pick_expansion(len(targets)),
            base.pick_cards(who, least=0),
        )

    def verify(self, view: PbcView, who: PersonView) -> None:
        base.require_free(view, who)
        base.require_turn(view, who)
        base.require_without(who, StatusEffect.CANNOT_CAST)
        known = self._known(who)
        spell = known.spell
        _require_skill(who.name, known)
        if len(self.targets) > 1:
            require_distinct("targets", self.targets)
        if not self.targets and (spell.effect is not Effect.OTHER or spell.status or spell.cures):
            raise refusals.TARGET_NEEDED(spell=spell.name)
        if self.duration_factor > 1 and not (spell.status and spell.status.duration):
            raise refusals.NOTHING_TO_PROLONG(spell=spell.name)
        if self.expansion and self.expansion < (least := self.least_expansion(spell)):
            if self.duration_factor > 1:
                raise refusals.EXPANSION_TOO_SMALL(least=least)
            raise refusals.TOO_MANY_TARGETS(count=len(self.targets))
        for target in self.targets:
            _require_living(view.character(target), spell)
        self._check_cost(view, who, known)

    def _check_cost(self, view: PbcView, who: PersonView, known: SpellView) -> None:
        cost, expansion = known.cost or 0, self.expansion or self.least_expansion(known.spell)
        if self.cards:
            self._check_cards(view, who, cost * expansion, expansion)
        else:
            _require_mental_points(who.name, who.mental_points, cost, expansion)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        who = view.character(self.character)
        known = self._known(who)
        if field == "targets":
            if not view.dead:
                return base.ANY_OPTION
            return lambda target: _require_living(view.character(target), known.spell)
        if self.cards or self.duration_factor > 1:
            return None
        if field == "cards":
            return lambda card: replace(self, cards=[card])._check_cost(view, who, known)
        if field == "expansion":
            return cached_check(_require_mental_points, who.name, who.mental_points, known.cost)
        one_living_target = len(self.targets) == 1 and self.targets[0] not in view.dead
        if field == "spell" and one_living_target and not self.expansion:
            return cached_check(_require_castable, who.name, who.mental_points, tuple(who.spells))
        return None

    def _known(self, who: PersonView) -> SpellView:
        for known in who.spells:
            if known.spell.name == self.spell:
                return known
        spell = base.called([known.spell for known in who.spells], self.spell)
        if spell is None:
            raise refusals.UNKNOWN_SPELL(name=who.name, spell=self.spell)
        return next(known for known in who.spells if known.spell is spell)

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

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        spell = base.called(who.spells, self.spell)
        assert spell
        expansion = self.expansion or self.least_expansion(spell)
        cost = figures.spell_cost(spell.base_cost, who.level_in(spell.skill), expansion)
        left = who.mental_points if self.cards else who.mental_points - cost
        base.spend_action(game, who.id)
        if self.cards and self.narration:
            pay(game, table, who, Convenience.SPELL, self.cards, self.narration)
        cast = SpellCast(who.id, who.name, spell.name, cost, expansion, left)
        set_mental(table, who, left, "PBC-B8", cast, SpellSpoken(who.id, who.name, spell.name))
        targets = [game.character(target) for target in self.targets]
        magic.cast(game, table, who, targets, _prolonged(spell, self.duration_factor), self.modifier)
