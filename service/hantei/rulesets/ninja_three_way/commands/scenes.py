"""What the story calls for, in a battle or between two: checks, traps and relief (NS-R5)."""

from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterCommand,
    CharacterId,
    Offer,
    Table,
    Text,
    find,
    invalid,
)

from .. import refusals
from ..events.checks import CheckRolled
from ..events.harm import AidGranted, HarmInflicted
from ..events.secrecy import RollPurpose, SecretPoolRolled
from ..rules.abilities import CheckAbility
from ..rules.dice import Difficulty
from ..rules.effects import Aid, Damage, Harm
from ..rules.harm import hurt, relieve
from ..rules.pools import ExtraDice, ResponseDice, check_pool
from ..rules.rolling import check_roll, roll
from ..rules.secrecy import tell
from ..state import Battle, Remark
from ..view import BattleView, FighterView
from .choices import ABILITIES, roll_picks


class MakeCheck(CharacterCommand[Battle, BattleView]):
    """Roll one ability against a difficulty, as the NM asks. It uses up no action."""

    """NM の指示に応じて、能力値で判定します。手番は消費しません。"""

    label = Text("Make a check", "能力値判定をする")
    rules = ("NS-B1", "NS-R5", "NS-U2", "NS-U3")
    aside = True

    ability: CheckAbility
    """What to roll. Jitsu rolls Neuron + Jitsu."""
    """能力値: 判定に使う能力値。ジツはニューロンとジツの合計で判定します。"""
    difficulty: Difficulty = Difficulty.NORMAL
    """What the NM has set."""
    """難易度: NM が指定した難易度。"""
    extra_dice: ExtraDice = 0
    response_dice: ResponseDice = 0
    reason: Remark | None = None

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        return Offer(cls(character.id, CheckAbility.KARATE), ABILITIES, *roll_picks(view.options, character))

    def verify(self, view: BattleView, character: FighterView) -> None:
        if character.down:
            raise refusals.CHARACTER_DOWN(name=character.name)
        check_roll(view.options, character, self.response_dice, self.difficulty)
        if check_pool(character, self).dice <= self.response_dice:
            raise refusals.NO_DICE(name=character.name, technique=self.ability.label)

    def apply(self, game: Battle, table: Table) -> None:
        roller = game.fighter(self.character)
        rolled = roll(game, table, roller, check_pool(roller, self), self.response_dice)
        made = CheckRolled(roller.id, roller.name, self.ability, rolled, self.reason)
        outcome = SecretPoolRolled(roller.id, roller.name, RollPurpose.CHECK, rolled.successes > 0)
        tell(game, table, "NS-R5", roller, made, outcome)


class Happening(CharacterCommand[Battle, BattleView], kw_only=True):
    """Something that the NM has happen to a character. Once a battle is ranked, nothing does."""

    rules = ("NS-R5",)
    roles = GM_ONLY
    aside = True

    reason: Remark | None = None

    def verify(self, view: BattleView, character: FighterView) -> None:
        view.require_not_over()


class InflictHarm(Happening):
    """Hurt a character with no attack and no evasion, as a trap or a fall does."""

    """罠や落下などにより、攻撃判定も回避判定もなしで被害を与えます。"""

    label = Text("Inflict harm", "被害を与える")

    damage: Damage = 0
    """The health that it takes."""
    """ダメージ: 失う体力。"""
    harm: Harm | None = None
    """What else it does."""
    """効果: ダメージのほかに起こること。"""
    source: CharacterId | None = None
    """Whom a knock-back throws the character away from."""
    """弾き飛ばしの起点: 弾き飛ばす場合に、誰から遠ざけるか。"""

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        return Offer(cls(character.id, damage=1))

    def verify(self, view: BattleView, character: FighterView) -> None:
        super().verify(view, character)
        if character.down:
            raise refusals.CHARACTER_DOWN(name=character.name)
        source = find(view.characters, self.source) if self.source else character
        if self.harm and self.harm.knock_back and source is character:
            problem = Text(
                "a knock-back needs another character to come from",
                "弾き飛ばしの起点になるほかのキャラクターが必要です",
            )
            raise invalid("source", problem)

    def apply(self, game: Battle, table: Table) -> None:
        victim, source = game.fighter(self.character), game.fighter(self.source) if self.source else None
        table.emit("NS-R5", HarmInflicted(victim.id, victim.name, self.reason), to=EVERYONE)
        hurt(game, table, victim, self.damage, self.harm, "NS-R5", source)


class GrantAid(Happening):
    """Heal or help a character with no technique, as a meal does. Health brings back one who is down."""

    """食事などにより、攻撃手段を使わずに回復や支援を与えます。体力が戻れば戦闘不能から復帰します。"""

    label = Text("Grant aid", "回復や支援を与える")

    aid: Aid
    """What it does."""
    """効果: 回復する量や、与える状態。"""

    @classmethod
    def offer(cls, view: BattleView, character: FighterView) -> Offer[Self]:
        return Offer(cls(character.id, Aid(health=1)))

    def apply(self, game: Battle, table: Table) -> None:
        friend = game.fighter(self.character)
        table.emit("NS-R5", AidGranted(friend.id, friend.name, self.reason), to=EVERYONE)
        relieve(game, table, friend, self.aid)
