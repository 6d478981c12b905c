"""An enemy chooses only its target: its stance is a die. The advice says what that die may bring."""

from hantei.kernel import Advice, BotLevel, Text, as_percent

from ..commands.blows import EnemyDefend
from ..commands.enemies import EnemyAct
from ..commands.psychological_warfare import Resist
from ..queries.blows import ratings
from ..queries.psychological_warfare import PsychologicalWarfareOdds, WarfareOutlook
from ..rules.arithmetic.stance import Rating
from ..rules.enemies import status_modifier
from ..state.pcs import Condition
from ..view import EnemyView, TwentyDView
from .rolls import to_match


def act(view: TwentyDView, enemy: EnemyView, level: BotLevel) -> list[Advice]:
    """Where blows are resolved, at any able PC; at HARD, at one with the fewest active dice."""
    waiting = Text(
        f"{enemy.name} has not acted this round.", f"{enemy.name}は、このラウンドまだ行動していません。"
    )
    reason = waiting.then(_prospects(enemy, ratings(view, enemy)))
    if not view.blow_recipe:
        return [Advice(EnemyAct(enemy.id), reason)]
    able = [pc for pc in view.characters if pc.condition is Condition.ABLE]
    fewest = min(pc.active for pc in able)
    targets = [pc for pc in able if level is not BotLevel.HARD or pc.active == fewest]
    return [Advice(EnemyAct(enemy.id, target=pc.id), reason) for pc in targets]


def defend(view: TwentyDView, step: str, enemy: EnemyView) -> Advice:
    pending = view.opposed_check(step)
    prospects = _prospects(enemy, ratings(view, enemy, defending=pending.blow))
    return Advice(EnemyDefend(step, enemy.id), to_match(pending.achievement).then(prospects))


def _prospects(enemy: EnemyView, faces: list[Rating]) -> Text:
    assert enemy.figures
    least, most = (pick(rating.achievement for rating in faces) for pick in (min, max))
    said = Text(f"Its achievement will be {least} to {most}.", f"達成度は{least}〜{most}です。")
    if not (spent := sum(rating.rate.meteor_cost >= enemy.figures.meteors for rating in faces)):
        return said
    risk = as_percent(spent / len(faces))
    return said.then(
        Text(f"It spends its last meteor {risk} of the time.", f"{risk}で最後の流星を使い切ります。")
    )


def resist(view: TwentyDView, step: str, enemy: EnemyView) -> Advice:
    odds = outlook(view, enemy, enemy.resisting.achievement) if enemy.resisting else None
    if not odds:
        return Advice(
            Resist(step, enemy.id), Text("It is out of the fight already.", "すでに戦えない状態です。")
        )
    reason = Text(
        "The chance that its stance withstands this is {holds}, and that it gives up, {breaks}.",
        "スタンスで抵抗すると、{holds}で心理戦を退け、{breaks}で戦意を喪失します。",
    )
    said = reason.format(
        holds=as_percent(odds.failed.probability), breaks=as_percent(odds.loses_will.probability)
    )
    return Advice(Resist(step, enemy.id), said)


def outlook(view: TwentyDView, enemy: EnemyView, achievement: int) -> WarfareOutlook | None:
    """Of psychological warfare on an able enemy, if the seat knows its figures."""
    figures = enemy.figures
    if not figures or enemy.condition is not Condition.ABLE:
        return None
    return PsychologicalWarfareOdds(
        achievement,
        figures.meteors,
        stars=figures.stars,
        vigor=figures.vigor,
        bonus=figures.bonus,
        keep_last_meteor=view.options.keep_last_meteor,
        modifier=status_modifier(enemy.statuses),
    ).answer()
