"""Filling in any of the table page's forms, with values in the shape that the API takes."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import press

FIND_OPTION = """(all, [json, label]) => all.findIndex((it) =>
  !(it.type === "checkbox" && it.checked)
  && (it.dataset.value === json || (it.ariaLabel ?? it.label) === label))"""


def fill(form, fields, prefix=""):
    """Text is typed, an option is picked by its value or label, and a list is given just these items.

    A record is a dict, None switches an optional one off, and a file is a `Path`, or a `str` to paste.
    """
    for name, value in fields.items():
        _set(form, prefix + name, value)


def add_item(form, path, value):
    control = _control(form, path)
    place = _items(control).count()
    press(control.locator("> .add"))
    _set(form, f"{path}[{place}]", value)


def _control(form, path):
    control = form.locator(f'[data-field="{path}"]')
    expect(control).to_be_attached()
    for folded in control.locator("xpath=ancestor::details[not(@open)]/summary").element_handles():
        folded.click()
    return control


def _items(control):
    return control.locator("> .item")


def _option(options, value):
    written = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    place = options.evaluate_all(FIND_OPTION, [written, value])
    assert place >= 0, (
        f"{value!r} is not among {options.evaluate_all('all => all.map(it => it.ariaLabel ?? it.label)')}"
    )
    return options.nth(place)


def _set(form, path, value):
    control = _control(form, path)
    kind = control.get_attribute("data-kind")
    if kind == "optional":
        control.locator("> legend input").set_checked(value is not None)
        kind = {dict: "record", list: "list"}.get(type(value))
    match kind:
        case "text" | "number" | "range":
            control.locator("input, textarea").first.fill("" if value is None else str(value))
        case "check":
            control.locator("input").set_checked(value)
        case "one":
            press(_option(control.locator("input"), value))
        case "select":
            control.locator("select").select_option(
                _option(control.locator("option"), value).get_attribute("value")
            )
        case "some":
            while (ticked := control.locator("input:checked")).count():
                press(ticked.first)
            for item in value:
                press(_option(control.locator("input"), item))
        case "record":
            fill(form, value, f"{path}.")
        case "list":
            while _items(control).count():
                press(_items(control).last.locator("> .remove"))
            for item in value:
                add_item(form, path, item)
        case "file" if isinstance(value, str):
            control.locator("textarea").fill(value)
        case "file":
            paths = [value] if isinstance(value, Path) else value
            control.locator("input").set_input_files(paths)
            expect(control.locator(".files")).to_contain_text(paths[-1].name)
