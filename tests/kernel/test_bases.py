"""The bases and hooks that rulesets share, tried on a race that is built from nothing else."""

import sys
from dataclasses import replace

import pytest

from examples import cho_han
from hantei import open_table
from hantei.conformance import simulate
from hantei.kernel import (
    EVERYONE,
    Admission,
    Character,
    CharacterCommand,
    CharacterEvent,
    CharacterId,
    CharacterView,
    Event,
    Figure,
    Game,
    GameOutcome,
    Model,
    Name,
    NumberCorrected,
    NumberCorrection,
    Offer,
    OptionsChange,
    Playtest,
    Reason,
    Refused,
    Removal,
    Term,
    Text,
    View,
    Wait,
    find,
    labelled,
)
from hantei.kernel.bot import LEGAL

GOAL = 6
NOT_YOUR_TURN = Reason("NOT_YOUR_TURN", en="Wait.", ja="お待ちください。", out_of_turn=True)


class Ground(Term):
    TURF = labelled("turf", "芝")
    DIRT = labelled("dirt", "ダート")


class Options(Model):
    ground: Ground = Ground.TURF
    muddy: bool = False


class Runner(Character):
    place: int = 0


class Race(Game):
    options: Options
    runners: list[Runner] = []
    moves: int = 0
    winner: str | None = None

    def cast(self):
        return self.runners

    def next_up(self):
        return self.runners[self.moves % len(self.runners)] if self.runners and not self.winner else None


class RaceView(View):
    options: Options
    runners: list[CharacterView]
    next_up: str | None

    def cast(self):
        return self.runners


def look(game, table):
    runners = [CharacterView(each.id, each.name, each.seat) for each in game.runners]
    return RaceView(table, game.options, runners, game.next_up() and game.next_up().id)


class RunnerField(Figure):
    PLACE = labelled("place", "位置", (0, GOAL))


class Happened(CharacterEvent):
    sentence = Text("{name} is on the {ground}.", "{name}は{ground}にいます。")
    ground: Ground


class Decided(Event):
    sentence = Text("It is over.", "決着しました。")


class Corrected(NumberCorrected):
    subject = Text("{name}'s {field}", "{name}の{field}")
    name: Name
    field: RunnerField


def tell(game, table, runner):
    table.emit(None, Happened(runner.id, runner.name, game.options.ground), to=EVERYONE)


class AddRunner(Admission):
    limit = 3
    name: Name

    @classmethod
    def ready(cls, view):
        yield Offer(cls("Runner"), view.seat_pick())

    def apply(self, game, table):
        game.runners.append(Runner(*self.identity(table, self.name)))
        tell(game, table, game.runners[-1])


class RemoveRunner(Removal):
    def apply(self, game, table):
        tell(game, table, runner := find(game.runners, self.character))
        game.runners.remove(runner)


class Run(CharacterCommand):
    label = Text("Run", "走る")

    def verify(self, view, character):
        if view.next_up and view.next_up != character.id:
            raise NOT_YOUR_TURN()

    def apply(self, game, table):
        runner = find(game.runners, self.character)
        runner.place, game.moves = runner.place + 1, game.moves + 1
        tell(game, table, runner)


class SetOptions(OptionsChange):
    ground: Ground | None = None
    muddy: bool | None = None

    def apply(self, game, table):
        game.options = self.applied_to(game.options)
        table.emit(None, Decided(), to=EVERYONE)


class Correct(NumberCorrection):
    label = Text("Correct", "修正する")
    character: CharacterId
    field: RunnerField

    @classmethod
    def ready(cls, view):
        return (
            Offer(cls(each.id, RunnerField.PLACE, value=0), *RunnerField.PLACE.picks())
            for each in view.runners
        )

    def check(self, view):
        find(view.runners, self.character)
        self.field.require(self.value)

    def apply(self, game, table):
        runner = find(game.runners, self.character)
        table.emit(None, Corrected(runner.name, self.field, **self.write(runner, self.field)), to=EVERYONE)


def consequences(game, table):
    before = game.winner
    yield
    game.winner = next((runner.id for runner in game.runners if runner.place >= GOAL), None)
    if game.winner and not before:
        table.emit(None, Decided(), to=EVERYONE)


def lay_demo(game, table):
    for name in ("Ai", "Ren"):
        AddRunner(name, seat=table.add_seat(name).id).apply(game, table)


RACE = replace(
    cho_han.RULESET,
    options=Options,
    game=Race,
    new_game=Race,
    demo=lay_demo,
    view=RaceView,
    look=look,
    chapters=(sys.modules[__name__],),
    playtest=Playtest(audit=lambda game: [], options=lambda rng: Options(), scramble=None, moves=30),
    bot=LEGAL,
    consequences=consequences,
    turns=lambda game: [Wait.turn_of(game.next_up(), game.moves)] if game.next_up() else [],
    outcome=lambda game: game.winner and GameOutcome([game.winner], []),
)
AI, REN = {"character": "character-1"}, {"character": "character-2"}


@pytest.fixture
def table():
    return open_table(RACE, demo=True)


def refusal(table, *sent):
    with pytest.raises(Refused) as raised:
        table.play(*sent)
    return raised.value.told("en")


def action(table, seat, command):
    return [each for each in table.actions(seat) if each.command == command]


def test_a_turn_is_awaited_and_is_no_step(table):
    assert table.waiting_for == [Wait("turn-0-character-1", "turn", "seat-1", "character-1", False)]
    assert refusal(table, "gm", "cancel-step", {"step": "turn-0-character-1"}).code == "STEP_NOT_OPEN"
    assert [wait.seat for wait in table.play("seat-1", "run", AI).view.table.waiting_for] == ["seat-2"]
    assert table.close().view.table.waiting_for == []


def test_a_correction_is_bounded_worded_and_has_consequences(table):
    sent = REN | {"field": "PLACE", "reason": "a shortcut"}
    assert (
        refusal(table, "gm", "correct", sent | {"value": 7}).errors[0].message == "place must be from 0 to 6"
    )
    assert refusal(table, "seat-2", "correct", sent | {"value": 6}).code == "ROLE_NOT_ALLOWED"
    result = table.play("gm", "correct", sent | {"value": 6})
    assert [event.text for event in result.events] == [
        "The GM corrects Ren's place from 0 to 6. (a shortcut)",
        "It is over.",
    ]
    assert result.view.table.outcome.winners == ["character-2"]
    assert table.play("gm", "undo").view.table.outcome is None


def test_a_seat_acts_for_its_own_and_the_gm_removes_anyone(table):
    assert [each.character for each in action(table, "seat-2", "run")] == ["character-2"]
    assert refusal(table, "gm", "run", AI).code == "NOT_YOUR_CHARACTER"
    assert [each.character for each in action(table, "gm", "remove-runner")] == ["character-1", "character-2"]
    assert [runner.name for runner in table.play("gm", "remove-runner", AI).view.runners] == ["Ren"]


def test_a_player_admits_to_their_own_seat_up_to_the_limit(table):
    assert refusal(table, "seat-1", "add-runner", {"name": "Sora", "seat": "seat-2"}).code == "NOT_YOUR_SEAT"
    assert table.play("seat-1", "add-runner", {"name": "Sora"}).view.runners[-1].seat == "seat-1"
    assert refusal(table, "gm", "add-runner", {"name": "Umi"}).code == "TABLE_FULL"


def test_options_left_out_stay_and_a_term_is_said_by_its_label():
    table = open_table(RACE, demo=True, options={"muddy": True}, language="ja")
    ground, muddy = action(table, "gm", "set-options")[0].choices
    assert [option.label for option in (*ground.options, *muddy.options)] == ["芝", "ダート", "オン", "オフ"]
    assert table.play("gm", "set-options", {"ground": "DIRT"}).view.options == Options(Ground.DIRT, True)
    assert table.play("seat-1", "run", AI).events[0].text == "Aiはダートにいます。"


def restless(game, table):
    yield
    game.moves += 1


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({}, ""),
        ({"turns": lambda game: []}, "is told NOT_YOUR_TURN, and nobody is awaited"),
        ({"turns": lambda game: [Wait.turn_of(each) for each in game.runners]}, "nothing takes Wait"),
        ({"outcome": lambda game: GameOutcome(["character-99"], [])}, "names a stranger"),
        ({"consequences": restless}, "a note led to"),
    ],
)
def test_the_conformance_suite_checks_the_hooks(fault, complaint):
    faults = "\n".join(simulate(replace(RACE, **fault), games=20).faults)
    assert (complaint in faults) if complaint else not faults
