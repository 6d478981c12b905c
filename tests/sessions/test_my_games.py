import pytest

from hantei.store import keys
from tests.support.probes import ask
from tests.support.table import BACKEND_KEY, Table, bearer, long_key, ok, refused

OURS = {"X-API-Key": BACKEND_KEY}
METADATA = {"league": "春のリーグ", "round": [1, {"final": True}]}


@pytest.fixture
def user():
    return long_key()


def owned(server, user, ruleset="cho-han", **more):
    table = Table.open(server, ruleset, OURS, demo=True, **more)
    ok(table.request("gm", "PUT", "/seats/seat-1/label", json={"externalId": user}))
    return table


def listed(server, **params):
    return ok(server.http.get("/api/v1/sessions", params=params, headers=OURS))


def ids(page):
    return [session["id"] for session in page["sessions"]]


def put(table, path, body, headers=OURS):
    return table.server.http.put(table.path + path, json=body, headers=headers)


def test_every_seat_sees_the_title_and_only_the_backend_the_metadata(hantei, replica, user):
    table = owned(hantei, user, title="金曜の\n卓", metadata=METADATA)
    seen = [table.get(seat, via=replica) for seat in ("gm", "seat-1")]
    seen.append(ok(hantei.http.get(table.path, headers=OURS | {"X-Seat": "seat-1"})))
    seen.append(table.get("gm", headers=OURS))
    assert [(each["title"], each["metadata"]) for each in seen] == [("金曜の 卓", None)] * 4
    for own in (
        ok(hantei.http.get(table.path, headers=OURS)),
        listed(replica, externalId=user)["sessions"][0],
    ):
        assert (own["title"], own["metadata"]) == ("金曜の 卓", METADATA)


def test_both_can_be_changed_even_after_closing_and_neither_is_exported(hantei, user):
    table = owned(hantei, user, title="first title", metadata={"first": "private"})
    ok(put(table, "/characters/character-1/label", {"externalId": "private hero"}))
    ok(table.request("gm", "POST", "/close"))
    ok(put(table, "/title", {"title": "second title"}, bearer(table.tokens["gm"])))
    ok(put(table, "/metadata", {"metadata": {"second": "private"}}))
    (session,) = listed(hantei, externalId=user)["sessions"]
    assert (session["title"], session["metadata"]) == ("second title", {"second": "private"})
    export = table.request("seat-2", "GET", "/export")
    assert [word for word in ("private", " title") if word in export.text] == []
    ok(hantei.http.post("/api/v1/cho-han/imports", content=export.content))
    for path in ("/title", "/metadata"):
        ok(put(table, path, {}))
    (session,) = listed(hantei, externalId=user)["sessions"]
    assert (session["title"], session["metadata"]) == (None, None)


def test_metadata_is_a_backends_object_of_at_most_4096_bytes(hantei, user):
    def create(metadata, headers=OURS):
        return hantei.http.post("/api/v1/cho-han/sessions", json={"metadata": metadata}, headers=headers)

    table = owned(hantei, user)
    assert refused(create({}, {})) == (401, "API_KEY_REQUIRED")
    for send in (create, lambda metadata: put(table, "/metadata", {"metadata": metadata})):
        ok(send({"a": "x" * 4088}))
        for wrong in ({"a": "x" * 4089}, {"a": "あ" * 1363}, [], "text"):
            assert refused(send(wrong)) == (422, "INVALID_INPUT")


@pytest.mark.parametrize(("variables", "literal"), [("", "1e999"), ("($unset: JSON)", "$unset")])
def test_a_graphql_literal_that_json_cannot_hold_is_refused(hantei, user, variables, literal):
    arguments = f'session: "{owned(hantei, user).id}", input: {{metadata: {{a: {literal}}}}}'
    query = f"mutation {variables} {{ set: choHanSetSessionMetadata({arguments}) {{ refusal {{ code }} }} }}"
    assert ok(ask(hantei, query, OURS))["data"]["set"]["refusal"] == {"code": "INVALID_INPUT"}


def test_a_characters_label_follows_it_and_is_shown_to_the_gm_and_its_seat(table):
    def shown(onlooker):
        seats = table.get(onlooker, "/seats")["seats"]
        return [(seat["id"], label) for seat in seats for label in seat["characterLabels"]]

    gm, label = bearer(table.tokens["gm"]), {"character": "character-1", "externalId": "hero-7"}
    assert refused(put(table, "/characters/character-9/label", {}, gm)) == (409, "UNKNOWN_CHARACTER")
    ok(put(table, "/characters/character-1/label", {"externalId": "hero-7"}, gm))
    assert [shown(seat) for seat in table.tokens] == [[("seat-1", label)], [("seat-1", label)], []]
    table.play("gm", "assign-character", {"character": "character-1", "seat": "seat-2"})
    assert [shown(seat) for seat in table.tokens] == [[("seat-2", label)], [], [("seat-2", label)]]
    ok(put(table, "/characters/character-1/label", {}, gm))
    assert shown("gm") == []


def test_the_list_filters_by_ruleset_status_and_whom_it_waits_for(hantei, replica, user):
    awaiting, answered, closed = (owned(hantei, user) for _ in range(3))
    for table in (awaiting, answered, closed):
        table.play("gm", "shake-cup")
    answered.play_example("seat-1", "place-bet")
    ok(closed.request("gm", "POST", "/close"))
    other = owned(hantei, user, "magic-circle")  # It opens with everyone's turn.
    for asked, tables in (
        ({"waitingFor": user}, [awaiting, other]),
        ({"waitingFor": user, "externalId": "someone else"}, []),
        ({"externalId": user, "status": "closed"}, [closed]),
        ({"externalId": user, "status": "OPEN", "ruleset": "cho-han"}, [awaiting, answered]),
        ({"externalId": user, "ruleset": "magic-circle", "colour": "unknown, so ignored"}, [other]),
    ):
        assert ids(listed(replica, **asked)) == [table.id for table in tables], asked
    query = f'{{ sessions(waitingFor: "{user}", order: NEWEST_FIRST) {{ sessions {{ id }} }} }}'
    assert ok(ask(hantei, query, OURS))["data"]["sessions"]["sessions"] == [
        {"id": other.id},
        {"id": awaiting.id},
    ]
    unknown = hantei.http.get("/api/v1/sessions", params={"ruleset": "go"}, headers=OURS)
    assert refused(unknown) == (404, "UNKNOWN_RULESET")


def test_the_list_shows_who_won(hantei, user):
    table = owned(hantei, user, "lost-worlds")
    assert listed(hantei, externalId=user)["sessions"][0]["outcome"] is None
    table.play("seat-1", "concede", {"character": "character-1"})
    (session,) = listed(hantei, externalId=user)["sessions"]
    assert session["outcome"] == {"winners": ["character-2"], "losers": ["character-1"]}
    assert session["winningSeats"] == ["seat-2"]


@pytest.mark.parametrize("by_user", [True, False])
def test_newest_first_pages_without_repeats_while_sessions_change(hantei, user, by_user):
    tables = [owned(hantei, user) for _ in range(6)]
    since = listed(hantei, externalId=user)["sessions"][0]["changedAt"]
    asked = {"order": "NEWEST_FIRST", "changedSince": since, "limit": 3} | (
        {"externalId": user} if by_user else {}
    )
    first = listed(hantei, **asked)
    tables[4].play("gm", "note", {"text": "news"})
    newest = owned(hantei, user)
    second = listed(hantei, **asked, after=first["cursor"])
    assert ids(first) + ids(second) == [table.id for table in tables[:0:-1]]
    assert (first["hasMore"], second["hasMore"]) == (True, False)
    assert ids(listed(hantei, **asked)) == [newest.id, tables[4].id, tables[5].id]


def test_a_filtered_page_looks_through_1000_sessions_and_no_more(hantei, redis_server, user):
    first, filler, last = (
        owned(hantei, user, "magic-circle"),
        owned(hantei, user),
        owned(hantei, user, "magic-circle"),
    )
    fillers = [f"{number:024x}" for number in range(999)]
    with redis_server.client() as redis, redis.pipeline(transaction=False) as pipe:
        snapshot = redis.hget(keys.session(filler.id).state, "snapshot")
        for session in fillers:
            pipe.hset(keys.session(session).state, "snapshot", snapshot)
        # They are dated 1970, so that no other test's sessions lie among them.
        order = [*fillers, first.id, last.id]
        pipe.zadd(keys.owned("first"), {session: at for at, session in enumerate(order, 1)}).execute()
        try:
            page = listed(hantei, ruleset="magic-circle", limit=2)
            assert (ids(page), page["hasMore"]) == ([first.id], True)
            assert ids(listed(hantei, ruleset="magic-circle", limit=1, after=page["cursor"])) == [last.id]
        finally:
            redis.zrem(keys.owned("first"), *order)
            redis.delete(*(keys.session(session).state for session in fillers))
