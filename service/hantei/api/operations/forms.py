"""A ruleset's forms: its inputs and its view as JSON Schemas, in the caller's language."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from hantei.api.operation import Access, Call, Operation
from hantei.engine.opening import opening_type
from hantei.kernel import Model
from hantei.kernel.forms import form_of, upload_form
from hantei.kernel.records.shapes import result_of
from hantei.kernel.records.text import Language
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.hosting import Hosting


class Forms(Model):
    """JSON Schemas in which every property and every enum value has a title, in the caller's language."""

    commands: Any
    """Each command's input, by the command's name."""
    queries: Any
    """Each query's input, by the query's name."""
    results: Any
    """Each query's answer, by the query's name."""
    view: Any
    """A seat's view."""
    create_session: Any
    """The input that opens a table, with the ruleset's options."""
    character_file: Any
    """A character file, for an editor; null if the game has none."""
    uploads: Any
    """Each upload's input, by the last part of its route, such as `books`. A field's `x-upload` names one."""
    turn_commands: list[str]
    """The commands that answer a wait of the kind `turn`, the likeliest first."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    yield Operation(
        name=f"{ruleset.prefix}Forms",
        description="The game's inputs and view as JSON Schemas, with titles, help, bounds and defaults.",
        run=_forms,
        result=Forms,
        ruleset=ruleset,
        access=Access.ANYONE,
        path=f"/api/v1/{ruleset.id}/forms",
        cost=200,
    )


@cache
def forms_of(ruleset: AnyRuleset, language: Language) -> Forms:
    form = partial(form_of, ruleset=ruleset, language=language)
    queries = ruleset.queries | ruleset.session_queries
    shelf = ruleset.shelf
    return Forms(
        commands={name: form(command, is_input=True) for name, command in ruleset.commands.items()},
        queries={name: form(query, is_input=True) for name, query in queries.items()},
        results={name: form(result_of(query), is_input=False) for name, query in queries.items()},
        view=form(ruleset.view, is_input=False),
        create_session=form(opening_type(ruleset, Hosting), is_input=True),
        character_file=form(ruleset.character_file, is_input=True) if ruleset.character_file else None,
        uploads={shelf.name: upload_form(shelf.upload, ruleset, language)} if shelf else {},
        turn_commands=list(ruleset.turn_commands),
    )


async def _forms(call: Call) -> Forms:
    return forms_of(call.ruleset, call.caller.language)
