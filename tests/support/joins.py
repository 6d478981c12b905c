"""Inviting and joining, as a REST client does them."""

import json

from tests.support.stores import hantei_command
from tests.support.table import Table, ok


def invite(table, **terms):
    return ok(table.request("gm", "POST", "/invitations", json=terms))


def join(server, code, name="Guest", *, key=None, headers=None, **more):
    headers = (headers or {}) | ({"Idempotency-Key": key} if key else {})
    return server.http.post("/api/v1/joins", json={"code": code, "name": name, **more}, headers=headers)


def seat_guest(table, code, name="Guest"):
    joined = ok(join(table.server, code, name))
    table.tokens[joined["seat"]] = joined["token"]
    return joined["seat"]


def verified_copy(table, folder):
    """Close a session, check its export with `hantei verify`, and import it."""
    ok(table.request("gm", "POST", "/close"))
    export = table.get("gm", "/export")
    if table.ruleset != "cho-han":  # Only the servers load the example.
        (folder / "export.json").write_text(json.dumps(export))
        verdict = hantei_command("verify", folder / "export.json")
        assert verdict.exit_code == 0, verdict.output
    imported = table.server.http.post(f"/api/v1/{table.ruleset}/imports", json=export)
    return Table(table.server, table.ruleset, ok(imported))
