"""The computer's player. It does a check's sums, and leaves every word and every judgement to people."""

from collections.abc import Callable, Iterable
from typing import Final

from hantei.kernel import GM_SEAT, Advice, Bot, BotLevel, Situation, Text, as_percent, find, shortlist

from .commands.hero_points import KeepRoll, OfferHeroPoint
from .commands.offers import OfferElements, unoffered
from .commands.plays import PassTurn
from .commands.roll import RollCheck
from .rules.check import AWAITED
from .rules.names import key
from .rules.odds import Chances, chances, fewest_failures, most_successes, splits
from .rules.outcome import Outcome, notation
from .rules.statuses import can_act
from .state import Stage
from .view import CheckView, MagicCircleView, PersonaView

FEW_ELEMENTS: Final = 3
NEARLY_SURE: Final = 0.95
FEAR_OF_FAILURE: Final = 2
"""For HARD, how many successes one failure outweighs."""
CLOSE: Final = 0.25
"""By that measure, a split within this much of the best is offered too."""


def advise(situation: Situation[MagicCircleView]) -> Iterable[Advice]:
    view, wait = situation.view, situation.wait
    if wait.optional or not wait.character:
        return []
    who = find(view.characters, wait.character)
    if wait.is_turn:
        return _pass(view, who)
    return ANSWERS[wait.kind](view.check, who, situation.level) if view.check else []


def _pass(view: MagicCircleView, who: PersonaView) -> list[Advice]:
    """After the people, so that a player who comes back can still act. Never for the SD's characters."""
    bots = {seat.id for seat in view.table.seats if seat.bot} - {GM_SEAT}
    if who.seat not in bots or any(
        each.seat not in {*bots, GM_SEAT} and can_act(each) for each in view.characters
    ):
        return []
    reason = Text(
        "The computer makes up no action of its own.", "コンピューターは、自分からは行動を宣言しません。"
    )
    return [Advice(PassTurn(who.id), reason)]


def _offer(check: CheckView, actor: PersonaView, level: BotLevel) -> list[Advice]:
    usable = unoffered(check, actor)

    def offering(elements: list[str], weight: float = 1, besides: Text | None = None) -> Advice:
        best = _best_split(check, check.pool.size_with(len(elements)))
        said = Text(
            "If the SD accepts all {count}, the best split succeeds {odds} of the time.{besides}",
            "SD が{count}個すべて認めれば、成功率は{odds}です。{besides}",
        ).format(count=len(elements), odds=as_percent(best.success), besides=besides or "")
        if not elements:
            said = Text("It has no element left to offer.", "提出できる成功要素がありません。")
        return Advice(OfferElements(step=check.step, character=actor.id, elements=elements), said, weight)

    if level is BotLevel.EASY:
        return [offering(usable[:FEW_ELEMENTS])]
    if level is BotLevel.HARD and len(usable) > 1:
        favourite = max(usable, key=lambda name: actor.held[key(name)].uses)
        rest = [name for name in usable if name != favourite]
        if (
            actor.held[key(favourite)].uses
            and _best_split(check, check.pool.size_with(len(rest))).success >= NEARLY_SURE
        ):
            spared = Text(
                f" It holds back {favourite}, since the most used element is banned in the next play.",
                f"最も多く使った成功要素は次のプレイで禁止されるので、「{favourite}」は温存します。",
            )
            return [offering(rest, 2, spared), offering(usable)]
    return [offering(usable)]


def _splits(check: CheckView, pool: int) -> list[Chances]:
    """If flat 2s alone succeed, no other split is worth working out."""
    assert check.difficulty
    flat = chances(check.difficulty, 0, pool)
    return [flat] if flat.success else splits(check.difficulty, pool)


def _best_split(check: CheckView, pool: int) -> Chances:
    return most_successes(_splits(check, pool))


def _roll(check: CheckView, actor: PersonaView, level: BotLevel) -> list[Advice]:
    assert check.difficulty
    pool = check.pool.size
    if level is BotLevel.EASY:
        choices = [(chances(check.difficulty, pool, 0), 1.0)]
    elif level is BotLevel.NORMAL:
        choices = [(_best_split(check, pool), 1)]
    else:
        every = _splits(check, pool)
        worth = {split: float(split.success - FEAR_OF_FAILURE * split.failure) for split in every}
        notable = [most_successes(every), fewest_failures(every), max(every, key=worth.__getitem__)]
        choices = shortlist({split: worth[split] for split in notable}.items(), CLOSE)
    reason = Text(
        "{split} at difficulty {difficulty}: success {success}, intermediate {between}, failure {failure}.",
        "難易度{difficulty}に対して{split}なら、成功{success}、中間{between}、失敗{failure}です。",
    )
    return [
        Advice(
            RollCheck(check.step, actor.id, split.fixed),
            reason.format(
                split=notation(split.dice, split.fixed) if split.dice else _flat(split),
                difficulty=check.difficulty,
                success=as_percent(split.success),
                between=as_percent(split.intermediate),
                failure=as_percent(split.failure),
            ),
            weight,
        )
        for split, weight in choices
    ]


def _flat(split: Chances) -> Text:
    return Text("A flat {total}", "固定値{total}").format(total=notation(0, split.fixed))


def _hero_point(check: CheckView, actor: PersonaView, level: BotLevel) -> list[Advice]:
    assert check.roll
    outcome, points = check.roll.outcome, actor.hero_points
    values = {"outcome": outcome.label, "points": points}
    kept = Text(
        "The result ({outcome}) stands, and hero points stay at {points}.",
        "結果({outcome})を受け入れ、ヒーローポイント{points}点を温存します。",
    )
    offered = Text(
        "The SD may better the result ({outcome}). It costs 1 hero point of {points}, and only if accepted.",
        "SD が認めたときだけ、ヒーローポイント{points}点のうち1点を使い、結果({outcome})を変えます。",
    )
    keep = Advice(KeepRoll(check.step, actor.id), kept.format(**values))
    offer = Advice(OfferHeroPoint(check.step, actor.id), offered.format(**values))
    if level is BotLevel.EASY or outcome is Outcome.SUCCESS or not points:
        return [keep]
    if outcome is Outcome.FAILURE:
        return [offer]
    return [offer._replace(weight=points - 1), keep] if level is BotLevel.HARD and points > 1 else [keep]


ANSWERS: Final[dict[str, Callable[[CheckView, PersonaView, BotLevel], list[Advice]]]] = {
    AWAITED[Stage.OFFER]: _offer,
    AWAITED[Stage.ROLL]: _roll,
    AWAITED[Stage.HERO_POINT]: _hero_point,
}

BOT = Bot(advise)
