"""When to help a friend rather than attack."""

from collections.abc import Iterator

from hantei.kernel import Advice, Text, refusal_of

from ..commands.aid import Assist
from ..rules.effects import Aid
from ..view import BattleView, FighterView


def best_aid(view: BattleView, step: str, actor: FighterView, *, urgent_only: bool) -> Advice | None:
    """For the friend with the least health whom a technique would help from here."""
    return next(_aids(view, step, actor, urgent_only), None)


def _aids(view: BattleView, step: str, actor: FighterView, urgent_only: bool) -> Iterator[Advice]:
    friends = (each for each in view.characters if each.team == actor.team and each.profile)
    for friend in sorted(friends, key=lambda each: each.health):
        for technique in actor.techniques:
            if not (technique.aid and _helps(technique.aid, friend, urgent_only)):
                continue
            assist = Assist(step, actor.id, target=friend.id, technique=technique.name)
            if not refusal_of(assist, view):
                reason = Text(
                    "{technique} helps {name}, whose health is {health}/{full}: {effects}.",
                    "{technique}で{name}(体力{health}/{full})を支援します: {effects}。",
                ).format(
                    technique=technique.label,
                    name=friend.name,
                    health=friend.health,
                    full=friend.figures.max_health,
                    effects=Text.listing(technique.aid.particulars()),
                )
                yield Advice(assist, reason)


def _helps(aid: Aid, friend: FighterView, urgent_only: bool) -> bool:
    """It is urgent to cure a status, or to heal a friend at a third of its health or less."""
    heals, full = bool(aid.health or aid.rolled_health), friend.figures

    def has(name: str) -> bool:
        return any(status.is_called(name) for status in friend.statuses)

    if (heals and 3 * friend.health <= full.max_health) or (aid.cures and has(aid.cures)):
        return True
    return not urgent_only and bool(
        (heals and friend.health < full.max_health)
        or (aid.mind and friend.mind < full.max_mind)
        or (aid.status and not has(aid.status.name))
    )
