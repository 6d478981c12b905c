"""Has a stream's frames checked. OpenAPI 3.1 cannot give their schema, so the document has `x-frame`."""

from typing import Any


def declare_frames(raw_schema: dict[str, Any]) -> None:
    for item in raw_schema.get("paths", {}).values():
        content = item.get("get", {}).get("responses", {}).get("200", {}).get("content", {})
        if frame := content.get("text/event-stream", {}).get("x-frame"):
            end = {"type": "object", "maxProperties": 0}
            data = {"contentMediaType": "application/json", "contentSchema": {"anyOf": [frame, end]}}
            content["text/event-stream"] = {"itemSchema": {"type": "object", "properties": {"data": data}}}
