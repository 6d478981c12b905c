import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from hantei.store import keys
from tests.support.joins import invite, join, seat_guest, verified_copy
from tests.support.probes import ask
from tests.support.servers import wait_until
from tests.support.table import BACKEND_KEY, OTHER_BACKEND_KEY, Table, bearer, long_key, ok, refused

OURS, THEIRS = {"X-API-Key": BACKEND_KEY}, {"X-API-Key": OTHER_BACKEND_KEY}


def listed(table):
    return table.get("gm", "/invitations")["invitations"]


def seats(table, *fields):
    return [tuple(seat[field] for field in fields) for seat in table.get("gm", "/seats")["seats"]]


def bet(table, seat="seat-1"):
    return table.get(seat)["view"]["gamblers"][0]["bet"]


def at_once(send, count):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


def test_a_code_made_on_one_replica_gives_a_new_seat_on_another(table, replica):
    made = invite(table)
    assert re.fullmatch("[34679CDFHJKMNPRTVWXY]{5}-[34679CDFHJKMNPRTVWXY]{5}", made["code"])
    joined = ok(join(replica, made["code"], "アキ"))
    assert (joined["ruleset"], joined["session"], joined["seat"]) == ("cho-han", table.id, "seat-3")
    table.tokens["guest"] = joined["token"]
    me = table.get("guest")["me"]
    assert (me["id"], me["name"], me["role"], me["custody"]) == ("seat-3", "アキ", "PLAYER", "JOINED")
    assert table.events("seat-1")[-1]["text"] == "アキ took a seat."
    assert refused(join(replica, made["code"])) == (409, "INVITATION_USED_UP")


def test_a_code_is_read_however_it_is_typed(table, hantei):
    code = invite(table, uses=5, role="SPECTATOR")["code"]
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code.lower())
    for typed in (code.replace("-", ""), wide, " ".join(code), wide.replace("－", "ー"), f"「{code}」。\n"):
        ok(join(hantei, typed))
    assert seats(table, "role")[3:] == [("SPECTATOR",)] * 5


@pytest.mark.parametrize(
    ("typed", "why"), [("K7MHD-3XWP", "this has 9"), ("K7MHD-3XWPO", "no code has O"), ("-", "this has 0")]
)
def test_what_cannot_be_a_code_is_told_why(hantei, typed, why):
    answer = join(hantei, typed)
    assert refused(answer) == (422, "INVALID_INPUT")
    assert why in answer.json()["detail"]


def test_the_gm_lists_and_revokes_and_a_code_expires(table, hantei):
    brief, shared = invite(table, ttlSeconds=1), invite(table, uses=3)
    ok(join(hantei, shared["code"]))
    wait_until(lambda: len(listed(table)) == 1)
    assert refused(join(hantei, brief["code"])) == (409, "INVITATION_EXPIRED")
    shown = {"id": shared["id"], "seat": None, "role": "PLAYER", "uses": 3, "usesLeft": 2}
    assert listed(table) == [shown | {"expiresAt": shared["expiresAt"]}]
    ok(table.request("gm", "DELETE", f"/invitations/{shared['id']}"))
    assert listed(table) == []
    assert refused(join(hantei, shared["code"])) == (409, "INVITATION_REVOKED")
    assert refused(table.request("gm", "DELETE", "/invitations/none")) == (404, "UNKNOWN_INVITATION")


def test_a_code_ends_with_its_session(table, hantei):
    code = invite(table)["code"]
    ok(table.request("gm", "POST", "/close"))
    assert (refused(join(hantei, code)), listed(table)) == ((409, "SESSION_CLOSED"), [])
    ok(table.request("gm", "DELETE"))
    assert refused(join(hantei, code)) == (404, "UNKNOWN_JOIN_CODE")


@pytest.mark.parametrize(
    ("terms", "refusal"),
    [
        ({"seat": "gm"}, (409, "SEAT_IS_THE_GMS")),
        ({"seat": "seat-9"}, (404, "UNKNOWN_SEAT")),
        ({"seat": "seat-1", "uses": 2}, (422, "INVALID_INPUT")),
        ({"seat": "seat-1", "role": "SPECTATOR"}, (422, "INVALID_INPUT")),
        ({"role": "GM"}, (422, "INVALID_INPUT")),
    ],
)
def test_an_invitation_that_could_not_be_kept_is_refused(table, terms, refusal):
    assert refused(table.request("gm", "POST", "/invitations", json=terms)) == refusal


def test_a_session_holds_100_open_invitations(table):
    made = [invite(table) for _ in range(100)]
    assert refused(table.request("gm", "POST", "/invitations")) == (409, "TOO_MANY_INVITATIONS")
    ok(table.request("gm", "DELETE", f"/invitations/{made[0]['id']}"))
    assert len({each["code"] for each in (*made, invite(table))}) == 101


def test_taking_a_seat_is_public_and_withdraws_its_sealed_move_even_through_an_undo(table):
    former = table.get("seat-1")["me"]["name"]
    code = invite(table, seat="seat-1")["code"]
    table.play_example("seat-1", "place-bet")
    table.play("gm", "note", {"text": "The bet is in the game that undo would restore."})
    table.tokens["former"] = table.tokens["seat-1"]
    assert bet(table, "former") == {"call": "CHO", "stake": 1}
    assert seat_guest(table, code, "Emi") == "seat-1"
    assert refused(table.request("former", "GET")) == (401, "BAD_TOKEN")
    assert table.events("seat-2")[-1]["text"] == f"Emi took over {former}'s seat by invitation."
    assert seats(table, "name", "custody")[1] == ("Emi", "JOINED")
    assert bet(table) is None
    table.play("gm", "undo")
    assert bet(table) is None
    table.play_example("seat-1", "place-bet")


@pytest.mark.parametrize("change", ["join", "reissue"])
def test_an_older_code_cannot_turn_a_seats_new_holder_out(table, hantei, change):
    older = invite(table, seat="seat-1")["code"]
    if change == "join":
        seat_guest(table, invite(table, seat="seat-1")["code"])
    else:
        ok(table.request("gm", "POST", "/seats/seat-1/token"))
    assert refused(join(hantei, older)) == (409, "INVITATION_REVOKED")


def test_a_guest_takes_a_seat_back_from_the_computer(table):
    seat = table.add_seat("Stand-in", bot="EASY")
    seat_guest(table, invite(table, seat=seat)["code"])
    assert table.get(seat)["me"]["bot"] is None


@pytest.mark.parametrize(
    ("terms", "codes", "places"), [({}, 1, 1), ({"uses": 3}, 1, 3), ({"seat": "seat-1"}, 4, 1)]
)
def test_of_many_who_race_on_two_replicas_only_as_many_as_there_are_places_join(
    table, hantei, replica, terms, codes, places
):
    made = [invite(table, **terms)["code"] for _ in range(codes)]
    answers = at_once(lambda n: join((hantei, replica)[n % 2], made[n % codes], f"Guest {n}"), 12)
    assert sorted(each.status_code for each in answers) == [201] * places + [409] * (12 - places)
    for number, answer in enumerate(answers):
        if answer.is_success:
            table.tokens["winner"] = answer.json()["token"]
            assert table.get("winner")["me"]["name"] == f"Guest {number}"
    assert seats(table, "custody").count(("JOINED",)) == places


def test_retries_get_the_same_code_and_the_same_seat_even_once_it_is_used_up(table, hantei, replica):
    servers, key = (hantei, replica), long_key()
    made = at_once(lambda n: ok(table.request("gm", "POST", "/invitations", key="k", via=servers[n % 2])), 4)
    ((code, _),) = {(each["code"], each["id"]) for each in made}
    joined = at_once(lambda n: ok(join(servers[n % 2], code, key=key)), 6)
    invite(table)
    joined.append(ok(join(replica, code.lower(), key=key)))
    assert len({(each["seat"], each["token"]) for each in joined}) == 1
    assert [each["replayed"] for each in joined].count(False) == 1
    assert refused(join(hantei, code, "Another", key=key)) == (422, "IDEMPOTENCY_KEY_REUSED")
    assert refused(join(hantei, code, key=long_key())) == (409, "INVITATION_USED_UP")


@pytest.mark.parametrize("headers", [{}, OURS])
def test_a_key_that_the_host_could_guess_is_refused(table, hantei, headers):
    answer = join(hantei, invite(table)["code"], key="join-1", headers=headers)
    assert refused(answer) == (422, "IDEMPOTENCY_KEY_TOO_SHORT")


def test_only_the_owning_backend_labels_a_guest_and_an_earlier_label_goes(hantei):
    table, user = Table.open(hantei, "cho-han", OURS, demo=True), long_key()
    code = invite(table, seat="seat-1")["code"]
    assert refused(join(hantei, code, externalId=user)) == (401, "API_KEY_REQUIRED")
    assert refused(join(hantei, code, headers=THEIRS, externalId=user)) == (403, "NOT_YOUR_SESSION")
    ok(join(hantei, code, headers=OURS, externalId=user))
    found = ok(hantei.http.get("/api/v1/sessions", params={"externalId": user}, headers=OURS))
    assert [each["id"] for each in found["sessions"]] == [table.id]
    seat_guest(table, invite(table, seat="seat-1")["code"])
    assert seats(table, "externalId")[1] == (None,)


def test_no_code_or_token_is_in_an_export_a_log_or_redis(table, hantei, redis_server, tmp_path):
    codes = [invite(table)["code"], invite(table, seat="seat-2")["code"], invite(table)["code"]]
    tokens = [table.tokens[seat_guest(table, code)] for code in codes[:2]]
    copy = verified_copy(table, tmp_path)
    assert (len(copy.tokens), listed(copy)) == (4, [])
    with redis_server.client() as redis:
        stored = repr((redis.hgetall(keys.session(table.id).state), redis.keys("hantei:code:*")))
    everything = table.request("gm", "GET", "/export").text + hantei.whole_log() + stored
    secrets = [*codes, *(code.replace("-", "") for code in codes), *tokens]
    assert [secret for secret in secrets if secret in everything] == []


def test_graphql_invites_lists_joins_and_revokes(table, hantei, replica):
    def run(server, query, headers=None):
        (answer,) = ok(ask(server, query, headers))["data"].values()
        return answer

    gm, session = bearer(table.tokens["gm"]), f'session: "{table.id}"'
    made = run(
        hantei, f"mutation {{ choHanCreateInvitation({session}, input: {{uses: 2}}) {{ id code }} }}", gm
    )
    guest = f'{{code: "{made["code"]}", name: "Aki"}}'
    joining = f"mutation {{ joinSession(input: {guest}) {{ seat refusal {{ code }} }} }}"
    assert run(replica, joining) == {"seat": "seat-3", "refusal": None}
    found = run(replica, f"{{ choHanInvitations({session}) {{ invitations {{ usesLeft }} }} }}", gm)
    assert found == {"invitations": [{"usesLeft": 1}]}
    run(
        hantei,
        f'mutation {{ choHanRevokeInvitation({session}, invitation: "{made["id"]}") {{ replayed }} }}',
        gm,
    )
    assert run(hantei, joining) == {"seat": None, "refusal": {"code": "INVITATION_REVOKED"}}
