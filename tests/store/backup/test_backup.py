import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from hantei.store import keys, private
from hantei.store.backup import archive, dump
from hantei.store.works import WorkStore
from tests.support.joins import invite, join
from tests.support.mishaps import full
from tests.support.servers import PATIENCE, Hantei, Redis
from tests.support.stores import hantei_command, with_client
from tests.support.table import API_KEYS, BACKEND_KEY, Table, long_key, ok

GAME = "magic-circle"
VERSION_1 = Path(__file__).with_name("backup-v1.jsonl")
"""As docs/redis.md describes the format. Every later Hantei must restore it."""


@pytest.fixture(scope="module")
def redis_and_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    flags = ("--api-keys", API_KEYS, "--open", "--redis-timeout", PATIENCE)
    with (
        Redis(folder) as redis,
        Hantei(folder, "--redis", redis.url, *flags, games="lost-worlds,magic-circle") as server,
    ):
        yield redis, server


@pytest.fixture
def source(redis_and_server):
    with redis_and_server[0].client() as client:
        client.flushall()
    return redis_and_server[0]


@pytest.fixture
def server(redis_and_server, source):
    return redis_and_server[1]


@pytest.fixture
def target(tmp_path):
    with Redis(tmp_path / "target") as redis:
        yield redis


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.gz"


def contents(redis):
    """Every key's value, and whether it expires."""
    with redis.client() as client:
        read = {
            b"hash": client.hgetall,
            b"string": client.get,
            b"set": client.smembers,
            b"list": lambda key: client.lrange(key, 0, -1),
            b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
        }
        return {
            key.decode(): (read[client.type(key)](key), client.ttl(key) > 0) for key in client.scan_iter()
        }


def succeeds(*arguments, **env):
    result = hantei_command(*arguments, **env)
    assert result.exit_code == 0, result.output
    return result.stderr


def fails(*arguments):
    result = hantei_command(*arguments)
    assert result.exit_code == 1, result.output
    return result.stderr


def test_everything_moves_through_a_pipe_byte_for_byte(server, source, target):
    owned = Table.open(server, GAME, {"X-API-Key": BACKEND_KEY}, demo=True, ttlSeconds=5000)
    owned.add_seat("花子", externalId="hanako")
    owned.play_example("gm", "add-character")
    long, corrupt = Table.open(server, GAME), Table.open(server, GAME)
    with source.client() as client:
        client.rpush(keys.session(long.id).journal, *range(2 * dump.CHUNK_ITEMS))
        client.hset(keys.session(corrupt.id).state, "snapshot", b"\xff\x00\n")
    with_client(source.url, lambda client: WorkStore(client).put("game", "book", "頁".encode()))

    hantei = [sys.executable, "-m", "hantei"]
    with subprocess.Popen([*hantei, "backup", "-", "--redis", source.url], stdout=subprocess.PIPE) as out:
        told = subprocess.run(
            [*hantei, "restore", "-", "--redis", target.url], stdin=out.stdout, capture_output=True, text=True
        )

    assert (out.returncode, told.returncode) == (0, 0)
    assert told.stderr == "Sessions so far: 3\nSessions: 3 restored.\nBooks: 1 restored.\n"
    assert contents(target) == contents(source)
    with target.client() as client:
        assert 4000 < client.ttl(keys.session(owned.id).journal) <= 5000 + PATIENCE


def test_a_session_is_copied_as_of_one_moment_while_it_is_played(server, source, file):
    table = Table.open(server, GAME)

    def play_between_every_two_reads(client):
        call = client.call

        async def after_a_move(*command):
            table.play("gm", "note", {"text": "meanwhile"})
            return await call(*command)

        client.call = after_a_move
        return dump.back_up(client, writer, lambda *_: None)

    table.play("gm", "note", {"text": "before"})
    with file.open("wb") as output, archive.writing(output) as writer:
        with_client(source.url, play_between_every_two_reads)
    with file.open("rb") as written:
        (session,) = archive.read(written)

    assert table.get("gm")["revision"] > 1
    assert json.loads(session.snapshot)["table"]["revision"] == 1
    assert [json.loads(entry)["revision"] for entry in session.journal] == [0, 1]
    assert sorted(json.loads(record)["revision"] for record in session.attempts.values()) == [0, 1]
    assert session.link == json.loads(session.journal[1])["link"]


def test_only_replace_overwrites_and_a_restored_session_plays_on(server, source, file):
    quiet, busy, other = (Table.open(server, GAME) for _ in range(3))
    key = long_key()
    busy.play("gm", "note", {"text": "backed up"}, key=key)
    assert "Sessions so far: 3 of 3\nBacked up. Sessions: 3." in succeeds(
        "backup", file, "--redis", source.url
    )
    for table in (busy, other):
        table.play("gm", "note", {"text": "later"})
    before = contents(source)

    told = fails("restore", file, "--redis", source.url)
    assert "1 already there, 2 different here, and left alone" in told
    assert (busy.id in told, other.id in told, quiet.id in told) == (True, True, False)
    assert contents(source) == before

    succeeds("restore", file, "--redis", source.url, "--replace", "--session", busy.id)
    assert [table.get("gm")["revision"] for table in (busy, other)] == [1, 1]
    assert busy.play("gm", "note", {"text": "backed up"}, key=key)["replayed"] is True
    assert busy.play("gm", "note", {"text": "anew"})["revision"] == 2
    assert "Not in the backup: typo." in fails("restore", file, "--redis", source.url, "--session", "typo")


def test_a_session_deleted_with_a_key_is_not_copied_nor_brought_back_unasked(server, source, file):
    table = Table.open(server, GAME)
    succeeds("backup", file, "--redis", source.url)
    ok(table.request("gm", "DELETE", key=long_key()))
    assert table.id in fails("restore", file, "--redis", source.url)
    assert "Sessions: 0." in succeeds("backup", file, "--redis", source.url, "--force")


def test_one_damaged_session_does_not_stop_a_backup(server, source, target, file):
    sound, damaged = Table.open(server, GAME), Table.open(server, GAME)
    with source.client() as client:
        client.set(keys.session(damaged.id).journal, "not a list")
    assert damaged.id in fails("backup", file, "--redis", source.url)
    succeeds("restore", file, "--redis", target.url)
    assert set(contents(target)) == set(keys.session(sound.id))


def test_version_1_restores(target):
    told = succeeds("restore", VERSION_1, "--redis", target.url)
    assert "Sessions: 2 restored, 1 expired since the backup.\nBooks: 1 restored." in told
    assert contents(target) == {
        "hantei:session:{aa}:state": ({b"snapshot": "今".encode(), b"link": b"l1", b"try": b"record"}, False),
        "hantei:session:{aa}:journal": ([b"zero", b"one"], False),
        "hantei:session:{aa}:undo": ([b"then"], False),
        "hantei:session:{bb}:state": ({b"snapshot": b"\xff", b"link": b"l0"}, True),
        "hantei:session:{bb}:journal": ([b"zero"], True),
        "hantei:work:lost-worlds:b00c": (b"pages", False),
        "hantei:owner:a:b": ([(b"aa", 1767225600000001)], False),
        "hantei:user:a:b:f00d": ({b"aa"}, False),
    }


def _lines(first, last=None):
    return b"".join(VERSION_1.read_bytes().splitlines(keepends=True)[first:last])


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"", "not a file that `hantei backup` wrote"),
        (b"REDIS0010\xfa", "not a file that `hantei backup` wrote"),
        (b'{"hantei": "backup", "version": 3}\n' + _lines(1), "in version 3, and this Hantei reads up to 2"),
        (_lines(0, 3), "cut short, after 2 records"),
        (gzip.compress(_lines(0))[:-4], "cut short"),
        (gzip.compress(_lines(0))[:-8] + bytes(8), "damaged"),
        (_lines(0, 2) + b"{oops}\n", "damaged, after 1 records"),
        (_lines(0, 2) + _lines(3), "should end after 6 records"),
        (_lines(0) * 2, "should end after 6 records"),
    ],
    ids=["empty", "other", "newer", "no end", "no checksum", "bad checksum", "bad line", "lost line", "two"],
)
def test_a_bad_file_is_named_for_what_it_is(source, file, content, error):
    file.write_bytes(content)
    assert error in fails("restore", file, "--redis", source.url)


def test_a_restore_that_fails_leaves_no_half_session_and_can_be_run_again(target, file):
    with full(target):
        assert "reached its maxmemory" in fails("restore", VERSION_1, "--redis", target.url)
    assert contents(target) == {}
    file.write_bytes(_lines(0, 3))
    assert "Sessions: 1 restored." in fails("restore", file, "--redis", target.url)
    assert "1 restored, 1 already there" in succeeds("restore", VERSION_1, "--redis", target.url)


def test_a_file_is_private_and_is_replaced_only_by_force_and_by_a_whole_backup(target, file):
    succeeds("backup", file, "--redis", target.url)
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text("precious")
    assert "pass --force" in fails("backup", file, "--redis", target.url)
    assert "No such file" in fails("backup", file.parent / "nowhere" / "backup", "--redis", target.url)
    target.kill()
    assert "Connection refused" in fails("backup", file, "--redis", target.url, "--force")
    assert file.read_text() == "precious"
    assert {each.name for each in file.parent.iterdir()} == {"target", file.name}


@pytest.mark.parametrize("name", ["data", "too-long-for-a-socket" * 5], ids=["short", "long"])
def test_a_data_folder_is_reached_at_rest_and_in_use(tmp_path_factory, target, file, name):
    folder = tmp_path_factory.mktemp("d") / name
    assert "has kept no data" in fails("backup", file, "--data-dir", folder)
    succeeds("restore", VERSION_1, "--data-dir", folder, HANTEI_REDIS=target.url)
    assert contents(target) == {}
    assert "Sessions: 2. Books: 1." in succeeds("backup", file, "--data-dir", folder)
    with private.private_redis(private.find_program(), folder):
        assert "Sessions: 2. Books: 1." in succeeds("backup", file, "--force", HANTEI_DATA_DIR=str(folder))


def test_invitations_their_uses_and_retries_survive(server, source, file):
    table, key = Table.open(server, GAME), long_key()
    shared, spent, revoked = invite(table, uses=2), invite(table), invite(table)
    ok(join(server, shared["code"]))
    token = ok(join(server, spent["code"], key=key))["token"]
    ok(table.request("gm", "DELETE", f"/invitations/{revoked['id']}"))
    assert hantei_command("backup", file, "--redis", source.url).exit_code == 0
    with source.client() as client:
        client.flushall()
        assert hantei_command("restore", file, "--redis", source.url).exit_code == 0
        assert [86_400 < client.ttl(code) <= 2 * 86_400 for code in client.keys("hantei:code:*")] == [
            True
        ] * 3
    assert ok(join(server, spent["code"], key=key))["token"] == token
    assert [join(server, each["code"]).status_code for each in (shared, shared, revoked)] == [201, 409, 409]
