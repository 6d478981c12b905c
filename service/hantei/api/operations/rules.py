"""The rulesets, their catalogues, and the rule queries that need no session."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from hantei.api import answers
from hantei.api.operation import Access, Call, Operation
from hantei.dice.query import RollDice
from hantei.kernel.records.shapes import description_of, result_of
from hantei.kernel.records.text import Language
from hantei.kernel.requests.command import Query
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.shelf import using_works


def shared(rulesets: Mapping[str, AnyRuleset]) -> Iterator[Operation]:
    async def summaries(call: Call) -> answers.Rulesets:
        language = call.caller.language
        return answers.Rulesets(
            [answers.RulesetSummary(*about(each, language)) for each in rulesets.values()]
        )

    async def with_rules(call: Call) -> list[answers.Ruleset]:
        language = call.caller.language
        return [
            answers.Ruleset(*about(each, language), catalogue(each, language), default_moves(each, language))
            for each in rulesets.values()
        ]

    common: dict[str, Any] = {
        "name": "rulesets",
        "description": "The games that the service referees.",
        "path": "/api/v1/rulesets",
        "access": Access.ANYONE,
    }
    yield Operation(**common, run=summaries, result=answers.Rulesets, in_graphql=False)
    yield Operation(
        **common, run=with_rules, result=answers.Ruleset, returns_list=True, in_rest=False, cost=5
    )
    yield query_operation("rollDice", "/api/v1/dice/roll", RollDice, None)


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    yield Operation(
        name=f"{ruleset.prefix}Rules",
        description="Every rule that is enforced, and whose rule it is.",
        run=_rules,
        result=answers.Rules,
        ruleset=ruleset,
        access=Access.ANYONE,
        path=f"/api/v1/{ruleset.id}/rules",
        in_graphql=False,
    )
    for name, query in ruleset.queries.items():
        yield query_operation(
            ruleset.prefix + query.__name__, f"/api/v1/{ruleset.id}/queries/{name}", query, ruleset
        )


def query_operation(name: str, path: str, query: type[Query[Any]], ruleset: AnyRuleset | None) -> Operation:
    return Operation(
        name=name,
        description=described(query),
        run=_answer,
        result=result_of(query),
        ruleset=ruleset,
        access=Access.ANYONE,
        method="POST",
        path=path,
        body=query,
        cost=query.cost,
    )


def described(request: type[Any]) -> str:
    doc = description_of(request) or ""
    return f"{doc}\n\nRules: {', '.join(request.rules)}." if request.rules else doc


@cache
def catalogue(ruleset: AnyRuleset, language: Language) -> list[answers.Rule]:
    requests = [*ruleset.commands.items(), *ruleset.queries.items(), *ruleset.session_queries.items()]
    return [
        answers.Rule(
            id=rule,
            origin=entry.origin,
            summary=entry.summary[language],
            ruling=entry.ruling[language] if entry.ruling else None,
            unconfirmed=entry.unconfirmed[language] if entry.unconfirmed else None,
            operations=[name for name, request in requests if rule in request.rules],
        )
        for rule, entry in ruleset.rules.items()
    ]


def default_moves(ruleset: AnyRuleset, language: Language) -> list[answers.DefaultMove]:
    return [
        answers.DefaultMove(kind.id, kind.label[language], kind.ruling[language])
        for kind in ruleset.waits
        if kind.ruling
    ]


def about(ruleset: AnyRuleset, language: Language) -> tuple[str, str, str, str, int, bool]:
    title, credit = ruleset.title[language], ruleset.credit[language]
    return ruleset.id, ruleset.prefix, title, credit, ruleset.version, ruleset.playtest.contest is not None


async def _rules(call: Call) -> answers.Rules:
    ruleset, language = call.ruleset, call.caller.language
    return answers.Rules(catalogue(ruleset, language), default_moves(ruleset, language))


async def _answer(call: Call) -> object:
    query: Query[Any] = call.input
    needs = list(query.needs())
    with using_works(await call.service.library.fetch(call.ruleset, needs) if needs else {}):
        return await call.run_query(query.answer)
