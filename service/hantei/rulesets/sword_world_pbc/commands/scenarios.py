"""A campaign's rhythm: scenarios begin and end, and experience buys levels (PBC-1.6, 5.2, 5.3, B4, B5)."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, CharacterCommand, Offer, Pick, Table, Text, between, one_of

from .. import refusals
from ..events.stock import ExperienceGained, ScenarioEnded, ScenarioStarted, SkillRaised
from ..rules import dealing, time
from ..rules.races import require_allowed
from ..state.sheet import MAX_COUNT, Count, Skill
from ..state.table import Pbc, Person, fresh_decks
from ..view import PbcView, PersonView
from . import base
from .base import PbcCommand
from .descriptions import of_next_level


class StartScenario(PbcCommand):
    """Begin a scenario: each PC gets base stock and a hand, and the master five judgement cards."""

    """シナリオを始めます。各 PC に基本ストックと手札を、マスターに判定カード5枚を配ります。"""

    label = Text("Start a scenario", "シナリオを始める")
    rules = ("PBC-0.2", "PBC-1.6", "PBC-1.7", "PBC-5.2", "PBC-7.1")
    roles = GM_ONLY

    rested: bool = True
    """Whether the living start with full life points and mental points."""
    """休息を取った: 生きている全員の生命点と精神点を全快させるかどうか。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), base.yes_or_no("rested"))

    def check(self, view: PbcView) -> None:
        if view.running:
            raise refusals.SCENARIO_RUNNING()

    def apply(self, game: Pbc, table: Table) -> None:
        game.scenario, game.running = min(game.scenario + 1, MAX_COUNT), True
        for who in game.characters:
            if self.rested and not who.dead:
                who.life_points, who.mental_points = who.abilities.life, who.abilities.mind
        for who in game.party():
            who.stock = who.level
        table.emit("PBC-5.2", ScenarioStarted(game.scenario), to=EVERYONE)
        for who in game.party():
            deal_hand(game, table, who)


def deal_hand(game: Pbc, table: Table, who: Person) -> None:
    dealing.deal(game, table, who, game.options.hand_size, "PBC-1.7")


class EndScenario(PbcCommand):
    """End the scenario: award experience, gather all cards, and return stock to base stock."""

    """シナリオを終えます。経験点を与え、カードをすべて回収し、ストックを基本ストックに戻します。"""

    label = Text("End the scenario", "シナリオを終える")
    rules = ("PBC-5.3", "PBC-O2.3")
    roles = GM_ONLY

    experience: Count = 0
    """The experience that each living PC earns."""
    """経験点: 生きている PC がそれぞれ得る経験点。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(experience=1000), between("experience", 0, MAX_COUNT))

    def check(self, view: PbcView) -> None:
        base.require_scenario(view)
        creating = {creation.step for creation in view.creations}
        for wait in view.pending:
            if wait.step not in creating:
                raise refusals.STEPS_PENDING(step=wait.step)

    def apply(self, game: Pbc, table: Table) -> None:
        game.running, game.combat, game.master_hand = False, None, []
        game.players_deck, game.master_deck = fresh_decks(game.options)
        for who in game.party():
            who.hand, who.dead_cards_played, who.stock = [], 0, who.level
        table.emit("PBC-5.3", ScenarioEnded(game.scenario), to=EVERYONE)
        time.pass_scenario(game, table)
        for who in game.party():
            if self.experience and not who.dead:
                who.experience = min(who.experience + self.experience, MAX_COUNT)
                table.emit("PBC-B4", ExperienceGained(who.id, who.name, self.experience), to=EVERYONE)


@lru_cache(maxsize=256)
def _pick_level(prices: tuple[tuple[Skill, int, int | None], ...]) -> Pick:
    return one_of(
        "skill", [(skill, skill.label, of_next_level(level, cost)) for skill, level, cost in prices]
    )


class RaiseSkill(CharacterCommand[Pbc, PbcView]):
    """Buy a skill's next level with experience. Base stock grows with adventurer level."""

    """経験点で技能を1レベル上げます。冒険者レベルが上がると基本ストックも増えます。"""

    label = Text("Raise a skill", "技能を成長させる")
    rules = ("PBC-1.5", "PBC-1.6", "PBC-B4", "PBC-B5")

    skill: Skill
    """The skill to raise by one level, or to learn at level 1."""
    """技能: 1レベル上げる技能。持っていなければレベル1で習得します。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        for who in view.mine(view.characters):
            if who.is_pc:
                levels = {skill: who.level_in(skill) + 1 for skill in Skill}
                skills = _pick_level(
                    tuple(
                        [
                            (skill, level, view.options.cost_of_level(skill, level))
                            for skill, level in levels.items()
                        ]
                    )
                )
                yield Offer(cls(who.id, who.skills[0].skill if who.skills else Skill.FIGHTER), skills)

    def verify(self, view: PbcView, who: PersonView) -> None:
        if not who.is_pc:
            raise refusals.NOT_A_PC(name=who.name)
        if view.is_being_born(who):
            raise refusals.STILL_A_DRAFT(name=who.name)
        self._check_skill(view, who, self.skill)

    def option_check(self, view: PbcView, field: str) -> base.OptionCheck:
        return partial(self._check_skill, view, view.anyone(self.character))

    @staticmethod
    def _check_skill(view: PbcView, who: PersonView, skill: Skill) -> None:
        require_allowed(view.options, who.race, [skill])
        level = who.level_in(skill) + 1
        cost = view.options.cost_of_level(skill, level)
        if cost is None:
            raise refusals.LEVEL_NOT_FOR_SALE(skill=skill.label, level=level)
        if cost > who.experience:
            raise refusals.NOT_ENOUGH_EXPERIENCE(name=who.name, cost=cost, experience=who.experience)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        level = who.skills[self.skill] = who.level_in(self.skill) + 1
        cost = game.options.cost_of_level(self.skill, level) or 0
        who.experience -= cost
        table.emit("PBC-B5", SkillRaised(who.id, who.name, self.skill, level, cost), to=EVERYONE)
