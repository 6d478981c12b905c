"""Users' scenario files: how they are read, and how they fail."""

import json
import shutil
from dataclasses import replace

import pytest

from hantei import open_table
from hantei.testing import ScenarioError, load_scenarios, play_scenario
from tests.support.rulesets import ALL_RULESETS, ROOT

CHO_HAN = ALL_RULESETS["cho-han"]
MANNERS = {"local": "in process", "rest": "over REST", "graphql": "over GraphQL"}
SETUPS = """
[setups]
cup-down = [
    { command = "add-gambler", input = { name = "Oryu", seat = "@seat:alice" } },
    { command = "shake-cup" },
]
"""


def bet(seat, gambler, call, stake):
    sent = f'step = "@step", character = "@{gambler}", call = "{call}", stake = {stake}'
    return f'seat = "{seat}", command = "place-bet", input = {{ {sent} }}'


BET = bet("alice", "Oryu", "HAN", 2)
WON = f"{BET}, dice = [3, 4]"


@pytest.fixture
def write(tmp_path):
    def write(*steps, head='seats = ["alice"]\nsetup = "cup-down"'):
        (tmp_path / "setups.toml").write_text(SETUPS)
        listed = ", ".join(f"{{ {step} }}" for step in steps)
        (file := tmp_path / "bets.toml").write_text(f'[[scenario]]\nname = "Bet"\n{head}\nsteps = [{listed}]')
        return file

    return write


@pytest.fixture(params=MANNERS)
def via(request):
    return request.param


@pytest.fixture
def play(via, hantei):
    return lambda file, ruleset=CHO_HAN: play_scenario(*load_scenarios(file, ruleset), via, hantei.http)


@pytest.mark.parametrize(
    ("step", "difference"),
    [
        (f"{WON}, view.gamblers.Oryu.coins = 11", "view.gamblers.Oryu.coins is 12, not 11"),
        (
            f'{WON}, events = [{{ type = "BetSettled", won = false }}]',
            "events.BetSettled.won is true, not false",
        ),
        (
            f'{WON}, events = [{{ type = "BetSettled" }}, {{ type = "BetSealed" }}]',
            'events has no {"type": "BetSealed"} after its BetSettled: ["BetSealed", ',
        ),
        (f'{WON}, events = [{{ type = "Undone" }}]', 'events has no {"type": "Undone"}: ["BetSealed", '),
        (f'{WON}, no-events = ["BetSettled"]', 'events has {"type": "BetSettled", '),
        (f'{WON}, refusal.code = "STAKE_TOO_HIGH"', 'it was accepted, and not refused with {"code": "STAKE_'),
        (f"{BET}, dice = [3, 4, 5]", "it drew 2 of the scripted dice, and lists 3"),
        (BET, "it was refused with SCRIPT_EXHAUSTED"),
        (BET.replace("= 2", "= 11"), "it was refused with STAKE_TOO_HIGH (CH-2): "),
        (BET.replace("= 2", "= 11") + ', refusal.code = "NO"', 'refusal.code is "STAKE_TOO_HIGH", not "NO"'),
        (
            BET.replace("HAN", "ODD"),
            "it was refused with INVALID_INPUT: The input is not valid: call: it must be one of",
        ),
        (BET.replace("@Oryu", "@Ran"), 'nothing in the view is called "Ran"'),
        (BET.replace("@step", "@step:raise"), 'no step is open for "@step:raise"'),
        ('seat = "bob", view = {}', 'there is no seat "bob", only ["gm", "alice"]'),
        ('query = "streak", input.wins = 2, result.fraction = "1/8"', 'result.fraction is "1/4", not "1/8"'),
        (
            'seat = "alice", actions = [{ command = "place-bet", allowed = false }]',
            "actions.place-bet.allowed is true, not false",
        ),
        ('seat = "alice", actions = [{ command = "shake-cup" }]', "actions has no shake-cup"),
    ],
)
def test_a_failure_names_the_file_the_step_and_the_difference(write, play, via, step, difference):
    file = write("view.table.test = true", step)
    with pytest.raises(AssertionError) as failure:
        play(file)
    heading, first, *_ = str(failure.value).splitlines()
    assert heading.startswith(f'{file}: scenario "Bet": step 2')
    assert heading.endswith(f", {MANNERS[via]}:")
    assert first.startswith(f"  {difference}")


def test_a_failure_in_a_setup_names_that_file_too(write, play):
    with pytest.raises(AssertionError, match=r'step 1 of set-up "cup-down" in setups.toml \(add-gambler\)'):
        play(write(head='setup = "cup-down"'))


def test_a_seed_draws_what_is_not_scripted_and_an_at_sign_can_be_text(write, play):
    rolled = open_table(CHO_HAN, seed=4).play("gm", "roll", {"command": "20D6"}).events[0].text
    steps = (
        f'command = "roll", input.command = "20D6", events = [{{ text = "{rolled}" }}]',
        'command = "add-gambler", input = { name = "@@home", seat = "gm" }, view.gamblers."@home".coins = 10',
    )
    play(write(*steps, head="seed = 4"))


@pytest.fixture
def state():
    """Two gamblers with 19 coins and 1, and the cup down."""
    table = open_table(CHO_HAN, demo=True, seed=1)
    table.play("gm", "shake-cup")
    state = table.state()
    for gambler, name, coins in zip(state["game"]["gamblers"], ("Rich", "Poor"), (19, 1), strict=True):
        gambler |= {"name": name, "coins": coins}
    return state


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {as_toml(item)}' for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps("@null" if value is None else value)


@pytest.mark.parametrize("inline", [False, True])
def test_a_scenario_starts_from_a_state(write, play, state, tmp_path, inline):
    (tmp_path / "state.json").write_text(json.dumps(state))
    steps = (
        bet(state["seats"][1]["name"], "Rich", "HAN", 19),
        bet("seat-2", "Poor", "CHO", 1) + ", dice = [2, 5], view.gamblers = [{coins = 38}, {coins = 0}]",
    )
    play(write(*steps, head=f"state = {as_toml(state if inline else 'state.json')}"))


def test_a_bad_state_is_named(write, play, state):
    state["game"]["gamblers"][0]["coins"] = 20
    with pytest.raises(AssertionError, match=r"opening the table, .*\n.*BAD_STATE.*coins are not conserved"):
        play(write(head=f"state = {as_toml(state)}"))


def test_a_state_brings_its_books(write, play, tmp_path):
    book = json.loads((ROOT / "tests/scenarios/lost-worlds/drill.json").read_bytes())
    book["book"]["name"] = tmp_path.name  # So that the server has not seen it.
    table = open_table("lost-worlds", seed=1)
    table.play("gm", "add-character", {"name": "Ann", "book": table.upload(book).id})
    (tmp_path / "book.json").write_text(json.dumps(book))
    (tmp_path / "state.json").write_text(json.dumps(table.state()))
    step = f'view.characters.Ann.bookName = "{tmp_path.name}"'
    play(write(step, head='state = "state.json"\nuploads = ["book.json"]'), "lost-worlds")


@pytest.mark.parametrize("via", ["rest", "graphql"])
def test_a_ruleset_that_the_server_lacks_is_named(write, play, via):
    with pytest.raises(AssertionError, match=r"the server does not serve go-fish"):
        play(write(head=""), replace(CHO_HAN, id="go-fish", prefix="goFish"))


@pytest.mark.parametrize(
    ("head", "step", "message"),
    [
        ("", 'comand = "note"', "step 1: Object contains unknown field `comand`"),
        ("", 'command = "shake-cap"', 'step 1: there is no command "shake-cap"; did you mean "shake-cup"?'),
        ("", 'query = "zzz"', 'step 1: there is no query "zzz"'),
        ("", 'no-events = ["BetSetled"]', 'there is no event "BetSetled"; did you mean "BetSettled"?'),
        ("", 'command = "note", query = "streak"', "only one of `command`, `query` and `upload`"),
        ("", "dice = [1]", "`dice` and `cards` need a `command`"),
        ("", 'refusal.code = "X"', "`refusal` needs"),
        ("", 'command = "note", result.x = 1', "`result` needs"),
        ("", "actions = [{ allowed = true }]", "each of `actions` needs a `command`"),
        ("", 'upload = "absent.json"', "step 1: absent.json: No such file or directory"),
        ('uploads = ["a.json"]', "", "cho-han takes no uploads"),
        ('setup = "cup-up"', "", 'there is no set-up "cup-up"'),
        ('rules = ["CH-9"]', "", 'there is no rule "CH-9"'),
        ('seats = "alice"', "", "Expected `array`, got `str` - at `$.seats`"),
        ('state = "setups.toml"', "", "setups.toml: Expecting value: line 2"),
    ],
)
def test_a_mistake_is_found_on_loading(write, head, step, message):
    file = write(step, head=head)
    with pytest.raises(ScenarioError) as error:
        load_scenarios(file, CHO_HAN)
    assert str(error.value).startswith(f'{file}: scenario "Bet": ')
    assert message in str(error.value)


def test_a_mistake_in_the_folder_is_found_on_loading(write, tmp_path):
    def error_of(path, ruleset=CHO_HAN):
        with pytest.raises(ScenarioError) as error:
            load_scenarios(path, ruleset)
        return str(error.value).removeprefix(str(tmp_path))

    assert error_of(tmp_path) == ": no [[scenario]] is there"
    assert error_of(tmp_path / "absent") == "/absent: No such file or directory"
    file = write()
    assert error_of(tmp_path, None).startswith('/bets.toml: begin it with ruleset = "…". Installed: ')
    assert "go-fish" in error_of(tmp_path, "go-fish")
    shutil.copy(tmp_path / "setups.toml", tmp_path / "more.toml")
    assert error_of(file) == '/setups.toml: the set-up "cup-down" is also in more.toml'
    file.write_text("[[scenario]]\nname = Bet")
    assert error_of(file) == "/bets.toml: Invalid value (at line 2, column 8)"
    file.write_text("[[scenarios]]")
    assert error_of(file) == "/bets.toml: Object contains unknown field `scenarios`"


def test_the_ruleset_is_the_files_or_the_arguments_or_the_folders(tmp_path):
    (folder := tmp_path / "twenty-d").mkdir()
    (folder / "a.toml").write_text('ruleset = "lost-worlds"\nscenario = [{ name = "A", steps = [] }]')
    (folder / "b.toml").write_text('scenario = [{ name = "B", steps = [] }]')
    assert list(map(str, load_scenarios(tmp_path))) == ["lost-worlds/a: A", "twenty-d/b: B"]
    assert list(map(str, load_scenarios(tmp_path, CHO_HAN))) == ["lost-worlds/a: A", "cho-han/b: B"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_file_is_read_as_windows_saves_it(tmp_path, encoding):
    name = "壺を振ってから賭ける"
    (tmp_path / "a.toml").write_text(f'[[scenario]]\nname = "{name}"\nsteps = []', encoding, newline="\r\n")
    assert [scenario.name for scenario in load_scenarios(tmp_path, CHO_HAN)] == [name]


def test_a_way_of_playing_must_exist_and_an_api_needs_a_client(write):
    (scenario,) = load_scenarios(write(), CHO_HAN)
    with pytest.raises(ValueError, match="one of local, rest, graphql"):
        play_scenario(scenario, "soap")
    with pytest.raises(ValueError, match="needs a server's client"):
        play_scenario(scenario, "rest")
