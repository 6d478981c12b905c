"""Builds a seat's view of a character. This runs for every command, so what can be shared is cached."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace

from hantei.kernel import Seat, statuses_seen

from ..options import Options
from ..rules import figures
from ..rules.arithmetic import Suits
from ..rules.figures import AVERAGE_ROLL, Build, Rated
from ..state.cards import Card, Suit, in_order
from ..state.sheet import Abilities, Ability, Arm, Skill, Spell, Weapon
from ..state.table import NO_ABILITIES, Pbc, Person, Side
from .characters import AttackView, Figures, HeldCard, PersonView, SkillView, SpellView, WeaponView

SHEETS_KEPT: Final = 2048

_encode, _decode = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Person).decode


def sees_cards(options: Options, seat: Seat, who: Person) -> bool:
    """PBC-1.7, 7.1: a hand is secret from everyone but its holder, unless the table lets the master look."""
    return who.card_seat == seat.id or (options.master_sees_hands and seat.is_gm)


def person_view(game: Pbc, me: Seat, sides: list[Side], who: Person) -> PersonView:
    known = who.shows_figures_to(me.id)
    hand_size, must_discard = game.hand_figures(who, sides)
    sheet = _sheet(_encode(replace(who, hand=[])), known)
    view = replace(sheet, hand_size=hand_size, must_discard=must_discard)
    if sees_cards(game.options, me, who):
        view.hand = hand_view(game.hand_of(who), view.good_suit, view.dead_suit)
        view.discarded = in_order(game.players_deck.face_down.get(who.id, ()))
    if who.statuses:
        view.statuses = statuses_seen(who, me)
    if known and who.attacks:
        view.attacks = _attacks(game, who)
    if known and game.options.level_costs:
        view.skills = _skills(game.options, who.skills.items())
    return view


@lru_cache(maxsize=SHEETS_KEPT)
def _sheet(encoded: bytes, figures_known: bool) -> PersonView:
    """What follows from the character alone. Every seat and command shares it, so it is never changed."""
    actual = _decode(encoded)
    who = actual if figures_known else actual.masked()
    build = Build(who.abilities, tuple(who.skills.items()), who.armour, who.monster, tuple(who.statuses))
    usual = who.attacks[0] if who.attacks else who.weapons[0] if who.weapons else figures.BARE_HANDS
    derived = _derived(build, usual, tuple(who.weapons), tuple(who.spells)) if figures_known else _MASKED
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
        skills=derived.skills,
        level=derived.level,
        good_suit=who.good_suit,
        dead_suit=who.dead_suit,
        hand=None,
        hand_size=0,
        must_discard=0,
        discarded=None,
        stock=who.stock,
        base_stock=derived.level if who.is_pc else 0,
        dead_cards_played=who.dead_cards_played,
        experience=who.experience,
        money=who.money,
        life_points=who.life_points,
        mental_points=who.mental_points,
        condition=actual.condition,
        evasion=derived.evasion,
        life_resistance=derived.life_resistance,
        mental_resistance=derived.mental_resistance,
        weapons=derived.weapons,
        armour=who.armour,
        spells=derived.spells,
        monster=who.monster,
        figures=derived.figures,
        attacks=[],
        other_skills=who.other_skills,
        items=who.items,
        statuses=[],
        secret_figures=actual.secret_figures,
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
    figures: Figures | None


_MASKED: Final = Derived(0, NO_ABILITIES, [], 0, 0, 0, [], [], None)


@lru_cache(maxsize=2048)
def _derived(build: Build, usual: Arm, weapons: tuple[Weapon, ...], spells: tuple[Spell, ...]) -> Derived:
    evasion = figures.evasion(build).base_value
    life_resistance = figures.with_level(build, Ability.LIFE).base_value
    mental_resistance = figures.with_level(build, Ability.MIND).base_value
    roll = _fixed_roll(build)
    return Derived(
        level=build.level,
        bonuses=build.bonuses,
        skills=_skills(Options(), build.skills),
        evasion=evasion,
        life_resistance=life_resistance,
        mental_resistance=mental_resistance,
        weapons=[_weapon(build, weapon) for weapon in weapons],
        spells=[_spell(build, spell) for spell in spells],
        figures=Figures(
            fixed=roll > 0,
            accuracy=figures.accuracy(build, usual).base_value + roll,
            evasion=evasion + roll,
            life_resistance=life_resistance + roll,
            mental_resistance=mental_resistance + roll,
            strike=figures.fixed_damage(build, usual) if build.monster else None,
            reduction=figures.reduction(build),
        ),
    )


def _fixed_roll(who: Rated) -> int:
    """What a sheet adds to a base value: nothing, unless the character uses fixed values."""
    return AVERAGE_ROLL if who.monster and who.monster.fixed else 0


def _attacks(game: Pbc, who: Person) -> list[AttackView]:
    return [
        AttackView(
            attack,
            figures.accuracy(who, attack).base_value + _fixed_roll(who),
            figures.fixed_damage(who, attack),
            game.attacks_left(who, attack),
        )
        for attack in who.attacks
    ]


def _weapon(build: Build, weapon: Weapon) -> WeaponView:
    accuracy = figures.accuracy(build, weapon).base_value
    return WeaponView(
        weapon, accuracy, figures.damage_bonus(build, weapon), figures.weapon_key(build, weapon)
    )


def _skills(options: Options, skills: Iterable[tuple[Skill, int]]) -> list[SkillView]:
    return [SkillView(skill, level, options.cost_of_level(skill, level + 1)) for skill, level in skills]


def _spell(build: Build, spell: Spell) -> SpellView:
    level = build.level_in(spell.skill)
    cost = figures.spell_cost(spell.base_cost, level) if level else None
    return SpellView(spell, figures.magic_power(build, spell), cost)


def hand_view(cards: list[Card], good: Suit | None, dead: Suit | None) -> list[HeldCard]:
    return [_held(card, good, dead) for card in in_order(cards)]


@cache
def _held(card: Card, good: Suit | None, dead: Suit | None) -> HeldCard:
    return HeldCard(card, card.suit, Suits(good, dead).worth(card), card.is_of(good), card.is_of(dead))
