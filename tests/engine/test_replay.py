"""A journal from before a record gained a field still replays, and an altered one does not."""

import msgspec
import pytest

from hantei import open_table
from hantei.engine.replay import Replay
from hantei.kernel import Refused


def replay_with(edit):
    table = open_table("sword-world-pbc", demo=True, seed=1)
    table.play("gm", "equip", {"character": "character-3"})
    entries = table.export().entries
    edit(entries[1]["events"][0]["event"]["spells"][0])
    replay = Replay(table.ruleset, {})
    for entry in entries:
        replay.follow_stored(msgspec.json.encode(entry))
    return replay.reached().state.revision


def test_a_field_that_an_event_did_not_yet_have_is_taken_at_its_default():
    assert replay_with(lambda spell: spell.pop("gauge")) == 1


@pytest.mark.parametrize(
    "edit",
    [
        lambda spell: spell.pop("key"),
        lambda spell: spell.pop("name"),
        lambda spell: spell.update(gauge="MIND"),
    ],
)
def test_any_other_difference_ends_the_replay(edit):
    with pytest.raises(Refused):
        replay_with(edit)
