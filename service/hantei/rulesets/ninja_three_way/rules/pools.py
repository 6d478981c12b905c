"""The dice and the difficulty of each roll, with all that bears on them (NS-B3, NS-R1, NS-U1 to NS-U3).

A command's `check` and its odds work them out from the view, and its `apply` from the state.
"""

from typing import Annotated, Final, NamedTuple, Protocol

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import ADVANCED, in_japanese

from ..options import Options
from ..state import Action, Fighter
from ..view import ActionView, FighterView, TechniqueView
from .abilities import MAX_DICE, CheckAbility, Dice
from .dice import Difficulty
from .statuses import StatusEffect, StatusFigure, is_under, modifier
from .techniques import DiceModifier, Technique, pool_of

MAX_POOL: Final = 1000
"""The real dice that one command can take."""

Roller = Fighter | FighterView

ExtraDice = Annotated[
    DiceModifier,
    Meta(description="Dice that circumstances add to this roll, or take from it."),
    in_japanese("追加ダイス: 状況により、この判定で増減するダイスの数。"),
    ADVANCED,
]
ResponseDice = Annotated[
    Dice,
    Meta(description="The response dice to spend on this roll, where the table uses them."),
    in_japanese("即応ダイス: 即応ダイスを使う卓で、この判定に足す数。休息するまで回復しません。"),
    ADVANCED,
]
Share = Annotated[
    Annotated[int, Meta(ge=1, le=4 * MAX_DICE)] | None,
    Meta(
        description="Where pools are split, the dice of the pool for this strike; by default an even share."
    ),
    in_japanese("割り振るダイス: ダイスを分割する卓で、この攻撃に使う数。省略すると均等に割り振ります。"),
    ADVANCED,
]
OtherDifficulty = Annotated[
    Difficulty | None,
    Meta(description="The difficulty, if circumstances change the technique's."),
    in_japanese("難易度: 状況により攻撃手段の難易度が変わる場合に指定します。"),
    ADVANCED,
]
OtherEvasionDifficulty = Annotated[
    Difficulty | None,
    Meta(title="Evasion difficulty", description="The difficulty, if circumstances change the blow's."),
    in_japanese("回避難易度: 状況により回避難易度が変わる場合に指定します。"),
    ADVANCED,
]
ExtraDamage = Annotated[
    int,
    Meta(ge=-99, le=99, description="Damage that circumstances add to this attack, or take from it."),
    in_japanese("追加ダメージ: 状況により、この攻撃で増減するダメージ。"),
    ADVANCED,
]


class Pool(NamedTuple):
    dice: int
    difficulty: Difficulty


class TechniqueForm(Protocol):
    """What a player enters for one use of a technique."""

    extra_dice: int
    response_dice: int
    difficulty: Difficulty | None


class EvasionForm(Protocol):
    dice: int
    emergency_dice: int
    response_dice: int
    difficulty: Difficulty | None


class CheckForm(Protocol):
    ability: CheckAbility
    difficulty: Difficulty
    extra_dice: int
    response_dice: int


def pool_left(roller: Roller, technique: Technique, action: Action | ActionView | None) -> int:
    """NS-U1: the technique's pool, less what the earlier strikes of this action took from it."""
    used = action.dice_used if action and action.technique == technique.name else 0
    return max(pool_of(technique, roller.abilities, roller.statuses) - used, 0)


def strikes_left(technique: Technique, action: Action | ActionView | None) -> int:
    """This one included."""
    if not action:
        return technique.strikes
    return max(action.strikes_left + (0 if action.technique else technique.strikes - 1), 1)


def even_share(
    options: Options, roller: Roller, technique: Technique, action: Action | ActionView | None
) -> int:
    """NS-U1: what a strike takes of the pool unless its player says. Earlier strikes get the odd dice."""
    left = pool_left(roller, technique, action)
    return -(-left // strikes_left(technique, action)) if technique.is_split(options) else left


def technique_pool(
    options: Options,
    roller: Roller,
    technique: Technique,
    action: Action | ActionView | None,
    form: TechniqueForm,
    share: int | None,
) -> Pool:
    share = share or even_share(options, roller, technique, action)
    return Pool(
        max(share + form.extra_dice + form.response_dice, 0),
        technique_difficulty(options, roller, technique, form.difficulty),
    )


def technique_difficulty(
    options: Options, roller: Roller, technique: Technique, instead: Difficulty | None = None
) -> Difficulty:
    steps = 0 if technique.aid else modifier(roller.statuses, StatusFigure.ATTACK_DIFFICULTY)
    return (instead or technique.difficulty).harder_by(steps, options.multiple_sixes)


def damage_dealt(attacker: Roller, technique: Technique, extra: int = 0) -> int:
    return max(technique.damage + extra + modifier(attacker.statuses, StatusFigure.DAMAGE), 0)


def as_it_stands(options: Options, user: FighterView, technique: TechniqueView) -> TechniqueView:
    """With the user's statuses in its difficulty and its damage, as they already are in its pool."""
    if not user.statuses:
        return technique
    difficulty = technique_difficulty(options, user, technique)
    return replace(technique, difficulty=difficulty, damage=damage_dealt(user, technique))


def damage_taken(victim: Roller, damage: int) -> int:
    return max(damage + modifier(victim.statuses, StatusFigure.DAMAGE_TAKEN), 0)


def evasion_pool(options: Options, defender: Roller, dice: int, difficulty: Difficulty) -> Pool:
    """What comes of putting so many dice, its own and given ones, into an evasion."""
    statuses = defender.statuses
    rolled = min(max(dice + modifier(statuses, StatusFigure.EVASION_DICE), 0), MAX_POOL)
    return Pool(
        0 if is_under(statuses, StatusEffect.CANNOT_EVADE) else rolled,
        difficulty.harder_by(modifier(statuses, StatusFigure.EVASION_DIFFICULTY), options.multiple_sixes),
    )


def own_dice(options: Options, defender: Roller) -> int:
    """All that it could spend on an evasion."""
    if is_under(defender.statuses, StatusEffect.CANNOT_EVADE):
        return 0
    return defender.evasion_dice + defender.emergency_dice + defender.response_dice * options.response_dice


def check_pool(roller: Roller, form: CheckForm) -> Pool:
    """NS-R5."""
    abilities = roller.abilities
    own: int = getattr(abilities, form.ability.lower())
    own += abilities.neuron if form.ability is CheckAbility.JITSU else 0
    added = modifier(roller.statuses, StatusFigure.CHECK_DICE) + form.extra_dice + form.response_dice
    return Pool(max(own + added, 0), form.difficulty)
