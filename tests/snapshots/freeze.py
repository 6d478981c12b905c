"""Writes the fixtures of the current format. See README.md before running it."""

import json
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random

from hantei.engine.formats import FORMAT
from hantei.registry import RULESETS
from hantei.store import keys
from tests.support.servers import Hantei, Redis
from tests.support.table import Table, ok

FOLDER = Path(__file__).parent / f"format-{FORMAT}"


def frozen(table, redis, raw):
    state, journal, undo = keys.session(table.id)
    works = redis.keys(keys.work(table.ruleset, "*"))
    return {
        "ruleset": table.ruleset,
        "created": table.created,
        "hashes": {state: redis.hgetall(state)},
        "lists": {
            key: [b64encode(item).decode() for item in raw.lrange(key, 0, -1)] for key in (journal, undo)
        },
        "strings": {key: redis.get(key) for key in works},
        "seen": {
            seat: {"session": table.get(seat), "events": table.events(seat)} for seat in ("gm", "seat-1")
        },
        "export": table.get("gm", "/export"),
    }


def prepare(table):
    """A hidden character, and a secret status."""
    file = table.get("gm", "/characters", params={"seat": "gm"})
    file = file if file["characters"] else table.get("gm", "/characters/character-1")
    table.play("gm", "import-character", {"file": file, "hidden": True})
    table.play_example("gm", "add-status", status={"name": "呪い", "duration": 9, "audience": "GM"})


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        Redis(Path(scratch)) as store,
        Hantei(Path(scratch), "--redis", store.url) as server,
        store.client(decode_responses=True) as redis,
        store.client() as raw,
    ):
        for ruleset in RULESETS:
            for moment in ("closed", "mid-step"):
                rng = Random(1)
                table = Table.open(server, ruleset, demo=True, seed=1)
                table.play("seat-1", "roll", {"command": "S2D6 隠れる"}, key="frozen")
                prepare(table)
                table.play_at_random(rng, 6)
                while moment == "mid-step" and not table.get("gm")["waitingFor"]:
                    table.play_at_random(rng, 1)
                if moment == "closed":
                    ok(table.request("gm", "POST", "/close"))
                text = json.dumps(frozen(table, redis, raw), ensure_ascii=False, separators=(",", ":"))
                (FOLDER / f"{ruleset}-{moment}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
