"""Users' text stays text in each format, as a real parser or browser reads it."""

import re
import unicodedata
from random import Random

import pytest
from markdown_it import MarkdownIt

from hantei import open_table
from tests.kernel.brawl import BRAWL
from tests.support.browser import PHONE, chromium

HOSTILE = [
    *("# h", "a\n===", "a\n---", "- a\n+ b\n* c", "1. a\n2) b", "> q", "***", "___", "    code", "\tcode"),
    *("```\nx\n```", "~~~\nx", "`x`", "*a* _b_ **c** ~~d~~", "a|b\n-|-\n1|2", "a\n:-:", "a\\", "a  \nb"),
    *("[a](https://a.example)", "![a](b)", "[a]: /b\n[a]", "[^1]", "- [x] a", "&amp; &#60;", "a\n\n    b"),
    *("<script>alert(1)</script>", "<!-- a", "</title></style><img src=a onerror=b>", '"><b a="', "{{ 7 }}"),
    *("<https://a.example>", "https://a.example/b", "www.a.com", "a.com", "a@b.com", "//localhost/a"),
    *("\u3000- a\n\u3000b", "a\n21:04 - Bo wins.", "a\r21:04 > GM: b\u202821:04 - c\x8521:04 - d\x0ce"),
]
SIGNS = [*"\\`*_[]()<>#+-=|~!:&@./1a あ\u3000", "\n", "\n", "\n\n", "    "]


def table_with(texts):
    """Each text as a name, a note, an undone note and a comment on a roll."""
    table = open_table(BRAWL, seed=1)
    for text in texts:
        seat = table.add_seat(text[:60]).id
        table.play(seat, "note", {"text": text})
        table.play(seat, "note", {"text": text})
        table.play(seat, "undo")
        table.play(seat, "roll", {"command": f"S1D1 {text}"})
    return table


def shape_and_text(markdown):
    """The parser's tokens, less paragraphs and breaks, of which a user can make more; and all their text."""
    blocks = MarkdownIt("gfm-like").parse(markdown)
    tokens = [token for block in blocks for token in block.children or [block]]
    shape = [each.type for each in tokens if not re.match("text|paragraph|hardbreak|s_", each.type)]
    return shape, "".join(each.content for each in tokens if each.type == "text")


def squeezed(text):
    return re.sub(r"[\s\u2060]", "", text)


def test_in_markdown_no_name_or_narration_makes_markup(monkeypatch):
    monkeypatch.setattr("hantei.engine.journal.now", lambda: "2026-03-07T14:58:00.000Z")

    def read(text):
        markdown = table_with([text]).transcript("seat-1", format="markdown", audience="mine", title=text)
        return shape_and_text(markdown)

    harmless, _ = read("a")
    assert {"heading_open", "blockquote_open", "bullet_list_open", "strong_open"} < set(harmless)
    rng = Random(1)
    for text in [*HOSTILE, *filter(str.strip, ("".join(rng.choices(SIGNS, k=8)) for _ in range(100)))]:
        shape, shown = read(text)
        assert shape == harmless, text
        # The title, the seat, the notice, three lines that name it, and twice each in two notes and a roll.
        assert squeezed(shown).count(squeezed(text)) >= 12, text


def test_markdown_strikes_what_was_undone_and_keeps_lines_and_paragraphs():
    page = MarkdownIt("gfm-like").render(table_with(["a\n\u3000b\n\nc"]).transcript(format="markdown"))
    assert "<br />\na<br />\n\u3000b</p>\n<p>c</p>\n</blockquote>" in page
    assert "<code>undone</code><br />\n<s>a</s><br />\n\u3000<s>b</s></p>\n<p><s>c</s></p>" in page


def test_in_plain_text_each_event_is_one_line_and_its_continuations():
    table = table_with(HOSTILE)
    text = table.transcript("seat-1", audience="mine", title="a\n21:04 - b")
    log = text.partition(" ---\n")[2].rpartition("\n\n---\n")[0].splitlines()
    firsts = [line for line in log if not line.startswith("      |")]
    assert len(re.findall(r"^\d\d:\d\d ", text, re.MULTILINE)) == len(firsts) == len(table.events("seat-1"))


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_nothing_that_a_terminal_obeys_is_left(format):
    text = "a\x1b[2J\x1b]0;b\x07\x9b1m\x08\x00\x7f\u202e\u2066\tc"
    written = table_with([text]).transcript("seat-1", format=format, audience="mine", title=text)
    assert {each for each in written if unicodedata.category(each) in ("Cc", "Cf")} == {"\n"}


def test_in_a_browser_the_page_has_its_style_shows_the_text_and_loads_nothing(tmp_path):
    texts = [*HOSTILE, "W" * 300]
    saved = tmp_path / "log.html"
    title = "</title><script>alert(1)</script>"
    saved.write_text(table_with(texts).transcript(format="html", title=title), "utf-8")
    with chromium() as browser:
        page, heard = browser.new_page(viewport=PHONE), []
        page.on("request", lambda request: heard.append(request.url))
        page.on("console", lambda message: heard.append(message.text))
        page.goto(saved.as_uri())
        assert (heard, page.title()) == ([saved.as_uri()], title)
        tags = page.eval_on_selector_all("body *", "all => all.map(each => each.localName)")
        assert " ".join(sorted(set(tags))) == "bdi br dd div dl dt footer h1 h2 header main p s small time"
        struck = page.locator("s").all_inner_texts()
        assert list(map(squeezed, struck)) == list(map(squeezed, texts))
        assert page.locator("dl").evaluate("list => getComputedStyle(list).display") == "grid"
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        smuggled = "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        assert page.evaluate(f"() => {{ {smuggled}; return window.ran; }}") is None
