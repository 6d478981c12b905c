import json
from pathlib import Path

import pytest

from hantei import open_table

FILES = {
    "sword-world-pbc": "sword_world_pbc/files/version-1.json",
    "magic-circle": "magic_circle/characters-version-1.json",
    "ninja-three-way": "ninja_three_way/character-file-1.json",
    "lost-worlds": "lost_worlds/characters-1.json",
    "twenty-d": "twenty_d/files/version-1.json",
}


@pytest.mark.parametrize("ruleset", FILES)
def test_a_hidden_import_shows_nothing_of_the_file_not_even_its_data_for_the_table(ruleset):
    file = json.loads((Path(__file__).parent / FILES[ruleset]).read_bytes())
    file["characters"] = [each for each in file["characters"] if not each.get("pc")]  # 20D hides no PC.
    table = open_table(ruleset, seed=1, options={"anyLanguage": True} if ruleset == "magic-circle" else None)
    onlooker = table.add_seat("Onlooker", "SPECTATOR").id
    view, events = table.view(onlooker), table.events(onlooker)
    assert table.play("gm", "import-character", {"file": file, "hidden": True}).view.hidden_characters
    view.table.undo_depth += 1
    assert (table.view(onlooker), table.events(onlooker)) == (view, events)
