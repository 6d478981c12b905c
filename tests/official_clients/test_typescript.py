import json
import random
import re
from pathlib import Path

import jsonpatch
from msgspec import to_builtins

from hantei.api.patches import patch_between
from tests.official_clients.packages import run


def document(rng, depth=3):
    if not depth or rng.random() < 0.2:
        return rng.choice([None, 2, 3, "a", "扉"])
    if depth % 2:
        return {name: document(rng, depth - 1) for name in "abc"}
    return [document(rng, depth - 1) for _ in range(rng.randrange(4))]


def test_what_only_the_typescript_client_has(hantei, tmp_path):
    rng = random.Random(1)
    pairs = [(document(rng), document(rng)) for _ in range(300)]
    cases = [(old, to_builtins(patch_between(old, new))) for old, new in pairs]
    steps = [("add", "/a~1b/-"), ("add", "/a~1b/0"), ("remove", "/a~1b/1"), ("add", "/~01"), ("remove", "/c")]
    cases.append(({"a/b": [1], "c": 2}, [{"op": op, "path": path, "value": path} for op, path in steps]))
    patches = tmp_path / "patches.json"
    patches.write_text(json.dumps([(old, patch, jsonpatch.apply_patch(old, patch)) for old, patch in cases]))
    command = ["node", "--test-reporter=tap", "typescript.test.js"]
    report = run(*command, cwd=Path(__file__).parent, HANTEI=hantei.url, PATCHES=str(patches))
    assert re.search(r"^# pass 7$", report, re.MULTILINE), report
