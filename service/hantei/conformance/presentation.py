"""What a ruleset must tell a client, so that the client needs no label and no rule of its own."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec import inspect as mi

from hantei.engine.match import AnyMatch, Move
from hantei.engine.timeline import AnyTimeline
from hantei.kernel.bases.options import OptionsChange
from hantei.kernel.records.labels import field_label, is_advanced, member_label, record_label
from hantei.kernel.records.shapes import fields_of, reachable, result_of, struct_shape
from hantei.kernel.requests.actions import checked_offers
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import EVERYONE

Figures = dict[tuple[str | None, str], int | None]
"""By character, or None for the table, and by path."""


def missing_labels(ruleset: AnyRuleset) -> list[str]:
    queries = [*ruleset.queries.values(), *ruleset.session_queries.values()]
    forms: list[type[Struct]] = [*ruleset.commands.values(), *queries, *map(result_of, queries), ruleset.view]
    forms += [ruleset.character_file] if ruleset.character_file else []
    return sorted(
        {fault for shape in reachable([*forms, ruleset.options]) for fault in _unlabelled(shape, forms)}
    )


def predates_labels(ruleset: AnyRuleset) -> bool:
    """Whether it was written before there were forms, so that nothing of its own has Japanese help."""
    own = (each for each in ruleset.commands.values() if each.__module__.startswith(ruleset.package))
    return not any(record_label(each).translated for each in (*own, ruleset.view))


def _unlabelled(shape: mi.StructType | mi.EnumType, forms: list[type[Struct]]) -> Iterator[str]:
    owner = shape.cls.__name__
    if isinstance(shape, mi.EnumType):
        yield from (
            f"{owner}.{each.name} has no label" for each in shape.cls if not member_label(each).translated
        )
        return
    if (shape.cls in forms or shape.tag_field) and not record_label(shape.cls).translated:
        yield f"{owner} has no Japanese docstring"
    labels = {field.name: field_label(shape.cls, field) for field in fields_of(shape)}
    yield from (
        f"{owner}.{name} has no Japanese title and help" for name in labels if not labels[name].translated
    )
    titles = Counter(title for label in labels.values() for title in {label.title.en, label.title.ja})
    yield from (
        f"two fields of {owner} have the title {title}" for title, count in titles.items() if count > 1
    )


def undeclared_waits(match: AnyMatch) -> Iterator[str]:
    kinds = {kind.id: kind for kind in match.ruleset.waits}
    for wait in match.waiting_for():
        if (kind := kinds.get(wait.kind)) is None:
            yield f"the wait {wait.kind} is not among the ruleset's waits"
        elif not (wait.optional or (kind.default and kind.ruling)):
            yield f"the wait {wait.kind} has no default move, or no ruling that states it"


def figures_in(match: AnyMatch, seat: str) -> Figures:
    """The numbers of a seat's view and of its characters, through records but not through lists."""
    view = match.view(seat)
    owners = {None: view} | {character.id: character for character in view.cast()}
    return {
        (owner, path): number
        for owner, record in owners.items()
        for path, number in _numbers(msgspec.to_builtins(record), "")
        if not path.startswith(("table.", "options."))
    }


def untold_changes(ruleset: AnyRuleset, before: Figures, move: Move, after: Figures) -> Iterator[str]:
    """A spectator who applies the events' changes to the figures that it saw must come to those it sees."""
    followed = dict(before)
    for emitted in move.events:
        for change in emitted.figure_changes:
            figure = change.character, change.figure
            if emitted.to != EVERYONE or followed.get(figure, change.before) != change.before:
                yield f"{change.figure} is tracked, and is not what a spectator sees"
            followed[figure] = change.after
    present = {None, *(character for character, _ in after)}
    for (character, path), number in followed.items() - before.items():
        if number is not None and character in present and (character, path) not in after:
            yield f"{path} is tracked, and is not what a spectator sees"
    derived = ruleset.playtest.derived_figures
    for figure in before.keys() & after.keys():
        path = figure[1]
        if followed[figure] != after[figure] and not any(
            f"{path}.".startswith(f"{each}.") for each in derived
        ):
            yield f"{path} changes, and no event has its before and after: see `tracked_figures`"


def untrustworthy_examples(table: AnyTimeline, seat: str) -> Iterator[str]:
    view, ruleset = table.match.view(seat), table.ruleset
    for name, command in ruleset.commands.items():
        restates = issubclass(command, (OptionsChange, *ruleset.playtest.restating))
        for offer in [each for each in checked_offers(command, view) if not each.refused][:3]:
            assert offer.example is not None
            if restates:
                twin = table.branch()
                twin.play(seat, offer.example)
                if twin.frozen[1] != table.frozen[1]:
                    yield f"the example of {name} does not hold the present values"
                continue
            chosen = {pick.field for pick in offer.picks}
            for field in fields_of(struct_shape(command)):
                invented = getattr(offer.example, field.attribute) != field.default
                if invented and is_advanced(field.type) and field.attribute not in chosen:
                    yield f"the example of {name} fills in the advanced field {field.name}"


def _numbers(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, int]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _numbers(value, f"{prefix}{name}.")
        elif type(value) is int:
            yield prefix + name, value
