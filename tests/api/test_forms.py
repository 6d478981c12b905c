"""The forms are JSON Schemas, worded in both languages, that fit what the games take and serve."""

import re

import pytest
from jsonschema_rs import Draft202012Validator, meta

from hantei.registry import RULESETS
from tests.support.probes import ask
from tests.support.samples import samples
from tests.support.table import ok

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
every_game = pytest.mark.parametrize("ruleset", RULESETS)


def forms(server, ruleset, language="en"):
    return ok(server.http.get(f"/api/v1/{ruleset}/forms", headers={"Accept-Language": language}))


def each_form(served):
    yield from ((name, served[name]) for name in ("view", "createSession"))
    for group in ("commands", "queries", "results", "uploads"):
        yield from ((f"{group}.{name}", form) for name, form in served[group].items())


def titled(schema, path):
    """The schema, and every property, item, alternative and enum value within it."""
    yield path, schema
    inner = schema.get("properties", {}) | ({"[]": schema["items"]} if "items" in schema else {})
    inner |= dict(enumerate(schema.get("oneOf", []) + schema.get("anyOf", [])))
    for name, each in inner.items():
        yield from titled(each, f"{path}.{name}")


@every_game
def test_each_form_is_a_json_schema_and_every_request_has_one(hantei, ruleset):
    served, game = forms(hantei, ruleset), RULESETS[ruleset]
    assert [name for name, form in each_form(served) if not meta.is_valid(form)] == []
    assert served["commands"].keys() == game.commands.keys()
    assert served["queries"].keys() == served["results"].keys() == {*game.queries, *game.session_queries}


@every_game
def test_a_game_with_turns_names_the_commands_that_take_them(hantei, ruleset):
    served = forms(hantei, ruleset)
    assert bool(served["turnCommands"]) == bool(RULESETS[ruleset].wait_kind("turn"))
    assert set(served["turnCommands"]) <= served["commands"].keys()


def test_a_field_that_names_a_book_leads_to_the_form_that_uploads_one(hantei):
    served = forms(hantei, "lost-worlds")
    upload = served["uploads"][served["commands"]["add-character"]["properties"]["book"]["x-upload"]]
    assert upload["properties"]["book"]["contentMediaType"] == "application/json"
    assert upload["properties"]["matrixCsv"]["contentEncoding"] == "base64"


@every_game
def test_every_property_and_enum_value_has_a_title_in_both_languages(hantei, ruleset):
    english, japanese = (
        dict(
            part for name, form in each_form(forms(hantei, ruleset, language)) for part in titled(form, name)
        )
        for language in ("en", "ja")
    )
    assert english.keys() == japanese.keys()
    assert [path for path, part in (*english.items(), *japanese.items()) if not part["title"]] == []
    assert [path for path, part in english.items() if "enum" in part] == []
    # HP and GM are the same in both languages, and so are Ninja Slayer's difficulties.
    titles = {part["title"] for part in japanese.values()} - {"Kids", "Easy", "Normal", "Hard", "Ultra-Hard"}
    assert {title for title in titles if re.search("[a-z]{3}", title) and not JAPANESE.search(title)} == set()
    helps = {part["description"] for part in japanese.values() if "description" in part}
    assert {help_ for help_ in helps if not JAPANESE.search(help_)} == set()


@every_game
def test_the_examples_and_views_of_random_play_fit_their_forms(hantei, ruleset):
    served, (views, examples) = forms(hantei, ruleset), samples(ruleset)
    inputs = {name: Draft202012Validator(form) for name, form in served["commands"].items()}
    assert len({command for command, _ in examples}) > len(inputs) / 3
    for command, example in examples:
        inputs[command].validate(example)
    view_form = Draft202012Validator(served["view"])
    for view in views:
        view_form.validate(view)
        assert view.keys() == served["view"]["properties"].keys()


@every_game
def test_graphql_serves_the_same(hantei, ruleset):
    fields = "commands queries results view createSession characterFile uploads turnCommands"
    query = f"{{ forms: {RULESETS[ruleset].prefix}Forms {{ {fields} }} }}"
    answer = ok(ask(hantei, query, {"Accept-Language": "ja"}))
    assert answer["data"]["forms"] == forms(hantei, ruleset, "ja")


def test_a_form_has_bounds_defaults_and_its_advanced_fields_last(hantei):
    commands = forms(hantei, "magic-circle", "ja")["commands"]
    difficulty = commands["set-difficulty"]["properties"]["difficulty"]
    assert (difficulty["title"], difficulty["minimum"], difficulty["maximum"]) == ("難易度", 1, 100)  # MC-2.
    role = commands["add-character"]["properties"]["role"]
    assert (role["default"], role["oneOf"][1]) == ("ORDINARY", {"const": "EXPERT", "title": "専門家"})
    correct = commands["correct"]["properties"]
    assert list(correct) == ["character", "field", "value", "reason", "realDice"]
    assert (correct["character"]["x-refers-to"], correct["realDice"]["x-advanced"]) == ("character", True)
    offer = commands["offer-help"]["properties"]
    assert [name for name in offer if offer[name].get("x-placeholder")] == ["elements", "newElement"]


@pytest.mark.parametrize("wrong", [{"difficulty": 0}, {"difficulty": 101}, {"difficulty": 5, "bonus": 1}, {}])
def test_a_form_rejects_what_the_command_would(hantei, wrong):
    form = Draft202012Validator(forms(hantei, "magic-circle")["commands"]["set-difficulty"])
    assert form.is_valid({"step": "step-1", "difficulty": 100})
    assert not form.is_valid({"step": "step-1"} | wrong)


@pytest.mark.parametrize(("language", "said"), [("en", "Only the SD can"), ("ja", "SD だけ")])
def test_the_help_that_every_game_shares_has_the_games_title_for_the_gm(hantei, language, said):
    served = forms(hantei, "magic-circle", language)
    assert said in served["commands"]["add-character"]["properties"]["seat"]["description"]
    words = [
        it.get(part, "")
        for name, form in each_form(served)
        for _, it in titled(form, name)
        for part in ("title", "description")
    ]
    assert [each for each in words if "GM" in each] == []


def test_the_gm_goes_by_the_games_own_title(hantei):
    me = forms(hantei, "magic-circle", "ja")["view"]["properties"]["table"]["properties"]["me"]
    assert {"const": "GM", "title": "SD"} in me["properties"]["role"]["oneOf"]
