"""The changes between two of our OpenAPI documents that could break a client of the older."""

UPPER_LIMITS = ("maximum", "maxLength", "maxItems")
LOWER_LIMITS = ("minimum", "minLength", "minItems")


def breaking_changes(old, new):
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            if method not in new["paths"].get(path, {}):
                yield f"{method} {path} is gone"
            else:
                yield from _operation(f"{method} {path}", operation, new["paths"][path][method])
    for name, schema in old["components"]["schemas"].items():
        if name not in new["components"]["schemas"]:
            yield f"{name} is gone"
        else:
            yield from _schema(name, schema, new["components"]["schemas"][name], name.endswith("Input"))


def _operation(where, old, new):
    if old["operationId"] != new["operationId"]:
        yield f"{where} has another id"
    if any(way not in new["security"] for way in old["security"]) or (
        new["security"] and not old["security"]
    ):
        yield f"{where} needs other credentials"
    before, after = (
        {each.get("name") or each["$ref"]: each for each in it["parameters"]} for it in (old, new)
    )
    yield from (
        f"{where} needs {name}" for name, each in after.items() if each.get("required") and name not in before
    )
    for name, parameter in before.items():
        if name not in after:
            yield f"{where} has lost {name}"
        else:
            yield from _schema(
                f"{where} {name}", parameter.get("schema", {}), after[name].get("schema", {}), True
            )
    bodies = [(old.get("requestBody", {}), new.get("requestBody", {}), True)]
    if bodies[0][1].get("required") and not bodies[0][0].get("required"):
        yield f"{where} needs a body"
    yield from (
        f"{where} no longer answers {status}" for status in old["responses"] if status not in new["responses"]
    )
    bodies += [
        (answer, new["responses"].get(status, {}), False) for status, answer in old["responses"].items()
    ]
    for body, new_body, is_input in bodies:
        for media_type, content in body.get("content", {}).items():
            now = new_body.get("content", {}).get(media_type, {"schema": {"type": "gone"}})
            yield from _schema(where, content["schema"], now["schema"], is_input)


def _schema(where, old, new, is_input):
    """An input may come to accept more. An answer may gain fields, and members of an enum or a union."""
    options, new_options = (each.get("anyOf") or each.get("oneOf") or [each] for each in (old, new))
    if len(options) > 1 or len(new_options) > 1:
        if not is_input and {"type": "null"} in new_options and {"type": "null"} not in options:
            yield f"{where} can be null"
        for option in options:
            if all(any(_schema(where, option, other, is_input)) for other in new_options):
                yield f"{where} is no longer {option}"
        return
    yield from (
        f"{where} has another {key}" for key in ("type", "$ref", "const") if old.get(key) != new.get(key)
    )
    yield from (
        f"{where} has lost {value}" for value in old.get("enum", []) if value not in new.get("enum", [])
    )
    if "items" in old:
        yield from _schema(f"{where}[]", old["items"], new.get("items", {}), is_input)
    for name, field in old.get("properties", {}).items():
        if name not in new.get("properties", {}):
            yield f"{where}.{name} is gone"
        else:
            yield from _schema(f"{where}.{name}", field, new["properties"][name], is_input)
    required, now_required = set(old.get("required", [])), set(new.get("required", []))
    if not is_input:
        yield from (f"{where}.{name} can be missing" for name in required - now_required)
        return
    yield from (f"{where}.{name} is required" for name in now_required - required)
    yield from (
        f"{where} has a lower {key}" for key in UPPER_LIMITS if key in new and new[key] < old.get(key, 1e99)
    )
    yield from (
        f"{where} has a higher {key}" for key in LOWER_LIMITS if key in new and new[key] > old.get(key, -1e99)
    )
    if new.get("pattern") not in (None, old.get("pattern")):
        yield f"{where} has another pattern"
