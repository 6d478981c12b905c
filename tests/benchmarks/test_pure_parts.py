"""The benchmark's arithmetic and its checks of answers. Nothing here is timed."""

import graphql
import msgspec
import pytest

from benchmarks.findings import Findings, Target
from benchmarks.load import rating
from benchmarks.load.tables import Table, require_no_gaps
from benchmarks.load.trial import Failed, Trial, percentile
from benchmarks.measurements.subscribers import SUBSCRIPTION, evenly
from benchmarks.plan import QUICK
from benchmarks.race import Standing
from benchmarks.report import Report, with_figures
from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from hantei.registry import RULESETS


def a_table():
    return Table("id", "token", "character-6", revision=4)


def test_a_percentile_is_the_nearest_rank():
    values = list(range(200, 0, -1))
    assert [percentile(values, 50), percentile(values, 99), percentile([7], 99)] == [100, 198, 7]


def test_a_standing_is_of_all_the_rounds_together():
    trials = [Trial([0.01] * count, 2, 1.9, 0.2, 0.1) for count in (1000, 4000, 1000)]
    standing = Standing.of("", trials, 0)
    assert (standing.per_second, standing.p99_ms) == (1000, 10)
    assert (standing.server_cpu_us, standing.cost) == pytest.approx((950, 1050))


@pytest.mark.parametrize(
    ("server", "redis", "generator", "limit"),
    [(0.95, 0.2, 0.2, "server"), (0.7, 0.5, 0.45, "generator"), (0.6, 0.2, 0.2, "waiting")],
)
def test_the_limit_is_the_core_that_was_full(server, redis, generator, limit):
    assert Standing.of("", [Trial([0.01], 1, server, redis, generator)], 0).limit == limit


@pytest.mark.parametrize(
    ("sense", "met"),
    [("at least", [False, True, True]), ("at most", [True, True, False]), ("under", [True, False, False])],
)
def test_a_target_at_its_bound(sense, met):
    assert [Target("", measured, sense, 10).met for measured in (9.9, 10, 10.1)] == met


def test_a_miss_is_reported_in_both_forms():
    target = Target("GraphQL", 9.5, "at least", 10)
    report = Report(QUICK, {}, {"commands": Findings("Commands", {"graphqlVsStock": target})})
    assert report.as_json()["graphqlVsStock"] == 9.5
    assert report.as_json()["targets"]["graphqlVsStock"]["met"] is False
    assert "| GraphQL | at least 10× | 9.5× | **missed** |" in report.as_markdown()


def test_only_the_figures_of_a_page_are_rewritten():
    page = "a\n<!-- figures -->\n{}\n<!-- end -->\nb"
    assert with_figures(page.format("old"), "new") == page.format("new")
    with pytest.raises(Failed, match="figures"):
        with_figures("a", "new")


def test_revisions_may_come_in_any_order_but_once_each_and_without_gaps():
    table = a_table()
    table.advance(6)
    with pytest.raises(Failed, match="revision 5"):
        require_no_gaps([table])
    table.advance(5)
    require_no_gaps([table])
    with pytest.raises(Failed, match="revision 6"):
        table.advance(6)


def check(last_event="RatingResolved", hands=(6,), characters=6, **fields):
    events = [{"type": kind, "text": ""} for kind in ("RatingRead", last_event)]
    cast = [{"id": f"character-{n}", "hand": [{}] if n in hands else None} for n in range(1, characters + 1)]
    answer = msgspec.json.encode({"revision": 5, "events": events, "view": {"characters": cast}} | fields)
    return rating.checked(rating.decoded(answer, rating.Played), a_table())


@pytest.mark.parametrize(
    "fault",
    [
        {"last_event": "RatingCalled"},
        {"hands": (5, 6)},
        {"characters": 7},
        {"replayed": True},
        {"revision": 4},
        {"view": None},
    ],
)
def test_a_wrong_answer_fails_the_run(fault):
    assert check().revision == 5
    with pytest.raises(Failed):
        check(**fault)


def test_commands_are_spread_evenly_over_time_and_tables():
    assert evenly("ab", rate=4, seconds=1.25) == {"a": [0, 0.5, 1], "b": [0.25, 0.75]}


def test_the_documents_fit_the_schema():
    schema = build_schema(all_operations(RULESETS), RULESETS.values()).core
    for document in (rating.MUTATION, SUBSCRIPTION):
        assert graphql.validate(schema, graphql.parse(document)) == []
