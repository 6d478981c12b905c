"""Chat dice in a session."""

import msgspec
import pytest

from examples import cho_han
from hantei.conformance import contract_faults, simulate
from hantei.dice.table import MAX_SECRET_ROLLS, MAX_SECRET_TEXT, RevealRoll, Roll
from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel import Refused, Role
from hantei.kernel.common_commands.seating import AddSeat
from hantei.kernel.state.chance import RealDice, Script, secret_from
from hantei.kernel.state.seats import includes
from hantei.registry import RULESETS, with_chat_dice

RULESET = with_chat_dice(cho_han.RULESET)
AOI, BEN, WATCHER = "seat-1", "seat-2", "seat-3"


def table_with(*dice, **opening):
    match, _ = Match.open(
        RULESET, Opening(script=Script(list(dice)) if dice else None, **opening), secret_from(1)
    )
    table = Timeline(match)
    for name, role in (("Aoi", Role.PLAYER), ("Ben", Role.PLAYER), ("Watcher", Role.SPECTATOR)):
        table.play("gm", AddSeat(name, role))
    return table


def told(move, seat):
    return [emitted.event for emitted in move.events if includes(emitted.to, seat)]


def words(move, seat):
    return [event.describe().en for event in told(move, seat)]


def refusal(table, seat, command):
    with pytest.raises(Refused) as refused:
        table.play(seat, command)
    return refused.value.told("en")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_ruleset_has_the_commands(ruleset):
    commands = RULESETS[ruleset].commands
    assert (commands["roll"], commands["reveal-roll"]) == (Roll, RevealRoll)


def test_the_chapter_conforms():
    assert contract_faults(RULESET) == []
    report = simulate(RULESET, 100)
    assert report.faults == []
    assert report.played["reveal-roll"]


def test_an_open_roll_is_told_to_everyone():
    move = table_with(4, 5).play(AOI, Roll(command="２Ｄ６＋３＞＝１２　２回目"))
    assert words(move, WATCHER) == ["Aoi: ２回目 (2D6+3>=12) ＞ 9[4,5]+3 ＞ 12 ＞ 成功"]
    assert told(move, BEN)[0].chat_result.success
    assert [draw.value for draw in move.draws] == [4, 5]


def test_a_roll_may_name_its_system():
    move = table_with(2, 6).play("gm", Roll(command="K20", system="SwordWorld"))
    assert words(move, AOI) == ["GM: KeyNo.20c[10] ＞ 2D:[2,6]=8 ＞ 6"]


@pytest.mark.parametrize("onlooker", ["gm", BEN, WATCHER])
def test_secret_rolls_look_alike_to_everyone_else(onlooker):
    def seen(command):
        table = table_with(1, 2, 3, 4, 5, seed=1) if onlooker != "gm" else table_with(seed=1)
        move = table.play(AOI, command)
        match = table.match
        return msgspec.json.encode(
            [told(move, onlooker), match.view(onlooker), match.actions(onlooker, "en")]
        )

    assert seen(Roll(command="S1D6 is Ben lying?")) == seen(Roll(command="x2 S2B6>=4 pick his pocket"))
    assert seen(Roll(command="SC1")) == seen(Roll(command="5D6", secret=True))


def test_only_its_roller_can_reveal_a_secret_roll_and_only_once():
    table = table_with(2, 3)
    move = table.play(AOI, Roll(command="S2D6 listen"))
    assert words(move, AOI) == ["Aoi made a secret roll.", "Aoi (secret): listen (2D6) ＞ 5[2,3] ＞ 5"]
    assert words(move, "gm") == ["Aoi made a secret roll."]
    assert refusal(table, "gm", RevealRoll(roll="roll-1")).code == "NO_SUCH_SECRET_ROLL"

    move = table.play(AOI, RevealRoll(roll="roll-1"))
    assert words(move, WATCHER) == ["Aoi revealed a secret roll: listen (2D6) ＞ 5[2,3] ＞ 5"]
    assert not table.match.view(AOI).table.can_take_back
    assert refusal(table, AOI, RevealRoll(roll="roll-1")).code == "NO_SUCH_SECRET_ROLL"


def test_a_seats_oldest_secret_roll_lapses_at_the_cap():
    table = table_with(seed=1)
    table.play(BEN, Roll(command="S1D6"))
    moves = [table.play(AOI, Roll(command="S1D6")) for _ in range(MAX_SECRET_ROLLS + 1)]
    assert [told(move, BEN)[0].lapsed_roll for move in moves[-2:]] == [None, "roll-2"]
    assert [roll.id for roll in table.match.state.secret_rolls][:2] == ["roll-1", "roll-3"]


def test_a_long_secret_roll_is_kept_with_both_its_ends():
    table = table_with(seed=1)
    move = table.play(AOI, Roll(command="Sx5 200D10000 hoard"))
    whole, kept = told(move, AOI)[1].summary, table.match.state.secret_rolls[0].text
    assert len(whole) > len(kept) == MAX_SECRET_TEXT
    assert (kept[:100], kept[-100:]) == (whole[:100], whole[-100:])


@pytest.mark.parametrize(
    ("command", "code", "field"),
    [
        (Roll(command="good evening"), "NOT_A_DICE_COMMAND", "command"),
        (Roll(command="2D6", system="Cthulhu"), "UNKNOWN_DICE_SYSTEM", "system"),
        (Roll(command="x7 143D6"), "DICE_LIMIT_PASSED", "command"),
    ],
)
def test_check_refuses_what_cannot_be_rolled(command, code, field):
    with pytest.raises(Refused) as refused:
        command.check(table_with(seed=1).match.view(AOI))
    answer = refused.value.told("en")
    assert (answer.code, answer.status, answer.errors[0].field) == (code, 422, field)


def test_dice_that_run_into_the_limit_are_spent_so_that_a_refusal_cannot_foretell_them():
    table = table_with(*[6] * 1000, 3)
    move = table.play(AOI, Roll(command="1R6[6]"))
    assert words(move, BEN) == ["Aoi: 1回のコマンドで振るダイスの数が上限(1,000)を超えています。"]
    assert words(table.play(AOI, Roll(command="1D6")), BEN) == ["Aoi: (1D6) ＞ 3"]


def test_real_dice_are_asked_for_a_pool_at_a_time():
    table = table_with(real_dice=RealDice.REQUIRED)
    assert "3D6" in refusal(table, AOI, Roll(command="3D6+1D10")).detail
    assert "1D10" in refusal(table, AOI, Roll(command="3D6+1D10", real_dice=[1, 2, 3])).detail
    move = table.play(AOI, Roll(command="3D6+1D10", real_dice=[1, 2, 3, 10]))
    assert words(move, BEN)[-1] == "Aoi: (3D6+1D10) ＞ 6[1,2,3]+10[10] ＞ 16"


def test_a_spectator_cannot_roll():
    assert refusal(table_with(1), WATCHER, Roll(command="1D6")).code == "ROLE_NOT_ALLOWED"
