"""The document's examples: from a demo table wherever it can give one, and otherwise from the types."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, Final

import msgspec
from msgspec import to_builtins

from hantei.api import answers, http, refusals
from hantei.api.openapi.samples import WHEN, Sampler, sample_text
from hantei.api.openapi.schemas import Json
from hantei.api.operation import Operation, type_name
from hantei.api.operations.rules import about, catalogue, default_moves
from hantei.conformance.tour import SEED, tour
from hantei.engine.local import LocalTable
from hantei.engine.opening import opening_type
from hantei.kernel import GM_SEAT, Model, Query, Refused, Text, invalid, read_as
from hantei.kernel.records.shapes import fields_of, result_of, struct_shape
from hantei.kernel.requests.actions import as_input
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import Seat
from hantei.sessions.hosting import Hosting

MOST_ITEMS: Final = 2
"""Where an answer's lists are cut."""

Known = dict[type | str, Any]


class Examples:
    def __init__(self, rulesets: Collection[AnyRuleset]) -> None:
        self._rulesets = rulesets
        self.named: dict[str, Json] = {}
        """Answers, which many operations share."""

    def request(self, operation: Operation) -> Any:
        assert operation.body
        if issubclass(operation.body, Query):
            return _asked(operation.body, operation.ruleset)[0]
        return Sampler(self._known(operation), is_input=True).of(struct_shape(operation.body))

    def id_of(self, kind: str, operation: Operation) -> str:
        return self._known(operation).get(kind) or sample_text(kind)

    def answer(self, operation: Operation) -> Json:
        name = type_name(operation.result, self._rulesets)
        if name not in self.named:
            self.named[name] = {"summary": "With its lists cut short", "value": self._answer(operation)}
        return {"example": {"$ref": f"#/components/examples/{name}"}}

    def message(self, operation: Operation) -> str:
        frame = self._answer(operation) | ({"view": None} if operation.in_session else {})
        return f"id: {frame['cursor']}\ndata: {msgspec.json.encode(frame).decode()}\n\n"

    def problems(self) -> list[Json]:
        """A refusal and a failure."""
        causes = invalid("name", Text.of("it is missing")), refusals.INTERNAL_ERROR()
        return [msgspec.json.decode(http.as_problem(cause, "en")) for cause in causes]

    def _answer(self, operation: Operation) -> Any:
        known = self._known(operation)
        if operation.body and issubclass(operation.body, Query):
            known = known | _asked(operation.body, operation.ruleset)[1]
        return _shortened(Sampler(known, is_input=False).of(struct_shape(operation.result)))

    def _known(self, operation: Operation) -> Known:
        """An operation that is no one game's takes its examples from the first."""
        return _from_demo(operation.ruleset or next(iter(self._rulesets), None))


@cache
def _from_demo(ruleset: AnyRuleset | None) -> Known:
    """Inputs that are accepted on the tour, and what the demo table answers."""
    known: Known = {"id": sample_text("session")}
    if not ruleset:
        return known
    opening = opening_type(ruleset)
    table = LocalTable.open(ruleset, opening(demo=True, seed=SEED), {}, "en")
    known |= {"ruleset": ruleset.id, Seat: to_builtins(table.seats[0])}
    known[opening_type(ruleset, Hosting)] = {"demo": True}
    known[answers.RulesetSummary] = to_builtins(answers.RulesetSummary(*about(ruleset, "en")))
    for *_, (_, command) in tour(ruleset).values():
        known[type(command)] = sent = as_input(command)
        known = {name: value for name, value in sent.items() if type(value) is int and value > 0} | known
    for name, query in ruleset.session_queries.items():
        asked = ((seat.id, each) for seat in table.seats for each in query.examples(table.view(seat.id)))
        for seat, example in asked:
            sent = to_builtins(example)
            known.setdefault(query, sent)  # If the demo refuses them all, a real one still beats one made up.
            with suppress(Refused):
                known |= {result_of(query): to_builtins(table.ask(seat, name, sent)), query: sent}
                break
    if ruleset.shelf:
        for work_id, work in list(ruleset.shelf.built_in.items())[:1]:
            known[ruleset.shelf.work.__name__.lower()] = work_id
            known[ruleset.shelf.work] = to_builtins(work)
            if (name := ruleset.shelf.work.__name__.lower()) in ruleset.shelf.upload.__struct_fields__:
                known[ruleset.shelf.upload] = {name: to_builtins(work)}
            known[ruleset.shelf.summary] = to_builtins(ruleset.shelf.summarise(work_id, work))
    listings = table.waiting_for, table.actions(GM_SEAT, allowed=True), catalogue(ruleset, "en")
    known |= {
        type(each[0]): to_builtins(each[0]) for each in (*listings, default_moves(ruleset, "en")) if each
    }
    noted = table.play(GM_SEAT, "note", {"text": "The game begins."})
    event = to_builtins(noted.events[0]) | {"at": WHEN}
    return known | {ruleset.view: to_builtins(noted.view), ruleset.events[event["type"]]: event}


@cache
def _asked(query: type[Query[Any]], ruleset: AnyRuleset | None) -> tuple[Any, Known]:
    """The first of a few inputs that the query answers, with that answer."""
    inputs = list(_inputs(query, _from_demo(ruleset)))
    for sent in inputs:
        with suppress(Refused):
            return sent, {result_of(query): to_builtins(read_as(query, sent).answer())}
    return inputs[0], {}


def _inputs(record: type[Model], known: Known) -> Iterator[Json]:
    """The required fields alone, and then with each of the others, as some queries need one of several."""
    sampler, shape = Sampler(known, is_input=True), struct_shape(record)
    yield (least := sampler.of(shape))
    for field in fields_of(shape):
        if field.name not in least:
            yield least | {field.name: sampler.of_field(field)}


def _shortened(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _shortened(value) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [_shortened(each) for each in data[:MOST_ITEMS]]
    return data
