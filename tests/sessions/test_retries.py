import json
from concurrent.futures import ThreadPoolExecutor

from hantei.store import keys
from tests.support.table import BACKEND_KEY, OTHER_BACKEND_KEY, Table, long_key, ok, refused

CREATE = "/api/v1/cho-han/sessions"


def test_a_replay_has_the_first_events_and_the_present_view(table, replica):
    table.play_example("seat-2", "place-bet")
    bet = table.allowed("seat-1", "place-bet")[0]["example"]
    first = table.play("seat-1", "place-bet", bet, key="bet")
    table.play("gm", "shake-cup")
    again = table.play("seat-1", "place-bet", bet, key="bet", via=replica)
    assert (first["replayed"], again["replayed"]) == (False, True)
    assert (again["revision"], again["events"]) == (first["revision"], first["events"])
    assert again["view"] == table.get("seat-1")["view"] != first["view"]


def test_a_command_that_could_be_played_twice_is_not(table):
    sent = {"command": "3D100"}
    rolls = [table.play("seat-1", "note", {"text": json.dumps(sent)}, key="once") for _ in range(3)]
    assert [each["revision"] for each in rolls] == [2, 2, 2]
    assert table.get("gm")["revision"] == 2


def test_the_same_key_with_another_input_is_refused(table):
    table.play("gm", "note", {"text": "one"}, key="k")
    assert refused(table.send("gm", "note", {"text": "two"}, key="k")) == (422, "IDEMPOTENCY_KEY_REUSED")
    assert refused(table.send("gm", "undo", key="k")) == (422, "IDEMPOTENCY_KEY_REUSED")


def test_a_key_belongs_to_its_seat_whatever_its_token(table):
    note = {"text": "same words"}
    assert not table.play("seat-1", "note", note, key="k")["replayed"]
    assert not table.play("seat-2", "note", note, key="k")["replayed"]
    table.tokens["seat-1"] = ok(table.request("seat-1", "POST", "/seats/seat-1/token"))["token"]
    assert table.play("seat-1", "note", note, key="k")["replayed"]


def test_a_retry_passes_the_revision_check_that_its_first_try_passed(table):
    sent = {"body": {"text": "at 1"}, "key": "k", "headers": {"If-Match": '"1"'}}
    assert [table.play("gm", "note", **sent)["replayed"] for _ in range(2)] == [False, True]


def test_a_retried_creation_gives_the_same_session_and_tokens(hantei, replica):
    sent = {"json": {"demo": True}, "headers": {"Idempotency-Key": long_key()}}
    first = ok(hantei.http.post(CREATE, **sent))
    Table(hantei, "cho-han", first).add_seat("Not part of the first answer")
    assert ok(replica.http.post(CREATE, **sent)) == first | {"replayed": True}
    assert refused(hantei.http.post(CREATE, **sent | {"json": {}})) == (422, "IDEMPOTENCY_KEY_REUSED")


def test_a_guessable_key_needs_a_credential_behind_it(hantei):
    key = {"Idempotency-Key": long_key()[:8]}
    assert refused(hantei.http.post(CREATE, headers=key)) == (422, "IDEMPOTENCY_KEY_TOO_SHORT")
    ours, theirs = (
        ok(hantei.http.post(CREATE, headers=key | {"X-API-Key": each}))
        for each in (BACKEND_KEY, OTHER_BACKEND_KEY)
    )
    assert (ours["id"], ours["token"]) != (theirs["id"], theirs["token"])
    assert not theirs["replayed"]


def test_tokens_are_recoverable_for_a_day(table, redis_server):
    def add():
        return table.request("gm", "POST", "/seats", json={"name": "Late"}, key="add")

    def age_by(seconds):
        with redis_server.client() as redis:
            state = keys.session(table.id).state
            for field, value in redis.hgetall(state).items():
                if field not in (b"snapshot", b"link") and "at" in (record := json.loads(value)):
                    redis.hset(state, field, json.dumps(record | {"at": record["at"] - seconds}))

    token = ok(add())["token"]
    age_by(23 * 3600)
    assert ok(add())["token"] == token
    age_by(2 * 3600)
    assert refused(add()) == (409, "ANSWER_EXPIRED")


def test_writers_on_two_replicas_all_get_in_once(table, hantei, replica):
    def write(number):
        # Each note is sent through both replicas at once, under one key.
        via = (hantei, replica)[number % 2]
        return table.play("seat-1", "note", {"text": str(number // 2)}, key=f"n{number // 2}", via=via)

    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(write, range(120)))
    assert sum(not answer["replayed"] for answer in answers) == 60
    notes = [int(event["narration"]) for event in table.events("gm") if event["type"] == "Noted"]
    assert sorted(notes) == list(range(60))


def test_twin_creations_make_one_session(hantei, replica):
    headers = {"Idempotency-Key": long_key()}
    with ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda via: ok(via.http.post(CREATE, headers=headers)), [hantei, replica] * 4))
    assert len({(each["id"], each["token"]) for each in made}) == 1
    assert sum(not each["replayed"] for each in made) == 1


def test_a_retry_is_known_though_an_earlier_release_made_another_digest_of_it(table, redis_server):
    """A digest follows the order and the number of its command's fields, which a release may change."""
    table.play("gm", "note", {"text": "Before the upgrade."}, key="kept")
    state = keys.session(table.id).state
    with redis_server.client() as redis:
        for name, stored in redis.hgetall(state).items():
            if name not in (b"snapshot", b"link"):
                redis.hset(state, name, json.dumps(json.loads(stored) | {"digest": "0" * 32}))
    assert table.play("gm", "note", {"text": "Before the upgrade."}, key="kept")["replayed"]
    another = table.send("gm", "note", {"text": "After it."}, key="kept")
    assert refused(another) == (422, "IDEMPOTENCY_KEY_REUSED")
