from concurrent.futures import ThreadPoolExecutor

from tests.support.table import Table


def test_both_seal_at_once_through_different_replicas_and_there_is_one_reveal(hantei, replica):
    table = Table.open(hantei, "lost-worlds", demo=True)

    def seal(wait, server):
        move = {"step": wait["step"], "character": wait["character"], "move": 50}
        return table.play(wait["seat"], "seal-move", move, via=server)

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(seal, table.get("gm")["waitingFor"], [hantei, replica]))
    assert sorted(answer["view"]["fight"]["turn"] for answer in answers) == [1, 2]
    assert [event["type"] for event in table.events("gm")].count("MoveRevealed") == 2
