import json
import subprocess
from pathlib import Path


def test_all_61_audits_of_graphql_http_pass(hantei):
    command = ["node", "audit.mjs", f"{hantei.url}/graphql"]
    results = json.loads(
        subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, check=True).stdout
    )
    assert [result for result in results if result["status"] != "ok"] == []
    assert len(results) == 61
