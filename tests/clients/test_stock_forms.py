"""react-jsonschema-form, with no settings of ours, renders every form and submits what it was given."""

import html
import json
import subprocess
from pathlib import Path

import pytest

from hantei.engine.opening import opening_type
from hantei.kernel.inputs import read_as
from hantei.registry import RULESETS
from hantei.sessions.hosting import Hosting
from tests.api.test_forms import each_form, forms
from tests.support.samples import samples
from tests.support.servers import PATIENCE

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def rendered(filled):
    sent = json.dumps([{"schema": schema, "data": data} for schema, data in filled])
    done = subprocess.run(
        ["node", "forms.mjs"],
        cwd=Path(__file__).parent,
        input=sent,
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
    )
    assert (done.returncode, done.stderr) == (0, "")
    results = json.loads(done.stdout)
    assert [each["html"] for each in results if "unsupported-field" in each["html"]] == []
    return results


def test_every_form_is_rendered_with_its_titles_and_defaults(hantei, ruleset):
    served = dict(each_form(forms(hantei, ruleset, "ja")))
    results = rendered((form, {}) for form in served.values())
    for (name, form), result in zip(served.items(), results, strict=True):
        page = html.unescape(result["html"])
        assert [each for each in (form, *form["properties"].values()) if each["title"] not in page] == [], (
            name
        )
        defaults = {field: it["default"] for field, it in form["properties"].items() if "default" in it}
        scalars = {field: value for field, value in defaults.items() if not isinstance(value, dict | list)}
        assert {field: result["submitted"].get(field) for field in scalars} == scalars, name


def test_a_form_that_is_submitted_untouched_means_what_its_example_did(hantei, ruleset):
    """The library fills in what it takes for defaults, which must change nothing."""
    game, served, (views, examples) = RULESETS[ruleset], forms(hantei, ruleset), samples(ruleset)
    inputs = [(game.commands[name], served["commands"][name], data) for name, data in dict(examples).items()]
    inputs.append((opening_type(game, Hosting), served["createSession"], {}))
    *results, view = rendered([*((form, data) for _, form, data in inputs), (served["view"], views[-1])])
    assert view["errors"] == []
    assert [(it["errors"], it["submitted"]) for it in results if it["errors"]] == []
    changed = [
        (record.__name__, data, result["submitted"])
        for (record, _, data), result in zip(inputs, results, strict=True)
        if read_as(record, result["submitted"]) != read_as(record, data)
    ]
    assert changed == []
