"""A whole evening with no correction: preparation, play, the close, and a character's next table."""

from msgspec import to_builtins

from hantei import open_table

BESTIARY = {
    "kind": "hantei-characters",
    "characters": [{"name": "案内人", "heroPoints": 1, "elements": [{"name": "土地勘"}, {"name": "毒薬"}]}],
}
SHIORIS_TOKEN = {
    "kind": "character",
    "data": {
        "name": "詩織",
        "memo": "成功要素：考古学、観察眼、鍵開け",
        "params": [{"label": "役割", "value": "専門家"}],
    },
}


class Evening:
    """Plays by characters' names, for whichever seat holds them."""

    def __init__(self, **settings):
        self.table = open_table("magic-circle", **settings)

    @property
    def view(self):
        return self.table.view("gm")

    def who(self, name):
        return next(it for it in self.view.characters + self.view.hidden_characters if it.name == name)

    def sd(self, command, **fields):
        return self.table.play("gm", command, fields)

    def send(self, name, command, **fields):
        character = self.who(name)
        return self.table.play(character.seat, command, {"character": character.id, **fields})

    def answer(self, name, command, **fields):
        return self.send(name, command, step=self.view.check.step, **fields)

    def rule(self, command, **fields):
        return self.sd(command, step=self.view.check.step, **fields)

    def accept_all(self):
        self.rule("rule-on-offers", accept=[it.id for it in self.view.check.offers if not it.accepted])

    def roll(self, name, *dice, fixed=0):
        """The total and the outcome."""
        self.sd("extend-script", dice=list(dice))
        rolled = self.answer(name, "roll-check", fixed=fixed).events[0]
        return rolled.total, rolled.outcome.name

    def approve_proposals(self):
        for proposal in self.view.proposals:
            self.sd("rule-on-proposal", step=proposal.step, approve=proposal.elements)


def prepare(evening):
    table = evening.table
    evening.sd("import-character", file=BESTIARY, hidden=True, secretFigures=True)
    alice, bob = table.add_seat("Alice").id, table.add_seat("Bob").id
    table.play(alice, "add-character", {"name": "明", "elements": ["空手", "腕力", "身軽"]})
    table.play(bob, "import-character", {"file": SHIORIS_TOKEN})
    evening.approve_proposals()
    evening.sd("grant-hero-points", character=evening.who("明").id)
    assert "案内人" not in str(table.view(alice)) + str(table.events(alice))


def open_the_tomb(evening):
    """Both declare at once. 明 gives up kicking the door for lifting it, in the dark."""
    evening.sd("add-adverse", element="暗闇")
    evening.send("明", "declare", declaration="扉を蹴破る")
    evening.send("詩織", "declare", declaration="碑文を読む")
    evening.rule("set-difficulty", difficulty=10)
    evening.rule("change-difficulty", difficulty=3, approach="扉を持ち上げて外す")
    evening.answer("明", "offer-elements", elements=["空手", "腕力"], temporary=["てこの棒"])
    evening.accept_all()
    assert evening.roll("明", 4, fixed=1) == (6, "SUCCESS")  # Three elements, less the dark.
    evening.answer("明", "keep-roll")

    evening.rule("set-difficulty", difficulty=5)
    evening.answer("詩織", "offer-elements", elements=["考古学", "観察眼"])
    evening.accept_all()
    assert evening.roll("詩織", 3, 4) == (7, "INTERMEDIATE")  # Two and 専門家修正, less the dark.
    evening.rule("narrate-result", narration="「眠り」の一語だけが読めた")


def spring_the_trap(evening):
    """Both have acted, and both react. 明 fails, and sleeps through the next turn."""
    evening.sd("change-scene", situation="灯りのある玄室")
    party = [evening.who(name).id for name in ("明", "詩織")]
    evening.sd("call-reaction", characters=party, declaration="眠りの煙を避ける", difficulty=3)
    evening.answer("明", "offer-elements", elements=["身軽"])
    evening.accept_all()
    assert evening.roll("明", 2) == (2, "FAILURE")
    evening.answer("明", "keep-roll")
    evening.sd(
        "add-status", character=party[0], status={"name": "睡眠", "duration": 1, "effects": ["LOSES_TURN"]}
    )
    evening.answer("詩織", "offer-elements", elements=["観察眼"])
    evening.accept_all()
    assert evening.roll("詩織", 5, 1) == (6, "SUCCESS")
    evening.sd("next-turn")
    assert [wait.character for wait in evening.table.waiting_for] == party[1:]


def meet_the_guide(evening):
    """He helps with one element and keeps the other to himself. Help sets 専門家修正 aside."""
    evening.sd("reveal-character", character=evening.who("案内人").id)
    evening.send("詩織", "declare", declaration="抜け道を探す")
    evening.rule("set-difficulty", difficulty=3)
    evening.answer("詩織", "offer-elements", elements=["観察眼"], newElement="測量")
    evening.answer("案内人", "offer-help", elements=["土地勘"], how="古い道を教える")
    evening.accept_all()
    assert evening.roll("詩織", fixed=3) == (6, "SUCCESS")
    assert [event.type for event in evening.sd("next-turn").events] == ["StatusEnded", "TurnStarted"]


def read_the_transcripts(table, player):
    public = table.transcript()
    for sentence in (
        "明 declares: 扉を蹴破る",
        "明 rolls 1D6+2 [4] for 6 against difficulty 3: success.",
        "What comes of 詩織's attempt: 「眠り」の一語だけが読めた",
        "Of 明's tied elements, the SD bans “腕力”.",
        "The session is closed.",
    ):
        assert sentence in public
    assert [word for word in ("毒薬", "waits unseen", "[private]", "GM") if word in public] == []
    assert "[private] - 案内人 waits unseen." in table.transcript("gm", audience="mine")
    own = table.transcript(player, audience="mine")
    assert ("[private] - Bob (secret): (1D1)" in own, "毒薬" in own, "(1D1)" in public) == (
        True,
        False,
        False,
    )


def test_an_evening_and_the_next_table():
    evening = Evening(options={"queueDeclarations": True, "pickTiedBans": True}, script={"dice": []})
    for scene in (prepare, open_the_tomb, spring_the_trap, meet_the_guide):
        scene(evening)
    evening.sd("end-play")
    (tie,) = evening.view.ties
    assert tie.elements == ["空手", "腕力", "身軽"]
    evening.sd("pick-bans", step=tie.step, elements=["腕力"])
    assert evening.view.banned == ["腕力", "観察眼", "土地勘"]
    evening.send("詩織", "request-deletion", elements=["鍵開け"], reason="道具をなくした")
    evening.sd("rule-on-deletion", step=evening.view.deletions[0].step, approve=["鍵開け"])
    table, shiori = evening.table, evening.who("詩織")
    evening.sd("extend-script", dice=[1])
    table.play(shiori.seat, "roll", {"command": "S1D1"})
    table.close()
    assert "毒薬" not in str(table.view(shiori.seat)) + str(table.events(shiori.seat))
    assert not [event for event in table.events("gm") if "Corrected" in event.type]
    read_the_transcripts(table, shiori.seat)

    later = Evening()
    later.sd("import-character", file=to_builtins(table.character_file(shiori.seat, shiori.id)))
    grown = later.who("詩織")
    assert (grown.role.name, grown.checks, later.view.banned) == ("EXPERT", 3, ["観察眼"])
    assert [(it.name, it.uses, it.lifetime_uses) for it in grown.elements] == [
        ("考古学", 0, 1),
        ("観察眼", 0, 3),
        ("測量", 0, 1),
    ]
