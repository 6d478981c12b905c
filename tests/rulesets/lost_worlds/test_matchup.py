"""`hantei matchup`, on books whose duels can be worked out by hand."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from hantei.cli import main


@pytest.fixture
def matchup(tmp_path):
    def run(*books, more=()):
        names = []
        for place, book in enumerate(books):
            if isinstance(book, dict):
                (path := tmp_path / f"{place}.json").write_text(json.dumps(book))
            names.append(str(path) if isinstance(book, dict) else book)
        return CliRunner().invoke(main, ["matchup", *names, *more])

    return run


def words(result):
    return [" ".join(line.replace("#", "").split()) for line in result.stdout.splitlines()]


def test_it_gives_the_chances_the_mix_and_the_useless_moves(matchup, boxer):
    result = matchup(boxer(2, name="Big"), boxer(1, name="Small"))
    # Small must land two blows before Big lands one, and each is an even chance. Two turns in three have a
    # blow and a fight has 1.5 blows, so with the opening it takes 3.25 turns, of which the opening is 30.8%.
    assert words(result)[3:13] == [
        "Big: 75.0% (wins 75.0%)",
        "Small: 25.0% (wins 25.0%)",
        "No winner: 0.0%, counted as half for each.",
        "",
        "Big",
        "opening whole fight",
        "- 23.1% 2 Hook",
        "- 23.1% 4 Jab",
        "- 23.1% 6 Cross",
        "100.0% 30.8% 50 Step in",
    ]
    assert words(result).count("Never worth playing: 8 Yawn") == 2
    assert "Solving" in result.stderr


def test_the_chart_keeps_a_name_as_text_in_either_language(matchup, boxer, tmp_path):
    book, chart = boxer(1, name="<b>&{name}"), tmp_path / "duel.svg"
    result = matchup(book, book, more=["--chart", str(chart), "--language", "ja"])
    written = [each.text for each in ElementTree.parse(chart).iter("{http://www.w3.org/2000/svg}text")]
    assert written[0] == words(result)[0] == "<b>&{name} 対 <b>&{name}"
    assert written.count("使う価値がない") == 2


@pytest.mark.parametrize(
    ("books", "more", "cause"),
    [
        (("swordsman", "knight.json"), [], "'knight.json' is no shipped book"),
        (("swordsman", {"name": "Knight"}), [], "1.json: "),
        (("swordsman", "grappler"), ["--chart", "duel.png"], "It must end in .svg"),
    ],
)
def test_a_mistake_is_named_before_any_work(matchup, books, more, cause):
    result = matchup(*books, more=more)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert "Listing" not in result.stderr
