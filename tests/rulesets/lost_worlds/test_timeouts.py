"""What the scenarios cannot say of timeouts: the lot, and that a fight with them replays."""

import msgspec

from hantei import open_table
from hantei.engine.export import read_export
from hantei.engine.verification import verify


def time_out(table, wait, on_timeout="DEFAULT"):
    table.play("gm", "time-out", {"step": wait.step, "character": wait.character, "onTimeout": on_timeout})


def seal(table, *moves):
    for wait, move in zip(table.waiting_for, moves, strict=True):
        table.play("gm", "seal-move", {"step": wait.step, "character": wait.character, "move": move})


def fight(book, opponents, seed=1):
    """Everyone is the GM's, and the first opponent stands at close range."""
    table = open_table("lost-worlds", options={"cards": False}, seed=seed)
    book_id = table.upload({"book": book}).id
    ids = [f"character-{number + 1}" for number in range(opponents + 1)]
    for name in ids:
        table.play("gm", "add-character", {"name": name, "book": book_id})
    table.play("gm", "start-fight", {"character": ids[0], "opponents": ids[1:]})
    table.play("gm", "correct-range", {"character": ids[0], "target": ids[1], "range": "CLOSE"})
    return table


def test_the_lot_has_every_open_move_and_no_other():
    drawn = set()
    for seed in range(40):
        table = open_table("lost-worlds", demo=True, seed=seed)
        table.play("gm", "correct-gear", {"character": "character-2", "gear": "WEAPON", "state": "DROPPED"})
        time_out(table, table.waiting_for[1])
        drawn.add(table.view("seat-2").characters[1].sealed_move.move)
    # Of the swordsman's extended moves, 50 to 56 need the sword.
    assert drawn == {58, 60, 62, 64}


def test_the_lot_has_every_sign(drill):
    drawn = set()
    for seed in range(12):
        table = fight(drill, opponents=1, seed=seed)
        seal(table, 16, 18)
        time_out(table, table.waiting_for[0])
        drawn.add(table.view("gm").characters[0].sealed_sign)
    assert drawn == {"ROCK", "PAPER", "SCISSORS"}


def test_when_the_only_close_opponent_forfeits_the_distant_ones_still_meet_the_x_move(drill):
    next(move for move in drill["moves"] if move["number"] == 16)["x"] = 50
    table = fight(drill, opponents=3)
    seal(table, 16, 18, 64, 64)
    time_out(table, table.waiting_for[1], "FORFEIT")
    uploads = [{"book": drill}]
    assert open_table("lost-worlds", state=table.state(), uploads=uploads).waiting_for[0].kind == "targets"
    time_out(table, table.waiting_for[0])
    # The throw's MOD 2; then the charge's SCORE 2 + MOD 2, on the first of those who are left.
    assert [fighter.body_points for fighter in table.view("gm").characters] == [10, 8, 6, 10]


def test_an_export_with_default_moves_and_a_forfeit_verifies():
    table = open_table("lost-worlds", demo=True, seed=1)
    for _ in range(3):
        time_out(table, table.waiting_for[0])
    time_out(table, table.waiting_for[0], "FORFEIT")
    assert table.view("gm").table.outcome.losers == ["character-2"]
    assert verify(table.ruleset, read_export(msgspec.json.encode(table.export()))).replayed
