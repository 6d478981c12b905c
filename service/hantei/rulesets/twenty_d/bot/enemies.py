"""An enemy has no choice to make: its stance is a die. The advice says what that die may bring."""

from hantei.kernel import Advice, Text, as_percent

from ..commands.enemies import EnemyAct
from ..commands.psychological_warfare import Resist
from ..queries.base import D6
from ..queries.psychological_warfare import PsychologicalWarfareOdds, WarfareOutlook
from ..rules.arithmetic.stance import rate_enemy
from ..state.pcs import Condition
from ..view import EnemyView, TwentyDView


def act(view: TwentyDView, enemy: EnemyView) -> Advice:
    figures = enemy.figures
    assert figures
    ratings = [
        rate_enemy(
            figures.stars,
            roll,
            vigor=figures.vigor,
            meteors=figures.meteors,
            bonus=figures.bonus,
            keep_last_meteor=view.options.keep_last_meteor,
        )
        for roll in D6
    ]
    least, most = (pick(rating.achievement for rating in ratings) for pick in (min, max))
    en = f"{enemy.name} has not acted this round. Its achievement will be {least} to {most}."
    ja = f"{enemy.name}は、このラウンドまだ行動していません。達成度は{least}〜{most}です。"
    if spent := sum(rating.rate.meteor_cost >= figures.meteors for rating in ratings):
        risk = as_percent(spent / len(ratings))
        en += f" It spends its last meteor {risk} of the time."
        ja += f"{risk}で最後の流星を使い切ります。"
    return Advice(EnemyAct(enemy.id), Text(en, ja))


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
    ).answer()
