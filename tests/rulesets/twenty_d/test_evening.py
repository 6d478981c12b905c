"""A whole evening, from preparation to a second table, with no correction and no `harm`.

The house rules are those of the frozen file. A 5 or 6 succeeds; from ★4 a 4 does too, with bonus 2 and relief
1. A check tires 1, and 1 more for each 1. A hit deals 1 and its margin, and a booster adds 3.
"""

from msgspec import to_builtins

from hantei import import_table, open_table
from tests.rulesets.twenty_d.files.test_files import VERSION_1

HOUSE_RULES = VERSION_1 | {"characters": []}
BESTIARY = {
    "kind": "hantei-characters",
    "characters": [
        {"name": "Lookout", "enemy": {"stars": 3, "vigor": 6, "meteors": 2}},
        {"name": "Boss", "enemy": {"stars": 6, "vigor": 14, "meteors": 3, "bonus": 1}},
    ],
}
BENS_SHEET = {
    "kind": "character",
    "data": {"name": "Ben", "params": [{"label": "交流", "value": "4"}, {"label": "悪事", "value": "4"}]},
}


def test_an_evening_and_then_another_table():
    table = open_table("twenty-d", options={"turnOrder": "PCS_FIRST"}, script={"dice": []})
    alice, bob = (table.add_seat(name).id for name in ("Alice", "Bob"))

    def play(seat, command, *dice, **body):
        if dice:
            table.play("gm", "extend-script", {"dice": list(dice)})
        return table.play(seat, command, body).view

    def answer(seat, command, character, *dice, **body):
        step = next(wait.step for wait in table.waiting_for if wait.character == character)
        return play(seat, command, *dice, step=step, character=character, **body)

    # Preparation.
    view = play("gm", "import-character", file=[HOUSE_RULES, BESTIARY], hidden=True, tableData=True)
    lookout, boss = (each.id for each in view.hidden_characters)
    play(alice, "add-character", name="Aya", stars={"melee": 5, "athletics": 4})
    view = play(bob, "import-character", file=BENS_SHEET)
    aya, ben = (pc.id for pc in view.characters)
    assert (view.cast()[-1].name, view.hidden_characters) == ("Ben", [])

    # By day Aya finds a book (4 successes, for difficulty 4) and fills its 5 cells; Ben picks a lock for 6.
    play(alice, "buy-book", 5, 5, 6, 6, character=aya, effect="stun", dice=4)
    play(alice, "log-day", character=aya, readingHours=2)
    play(bob, "check", 4, 4, 5, 6, character=ben, ability="VICE", dice=4)
    view = play("gm", "end-day", 5)
    assert (view.pc(aya).learned, view.pc(aya).active, view.pc(ben).vice_gauge) == (["stun"], 20, 1)

    # Aya's 3 to sneak past loses to the lookout's 4, which costs it a meteor.
    play("gm", "reveal-character", character=lookout)
    play(alice, "check", 4, character=aya, ability="ATHLETICS", dice=1, target=lookout)
    answer("gm", "enemy-defend", lookout, 4)
    assert table.events(alice)[-1].text == "Aya's 3 against Lookout's 4: Lookout wins."
    play("gm", "reveal-character", character=boss)
    assert play("gm", "start-combat").turn_order == [aya, ben, lookout, boss]

    # Round 1. Aya's 4 + 2 + 3 beats a calm 4 + 1, for 1 + 4 + 1 damage and a stun.
    blow = {"character": aya, "ability": "MELEE", "target": boss}
    play(alice, "check", 4, 5, 6, 6, 1, 1, **blow, dice=6, using=["stun"], boosters=1)
    assert answer("gm", "enemy-defend", boss, 2).enemy(boss).figures.vigor == 8
    # Ben's 3 + 2 is 3 above a calm 2, and the lookout has 1 meteor.
    play("gm", "set-nerve", character=lookout, nerve="WAVERING")
    play(bob, "wage-psychological-warfare", 4, 5, 6, character=ben, target=lookout, dice=3)
    assert answer("gm", "resist", lookout, 3).enemy(lookout).condition == "BROKEN"
    assert "Boss loses a turn to Stunned." in [event.text for event in table.events(bob)]
    play("gm", "end-round")
    answer(alice, "decline-adrenaline", aya)
    answer(bob, "decline-adrenaline", ben)

    # Round 2. Aya's 3 misses a calm 5. The boss goes all-out for 8 + 1, and Ben's 2 leaves him 8 wounds.
    play(alice, "check", 4, 2, **blow, dice=2)
    answer("gm", "enemy-defend", boss, 3)
    play(bob, "end-turn", character=ben)
    play("gm", "enemy-act", 5, character=boss, target=ben)
    view = answer(bob, "defend", ben, 5, 6, 2, ability="ATHLETICS", dice=3)
    assert (view.pc(ben).wounded, view.enemy(boss).latest_action.damage, view.enemy(boss).figures) == (
        8,
        8,
        None,
    )
    play("gm", "end-round")
    answer(alice, "try-adrenaline", aya, 2)
    answer(bob, "decline-adrenaline", ben)

    # Round 3. Her 4 + 2 + 6 against a calm 5 takes its last 8 vigor.
    play(alice, "check", 4, 4, 5, 5, **blow, dice=4, boosters=2)
    assert answer("gm", "enemy-defend", boss, 2).table.outcome.winners == [aya, ben]
    play("gm", "end-combat")

    # Rewards, and a night's sleep, which heals 2 wounds.
    play("gm", "stamp", character=aya, cell="win")
    play(alice, "spend-star", character=aya, ability="ATHLETICS")
    play("gm", "restore-boosters", character=aya, boosters=2)
    play("gm", "end-day")
    view = play("gm", "end-play-session")
    assert [(pc.active, pc.wounded, pc.boosters) for pc in view.characters] == [(20, 0, 2), (14, 6, 4)]
    file = to_builtins(table.character_file(alice, aya))
    table.close()
    assert import_table(table.export()).view("gm").characters == view.characters

    # The transcript tells the evening, and only the GM's own has how the enemies rolled.
    public, own = table.transcript(), table.transcript(audience="mine")
    for sentence in (
        "Aya's 3 against Lookout's 4: Lookout wins.",
        "Boss loses a turn to Stunned.",
        "Boss's 9 against Ben's 2: a hit for 8 damage",
        "Aya's 12 against Boss's 5: a hit for 8 damage",
    ):
        assert sentence in public
    for secret in ("Boss waits unseen.", "Boss rolls [5]: all-out", "Boss's vigor: 14 → 8."):
        assert secret in own
        assert secret not in public + table.transcript(alice, audience="mine")
    assert "白兵戦" not in public + table.transcript(alice, audience="mine")
    assert "白兵戦" in table.transcript(bob, audience="mine")  # His sheet lacked it, as he alone was told.

    # Another GM's table takes her as she has grown, with the effect and the card that she rests on.
    second = open_table("twenty-d")
    guest = second.play("gm", "import-character", {"file": file, "seat": second.add_seat("Alice").id}).view
    (grown,) = guest.characters
    assert (grown.stars.athletics, grown.learned, grown.paid_cells) == (5, ["stun"], ["win"])
    assert [(book.effect, book.holder) for book in guest.books] == [("stun", grown.id)]
