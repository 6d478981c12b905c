"""Builds one seat's view."""

from functools import partial

from hantei.kernel import Seat, TableView

from ..rules.checks import CheckKind, Trial
from ..rules.combat import ArmourStep, HitStep
from ..rules.conveniences import ConvenienceStep
from ..rules.creation import CreationStep
from ..rules.rating import Reading
from ..state.table import Combat, Deck, Pbc, Side, Stage
from .sheets import hand_view, person_view, sees_cards
from .steps import CheckView, ConvenienceView, CreationView, HitView, ReadingView, SideView, SwapView
from .table import CombatView, DeckView, PbcView


def look(game: Pbc, table: TableView) -> PbcView:
    me, sides = table.me, game.open_sides()
    view = PbcView(
        table=table,
        options=game.options,
        scenario=game.scenario,
        running=game.running,
        characters=table.views_of(game.characters, partial(person_view, game, me, sides)),
        players_deck=_deck(game, game.players_deck, sides),
        master_deck=_deck(game, game.master_deck, sides),
        master_hand=hand_view(game.master_hand, None, None) if me.is_gm else None,
        combat=_combat(game, game.combat) if game.combat else None,
    )
    if game.hidden_characters and me.is_gm:
        view.hidden_characters = [person_view(game, me, sides, who) for who in game.hidden_characters]
    for step in game.steps:
        match step:
            case Trial():
                view.checks.append(_check(game, step, me))
            case Reading():
                view.readings.append(_reading(game, step, me))
            case ConvenienceStep():
                view.conveniences.append(ConvenienceView(step.id, step.character, step.narration, step.price))
            case HitStep():
                view.hits.append(HitView(step.id, step.attacker, step.target))
            case CreationStep():
                view.creations.append(
                    CreationView(step.id, step.character, step.sub_abilities, step.cards, step.suits)
                )
    return view


def _deck(game: Pbc, deck: Deck, sides: list[Side]) -> DeckView:
    shown = game.public_count(deck, sides)
    return DeckView(shown.size, list(deck.played), shown.face_down, shown.reserved)


def _combat(game: Pbc, combat: Combat) -> CombatView:
    order = [who.id for who in game.turn_order()]
    held_by = game.held_by()
    return CombatView(
        combat.round, order, combat.turn, combat.actions_left, combat.quarry, game.covered_level(), held_by
    )


def _check(game: Pbc, step: Trial, me: Seat) -> CheckView:
    tells_life = step.kind is CheckKind.DEATH and not game.character(step.actor.character).shows_figures_to(
        me.id
    )
    knows_target = me.is_gm or not (step.secret or tells_life)
    knows_price = step.buyer is not None and (
        me.is_gm or game.character(step.buyer).seat == me.id or not step.has_secret_price(game)
    )
    return CheckView(
        step=step.id,
        kind=step.kind,
        purpose=step.purpose,
        sides=[_side(game, side, me) for side in step.sides],
        target_value=step.target_value if knows_target else None,
        secret=step.secret,
        price=step.price() if knows_price else None,
        targets=step.aimed_at(),
    )


def _side(game: Pbc, side: Side, me: Seat) -> SideView:
    who = game.character(side.character)
    privy, knows_figures = sees_cards(game.options, me, who), who.shows_figures_to(me.id)
    open_to_me = privy or not side.concealed
    shown = side.stage is Stage.SHOWN
    return SideView(
        character=side.character,
        base_value=side.base_value if knows_figures else 0,
        skilled=side.skilled,
        fixed=side.fixed,
        stage=side.stage,
        concealed=side.concealed,
        drew=side.drew if open_to_me else None,
        cards=list(side.cards) if open_to_me else None,
        total=side.score.total if shown and knows_figures else None,
        dead_stock=side.dead_stock if shown or me.is_gm else None,
        cooperated=side.cooperated,
        swaps=[SwapView(helper, card if privy else None) for helper, card in side.offers.items()],
    )


def _reading(game: Pbc, step: Reading, me: Seat) -> ReadingView:
    if not game.character(step.character).shows_figures_to(me.id):
        return ReadingView(step.id, step.kind, step.character, step.target, None, 0, 0, 0, [])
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
