"""Keeps a run away from webhooks, since the server would call whatever address was generated."""

from typing import Any

from schemathesis import Case


def leave_out(raw_schema: dict[str, Any]) -> None:
    """From an OpenAPI document, or from the answer to a GraphQL introspection."""
    for path in list(filter(_is_webhook, raw_schema.get("paths", {}))):
        del raw_schema["paths"][path]
    if introspected := raw_schema.get("__schema"):
        roots = {root["name"] for kind in ("queryType", "mutationType") if (root := introspected.get(kind))}
        for each in introspected["types"]:
            if each["name"] in roots:
                each["fields"] = [field for field in each["fields"] if not _is_webhook(field["name"])]


def forbid(case: Case[Any]) -> None:
    if _is_webhook(case.operation.label):
        raise RuntimeError(f"{case.operation.label} is not fuzzed. Load Hantei's hooks before the schema.")


def _is_webhook(name: str) -> bool:
    return "webhook" in name.lower()
