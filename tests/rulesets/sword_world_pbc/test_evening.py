"""One scenario from preparation to the next table, with no correction. Every number is worked out by hand."""

import msgspec

from hantei import open_table

RACES = {
    "kind": "hantei-characters",
    "races": [
        {
            "name": "Dwarf",
            "formulas": ["2D+6", "1D", "1D", "2D", "1D+4", "1D+6", "1D+6", "2D"],
            "forbiddenSkills": ["SORCERER"],
            "otherSkills": [{"name": "Craftsman", "level": 5}],
            "noBirth": True,
        }
    ],
}
SLEEP = {"name": "Asleep", "duration": 2, "effects": ["LOSES_TURN", "CANNOT_EVADE", "ENDS_WHEN_HURT"]}
FLAME = {"name": "Aflame", "duration": 18, "modifiers": [{"figure": "WEAPON_KEY", "amount": 10}]}


def abilities(*points):
    return dict(
        zip(("dexterity", "agility", "intelligence", "strength", "life", "mind"), points, strict=True)
    )


def monster(name, agility, life, mind, *values, **more):
    fields = "level", "accuracy", "strike", "evasion", "defence", "lifeResistance", "mentalResistance"
    figures = dict(zip(fields, values, strict=True))
    return {"name": name, "abilities": abilities(0, agility, 0, 0, life, mind), "monster": figures, **more}


BESTIARY = {
    "kind": "hantei-characters",
    "characters": [
        monster("Gob", 10, 8, 6, 2, 10, 7, 10, 4, 9, 9),
        monster(
            "Bear",
            9,
            14,
            7,
            3,
            12,
            11,
            10,
            5,
            12,
            10,
            attacks=[{"name": "Bite"}, {"name": "Claw", "strike": 9}],
        ),
    ],
}
MIRA = {
    "kind": "hantei-characters",
    "characters": [
        {
            "name": "Mira",
            "abilities": abilities(12, 15, 18, 7, 10, 18),
            "goodSuit": "DIAMONDS",
            "skills": [{"skill": "SORCERER", "level": 2}, {"skill": "SAGE", "level": 1}],
            "spells": [
                {"name": "Sleep", "skill": "SORCERER", "baseCost": 5, "status": SLEEP},
                {
                    "name": "Shade",
                    "skill": "SORCERER",
                    "baseCost": 7,
                    "effect": "DAMAGE",
                    "gauge": "MIND",
                    "key": 10,
                },
            ],
        }
    ],
}


class Evening:
    """A table at which characters go by name, and each command names the cards that it will draw."""

    def __init__(self):
        self.table = open_table("sword-world-pbc", script={"cards": []})
        self.seats = {
            name: self.table.add_seat(player).id for name, player in (("Gim", "Ken"), ("Mira", "Yui"))
        }

    def __getitem__(self, name):
        view = self.table.view("gm")
        return next(who for who in (*view.characters, *view.hidden_characters) if who.name == name)

    def send(self, sender, command, draws="", **fields):
        if draws:
            self.table.play("gm", "extend-script", {"cards": draws.split()})
        return self.table.play(sender, command, fields)

    def gm(self, command, draws="", **fields):
        return self.send("gm", command, draws, **fields)

    def act(self, name, command, draws="", **fields):
        return self.send(self.seats.get(name, "gm"), command, draws, character=self[name].id, **fields)

    def answer(self, name, command, draws="", **fields):
        step = next(wait.step for wait in self.table.waiting_for if wait.character == self[name].id)
        return self.act(name, command, draws, step=step, **fields)

    def plays(self, name, card):
        return self.answer(name, "play-cards", cards=[card])

    def turns_up(self, name, card):
        return self.answer(name, "play-top-card", card)


def texts(result):
    return [event.text for event in result.events]


def prepare(at):
    at.gm("import-character", file=RACES)
    at.gm("import-character", file=BESTIARY, hidden=True, secretFigures=True)
    at.send(at.seats["Mira"], "import-character", file=MIRA)
    # A to H are 14, 3, 4, 7, 9, 9, 10 and 9, and his money (5 + 6) × 100.
    at.send(at.seats["Gim"], "create-character", "S8 S6 S7 H7 S10 D6 C8 S9 D5 H6", name="Gim", race="Dwarf")
    assert msgspec.to_builtins(at["Gim"].abilities) == abilities(17, 7, 11, 18, 19, 19)
    for _ in range(2):
        at.act("Gim", "raise-skill", skill="FIGHTER")
    at.act("Gim", "add-weapon", weapon={"name": "Axe", "key": 20}, price=400)
    at.act("Gim", "equip", armour={"key": 10}, price=300)
    at.act("Gim", "add-item", item={"name": "Potion", "count": 2, "effect": "HEALING", "key": 10}, price=300)
    at.answer("Gim", "finish-character")
    assert (at["Gim"].money, at["Gim"].experience, at["Gim"].stock) == (100, 500, 2)
    assert [who.name for who in at.table.view(at.seats["Gim"]).characters] == ["Mira", "Gim"]


def explore(at):
    at.gm("start-scenario", "H9 C5 H4 D8 C3  C7 H8 D3 C6 H10  S3 S4 S5 S6 S7")
    at.gm("grant-money", targets=[at["Gim"].id, at["Mira"].id], amount=50, purpose="advance")
    at.act("Mira", "spend-money", amount=30, purpose="the inn")
    at.act(
        "Mira",
        "add-spell",
        spell={"name": "Flame", "skill": "SORCERER", "baseCost": 4, "resistible": False, "status": FLAME},
    )
    # Craftsman 5, intelligence +1 and a 3 miss the old floor. Of its 9, armour takes 3 and his level 2.
    at.gm(
        "call-check",
        character=at["Gim"].id,
        otherSkill="Craftsman",
        ability="INTELLIGENCE",
        targetValue=10,
        secret=True,
    )
    assert texts(at.plays("Gim", "D3"))[-1] == "Gim fails."
    at.gm("harm", targets=[at["Gim"].id], amount=9, protection="ARMOUR")
    at.turns_up("Gim", "D7")
    assert at["Gim"].life_points == 15
    at.act("Mira", "cast-spell", spell="Flame", targets=[at["Gim"].id])
    at.plays("Mira", "C3")
    assert at["Gim"].weapons[0].key == 30


def fight(at):
    for name in ("Gob", "Bear"):
        at.act(name, "reveal-character")
    # Sage 1, intelligence +3 and a 5 know the goblin, and nobody knows the bear.
    at.act("Mira", "make-check", skill="SAGE", ability="INTELLIGENCE", targetValue=9, cards=["C5"])
    at.act("Gob", "show-figures")
    at.gm("start-combat")

    # Magic power 5 and a 4 tie with its 9, and a player wins ties against a fixed value.
    at.act("Mira", "cast-spell", spell="Sleep", targets=[at["Gob"].id])
    assert texts(at.plays("Mira", "H4"))[-2:] == ["Gob loses the turn to Asleep.", "It is Bear's turn."]
    # His evasion is 3. The bite does 11 less 3 and 2; the claw 9 less Mira's 1 and 2.
    at.act("Bear", "attack", target=at["Gim"].id)
    at.plays("Gim", "C6")
    at.turns_up("Gim", "H6")
    at.act("Bear", "attack", target=at["Mira"].id)
    at.turns_up("Mira", "C4")
    at.turns_up("Mira", "D6")
    assert (at["Gim"].life_points, at["Mira"].life_points) == (9, 4)
    # The sleeper does not evade. Key 30 gives 7 for a 7; with his 5, less its 4, that is all its 8.
    at.act("Gim", "attack", target=at["Gob"].id)
    at.plays("Gim", "C7")
    at.turns_up("Gim", "H7")
    assert (at["Gob"].condition, at["Gob"].statuses) == ("DOWN", [])

    # Key 10 gives 5 for a 9; with her 5, less its level 3, that is all its 7 mental points.
    at.act("Mira", "cast-spell", spell="Shade", targets=[at["Bear"].id])
    at.plays("Mira", "D8")
    assert texts(at.plays("Mira", "H9"))[2:4] == ["Bear loses some mental points.", "Bear is unconscious."]
    assert at.table.view("gm").table.outcome.winners == [at["Mira"].id, at["Gim"].id]
    at.act("Gim", "use-item", item="Potion", target=at["Mira"].id)
    at.turns_up("Gim", "C8")
    assert at["Mira"].life_points == 8
    at.gm("end-combat")


def wind_up(at):
    # Key 30 gives 10 for a 10. At -11 it needs 18 to live, and has 9.
    at.act("Gim", "finishing-blow", target=at["Gob"].id)
    at.plays("Gim", "H8")
    assert texts(at.plays("Gim", "H10"))[-1] == "Gob is dead."
    assert (at["Mira"].mental_points, len(at["Gim"].statuses)) == (18 - 2 - 3 - 4, 1)
    at.gm("rest")
    assert (at["Mira"].mental_points, at["Gim"].life_points, at["Gim"].statuses) == (18, 19, [])
    at.gm("grant-money", targets=[at["Gim"].id, at["Mira"].id], amount=500, purpose="reward")
    at.gm("end-scenario", experience=1500)
    at.act("Gim", "raise-skill", skill="FIGHTER")


def test_a_whole_evening_and_then_another_table():
    at = Evening()
    for part in (prepare, explore, fight, wind_up):
        part(at)
    file = msgspec.to_builtins(at.table.character_file(at.seats["Gim"], at["Gim"].id))
    at.table.close()
    assert not [entry for entry in at.table.export().entries if entry["command"].startswith("correct")]

    # No number of the bear's was ever the players' to know.
    told = msgspec.to_builtins(at.table.events(at.seats["Gim"]))
    of_the_bear = [event for event in told if event.get("character") == at["Bear"].id]
    assert not [
        value
        for event in of_the_bear
        for name, value in event.items()
        if type(value) is int and name != "revision"
    ]

    public, gims, masters = (
        at.table.transcript(seat, audience=audience)
        for seat, audience in (("gm", "public"), (at.seats["Gim"], "mine"), ("gm", "mine"))
    )
    for sentence in ("Gim fails.", "Gob loses the turn to Asleep.", "Bear is unconscious.", "Gob is dead."):
        assert sentence in public
    readers = {
        "Gim gets ♣7, ♥8": [False, True, False],
        "Mira gets ♥9, ♣5": [False, False, False],
        "The master draws ♠3": [False, False, True],
        "Gim needs 10.": [False, False, True],
    }
    assert {secret: [secret in text for text in (public, gims, masters)] for secret in readers} == readers

    later = Evening()
    later.gm("import-character", file=file, seat=later.seats["Gim"])
    gim = later["Gim"]
    assert (gim.level, gim.stock, gim.experience, gim.money, gim.hand_size) == (3, 3, 0, 650, 0)
    assert (gim.items[0].count, gim.weapons[0].key, gim.other_skills[0].level) == (1, 20, 5)
    assert [race.name for race in later.table.view("gm").options.races] == ["Dwarf"]
