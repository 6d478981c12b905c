"""Techniques that help a friend (NS-U4)."""

from typing import Self

from hantei.kernel import EVERYONE, CharacterId, Offer, Table, Text, one_of

from ..events.checks import AidBegun, AidRolled
from ..events.secrecy import RollPurpose, SecretPoolRolled
from ..rules.attacks import can_aim, check_friend
from ..rules.harm import relieve
from ..rules.rolling import roll
from ..rules.secrecy import tell
from ..rules.techniques import Use
from ..state import Battle
from ..view import BattleView, FighterView
from .choices import as_target, as_weapon, roll_picks
from .techniques import TechniqueCommand


class Assist(TechniqueCommand):
    """Use a technique that has an aid, on oneself or a friend. It takes the place of an attack."""

    """支援の効果を持つ攻撃手段を、自分か味方に使います。攻撃の代わりに行います。"""

    label = Text("Assist", "支援する")
    rules = ("NS-U2", "NS-U4")
    use = Use.ASSIST

    target: CharacterId | None = None
    """Whom to help; by default the character itself."""
    """支援する相手: 省略すると自分自身です。"""

    @classmethod
    def offer(cls, view: BattleView, step: str, actor: FighterView) -> Offer[Self]:
        """The example helps the friend in reach who lacks the most health."""
        techniques = cls.suited(actor.techniques, actor.name)
        friends = [each for each in view.characters if each.team == actor.team and not each.down]
        reached = (friend for friend in friends if can_aim(view, actor, techniques[0], friend.id))
        neediest = max(reached, key=lambda friend: friend.figures.max_health - friend.health)
        return Offer(
            cls(step, actor.id, target=neediest.id, technique=techniques[0].name),
            one_of("technique", (as_weapon(view.options, actor, each) for each in techniques)),
            one_of("target", (as_target(view.options, friend) for friend in friends)),
            *roll_picks(view.options, actor),
        )

    def verify(self, view: BattleView, user: FighterView) -> None:
        check_friend(view, user, self.armed(view, user), self.target or user.id)

    def apply(self, game: Battle, table: Table) -> None:
        (user, technique), friend = self.wielded(game), game.fighter(self.target or self.character)
        assert technique.aid
        pool, _ = self.spend(game)
        begun = AidBegun(user.id, user.name, technique.name, technique.name_ja, friend.id, friend.name)
        table.emit("NS-U4", begun, to=EVERYONE)
        if user.secret_figures:
            table.reveal()
        succeeded = technique.automatic
        if not technique.automatic:
            rolled = roll(game, table, user, pool, self.response_dice)
            succeeded = rolled.successes > 0
            outcome = SecretPoolRolled(user.id, user.name, RollPurpose.AID, succeeded)
            tell(game, table, "NS-U4", user, AidRolled(user.id, user.name, rolled), outcome)
        if succeeded:
            relieve(game, table, friend, technique.aid)
