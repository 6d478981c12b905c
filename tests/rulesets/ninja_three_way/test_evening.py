"""One evening from preparation to the next table, with no correction."""

import msgspec

from hantei import open_table
from hantei.engine.export import read_export
from hantei.engine.verification import verify
from hantei.rulesets.ninja_three_way import RULESET
from hantei.testing import assert_matches

SWITCHES = "cutShort splitPools responseDice multipleSixes techniqueEffects evadableCounters autoSatsubatsu"
ANN = {
    "name": "Ann",
    "team": "Red",
    "abilities": {"karate": 6, "neuron": 5, "wazamae": 3},
    "emergencyDice": 1,
    "square": {"x": 2, "y": 2},
    "techniques": [{"name": "Flurry", "strikes": 2}],
}
BEN_FROM_COCOFOLIA = {
    "kind": "character",
    "data": {
        "name": "Ben",
        "memo": "所属: Blue",
        "params": [
            {"label": label, "value": value}
            for label, value in {"カラテ": "5", "ニューロン": "4", "ワザマエ": "3", "ジツ": "0"}.items()
        ],
    },
}
CY = {
    "name": "Cy",
    "team": "Green",
    "abilities": {"karate": 4, "neuron": 3, "wazamae": 2},
    "square": {"x": 5, "y": 5},
    "techniques": [
        {"name": "Dart", "style": "SHOOTING"},
        {"name": "Sushi", "automatic": True, "aid": {"health": 3}},
    ],
}


class Evening:
    """Sends commands by characters' names, each with the dice that it is to roll."""

    def __init__(self, **options):
        self.table = open_table("ninja-three-way", seed=1, script={"dice": []}, options=options)

    def who(self, name, seat="gm"):
        view = self.table.view(seat)
        return next(each for each in (*view.characters, *view.hidden_characters) if each.name == name)

    def send(self, seat, command, name=None, rolls=(), **fields):
        if rolls:
            self.table.play("gm", "extend-script", {"dice": list(rolls)})
        named = {"character": name, "target": fields.get("target")}
        fields |= {field: self.who(each).id for field, each in named.items() if each}
        self.table.play(seat, command, fields)
        assert self.table.view("gm").table.script_left.dice == 0

    def answer(self, name, command, rolls=(), **fields):
        wait = self.table.waiting_for[0]
        assert wait.character == self.who(name).id
        self.send(wait.seat, command, name, rolls, step=wait.step, **fields)

    def expect(self, name, seat="gm", **fields):
        assert_matches(fields, msgspec.to_builtins(self.who(name, seat)))


def test_an_evening(bestiary):
    evening = Evening(objective="The scroll", **dict.fromkeys(SWITCHES.split(), True))
    table, send, answer, expect = evening.table, evening.send, evening.answer, evening.expect

    # The NM prepares, and the players arrive.
    send("gm", "import-character", file=bestiary, hidden=True, tableData=True, secretFigures=True)
    alice, bob, carol = (table.add_seat(name).id for name in ("Alice", "Bob", "Carol"))
    table.play(alice, "add-character", ANN)
    send(bob, "import-character", file=BEN_FROM_COCOFOLIA)
    send(bob, "place", "Ben", square={"x": 3, "y": 2})
    table.play(carol, "add-character", CY)
    assert [each.name for each in table.view(alice).characters] == ["Ann", "Ben", "Cy"]

    # A trapped door needs two 6s. Cy has one, and takes 1D3.
    send(carol, "make-check", "Cy", [6, 5, 1, 2], ability="NEURON", difficulty="ULTRA_HARD_2", responseDice=1)
    send("gm", "inflict-harm", "Cy", [2], harm={"rolledDamage": {"sides": 3}}, reason="Needle trap")
    expect("Cy", health=2, responseDice=4)

    # Turn 1. Ann splits 6 dice as 2 and 4. Ben counters the first strike, and she evades that.
    send("gm", "start-battle")
    answer("Ann", "attack", [4, 1], target="Ben", share=2)
    answer("Ben", "evade", [4, 5], dice=2)
    answer("Ann", "evade", [1, 4], dice=1, emergencyDice=1)
    # The second is a Satsubatsu, and the NM's row 4 is 1 more damage, Karate -1 and move -2.
    answer("Ann", "attack", [6, 6, 1, 1], target="Ben")
    answer("Ben", "evade", [1, 4], dice=1)
    expect("Ben", health=3, abilities={"karate": 4}, figures={"move": 0, "maxHealth": 5})
    answer("Ben", "attack", [1, 2, 3, 3], target="Ann")

    # The Warden appears. Cy eats, and is then bound by its chain.
    send("gm", "reveal-character", "Warden", square={"x": 3, "y": 3})
    answer("Cy", "assist")
    expect("Cy", health=4)
    answer("Warden", "attack", [5, 1], target="Cy")
    answer("Cy", "evade", [2], dice=1)
    expect("Cy", health=3, mind=2, statuses=[{"name": "Bound"}])

    # Turn 2. Ann went for Blue, so she turns on the Warden, who resists the 6 and takes 1 + 3 of its 7.
    answer("Warden", "end-action")
    assert table.view(alice).teams[0].barred == "Blue"
    answer("Ann", "attack", [6, 6, 1], target="Warden")
    answer("Warden", "evade", [1, 6, 3], dice=1)
    expect("Warden", health=3)
    expect("Warden", alice, health=0, down=False)
    answer("Ann", "attack", [1, 1, 1, 6, 6], target="Warden", responseDice=2)
    answer("Warden", "evade", [1, 2, 5], dice=1, responseDice=1)
    expect("Warden", alice, down=True)
    send("gm", "show-figures", "Warden")
    answer("Ben", "end-action")
    assert [each.name for each in table.events(carol) if each.type == "ActionLost"] == ["Cy"]
    expect("Cy", statuses=[])

    # The NM calls it at 6/6, 3/4 and 3/5. Everyone rests, and Ann trains.
    send("gm", "cut-short")
    assert [(each.name, each.fraction) for each in table.view(bob).outcome.standings] == [
        ("Red", "1"),
        ("Green", "3/4"),
        ("Blue", "3/5"),
    ]
    send("gm", "next-battle")
    profile = msgspec.to_builtins(evening.who("Ann").profile)
    profile["abilities"]["karate"] += 1
    send(alice, "set-profile", "Ann", profile=profile)
    table.close()
    assert "Goon" not in " ".join(each.text for each in table.events(alice))
    assert verify(RULESET, read_export(msgspec.json.encode(table.export()))).replayed

    # The transcripts. Only the NM's own has what was staged, and the Warden's dice and health.
    public, own = table.transcript(alice), table.transcript("gm", audience="mine")
    for sentence in (
        "Ann attacks Ben with Flurry: Normal [6, 6, 1, 1]. Satsubatsu!",
        "Warden appears.",
        "Warden attacks Cy with Chain.",
        "Warden's evasion fails.",
    ):
        assert sentence in public
    for secret in (
        "Goon waits unseen.",
        "Warden attacks Cy with Chain: Normal [5, 1].",
        "Warden takes 3 damage, and has 3 health left.",
    ):
        assert (secret in own, secret in public) == (True, False)
        assert secret not in table.transcript(alice, audience="mine")

    # A week later, at another table.
    later = Evening()
    dave = later.table.add_seat("Dave").id
    files = [table.character_file(seat, of_seat=seat) for seat in (alice, bob)]
    later.send(dave, "import-character", file=msgspec.to_builtins(files))
    later.expect("Ann", health=7, emergencyDice=1, responseDice=5, team="Red", techniques=[{"pool": 7}])
    later.expect("Ben", health=5, abilities={"karate": 5}, figures={"move": 3})
