"""What must hold of any Lost Worlds table, played, imported or edited."""

from collections.abc import Iterator

from hantei.kernel import distinct_among

from ..book.numbers import is_distant
from ..events.corrections import Figure
from ..rules.legality import at_a_distance
from ..rules.turns import CardsStep, JankenStep, MoveStep, TargetsStep
from ..state import (
    MAX_BOOKS,
    MAX_FIGHTERS,
    MAX_OPPONENTS,
    Declaration,
    Ending,
    Fight,
    Fighter,
    Health,
    LostWorlds,
)

FAR = 1_000_000
"""Beyond any turn, MOD or damage that play reaches. These can pass the range of a correction."""


def audit(game: LostWorlds) -> Iterator[str]:
    if len(game.fighters) > MAX_FIGHTERS:
        yield f"there are more than {MAX_FIGHTERS} fighters"
    if len(game.books) > MAX_BOOKS or len(set(game.books)) < len(game.books):
        yield f"the table has a book twice, or more than {MAX_BOOKS}"
    ids, fight = [fighter.id for fighter in game.fighters], game.latest_fight
    for fighter in game.fighters + game.hidden:
        yield from (f"{fighter.name} {fault}" for fault in _fighter_faults(fighter, ids))
    if fight and not (distinct_among(fight.everyone(), ids) and 1 <= len(fight.pairs) <= MAX_OPPONENTS):
        yield f"the fight is not one of the table's fighters against 1 to {MAX_OPPONENTS} others"
        return
    if fight:
        yield from _record_faults(fight)
        if len(fight.pairs) > 1 and game.fighter(fight.lone).book.without_x:
            yield "the lone fighter faces several, and lacks X numbers"
    if not distinct_among(
        [shown.character for shown in game.last_exchange or ()], fight.everyone() if fight else ()
    ):
        yield "the last exchange is not between the fight's fighters"
    if fight and not fight.over:
        yield from _course_faults(game, fight)
    elif game.steps or (fight and fight.exchange):
        yield "something is pending outside a fight"


def _fighter_faults(fighter: Fighter, ids: list[str]) -> Iterator[str]:
    book = fighter.book
    if not distinct_among(fighter.hand + fighter.played, book.card):
        yield "has a card twice, or one from outside their book"
    if set(fighter.gear) != set(book.pieces):
        yield "has gear that is not their book's"
    for move, mod in fighter.mods.items():
        if move not in book.move or book.move[move].mod is None or abs(mod) > FAR:
            yield f"cannot have a MOD of {mod} for move {move}"
    if any(effect.opponent not in (None, *ids) for effect in fighter.effects):
        yield "has an effect from an opponent who is not at the table"
    for figure in Figure:
        least, most = figure.bounds
        if not (-FAR if figure is Figure.BODY_POINTS else least) <= getattr(fighter, figure.lower()) <= most:
            yield f"has {figure.label.en} outside {least} to {most}"


def _record_faults(fight: Fight) -> Iterator[str]:
    if not 0 <= fight.turn <= FAR:
        yield f"the fight's turn is outside 0 to {FAR}"
    if not distinct_among(fight.runners, fight.everyone()):
        yield "a runner is not one of the fight's fighters"
    for pair in fight.pairs:
        won = pair.ending in (Ending.DEFEAT, Ending.CONCESSION, Ending.FORFEIT)
        if pair.winner not in ((fight.lone, pair.opponent) if won else (None,)):
            yield f"the winner of {pair.opponent}'s pair does not suit its ending"


def _course_faults(game: LostWorlds, fight: Fight) -> Iterator[str]:
    fighting, kinds, exchange = fight.fighting(), {type(step) for step in game.steps}, fight.exchange
    if len(kinds) != 1 or (len(game.steps) > 1 and kinds != {JankenStep}):
        yield "the fight is not waiting for exactly one thing"
    if (exchange is None) != (kinds <= {CardsStep, MoveStep}):
        yield "the pending step does not suit the exchange"
    if exchange and exchange.declared.keys() != set(fighting):
        yield "the exchange is not between those who are fighting"
    if not exchange and any(game.fighter(one).health is not Health.STANDING for one in fighting):
        yield "a fallen fighter is fighting on"
    if not all(distinct_among(step.undecided, fight.everyone()) for step in game.steps_of(CardsStep)):
        yield "cards are awaited twice from a fighter, or from one outside the fight"
    jankens = game.steps_of(JankenStep)
    played = [*(step.opponent for step in jankens), *(exchange.janken if exchange else ())]
    if not distinct_among(played, fighting[1:]):
        yield "rock-paper-scissors is played twice with an opponent, or with someone who is not one"
    if not all(distinct_among(step.sealed, (fight.lone, step.opponent)) for step in jankens):
        yield "a sign is sealed by someone outside its pair"
    for step in game.steps_of(TargetsStep):
        if not (distinct_among(step.among, fighting[1:]) and 0 < step.count < len(step.among)):
            yield f"{step.id} is not a choice of some of the opponents"
    for declarations in (
        [exchange.declared] if exchange else [step.sealed for step in game.steps_of(MoveStep)]
    ):
        for who, declared in declarations.items():
            if who not in fighting or not _could_declare(game, game.fighter(who), declared):
                yield f"{who} cannot have declared what they have"


def _could_declare(game: LostWorlds, fighter: Fighter, declared: Declaration) -> bool:
    return (
        declared.move in fighter.book.move
        and is_distant(declared.move) == at_a_distance(game, fighter.id)
        and declared.card in (None, *fighter.hand, *fighter.played)
    )
