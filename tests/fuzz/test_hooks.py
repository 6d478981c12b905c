"""The hooks that ship for Schemathesis, through its own command line as the manual has it."""

import json
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import graphql
import pytest

from tests.support.installing import python
from tests.support.table import BACKEND_KEY

HOOKS = {"SCHEMATHESIS_HOOKS": "hantei.testing.schemathesis", "NO_COLOR": "1", "COLUMNS": "200"}


def run(folder, url, *flags):
    command = [sys.executable, "-m", "schemathesis.cli", "run", url, "--seed=1", "-n12", *flags]
    done = subprocess.run(command, cwd=folder, env=os.environ | HOOKS, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("path", "flags"),
    [
        (
            "/api/v1/lost-worlds/openapi.json",
            [
                "--include-operation-id-regex=(SealMove|SealSign|Events|DeleteSession)$",
                "--phases=examples,fuzzing",
            ],
        ),
        ("/graphql", ["--include-name-regex=lostWorlds(SealMove|SealSign|PlanMove)$", "--mode=positive"]),
    ],
    ids=["rest", "graphql"],
)
def test_every_default_check_passes_and_moves_are_sealed(hantei, tmp_path, path, flags):
    status, output = run(tmp_path, hantei.url + path, *flags, "-H", f"X-API-Key: {BACKEND_KEY}")
    assert status == 0, output
    # No demo has a hold to be decided, so every sign is refused.
    assert re.search(r"Hantei accepted [1-9]\d* of \d+ well-formed commands, of 1 kinds? out of 2", output), (
        output
    )


def test_faults_fail_a_graphql_run_which_registers_no_webhook(faulty_graphql, tmp_path):
    status, output = run(tmp_path, faulty_graphql.url, "--mode=positive")
    assert status == 1
    assert "The mutation failed with INTERNAL_ERROR" in output, output
    assert "GraphQL server error" in output, output
    assert [query for query in faulty_graphql.queries if "createWebhook" in query] == []


def test_a_rest_run_registers_no_webhook(faulty_graphql, tmp_path):
    post = {"operationId": "createWebhook", "responses": {"201": {"description": "Made."}}}
    paths = {"/api/v1/webhooks": {"post": post}, "/api/v1/other": {"post": post | {"operationId": "other"}}}
    document = {"openapi": "3.1.0", "info": {"title": "Hantei", "version": "1"}, "paths": paths}
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    _, output = run(tmp_path, "openapi.json", "--url", faulty_graphql.url, "--phases=fuzzing")
    assert set(faulty_graphql.paths) >= {"/graphql/api/v1/other"}, output
    assert [path for path in faulty_graphql.paths if "webhook" in path] == []


@pytest.fixture
def faulty_graphql():
    """A server that fails at everything, in the two ways in which Hantei would say so."""
    schema = graphql.build_schema("""
        type Refusal { status: Int!, code: String! }
        type Payload { refusal: Refusal }
        type Query { rollDice: Int }
        type Mutation { lostWorldsCreateSession: Payload!, createWebhook(url: String!): Payload! }
    """)
    fault = {"status": 500, "code": "INTERNAL_ERROR"}
    seen = SimpleNamespace(queries=[], paths=[])

    def fail(_):
        raise graphql.GraphQLError("Hantei failed.", extensions=fault)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            seen.paths.append(self.path)
            seen.queries.append(query := sent.get("query", ""))
            root = {"rollDice": fail, "lostWorldsCreateSession": {"refusal": fault}}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(graphql.graphql_sync(schema, query, root).formatted).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        seen.url = f"http://127.0.0.1:{server.server_port}/graphql"
        yield seen
        server.shutdown()


def test_a_file_that_is_not_base64_is_no_fault_of_the_schema():
    # In a process of its own, since importing the package registers its hooks.
    program = """
from types import SimpleNamespace as Fake
from msgspec import json
from hantei.rulesets.lost_worlds.book.shelf import BookUpload, shipped
from hantei.testing.schemathesis import refusals
refusals.operation_of = lambda case: Fake(body=BookUpload)
book = json.decode(json.encode(shipped()["grappler"]))
print([refusals._fits_its_type(Fake(body={"book": each, "matrixCsv": "«Ê"})) for each in (book, {})])
"""
    assert python("-c", program).strip() == "[True, False]"
