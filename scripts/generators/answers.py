"""A server's real answers, each with the name that a contract gives its type."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import httpx

from hantei.testing import Scenario, play_scenario, start_server

Json = dict[str, Any]


class Answer(NamedTuple):
    type: str
    body: Json


def answers_in(scenarios: Iterable[Scenario], contract: Json) -> list[Answer]:
    """All that the scenarios are answered over REST, and the GM's session, actions and history after each."""
    routes = {re.compile(re.sub(r"\{\w+\}", "[^/]+", path)): item for path, item in contract["paths"].items()}
    answers: list[Answer] = []

    def keep(response: httpx.Response) -> None:
        response.read()
        item = next(item for route, item in routes.items() if route.fullmatch(response.url.path))
        declared = item[response.request.method.lower()]["responses"].get(str(response.status_code))
        name = declared["content"]["application/json"]["schema"]["$ref"] if declared else "Problem"
        answers.append(Answer(name.rpartition("/")[2], response.json()))

    with (
        start_server() as server,
        httpx.Client(base_url=server.url, event_hooks={"response": [keep]}) as http,
    ):
        for scenario in scenarios:
            start = len(answers)
            with suppress(AssertionError):  # An old scenario may expect a result that has been corrected.
                play_scenario(scenario, via="rest", http=http)
            for made in [answer.body for answer in answers[start:] if answer.type == "NewSession"]:
                for part in ("", "/actions", "/events"):
                    path = f"/api/v1/{scenario.ruleset.id}/sessions/{made['id']}{part}"
                    http.get(path, headers={"Authorization": f"Bearer {made['token']}"})
    return answers


def from_a_later_release(answers: list[Answer]) -> dict[str, Answer]:
    """Real answers, each with one thing added that no contract lists yet."""
    name, result = next(
        each for each in answers if each.type.endswith("CommandResult") and each.body["events"]
    )
    stamp = ("rule", "text", "revision", "cursor", "actor", "at", "figureChanges")
    event = {field: result["events"][0][field] for field in stamp} | {"type": "Eclipsed", "moons": 2}
    view = result["view"] | {"table": result["view"]["table"] | {"status": "ADJOURNED"}}
    problem = next(each.body for each in answers if each.type == "Problem")
    return {
        "event": Answer(name, result | {"events": [event]}),
        "enum value": Answer(name, result | {"view": view}),
        "field": Answer(name, result | {"moons": 2}),
        "refusal code": Answer("Problem", problem | {"code": "MOON_TOO_FULL"}),
    }
