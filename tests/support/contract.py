"""Holds REST answers to the OpenAPI document, and more strictly than it: nothing may be undeclared."""

import copy
from functools import cache

import jsonschema_rs

from hantei.api.openapi import openapi
from hantei.api.openapi.schemas import LATER_VALUE
from hantei.api.operations import all_operations
from tests.support.rulesets import ALL_RULESETS


@cache
def _strict_contract():
    contract = copy.deepcopy(openapi(all_operations(ALL_RULESETS), ALL_RULESETS.values()))
    for schema in contract["components"]["schemas"].values():
        if "properties" in schema:
            schema["additionalProperties"] = False
        if "discriminator" in schema:
            schema["oneOf"].pop()
        for name, field in schema.get("properties", {}).items():
            options = field.get("items", field).get("anyOf", [{}])
            if name != "code" and "$ref" in options[0] and LATER_VALUE in options:
                options.remove(LATER_VALUE)
    return contract


@cache
def _validator(reference):
    return jsonschema_rs.Draft202012Validator(
        {"$ref": reference, "components": _strict_contract()["components"]}
    )


def assert_as_declared(template, response):
    """`template` is the path as OpenAPI has it, such as `/api/v1/cho-han/sessions/{id}`."""
    if response.is_success:
        operation = _strict_contract()["paths"][template][response.request.method.lower()]
        schema = operation["responses"][str(response.status_code)]["content"]["application/json"]["schema"]
    else:
        schema = {"$ref": "#/components/schemas/Problem"}
    validators = [_validator(each["$ref"]) for each in schema.get("anyOf", [schema])]
    if not any(validator.is_valid(response.json()) for validator in validators):
        validators[0].validate(response.json())
