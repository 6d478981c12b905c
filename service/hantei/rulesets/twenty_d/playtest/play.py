"""How the conformance suite plays the 20D System."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hantei.kernel import Command, Playtest, Seat

from ..commands.blows import Defend, EnemyDefend
from ..commands.characters import AddCharacter, AddEnemy, RemoveCharacter, RevealCharacter
from ..commands.checks import AimedCheck, Check, CheckCommand, EndPlaySession
from ..commands.corrections import Correct, CorrectReading, CorrectStep, CorrectTable
from ..commands.days import EndDay, LogDay
from ..commands.enemies import EnemyAct, MakeFaint, Rally, ShowEnemy
from ..commands.files import ImportCharacter
from ..commands.life import LifeCommand, RestoreBoosters
from ..commands.options import SetOptions, UseExampleRecipe
from ..commands.psychological_warfare import Resist, SetNerve
from ..commands.rounds import EndCombat, EndRound, TryAdrenaline
from ..commands.stamps import Stamp
from ..commands.turns import SetTurnOrder
from ..commands.vice import LiftExpulsion, SetPlace
from ..commands.weapons import ProduceSubWeapon
from ..options import Options, SleepRecovery, TurnOrder
from ..state.abilities import Ability, Stars
from ..state.blows import BlowRecipe
from ..state.boosts import BoosterUse, EffectUse, Occasion
from ..state.effects import Effect
from ..state.enemies import Morale
from ..state.pcs import Condition
from ..state.recipe import Recipe, Tier
from ..state.stamp_card import EXAMPLE_CARD
from ..state.statuses import STATUSES, Status, StatusEffect
from ..state.table import TwentyD
from ..view import TwentyDView
from .audit import audit

KEENNESS: dict[type[Command[TwentyD, TwentyDView]], float] = {
    AddCharacter: 0.2,
    AddEnemy: 0.3,
    ImportCharacter: 0.4,
    RemoveCharacter: 0.3,
    UseExampleRecipe: 0.3,
    SetTurnOrder: 0.4,
    RestoreBoosters: 0.4,
    LiftExpulsion: 6,
    MakeFaint: 5,
    Rally: 3,
    ProduceSubWeapon: 3,
    RevealCharacter: 4,
    Defend: 4,
    EnemyDefend: 4,
    EndPlaySession: 0.2,
    EndCombat: 0.8,
    Check: 4,
    EndRound: 3,
    TryAdrenaline: 8,
    EnemyAct: 2,
    Resist: 4,
    LogDay: 2,
    EndDay: 2,
    Stamp: 2,
    Correct: 4,
    CorrectStep: 4,
}
TIRING_RECIPE = Recipe([Tier(0, [4, 5, 6]), Tier(4, [3, 4, 5, 6], 2, 1)], [1, 2], fatigue=1, name="Tiring")
ONE_SIDED_BLOWS = BlowRecipe(enemies_defend=False, ties_hit=True, max_damage=4, name="One-sided")
STUNNED = Status("Stunned", duration=1, effects=list(StatusEffect))
USES = (
    None,
    EffectUse(achievement=1, abilities=list(Ability), passive=True),
    EffectUse(dice=3, relief=1, abilities=list(Ability), fatigue_cost=2, wound_cost=1),
    EffectUse(damage=2, abilities=list(Ability), occasion=Occasion.BLOW, booster_cost=1, inflicts=STUNNED),
)


def some_effects(rng: Random) -> list[Effect]:
    ids = rng.sample(["ranged-weapon", "overheat", "psychological-warfare", "feint", "bribe"], 2)
    return [
        Effect(each, rng.choice(list(Ability)), rng.randint(0, 4), use=rng.choice(USES), name=each)
        for each in ids
    ]


def options(rng: Random) -> Options:
    return Options(
        recipe=rng.choice([None, None, TIRING_RECIPE]),
        effects=some_effects(rng),
        sleep_recovery=rng.choice([None, SleepRecovery(fatigue=3, wounds=2)]),
        booster_max=rng.choice([None, 0, 8]),
        gauge_on_reaching=rng.random() < 0.5,
        keep_last_meteor=rng.random() < 0.5,
        blow_recipe=rng.choice([None, None, ONE_SIDED_BLOWS]),
        booster_use=rng.choice([None, BoosterUse(dice=2, damage=1)]),
        turn_order=rng.choice([TurnOrder.FREE, *TurnOrder]),
    )


def scramble(game: TwentyD, seat: Seat, rng: Random) -> None:
    """Give every hidden enemy other figures that leave it in the same condition."""
    for enemy in (enemy for enemy in game.enemies if not enemy.is_known_to(seat.id)):
        condition = enemy.condition
        enemy.stars, enemy.bonus, enemy.max_vigor = rng.randint(0, 12), rng.randint(0, 4), rng.randint(1, 30)
        enemy.vigor = 0 if condition is Condition.DEAD else rng.randint(1, enemy.max_vigor)
        enemy.meteors = rng.randint(1 if condition is Condition.ABLE else 0, 6)
        enemy.starting_meteors = rng.randint(1, 6)
        if condition in (Condition.BROKEN, Condition.DEAD):
            enemy.morale = rng.choice([Morale.BROKEN, Morale.OVERWHELMED])


def improvise(command: Command[TwentyD, TwentyDView], view: TwentyDView, rng: Random) -> Command[Any, Any]:
    """Keep free numbers near those of a real table, where the rules' boundaries lie."""
    match command:
        case AddCharacter():
            stars = Stars(*(rng.randint(0, 7) for _ in Ability))
            return replace(command, life=rng.choice([2, 5, 9, 20]), stars=stars, boosters=rng.randint(0, 3))
        case AddEnemy():
            figures = {"stars": rng.randint(0, 9), "vigor": rng.randint(1, 15), "meteors": rng.randint(1, 4)}
            return replace(command, **figures)
        case AimedCheck() | EnemyAct() if rng.random() < 0.2:
            target = rng.choice(view.cast()).id
            return replace(
                command, target=target, harmless=rng.random() < 0.5, out_of_turn=rng.random() < 0.5
            )
        case CheckCommand(achievement=int()):
            return replace(command, achievement=rng.randint(0, 22), fatigue=rng.randint(0, 4))
        case Resist() | EnemyDefend():
            return replace(command, achievement=rng.choice([None, rng.randint(0, 12)]))
        case LifeCommand():
            return replace(command, wounds=rng.randint(0, 5), fatigue=rng.randint(0, 8))
        case SetPlace():
            return replace(command, corruption=rng.choice([0, 1, command.corruption]))
        case RestoreBoosters():
            return replace(command, boosters=rng.randint(1, 3))
        case Correct() | CorrectReading():
            return replace(command, value=rng.randint(0, 12))
        case SetOptions():
            card = replace(EXAMPLE_CARD, cells=EXAMPLE_CARD.cells[: rng.randint(5, 11)])
            return replace(command, effects=some_effects(rng), booster_max=rng.randint(0, 6), stamp_card=card)
    return command


PLAYTEST = Playtest[TwentyD, TwentyDView](
    audit=audit,
    options=options,
    scramble=scramble,
    # Left out, since even the present value can do something: `set-place` tests expulsion again, `log-day`
    # drops hours whose book has gone, `correct-reading` opens an empty gauge, and `mark-weapon` restarts one.
    restating=(Correct, CorrectStep, CorrectTable, SetNerve, ShowEnemy),
    derived_figures=(
        *("seriousWoundPoint", "subWeaponLimit", "boosterOffer"),
        # These repeat what an event has told, such as the achievement of a `CheckMade`, or the options.
        *("resisting", "latestAction", "blowRecipe", "boosterUse"),
        "figures.startingMeteors",
    ),
    moves=70,
    weight=lambda command, game: KEENNESS.get(command, 3 if command in STATUSES.classes else 1),
    improvise=improvise,
)
