"""Builds one seat's view. This runs twice for every command, so what can be shared is cached."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from hantei.kernel import Seat, TableView

from ..options import Options
from ..rules import figures
from ..rules.arithmetic import Suits
from ..rules.checks import Trial
from ..rules.combat import ArmourStep, HitStep
from ..rules.conveniences import ConvenienceStep
from ..rules.creation import CreationStep
from ..rules.figures import Build
from ..rules.rating import Reading
from ..state.cards import Card, Suit, in_order
from ..state.sheet import Abilities, Ability, Skill, Spell, Weapon
from ..state.table import Combat, Deck, Pbc, Person, Side, Stage
from .characters import HeldCard, PersonView, SkillView, SpellView, WeaponView
from .steps import CheckView, ConvenienceView, CreationView, HitView, ReadingView, SideView, SwapView
from .table import CombatView, DeckView, PbcView


def look(game: Pbc, table: TableView) -> PbcView:
    me, sides = table.me, game.open_sides()
    view = PbcView(
        table=table,
        options=game.options,
        scenario=game.scenario,
        running=game.running,
        characters=[_person(game, who, me, sides) for who in game.characters],
        players_deck=_deck(game, game.players_deck),
        master_deck=_deck(game, game.master_deck),
        master_hand=_hand(game.master_hand, None, None) if me.is_gm else None,
        combat=_combat(game, game.combat) if game.combat else None,
    )
    for step in game.steps:
        match step:
            case Trial():
                view.checks.append(_check(game, step, me))
            case Reading():
                view.readings.append(_reading(step))
            case ConvenienceStep():
                view.conveniences.append(ConvenienceView(step.id, step.character, step.narration, step.price))
            case HitStep():
                view.hits.append(HitView(step.id, step.attacker, step.target))
            case CreationStep():
                view.creations.append(
                    CreationView(step.id, step.character, step.sub_abilities, step.cards, step.suits)
                )
    return view


def sees_cards(options: Options, seat: Seat, who: Person) -> bool:
    """PBC-1.7, 7.1: a hand is secret from everyone but its holder, unless the table lets the master look."""
    return who.card_seat == seat.id or (options.master_sees_hands and seat.is_gm)


def _person(game: Pbc, who: Person, me: Seat, sides: list[Side]) -> PersonView:
    options, is_pc, skills = game.options, who.is_pc, tuple(who.skills.items())
    privy = sees_cards(options, me, who)
    derived = _derived(
        Build(who.abilities, skills, who.armour, who.monster), tuple(who.weapons), tuple(who.spells)
    )
    return PersonView(
        id=who.id,
        name=who.name,
        seat=who.seat,
        kind=who.kind,
        draft=who.draft,
        race=who.race,
        birth=who.birth,
        abilities=who.abilities,
        bonuses=derived.bonuses,
        skills=_skills(options, skills) if options.level_costs else list(derived.skills),
        level=derived.level,
        good_suit=who.good_suit,
        dead_suit=who.dead_suit,
        hand=_hand(game.hand_of(who), who.good_suit, who.dead_suit) if privy else None,
        hand_size=who.hand_size(sides),
        must_discard=game.must_discard(who),
        discarded=in_order(game.players_deck.face_down.get(who.id, ())) if privy else None,
        stock=who.stock,
        base_stock=derived.level if is_pc else 0,
        dead_cards_played=who.dead_cards_played,
        experience=who.experience,
        money=who.money,
        life_points=who.life_points,
        mental_points=who.mental_points,
        condition=who.condition,
        evasion=derived.evasion,
        life_resistance=derived.life_resistance,
        mental_resistance=derived.mental_resistance,
        weapons=list(derived.weapons),
        armour=who.armour,
        spells=list(derived.spells),
        monster=who.monster,
    )


class Derived(NamedTuple):
    """The part of a character's view that changes only with its sheet."""

    level: int
    bonuses: Abilities
    skills: list[SkillView]
    """At the usual costs."""
    evasion: int
    life_resistance: int
    mental_resistance: int
    weapons: list[WeaponView]
    spells: list[SpellView]


@lru_cache(maxsize=2048)
def _derived(build: Build, weapons: tuple[Weapon, ...], spells: tuple[Spell, ...]) -> Derived:
    return Derived(
        level=build.level,
        bonuses=build.bonuses,
        skills=_skills(Options(), build.skills),
        evasion=figures.evasion(build).base_value,
        life_resistance=figures.with_level(build, Ability.LIFE).base_value,
        mental_resistance=figures.with_level(build, Ability.MIND).base_value,
        weapons=[
            WeaponView(
                weapon, figures.accuracy(build, weapon).base_value, figures.damage_bonus(build, weapon)
            )
            for weapon in weapons
        ],
        spells=[_spell(build, spell) for spell in spells],
    )


def _skills(options: Options, skills: Iterable[tuple[Skill, int]]) -> list[SkillView]:
    return [SkillView(skill, level, options.cost_of_level(skill, level + 1)) for skill, level in skills]


def _spell(build: Build, spell: Spell) -> SpellView:
    level = build.level_in(spell.skill)
    cost = figures.spell_cost(spell.base_cost, level) if level else None
    return SpellView(spell, figures.magic_power(build, spell), cost)


def _hand(cards: list[Card], good: Suit | None, dead: Suit | None) -> list[HeldCard]:
    return [_held(card, good, dead) for card in in_order(cards)]


@cache
def _held(card: Card, good: Suit | None, dead: Suit | None) -> HeldCard:
    return HeldCard(card, card.suit, Suits(good, dead).worth(card), card.is_of(good), card.is_of(dead))


def _deck(game: Pbc, deck: Deck) -> DeckView:
    shown = game.public_count(deck)
    return DeckView(shown.size, list(deck.played), shown.face_down, shown.reserved)


def _combat(game: Pbc, combat: Combat) -> CombatView:
    order = [who.id for who in game.turn_order()]
    held_by = game.held_by()
    return CombatView(
        combat.round, order, combat.turn, combat.actions_left, combat.quarry, game.covered_level(), held_by
    )


def _check(game: Pbc, step: Trial, me: Seat) -> CheckView:
    knows_target = me.is_gm or not step.secret
    knows_price = step.buyer is not None and (knows_target or game.character(step.buyer).seat == me.id)
    return CheckView(
        step=step.id,
        kind=step.kind,
        purpose=step.purpose,
        sides=[_side(game, side, me) for side in step.sides],
        target_value=step.target_value if knows_target else None,
        secret=step.secret,
        price=step.price() if knows_price else None,
    )


def _side(game: Pbc, side: Side, me: Seat) -> SideView:
    privy = sees_cards(game.options, me, game.character(side.character))
    open_to_me = privy or not side.concealed
    shown = side.stage is Stage.SHOWN
    return SideView(
        character=side.character,
        base_value=side.base_value,
        skilled=side.skilled,
        fixed=side.fixed,
        stage=side.stage,
        concealed=side.concealed,
        drew=side.drew if open_to_me else None,
        cards=list(side.cards) if open_to_me else None,
        total=side.score.total if shown else None,
        dead_stock=side.dead_stock if shown or me.is_gm else None,
        cooperated=side.cooperated,
        swaps=[SwapView(helper, card if privy else None) for helper, card in side.offers.items()],
    )


def _reading(step: Reading) -> ReadingView:
    return ReadingView(
        step=step.id,
        kind=step.kind,
        character=step.character,
        target=step.target,
        damage=step.damage if isinstance(step, ArmourStep) else None,
        key=step.key,
        bonus=step.bonus,
        critical_value=step.critical_value,
        results=list(step.results),
    )
